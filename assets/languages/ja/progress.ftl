progress-title = 上達度
progress-practise-menu = 練習
progress-drill-button = 特訓
progress-lessons = レッスン：{ $done }/{ $all }
progress-streak = { $days ->
    [0] 課題：連続記録なし
   *[other] 課題：{ $days }日連続
}
progress-about-lessons = 最初のクリックから上級の論理まで学べます。Enterで次のレッスンを開きます。
progress-about-streaks = 続けた日数です。課題は{ $workouts }日連続、日替わり盤面は{ $boards }日連続です。
progress-cards-due = 復習待ち{ $due }問

progress-rating = パズルレート
progress-rated = パズルレート：{ $rating }
progress-provisional = 暫定
progress-puzzles = { $puzzles }問
progress-no-rating = パズルを1問解くとレートが付きます。その後は4問中3問ほど解ける難しさに調整されます。
progress-one-day = 第一歩を踏み出しました。別の日にもパズルを解くと、ここにレートの推移が線で出ます。
progress-scale = パズルのレートは独自の尺度で500～2300です。
progress-settles-in = あと{ $puzzles }問で安定します。
progress-at-counting = 今の実力：数字を1つずつ見る基本形。
progress-at-patterns = 今の実力：1-1や1-2などの定石。
progress-at-hidden-patterns = 今の実力：旗で見えにくい定石。
progress-at-chains = 今の実力：連鎖と残り地雷数。
progress-about-rating = レートは最初の解答が正解なら上がり、不正解なら下がります。独自の尺度なので、他のレートではなく過去の自分と比べましょう。

progress-patterns = 定石
progress-click-one = クリックで特訓
progress-untried = 未挑戦
progress-weak = 要練習
progress-weak-in-games = 実戦でミス
progress-right = { $right }/{ $all }問正解
progress-lesson-done = レッスン済み
progress-learning = あと少し
progress-good = 良好
progress-mastered = 習得
progress-no-answers = { $title }：未解答です。
progress-answers = { $title }：直近{ $all }問中{ $right }問正解です。
progress-usual-time = 1問に約{ $seconds }秒です。
progress-missed-in-games = 実戦でも見落としがありました。
progress-enter-drills = Enterで特訓します。

progress-losses = 防げた負け
progress-lower-is-better = 低いほど良い
progress-no-games = 何回か遊ぶと、ミスによる負けが週ごとに出ます。練習とコーチ付きのゲームは数えません。
progress-this-week = 直近7日間：{ $games }ゲーム中、ミスによる負けは{ $losses }回です。
progress-one-week = 2週目からは、ここに週ごとの推移が線で出ます。
progress-weeks-ago = { $weeks }週間前
progress-last-seven-days = 直近7日間
progress-about-losses = グラフは、ミスで終わったゲームの週ごとの割合です。練習は除きます。

progress-nothing-yet = まだデータがありません。レート付きパズルやゲームのたびに増えます。下のボタンから始めましょう。
progress-lessons-only = レッスンを{ $done }個終えました。続けるか、パズルを試しましょう。パズルでレートが付き、バーも伸びます。
progress-too-early = 上達の判断にはまだ早すぎます。毎日パズルを解けば、1～2週間でわかります。
progress-so-far = レートは{ $from }から{ $to }になりました。まだ実力を測定中で、傾向は約70問で見えてきます。
progress-steady = 実力は横ばいです。ここ数週間の上下は偶然かもしれません。
progress-fewer-losses = 上達しています。いつもの盤面でミスで終わる割合が{ $from }から{ $to }に減りました。
progress-more-losses = いつもの盤面でミスで終わる割合が{ $from }から{ $to }に増えました。じっくり解きましょう。
progress-rating-rose = 上達しています。パズルレートが{ $from }から{ $to }に上がりました。
progress-rating-fell = パズルレートが{ $from }から{ $to }に下がりました。速さは関係ないので、じっくりどうぞ。
progress-only-games-better = パズルレートは下がりましたが、ミスで終わるゲームは減りました。
progress-only-puzzles-better = パズルレートは上がりましたが、ミスで終わるゲームが増えました。実戦も落ち着いて解きましょう。
progress-work-on = 次の目標は「{ $pattern }」です。

progress-help =
    グラフをクリックするか上下キーで選ぶと、その部分の説明が出ます。

    レートは、混合パズルへの最初の解答で決まります。尺度はこのゲーム独自で、他のプレイヤーとの比較ではありません。

    定石のバーは、パズル・特訓・実戦のミスを、最近のものほど重く数えます。

    防げた負けとは、確定できる地雷を開いた、間違った旗を信じた、不要または損な運任せをした場合です。練習と取り込んだゲームは除きます。
