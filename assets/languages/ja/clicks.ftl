save-clicks = 効率重視のヒント
saves-clicks-badge = 効率重視
saves-clicks-now = { $is-on ->
    [yes] ヒントと自動プレイは、旗と同時押しで最少クリックを目指します。
   *[no] ヒントと自動プレイは、最も簡単な安全マスを選びます。
}
open-ticked-tile = ✓を開きましょう。
flag-and-chord = { $flags ->
    [0] 青地の数字をクリックします。
   *[other] 赤のマスに旗を立て、青地の数字をクリックします。
}
chord-pays = { $clicks ->
    [1] 同時押し1回で{ $tiles }マス開きます。
   *[other] 同時押しなら{ $clicks }クリックで{ $tiles }マス開きます。
}
chord-pays-later = { $tiles }マスに{ $clicks }クリックかかりますが、この旗は後の同時押しにも使えます。
click-for-opening = { $is-certain ->
    [yes] 空白なので、1クリックで一気に開きます。
   *[no] 空白の見込みがあり、そうなら1クリックで一気に開きます。
}
click-for-chord = 次にその数字で同時押しすると得になりそうです。
click-for-news = まだ得な同時押しはなく、出る数字が手がかりになります。
click-of-its-own = 同時押しの邪魔にならないので、単独で開く価値があります。
click-of-least-loss = より得な同時押しはなく、これが最も損の少ない手です。

show-menu = 表示
show-mistakes = ミス
show-clicks = ムダなクリック
watch-hinted-line = ヒントの手順
watch-best-line = 最短手順
clicks-button = クリック
hinted-line-button = ヒント手順
best-line-button = 最短手順
next-waste = 次のムダなクリック
next-waste-button = 次へ
first-waste-button = どこ？
no-waste-to-show = このゲームにムダなクリックはありません。
no-waste = { $clicks ->
    [1] 1クリックです。
   *[other] { $clicks }クリックで、目立つムダはありません。
}
some-waste = { $clicks }クリック。{ $kinds }は省けたはずです。
waste-idle = 空クリック{ $clicks }回
waste-on-flags = 旗で{ $clicks }回
waste-for-chords = 同時押しで{ $clicks }回
hint-takes = ヒントどおりなら{ $clicks }回。
fewest-is = 地雷が既知なら{ $clicks }回。
fewest-found = 地雷が既知なら{ $clicks }回以下。
idle-click = 何も変わらないクリックです。
idle-chord = 何も開かない同時押しです。旗が足りないか、残りのマスがありません。
unused-flag = 同時押しに使わなかった旗です。旗は隣で同時押しするときだけ立てましょう。
unused-mark = 印を変えただけのクリックです。
missed-chord = ✓の{ $tiles }マスを1つずつ開きました。青地の数字で同時押しすれば{ $cost ->
    [1] 1クリックです。
   *[other] 旗を含めて{ $cost }クリックです。
}
missed-chord-with-shared-flag = ✓の{ $tiles }マスを1つずつ開きました。青地の同時押しなら、旗を他と共用できるので追加は{ $cost }クリックだけです。
plain-click = ここには気付けたはずのムダはありません。
best-line-so-far = { $played }/{ $clicks }クリック目。全地雷を知った上での手順なので、普通は危なくて開けないマスも開きます。
hinted-line-so-far = { $played }/{ $clicks }クリック目。ヒントによる解き方です。使う情報はあなたと同じです。
clicks-legend =
    見えていた情報で省けたクリックだけを示します。オレンジの枠は空クリック、赤い枠は同時押しに使わなかった旗、青地は同時押しが得だった所です。クリックするかJを押してください。

    ヒントは情報も運任せの結果もあなたと同じなので、その回数は目標になります。Aでその手順を再生します。最後の数は結果論で、全地雷を知っている場合の最少回数です。Xでその手順を再生します。

fewer-clicks = クリック節約
fewer-clicks-title = マインスイーパ - クリック節約
repeat-click-lesson = レッスンを復習
skip-to-click-puzzles = パズルへ進む
start-over-button = やり直す
clear-in = { $clicks }クリックでクリア
clicks-made = 回数{ $made }/{ $clicks }
click-idea = { $step ->
    [chord-pays] 旗も同時押しも1クリックです。合わせて3マス以上開くなら得になります。
    [chord-costs] 旗の前に数えましょう。ここで同時押しすると何クリックで、何マス開きますか？
    [shared-flag] 旗は一度立てれば、周りのどの同時押しにも使えます。
    [blank] 地雷に接しないマスは空白で、1クリックで一気に開きます。探しましょう。
   *[open-to-chord] 同時押しに最適な数字は、まだ閉じていることもあります。先に開き、必要な旗だけ立てましょう。
}
click-moral = { $step ->
    [chord-pays] 正解！4クリックが2クリックに。開くマスがクリック数より多ければ同時押しが得です。
    [chord-costs] 正解！旗2本と同時押しでは2マスに3クリックかかります。旗は立てなくてもよいのです。
    [shared-flag] 正解！6クリックが3クリックに。2回目の同時押しは1クリックで済みました。
    [blank] 正解！空白の周りも一緒に開きました。実戦でも空白らしいマスから試しましょう。
   *[open-to-chord] 正解！5クリックが3クリックに。レッスンは終わりで、次はパズルです。
}
click-task = 表示された地雷以外を全部開きましょう。旗や同時押しも1回と数えます。同時押しなしでは{ $plain }回です。
click-guide = { $action ->
    [open] ✓のマスを左クリックします。
    [flag] 赤い地雷に右クリックで旗を立てます。
   *[chord] 青地の数字を左クリック。これが同時押しです。
}
click-hits-mine = 地雷です。旗は右クリックで立てます。
flag-hits-no-mine = そこは地雷ではないので旗は不要です。
click-puzzle-solved = 正解！{ $plain }クリックが{ $clicks }クリックになりました。これが最少です。
click-puzzle-grows = 次は長くなります。
click-puzzle-shrinks = 次は短い問題を自力でどうぞ。
click-puzzle-missed = 回数切れです。赤い枠の{ $first }クリック目で1回損しました。正解は{ $action ->
    [open] ✓のマスを開く手です。
    [flag] 赤い地雷に旗を立てる手です。
   *[chord] 青地の数字での同時押しです。
}
fewer-clicks-help =
    効率とは、少ないクリックでクリアすることです。開く・旗・同時押しは各1回と数えます。同時押しとは、旗がそろった数字をクリックして周りの残りを開く操作です。

    まず5つの局面で、旗が得になる場合を学びます。続くパズルは、一発で解くたびに1クリック長くなります。「お手本」で1手ずつ案内が出ます。

    実戦では「コーチ→効率重視のヒント」で同様の案内が出て、検討でムダなクリックがわかります。
