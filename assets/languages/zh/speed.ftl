name-of-part = { $part ->
    [idle] 无效点击
    [unused_flags] 多余标雷
    [guesses] 猜雷
    [patterns] 定式
    [jumps] 远距移动
    [moves] 近距移动
   *[near] 相邻格
}
tip-heading = { $part }：每局可省{ $seconds }。
tip-more-clicks = 你的次数偏多：每局{ $own }次，基准为{ $other }次。
tip-stalls = 你有时会卡顿：每局{ $own }，基准为{ $other }。
tip-slower-clicks = 你每次用{ $own }，基准为{ $other }。
remedy-for-more-clicks = { $part ->
    [idle] 看清数字的旗已标够再双击，思考时不要乱点。
    [unused_flags] 接着要在旁边双击时才标雷。只开一格的话，直接点。
    [guesses] 猜雷之前，沿边线往两头多看几格：那里常有安全格。
    [patterns] 先点只看一个数字就能确定的格子：定式往往随之化解。
    [jumps] 扫完一处再离开，免得再跑回来。
    [moves] 沿边线朝一个方向依次扫，不要跳来跳去。
   *[near] 让每次点击多开几格：先点可能是空白的格子，能开三格时就双击。
}
remedy-for-stalls = { $part ->
    [idle] 双击没开出格子就马上接着扫，不要再试。
    [unused_flags] 不要靠标雷来帮助思考。一处卡住了，就去扫别处。
    [guesses] 真正的二选一死猜要马上猜。其他猜雷看一眼就选定下手。
    [patterns] 把卡住你的定式练到一眼认出：示例中有它们的名称，每种都有专练。
    [jumps] 还在点这一处的最后几格时，就选好下一处。
    [moves] 让视线领先指针几格。一处卡住了，就先扫别处。
   *[near] 按键还没弹起就去读新数字。卡住了就先扫别处。
}
remedy-for-slower-clicks = { $part ->
    [idle] 不要等着看双击的结果，直接移向下一格。
    [unused_flags] 孤立的雷记在心里就好，直接去点旁边的安全格。
    [guesses] 事先定好猜哪里，比如角上，不要反复权衡。
    [patterns] 把1-1和1-2练到不用数就能认出，并先减去已知的雷。
    [jumps] 用眼睛找，不要用指针找：先找到格子，再一下移过去。
    [moves] 试着扫十局：点这格之前就看下一格，不要盯着指针看。
   *[near] 把一串安全格当成整体，按同一节奏点完，不要逐个确认。
}
no-saving-stands-out = 没有哪一项明显慢于基准，差距都可能只是偶然。
too-few-wins = 局数太少，无法判断：同一级别需要{ $least }场胜局，现有{ $games }场。
too-few-on-a-side = 局数太少，无法判断：双方各需{ $least }场胜局，现有{ $games }场和{ $others }场。
too-few-faster-wins = 局数太少，无法判断：需要你的{ $least }场胜局，以及别人同样多的更快胜局，现有{ $games }场和{ $others }场。请导入一些高手的录像。

show-time = 时间花在哪
time-button = 用时
next-slow-click = 下一处慢点击
slow-clicks-button = 慢点击
time-of-part = { $part }{ $seconds }
most-time-went-to = 越红的地方用时越多，可点击查看。用时最多的是：{ $parts }。
no-time-to-show = 本局点第一下就结束了。
lap-took = { $seconds }。{ $part }在本局通常用{ $usual }。
pause-at-idle-click = { $seconds }花在一次无效点击上。
pause-at-unused-flag = { $seconds }花在双击没用到的标记上。
pause-at-guess = 猜雷前用了{ $seconds }，风险{ $risk }。
pause-at-pattern = 用了{ $seconds }才从蓝底的数字看出这一步。定式：{ $pattern }。
pause-at-jump = 移动{ $tiles }格用了{ $seconds }。
pause-at-counting = { $steps ->
    [1] 用了{ $seconds }，而这一步只看蓝底的数字就能确定。
   *[other] 用了{ $seconds }，而这一步只需对{ $steps }个数字依次做基本判断。
}
safe-tile-was-close = 就在上一次点击附近，靠基本判断就能看出✓格。
tile-was-left-behind = 你不得不折返：第{ $move }步离开这里时，靠基本判断就能看出这一步。
nothing-easy-was-close = 附近已没有容易的格子，所以时间花在了寻找上。
guess-saved-nothing = 这一猜没省下时间，而这样的风险平均会损失{ $risked }。
guess-saved = 这一猜省下约{ $saved }，而这样的风险平均会损失{ $risked }。
time-legend =
    格子越红，点它和它周围所花的时间越多。时间轴上，点击越慢，柱子越高。按J跳到红色的柱子，并说明当时的操作。

    多余猜雷省下的是往返安全格的时间，代价是风险乘以已用的时间。

    按O可在同一盘面上与本局的指针竞速。
takes-no-time = 这一步不计时。
heat-map-button = 热图

race-this-game = 与本局竞速
race-button = 竞速
race-title = 竞速
ghost-won-in = 粉色指针（{ $name }）用{ $seconds }扫完了这局。
ghost-ended-after = 粉色指针（{ $name }）没扫完：它在{ $seconds }时结束。
race-begins = 点开✓格，开始竞速。
behind-ghost = 落后{ $seconds }，已完成{ $share }。
ahead-of-ghost = 领先{ $seconds }，已完成{ $share }。
ghost-was-faster = 扫完了，慢了{ $seconds }。
ghost-is-beaten = 你赢了，快了{ $seconds }！

