nothing-to-open = 没有可点开的格子了。
first-move = 从这里开始：第一下不会踩雷。
first-move-on-given-board = 猜雷，风险{ $risk }：在指定的盘面上，第一下也可能踩雷。
safe-because = 安全：{ $why }
safe-by = ✓格安全。定式：{ $pattern }。
named-step = { $pattern }：{ $why }

a-flag-is-wrong = 你有一面旗标错了。
a-tile-is-safe = 还有安全格，不用猜雷。你能找到吗？
no-tile-is-safe = 没有安全格，只能猜雷。
look-at-flags = 数一数蓝底数字周围的旗，其中有一面标错了。
look-at-numbers = { $count ->
    [1] 看蓝底的数字。它的雷在哪里？
   *[other] 看蓝底的几个数字。它们都挨着哪些未开的格子？
}
look-at-purple-first = 先找出紫底数字旁的雷，再看蓝底的。
look-at-total = 数一数全盘还剩几个雷。它们只能在哪里？
choose-a-tile = 点任意一格，看它是否安全以及原因。这不会点开格子。
no-layout-fits = 雷怎么排都不符合这些数字，所以无法判断这格。
numbered-slide = （{ $number }/{ $slides }）{ $sentence }

why-this-tile = 解释这一格
help-where = 指出位置
help-tile = 指出格子
help-why = 为什么？
help-back = 上一步
help-next = 下一步
help-done = 完成
help-cancel = 取消

part-follows = { $often ->
    [never] 不会有安全格
    [hardly-ever] 几乎不会有安全格
    [nearly-always] 几乎总有安全格
    [always] 一定有安全格
   *[fraction] 有{ $times }/{ $all }的机会出现安全格
}
guess-prospect = 若不是雷，之后{ part-follows }。
leading-guess = 猜雷，风险{ $risk }，但之后{ part-follows }。
safest-prospect = 若点风险{ $least }的那格，则{ part-follows }。
safest-guess = 猜雷，风险{ $risk }：没有更安全的格子。
coin-toss = 二选一的死猜：永远不会有线索，不如现在就猜。
twin-guess = 死猜，风险{ $risk }：任何数字都帮不上忙，不如现在就猜。
telling-guess = 猜雷，风险{ $risk }：最安全的那格（{ $least }）给不了线索。
far-sighted-guess = 猜雷，风险{ $risk }：比起最安全的那格（{ $least }），它的后续更好猜。
endgame-guess = 猜雷，风险{ $risk }：它的胜率最高，最安全的那格（{ $least }）也超不过它。
estimated-guess = 猜雷，风险约{ $risk }：这只是估算。
with-win-chance = { $sentence }胜率：{ $chance }。
with-wrong-flag = 旗标错了！{ $sentence }
with-doubtful-flag = 这面旗多半标错了。{ $sentence }
thinking = 思考中…

map-legend-with-rest = 小号数字是踩雷的风险，✓表示安全。没有标注的格子都是{ $risk }。
map-legend = 小号数字是踩雷的风险，✓表示安全。指向一格可看精确值。
any-first-tile-is-safe = 第一下点哪格都安全，之后才会显示风险。
map-is-estimated = 这些风险是估算的：局面太复杂，算不清，或者信息不全。
tile-is-safe = { $place }一定安全。
tile-is-mine = { $place }一定是雷。
tile-risk = { $place }的踩雷风险：{ $risk }
tile-estimate = { $place }的踩雷风险估计为{ $risk }
