name-of-part = { $part ->
    [idle] 空クリック
    [unused_flags] 使わない旗
    [guesses] 運任せ
    [patterns] 定石
    [jumps] 長い移動
    [moves] 短い移動
   *[near] 隣のマス
}
tip-heading = { $part }：1ゲーム{ $seconds }短縮できます。
tip-more-clicks = 回数が多めです。1ゲーム{ $own }回で、基準は{ $other }回です。
tip-stalls = 手が止まりがちです。1ゲーム{ $own }で、基準は{ $other }です。
tip-slower-clicks = 1回あたり{ $own }で、基準は{ $other }です。
remedy-for-more-clicks = { $part ->
    [idle] 同時押しは旗がそろったのを見てからにして、考え中はクリックを控えましょう。
    [unused_flags] 旗は、すぐ隣で同時押しするときだけ立てましょう。1マスなら直接クリックです。
    [guesses] 運任せの前に、境界を両側へ数マスたどりましょう。よく安全なマスがあります。
    [patterns] 数字1つでわかるマスを先に開きましょう。定石が不要になることもよくあります。
    [jumps] 戻らずに済むよう、その場を片付けてから移りましょう。
    [moves] あちこち飛ばず、境界を一方向にたどって順に開きましょう。
   *[near] 1クリックを生かしましょう。空白らしいマスを先に開き、3マス開くなら同時押しです。
}
remedy-for-stalls = { $part ->
    [idle] 同時押しで何も開かなければ、やり直さずすぐ次へ進みましょう。
    [unused_flags] 考えるための旗はやめましょう。詰まったら他の場所へ進みます。
    [guesses] 完全な二択はすぐ開きましょう。他の運任せも一目見て決めます。
    [patterns] 手が止まる定石は形で覚えましょう。名前は実例に出ていて、それぞれ特訓もできます。
    [jumps] 最後の数マスを開いている間に、次の場所を決めましょう。
    [moves] 目はポインタの数マス先に置きましょう。詰まったら次へ進みます。
   *[near] ボタンを離す間に新しい数字を読みましょう。詰まったら次へ進みます。
}
remedy-for-slower-clicks = { $part ->
    [idle] 同時押しの結果を待たず、次のマスへ動き始めましょう。
    [unused_flags] 単独の地雷は頭で覚えて、隣の安全なマスへ直行しましょう。
    [guesses] 運任せで開く場所を角などと先に決めておき、迷わないようにしましょう。
    [patterns] 1-1と1-2は数えずに見えるまで特訓し、確定した地雷は先に引きましょう。
    [jumps] ポインタではなく目で探しましょう。マスを見つけてから一気に動かします。
    [moves] 10ゲームの間、クリックの前に次のマスを見て、ポインタは目で追わないようにしましょう。
   *[near] 続く安全なマスはまとめて読み、1つずつ確かめずに一定のリズムで開きましょう。
}
no-saving-stands-out = 誤差の範囲を超えて基準より遅い項目はありません。
too-few-wins = ゲーム数が足りません。同じレベルで{ $least }勝必要ですが、今は{ $games }勝です。
too-few-on-a-side = ゲーム数が足りません。双方に{ $least }勝必要ですが、今は{ $games }勝と{ $others }勝です。
too-few-faster-wins = ゲーム数が足りません。自分の勝ちと、より速い他の人の勝ちが{ $least }件ずつ必要ですが、今は{ $games }件と{ $others }件です。速い人のリプレイを取り込みましょう。