controls = 操作设置
restart-after-loss = 失败后开新局的方式
restart-classic = 笑脸
restart-quick = 空格键、中键
restart-at-once = 立即
tile-size = 格子大小（像素）
tiles-by-zoom = 随缩放
left-click-chords = 左键点数字即为双击
lock-flags = 盲扫：右键不起作用
keys-follow-pointer = 空格键和F键作用于指针处
show-tenths = 计时显示一位小数（至99.9）
flags-locked-badge = 盲扫
lost-and-restarted = { $seconds }时踩雷，已开新局。按V复盘刚才那局。

time-report = 用时分析
time-report-title = retromines - 用时分析
change-span = 增减胜局数
change-yardstick = 更换基准
example-of-tip = 建议{ $number }的示例
latest-wins = 最近{ $count }胜
all-wins = 全部胜局
against-best = 对比最佳
against-past = 对比过去
against-faster = 对比更快者
against-player = 对比{ $name }
mean-game-heading = 平均每局用时，细线为基准
own-column = 用时
yardstick-column = 基准
difference-column = 差距
whole-game = 整局
course-button = 走势
savings-button = 可省时间
course-title = 相同3BV下平均每局用时的走势
about-course = 每根柱子是一组胜局，最早的在左边。数字表示从前三分之一到后三分之一，各项的变化。
no-wins-badge = 没有胜局
wins-and-three-bv = 胜局：{ $wins } · 平均3BV：{ $three-bv }
games-left-to-time = 正在分析以前的对局（只需一次），还剩{ $games }局。报告会随之补全。
about-time-report = 每次点击的用时从上一次点击算起，归入其中一项。指向某项可看它包括哪些点击。
yardstick-is-best = 基准是这些胜局中按3BV算最快的{ $games }局。点▶查看你的一次慢点击。指向某项可看含义。
yardstick-is-past = 基准是在此之前的{ $games }场胜局，已折算到相同3BV。
faster-than-then = 你现在快了{ $seconds }：带负号的就是进步之处。
slower-than-then = 你现在慢了{ $seconds }：带正号的就是变慢之处。
yardstick-is-faster = 基准是其他玩家更快的{ $games }场胜局，已折算到相同3BV。点▶查看你的一次慢点击。
yardstick-is-player = 基准是{ $name }的{ $games }场胜局，已折算到相同3BV。点▶查看你的一次慢点击。
meaning-of-part = { $part ->
    [idle] 没有任何效果的点击，连同点击前的时间。
    [unused_flags] 插上和去掉双击没用到的旗。
    [guesses] 无法证明正确的点击，不论当时有没有安全格。
    [patterns] 每次只看一个数字还判断不了的点击。
    [jumps] 只需基本判断、距上一次点击超过4格的点击。
    [moves] 只需基本判断、距上一次点击2至4格的点击。
   *[near] 只需基本判断、紧挨上一次点击的点击。
}
clicks-of-part = 每局{ $clicks }次，每次{ $each }。
no-further-saving = 其他各项都不明显偏慢，差距可能只是偶然。
try-another-yardstick = 顶部最后一个按钮可更换基准。
claim-your-imports = 导入的对局要认领后才算你的：请到“历史→玩家”认领。顶部第一个按钮可查看其他玩家。
win-or-import-more = 请再赢几局，或在历史中按Ctrl+O导入你在其他程序里的录像。练习局不算。
time-report-help =
    一次点击的用时，就是它与上一次点击的间隔。它归入七项中第一个符合的，所以各项之和就是整局用时。

    3BV越高的盘面越费时，所以基准已按你的对局的3BV折算。

    只有不太可能出于偶然的差距，才会列为可省时间。点它的▶按钮，可打开最近在该项上费时较多的对局，并跳到最慢的点击。

speed-drills = 速度专练
speed-drills-title = 扫雷 - 速度专练
beat-your-time = 目标：快过{ $seconds }
sprint-is-ready = 你在实战中曾在这里慢了下来。点击盘面开始计时，再点开亮区里所有的安全格。你当时已知的雷已标出。
sprint-goals-left = 点开亮区里的安全格：还剩{ $tiles }个。
sprint-hit-mine = 那是雷。点“为什么？”可看你在实战中找到的那一步。
sprint-was-faster = { $seconds }，比实战的{ $recorded }快！若完全不卡顿，你只需{ $usual }。
sprint-had-no-stall = { $seconds }，实战是{ $recorded }。这次一点也没卡顿！
sprint-was-slower = { $seconds }，实战是{ $recorded }。点“为什么？”可看该怎么判断。
again-button = 再来
give-up-sprint-button = 放弃
skip-sprint-button = 跳过
more-sprints-button = 更多
summary-sprints = 比实战更快
no-sprints = 暂时没有可练的。专练的内容是你最近对局中卡顿的地方。先不用辅助玩几局，或导入你的录像。
sprints-summary = { $all }处中，有{ $faster }处你第一次就快过了实战。其余的还会在这里和每日训练中出现。
speed-drills-help =
    每道专练都是你最近某局中卡顿的地方，局面和当时一样。请用更快的速度，点开你当时接着点开的格子。它们就是亮区里的安全格，都能由数字推出。

    标雷和双击与实战相同。第一次尝试就快过实战，这一处便算过关。每日训练以三道这样的专练收尾。
proof-step-button = 下一步
