learn-menu = 学習
learn-to-play = 初めての方へ：遊び方
lessons = レッスン
lessons-title = マインスイーパ - レッスン
training-title = マインスイーパ - 練習問題
all-lessons = レッスン一覧
begin-lesson = このレッスンを開始
skip-lesson = このレッスンを飛ばす
training-menu = 練習
drill-menu = 特訓
todays-workout = 今日の課題
rated-puzzles = レート付きパズル
progress = 上達度
why-button = なぜ？
none-is-safe-button = 安全マスなし
help-me-button = ヒント
show-me-button = お手本
second-try-button = 再挑戦
another-button = 別の局面
next-lesson-button = 次のレッスン
overview-button = 一覧
play-button = 実戦で遊ぶ
finish-button = 結果へ
next-puzzle-button = 次のパズル
its-lesson-button = レッスンへ
workout-button = 課題
days-board-button = 今日の盤面
puzzles-button = パズル

invite-newcomer = 初めての方は、まず「学習」メニューへ。
invite-to-lesson = 次のレッスンは「{ $title }」です。
invite-to-workout = { $due ->
    [0] 今日の課題が10問あります。
   *[other] 今日の課題にミスの復習が{ $due }問あります。
}
invite-to-relearn = 「{ $pattern }」を何度か見落としました。レッスンで考え方を順に学べます。
invite-to-days-board = 課題は完了です。次は「今日の盤面」です。
invite-to-puzzles = 今日の分は完了！パズルでレートを上げましょう。