show-time = 時間の内訳
time-button = 時間
next-slow-click = 次の遅いクリック
slow-clicks-button = 遅い手
time-of-part = { $part }{ $seconds }
most-time-went-to = 赤いほど時間がかかった所です（クリックで詳細）。上位：{ $parts }。
no-time-to-show = このゲームは初手で終わりました。
lap-took = { $seconds }。今回の「{ $part }」は通常{ $usual }です。
pause-at-idle-click = 何も変わらないクリックに{ $seconds }かかりました。
pause-at-unused-flag = 同時押しに使わない印に{ $seconds }かかりました。
pause-at-guess = 地雷率{ $risk }の運任せに{ $seconds }かかりました。
pause-at-pattern = 青地の数字からこの手を読むのに{ $seconds }かかりました。定石：{ $pattern }。
pause-at-jump = { $tiles }マスの移動に{ $seconds }かかりました。
pause-at-counting = { $steps ->
    [1] 青地の数字だけでわかる手に{ $seconds }かかりました。
   *[other] 基本形で数字{ $steps }個を順に見ればわかる手に{ $seconds }かかりました。
}
safe-tile-was-close = 直前の手の近くに、基本形でわかる✓がありました。
tile-was-left-behind = { $move }手目にここを離れる前に基本形で解けたので、二度手間でした。
nothing-easy-was-close = 近くに簡単な手がなく、探すのにかかった時間です。
guess-saved-nothing = 短縮にならず、このリスクは平均{ $risked }分の損です。
guess-saved = 約{ $saved }の短縮ですが、このリスクは平均{ $risked }分の損です。
time-legend =
    赤いマスほど、そこと周りのクリックに時間がかかっています。タイムラインの棒は遅いクリックほど高くなります。Jで赤い棒へ進み、その手の説明が出ます。

    不要な運任せは、安全なマスへの往復時間を省きますが、「地雷率×それまでの時間」の損になります。

    Oで、このゲームのポインタと同じ盤面で競走できます。
takes-no-time = この手はタイムに入りません。
heat-map-button = マップ

race-this-game = このゲームと競走
race-button = 競走
race-title = 競走
ghost-won-in = ピンクのポインタ（{ $name }）は{ $seconds }でクリアしました。
ghost-ended-after = ピンクのポインタ（{ $name }）はクリアできず、{ $seconds }で終わりました。
race-begins = ✓のマスを開くとスタートです。
behind-ghost = 盤面の{ $share }まで進んで{ $seconds }遅れです。
ahead-of-ghost = 盤面の{ $share }まで進んで{ $seconds }リードです。
ghost-was-faster = { $seconds }遅れでクリアです。
ghost-is-beaten = { $seconds }差で勝ちました！

controls = 操作
restart-after-loss = 負けた後に次のゲームを始める操作
restart-classic = 顔ボタン
restart-quick = Space・中クリック
restart-at-once = すぐ開始
tile-size = マスの大きさ（px）
tiles-by-zoom = 倍率どおり
left-click-chords = 数字の左クリックで同時押し
lock-flags = 旗なし：右クリックは無効
keys-follow-pointer = SpaceとFはポインタの位置に作用
show-tenths = 99.9秒まで0.1秒単位で表示
flags-locked-badge = 旗なし
lost-and-restarted = { $seconds }で負けたので、新しい盤面です。Vで負けを検討できます。

