lost = 失败：那是雷。
lost-by-bad-luck = 输在运气：没有安全格，你选的{ $risk }已是最低风险。
lost-as-hinted = 输在运气：没有安全格，提示也会冒这{ $risk }的风险。
lost-by-fair-guess = 输在运气：没有安全格，你冒{ $risk }的风险是合理的。
lost-by-poor-guess = 输在猜法：冒这{ $risk }的风险，损失了{ $share }的胜算。
lost-by-poor-guess-roughly = 输在猜法：冒这{ $risk }的风险，损失了约{ $share }的胜算。
lost-unavoidably = 输在运气：这是死猜，点开哪个安全格都躲不过这{ $risk }的风险。
lost-needlessly-framed = 失败本可避免：绿框中的格子安全，你却冒了{ $risk }的风险。
lost-needlessly-at = 失败本可避免：第{ $column }列第{ $row }行安全，你却冒了{ $risk }的风险。
lost-by-blunder = 失败本可避免：从数字就能看出那是雷。
lost-to-framed-flag = 失败本可避免：你双击了，但红框中的旗标错了。
lost-to-flag-at = 失败本可避免：你双击了，但第{ $column }列第{ $row }行的旗标错了。

safe-move = 安全。
best-guess = 被迫猜雷（风险{ $risk }），且是最佳选择。
unavoidable-guess = 死猜（风险{ $risk }）：点开哪个安全格都无法确定它，所以等也没用。
fair-guess = 被迫猜雷（风险{ $risk }），选得合理。
poor-guess = 猜法不佳（风险{ $risk }）：损失了{ $share }的胜算。
poor-guess-roughly = 猜法不佳（风险{ $risk }）：损失了约{ $share }的胜算。
with-orange-hint = { $sentence }提示会选橙色格。
with-hint-at = { $sentence }提示会选第{ $column }列第{ $row }行。
needless-guess-ticked = 多余猜雷（风险{ $risk }）：✓格是安全的。
needless-guess-at = 多余猜雷（风险{ $risk }）：第{ $column }列第{ $row }行是安全的。
blunder = 误判：从数字就能看出这是雷。
blunder-by-chord = 误判：旗标错了，双击点开了雷。
with-missed = { $sentence }定式：{ $pattern }。
ungraded = 未评判：计算这个局面太费时间。
numbered-move = （第{ $number }步）{ $sentence }
blunders-in = 误判：{ $pattern }
needless-guesses = 多余猜雷
poor-guesses = 猜法不佳
wrong-chords = 错误双击
lost-by-opening-gamble = 输在开局冒险：你为了快速开局，冒了{ $risk }的风险。
opening-gamble = 开局冒险（风险{ $risk }）：在头两秒内，为快速开局冒这个险是合理的。
opening-gambles = 开局冒险
bad-luck = 运气不好
no-mistakes = 没有失误。
no-pauses = 本局没有长停顿。
count-of-blunders = 误判{ $count }次。
count-of-needless-guesses = 多余猜雷{ $count }次。
count-of-poor-guesses = 猜法不佳{ $count }次。
count-of-guesses = { $count ->
    [1] 猜雷1次，猜对
   *[other] 共猜雷{ $count }次，全猜对
}的概率为{ $chance }。
count-of-ungraded = 有{ $count }步未评判。
mistakes-in-game = { $count ->
    [0] 本局没有失误。
   *[other] 本局有{ $count }处失误。
}
mistakes-come-back = 这类错题会加入每日训练。
how-to-watch = 点▶回放本局。
with-way-to-next-mistake = { $verdict }点“!”跳到下一处失误。
first-mistake = 首个失误
try-from-here-button = 重试
drill-mistake-button = 专练
drill-mistake = 专练这处失误
playing-at = 正以{ $speed }倍速播放。上下键调速，空格键暂停。
timeline-legend =
    时间轴上，每个开出格子的操作都有一根柱子：越高，失误越大。长停顿从顶部垂下。单击或拖动可跳转。

    录像暂停时，显示的是光标所在那一步之前的盘面。按H逐步讲解漏看之处，按M显示风险，按T从这里接着扫。

    按J跳到下一处失误，按K跳到下一处停顿。
no-replay = 没有可显示的录像。

figures-tab = 数据
board-tab = 3BV？
speed-tab = STNB？
clicks-tab = IOE、ZiNi？
about-three-bv = 3BV是不标雷扫完盘面所需的最少点击数。越高越费事。
about-solved-three-bv = 失败后，12/30表示这30次点击你已完成12次。
about-openings-and-islands = “空”是点一下就能开出的一片空白区域。“岛”是开空时带不出来的一组数字。
about-speed = 3BV/s是你的速度：每秒完成了多少次盘面所需的点击。越高越好。
about-stnb = STNB用统一的标准衡量你在初级、中级和高级的速度。越高越好。
about-estimated-time = 预估时间是按你的速度扫完整个盘面所需的时间。
about-ioe = IOE是你的效率：3BV除以点击数。达到1就很好了，用双击还能更高。
about-zini = ZiNi估算用标雷和双击扫完盘面的最少点击数。人类ZiNi的扫法更接近真人。
about-effective-clicks = 有效点击是让盘面发生了变化的点击。