chapter-basics = 基本
chapter-two-numbers = 2つの数字
chapter-expert = 上級の論理
lesson-place = レッスン{ $number }/{ $all }
lessons-done = 完了：{ $done }/{ $all }
choose-a-lesson = レッスンをクリックして始めます。✓は完了済みで、何度でも復習できます。
lesson-title = { $lesson ->
    [first-click] 最初のクリック
    [flag] 地雷を見つける
    [safe-tile] 安全なマスを見つける
    [first-board] 初めての盤面
    [counting] 大きな数字
    [chord] まとめて開く
    [counting-board] 盤面：基本形
    [one-one] 1-1の定石
    [one-two] 1-2の定石
    [pairs-board] 盤面：数字のペア
    [reduction] 旗の数を引く
    [one-two-one] 1-2-1の定石
    [one-two-two-one] 1-2-2-1の定石
    [rows-board] 盤面：定石
    [hole] 穴の定石
    [overlap] 2つの数字の重なり
    [overlap-board] 盤面：重なり
    [chain] 3つの数字
    [mine-count] 残り地雷数
    [last-board] 盤面：総仕上げ
    [guessing] 運ゲーになったら
   *[real-game] 実戦
}
lesson-idea = { $lesson ->
    [first-click] マスのいくつかには地雷があります。それ以外をすべて開けば勝ち、地雷を開くと負けです。
    [flag] 数字は、ななめも含む周り8マスの地雷の数です。そこから地雷の場所がわかることがあります。
    [safe-tile] 地雷が見つかると、地雷のないマスもわかります。左の赤いカウンターは、残りの地雷の数です。
    [first-board] 地雷は右クリック、安全なマスは左クリックです。間違えても止めてもらえます。
    [counting] どの数字も考え方は1と同じです。閉じたマスが数字と同数なら全部地雷、旗がそろえば残りは安全です。
    [chord] 安全なマスは1つずつ開かなくても大丈夫。「同時押し」という近道があります。
    [counting-board] 数字を1つずつ見れば解ける盤面です。同時押しも試しましょう。
    [one-one] 数字1つではわからないときは、同じマスに接する2つの数字を見ます。
    [one-two] 1と2が並ぶと、2の地雷は共通のマスだけには入りきりません。
    [pairs-board] まずは基本形です。行き詰まったら1-1や1-2を探しましょう。
    [reduction] 旗で定石が見えにくいことがあります。数字から旗の数を引くと見えてきます。
    [one-two-one] 直線の境界に並ぶ1-2-1は、答えがいつも同じです。理由を見ましょう。
    [one-two-two-one] 直線の境界に並ぶ1-2-2-1も、答えは1通りです。
    [rows-board] 行き詰まったら、旗の数を引いて定石を探しましょう。
    [hole] 境界のくぼみにある数字から、その奥の1列が安全とわかることがあります。
    [overlap] 1-2の考え方は、共通のマスがある2つの数字なら何にでも、角でも使えます。
    [overlap-board] 行き詰まったら、共通のマスがある2つの数字を比べましょう。
    [chain] 数字2つでは足りず、3つ目で決まることもあります。
    [mine-count] 左上のカウンターは、まだ旗のない地雷の数です。終盤はこれも手がかりになります。
    [last-board] どこかで3つの数字か、左上のカウンターが必要になります。
    [guessing] 実戦では、確実に安全なマスがないこともあります。そのときは地雷率が最も低いマスを選びます。
   *[real-game] 最初の実戦は運ゲーなしの盤面です。行き詰まったら「コーチ→ヒント」を使いましょう。
}
lesson-tip = { $lesson ->
    [flag] 閉じたマス1つだけに接する1を探しましょう。
    [safe-tile] 旗に接する1を探しましょう。
    [counting] 旗がそろった数字や、マスの数がちょうどの数字は？
    [chord] 旗の隣を見ましょう。
    [one-one] 境界の端に並ぶ2つの1を探しましょう。
    [one-two] 2の隣の1を探し、その1の先を見ましょう。
    [reduction] 旗の数を引いて、1-1や1-2を探しましょう。
    [one-two-one] 1-2-1の並びを探しましょう。
    [one-two-two-one] 1-2-2-1の並びを探しましょう。
    [hole] くぼみにある1を探しましょう。
    [overlap] 共通のマスがある2つの数字を比べましょう。
    [chain] 他の2つと共通のマスを持つ数字を探しましょう。
    [mine-count] 地雷は残り何個で、どこにあるはずですか？
   *[guessing] マスが多くて地雷が少ないのはどこですか？
}
lesson-summary = { $lesson ->
    [first-click] よくできました！近くに地雷がないと一気に開きます。その境界の数字が手がかりです。
    [flag] 完了！法則1：数字と周りの閉じたマスの数が同じなら、それはすべて地雷です。
    [safe-tile] 完了！法則2：数字の分だけ旗がそろったら、周りの他のマスは安全です。
    [first-board] クリア！遊び方はこれで全部です。実戦に進んでも（ゲーム→戻る）、学習を続けてもOKです。
    [counting] 完了！この2つの法則を基本形と呼びます。どのゲームも大半の手はこれで決まります。
    [chord] 完了！同時押しで速くなります。ただし旗が間違っていると地雷を開いてしまいます。
    [counting-board] クリア！基本は身に付きました。次は、基本形で進めないときの解き方です。
    [one-one] 完了！ある1の周りの閉じたマスすべてに別の1も接していれば、その別の1の残りのマスは安全です。
    [one-two] 完了！1-2では、2の先のマスが地雷で、1の先のマスは安全です。
    [pairs-board] クリア！基本形だけでは解けない盤面でした。
    [reduction] 完了！数字はいつも旗の数を引いて、「あと何個必要か」で読みましょう。
    [one-two-one] 完了！1-2-1では、1の正面が地雷で、2の正面は安全です。
    [one-two-two-one] 完了！1-2-2-1では、2の正面が地雷で、1の正面は安全です。
    [rows-board] クリア！よく出る定石はこれで覚えました。この先は、もっとまれな形です。
    [hole] 完了！くぼみの1の地雷がその横にあると決まれば、奥の1列は安全です。
    [overlap] 完了！一方の数字の地雷が共通のマスに最低何個入り、それで他方の地雷がそろうかを考えましょう。
    [overlap-board] クリア！2つの数字からわかることは、もうすべて読み取れます。
    [chain] 完了！数字の周りのマスを「地雷が何個の組」と見て、次の数字に引き継ぎましょう。
    [mine-count] 完了！終盤は、運任せの前にカウンターを見ましょう。
    [last-board] クリア！上級の論理で解けました。残るは上手な運任せだけです。
   *[guessing] 完了！運任せは安全なマスがないときだけにして、最も低い地雷率を選びましょう。
}
tiles-to-go = 安全マスはあと{ $count }個。
example-done = 正解！次は自力で2問解きましょう。
one-more = 正解！あと1問でレッスン完了です。
board-was-bumpy = クリアですが、ミスとヒントが計{ $slips }回でした。新しい盤面で計3回以下に抑えれば完了です。
path-done =
    レッスンはこれで終わりです。ここからは実戦で上達しましょう。

    ・負けたら「検討」で見落としがわかります。

    ・毎日の課題でミスを復習できます。

    ・「学習→上達度」で成長を確認できます。
lessons-help =
    レッスンでは例題の解説の後、自力で2問解きます。間違えると解説が出て、やり直せます。2回間違えると答えが出て、別の局面になります。

    盤面全体を解くレッスンでは、間違ったクリックは止められます。ミスとヒント計3回以内でクリアしましょう。

    キー操作：矢印で移動、Enterで開く、Fで旗、Nで次へ。