time-report = 時間の分析
time-report-title = retromines - 時間の分析
change-span = 対象の勝ち数を変更
change-yardstick = 基準を変更
example-of-tip = アドバイス{ $number }の実例
latest-wins = 直近{ $count }勝
all-wins = 全勝利
against-best = ベストと比較
against-past = 過去と比較
against-faster = 速い人と比較
against-player = 対{ $name }
mean-game-heading = 1ゲームの平均（細い線は基準）
own-column = 時間
yardstick-column = 基準
difference-column = 差
whole-game = ゲーム全体
course-button = 推移
savings-button = 改善点
course-title = 1ゲームの平均の推移（同じ3BVに換算）
about-course = 棒は数勝ずつのまとまりで、左ほど古いものです。数値は、最初の3分の1から最後の3分の1への各項目の変化です。
no-wins-badge = 勝ちなし
wins-and-three-bv = { $wins }勝 · 平均3BV { $three-bv }
games-left-to-time = 過去のゲームを計算中です（初回のみ、あと{ $games }件）。順に反映されます。
about-time-report = 前のクリックからの時間を、クリックごとに各項目へ分けています。項目を指すと説明が出ます。
yardstick-is-best = 基準は、このうち3BVの割に最も速かった{ $games }勝です。▶で自分の遅いクリックを見られます。項目を指すと説明が出ます。
yardstick-is-past = 基準はこれより前の{ $games }勝です（同じ3BVに換算）。
faster-than-then = 今は{ $seconds }速くなりました。マイナスの項目で短縮できています。
slower-than-then = 今は{ $seconds }遅くなりました。プラスの項目が原因です。
yardstick-is-faster = 基準は、自分より速い他の人の{ $games }勝です（同じ3BVに換算）。▶で自分の遅いクリックを見られます。
yardstick-is-player = 基準は{ $name }の{ $games }勝です（同じ3BVに換算）。▶で自分の遅いクリックを見られます。
meaning-of-part = { $part ->
    [idle] 何も変わらなかったクリックと、その前の時間です。
    [unused_flags] 同時押しに使わなかった旗の付け外しです。
    [guesses] 根拠のないクリックです。安全なマスの有無は問いません。
    [patterns] 数字を1つずつ見るだけではわからないクリックです。
    [jumps] 直前の手から4マスより離れた、基本形でわかるクリックです。
    [moves] 直前の手から2～4マス離れた、基本形でわかるクリックです。
   *[near] 直前の手のすぐ隣の、基本形でわかるクリックです。
}
clicks-of-part = 1ゲームに{ $clicks }回、各{ $each }です。
no-further-saving = 他に誤差の範囲を超えて遅い項目はありません。
try-another-yardstick = 上の右端のボタンで別の基準を選べます。
claim-your-imports = 取り込んだゲームは「履歴→プレイヤー」で自分のものにすると集計されます。上の左端のボタンで他の人を表示できます。
win-or-import-more = もう少し勝つか、履歴のCtrl+Oで他のソフトのリプレイを取り込みましょう。練習は集計されません。
time-report-help =
    クリックの時間とは、前のクリックからの間隔です。7つの項目のうち最初に当てはまるものに入るので、合計はゲーム全体と同じです。

    3BVが大きい盤面ほど時間がかかるため、基準は自分のゲームの3BVに換算します。

    改善点は、誤差とは考えにくい場合だけ出ます。▶ボタンは、その項目でロスが大きかった最近のゲームを、最も遅いクリックの所で開きます。

speed-drills = スピード特訓
speed-drills-title = マインスイーパ - スピード特訓
beat-your-time = 目標：{ $seconds }切り
sprint-is-ready = 実戦で遅かった所です。盤面のクリックで計測が始まります。明るい範囲の安全なマスを全部開きましょう。わかっていた地雷には印があります。
sprint-goals-left = 明るい範囲の安全なマスを開きましょう。あと{ $tiles }個です。
sprint-hit-mine = 地雷でした。「なぜ？」で実戦で見つけた手がわかります。
sprint-was-faster = { $seconds }で、実戦の{ $recorded }より速くなりました！全く止まらなければ{ $usual }です。
sprint-had-no-stall = { $seconds }（実戦は{ $recorded }）。全く止まりませんでした！
sprint-was-slower = { $seconds }（実戦は{ $recorded }）。「なぜ？」で見るべき点がわかります。
again-button = 再挑戦
give-up-sprint-button = 降参
skip-sprint-button = 飛ばす
more-sprints-button = もっと
summary-sprints = 実戦より速かった数
no-sprints = まだ問題がありません。この特訓には、最近の実戦で手が止まった所が出ます。補助なしで何回か遊ぶか、自分のリプレイを取り込みましょう。
sprints-summary = { $all }か所中{ $faster }か所で、1回目に自分のタイムを破りました。破れなかった所は、ここと毎日の課題でまた出ます。
speed-drills-help =
    最近の実戦で手が止まった所を、そのときの局面で出題します。次に開いたマスを、実戦より速く開きましょう。対象は明るい範囲の安全なマスで、すべて数字から確定できます。

    旗と同時押しは実戦と同じです。1回目でタイムを破れば、その問題は卒業です。毎日の課題の最後にも3問出ます。
proof-step-button = 続き