ask-first-click = 最初のマスは必ず安全です。好きなマスを左クリックで開きましょう。
ask-safe-tile = 確実に安全なマスを左クリック！
ask-mine = 確実に地雷があるマスを右クリック！
ask-safe-tile-or-none = 確実に安全なマスがあれば開き、なければ「安全マスなし」を押しましょう。
ask-wrong-flag = 間違った旗が1本あります。右クリックで外しましょう。
ask-chord = 旗がそろった数字を左クリックして、残りのマスを開きましょう。
ask-safest-guess = 安全なマスはありません。最も地雷率の低いマスは？
example-safe-tile = では、✓のマスを左クリックで開きましょう。
example-mine = では、赤いマスを右クリックして旗を立てましょう。タッチパッドではCtrl+クリックです。
example-chord = では、その数字を左クリックしましょう（左右の同時押しでも同じです）。
example-guess = では、オレンジのマスを開きましょう。

here-is-the-answer = 答え：
here-is-the-way = 解き方です。
chord-opens = { $tiles ->
    [1] よって✓のマスは安全です。数字をクリックすると開きます。
   *[other] よってこの{ $tiles }マスは安全です。数字を1回クリックすると全部開きます。
}
every-tile-has-a-risk = どのマスも地雷の可能性があります。小さな数字は地雷率（%）です。
least-risk-is-orange = 小さな数字は各マスの地雷率（%）です。最も低いのはオレンジのマスです。
risk-far-from-numbers = 印のマスは数字に接していません。同様のマス全体に余りの地雷が散らばるので、地雷率は{ $risk }です。
risk-beside-number = 青地の数字は{ $tiles }マス中に地雷が{ $mines }個必要です。他の手がかりも合わせると、印のマスの地雷率は{ $risk }です。
best-guess-taken = 正解！地雷率は最小です。
look-again = 見直しましょう。

slip-opened-mine = 待って、地雷です！
slip-unproven = 未確定です！
slip-flagged-safe = いいえ、そこは安全です。
slip-kept-flag = 別の旗です。
slip-riskier-guess = より安全なマスがあります。
slip-overlooked = いいえ、安全なマスがあります。

remark-outside-spot = 問題は盤面の明るい部分だけです。
remark-open-tile = そこはもう開いていて、周りに地雷はありません。
remark-left-click-on-flag = 旗は地雷の印なので、そのマスは開きません。
remark-flag-is-a-note = 旗は考えるためのメモです。右クリックで外せます。
remark-safe-tile = 確かに安全ですが、この問題の答えではありません。
remark-left-click-on-mine = 確かに地雷ですが、左クリックでは爆発します！右クリックで旗を立てましょう。

puzzle-number = パズル{ $number }
task-place = { $number }/{ $all }
rating-heading = { $settled ->
    [yes] レート：{ $rating }
   *[no] レート：約{ $rating }
}
drill-heading = 特訓：{ $pattern }
task-from-a-game = 実戦で間違えた局面です（反転の場合あり）。
task-for-a-weakness = 最近間違えた形です。
task-of-a-new-kind = 初めての形です。
answer-was-right = { $first ->
    [yes] 正解！
   *[no] 2回目で正解です。
}
pattern-was = { $code ->
    [counting] 基本形：数字を1つずつ見ます。
    [hole] 穴：くぼみの数字から奥の1列が安全とわかります。
    [overlap] 重なり：共通のマスがある2つの数字を見ます。
    [chain] 連鎖：3つ以上の数字が必要でした。
    [mine-count] 残り地雷数が決め手でした。
   *[shape] 定石：{ $code }。
}
nothing-was-safe = ここは運任せしかありません。
card-returns-tomorrow = この問題は明日また出ます。
rating-now = レート：{ $rating }（{ $change }）。
rating-so-far = 暫定レート：約{ $rating }。まだ大きく動きます。
summary-right = 一発正解
summary-rating = レート
summary-streak = 連続日数
rating-from-to = { $before }→{ $after }
summary-no-pattern-missed = 間違えた定石はありません。
summary-missed = 要練習：{ $patterns }。今後の課題で多めに出ます。
summary-tomorrow = { $due ->
    [0] 明日も新しい10問をどうぞ。
   *[other] 明日もどうぞ。ミスの復習が{ $due }問あります。
}
training-help =
    最初の解答だけを採点します。まぐれ当たりや、答えを見た場合は不正解です。考えるために旗を立ててもかまいません。

    レートはパズルを解くと上がり、間違えると下がります。出題はレートに合わせて変わります。尺度はこのゲーム独自です。

    毎日の課題には、自分のミス、苦手な定石、新しい形が出ます。ミスは1・3・7・21日後に再出題されます。
show-steps = 手順を表示
