learn-menu = 学习
learn-to-play = 新手？从头学起
lessons = 课程
lessons-title = 扫雷 - 课程
training-title = 扫雷 - 训练
all-lessons = 全部课程
begin-lesson = 开始本课
skip-lesson = 跳过本课
training-menu = 训练
drill-menu = 专练
todays-workout = 每日训练
rated-puzzles = 等级分题目
progress = 进度
why-button = 为什么？
none-is-safe-button = 无安全格
help-me-button = 帮帮我
show-me-button = 看答案
second-try-button = 重试
another-button = 换个局面
next-lesson-button = 下一课
overview-button = 目录
play-button = 开始实战
finish-button = 完成
next-puzzle-button = 下一题
its-lesson-button = 相关课程
workout-button = 每日训练
days-board-button = 今日一局
puzzles-button = 做题

invite-newcomer = 新手？“学习”菜单教你玩。
invite-to-lesson = 你的下一课：{ $title }。
invite-to-workout = { $due ->
    [0] 每日训练在等你：共十个局面。
   *[other] 每日训练有{ $due }道错题等你复习。
}
invite-to-relearn = 你不止一次漏看了“{ $pattern }”。相关课程会一步步讲解。
invite-to-days-board = 训练已完成。接下来：今日一局。
invite-to-puzzles = 今日任务已完成。做题可提高等级分。

chapter-basics = 基础
chapter-two-numbers = 两个数字
chapter-expert = 高手推理
lesson-place = 第{ $number }/{ $all }课
lessons-done = 已完成：{ $done }/{ $all }
choose-a-lesson = 点任意一课即可开始。带✓的已学完，可以重学。
lesson-title = { $lesson ->
    [first-click] 点第一下
    [flag] 找出雷
    [safe-tile] 找出安全格
    [first-board] 你的第一局
    [counting] 更大的数字
    [chord] 一次开多格
    [counting-board] 整局：基本判断
    [one-one] 1-1定式
    [one-two] 1-2定式
    [pairs-board] 整局：两个数字
    [reduction] 减去旗数
    [one-two-one] 1-2-1定式
    [one-two-two-one] 1-2-2-1定式
    [rows-board] 整局：定式
    [hole] 挖坑
    [overlap] 任意两个数字
    [overlap-board] 整局：重叠
    [chain] 三个数字
    [mine-count] 剩余雷数
    [last-board] 整局：综合
    [guessing] 不得不猜时
   *[real-game] 实战
}
lesson-idea = { $lesson ->
    [first-click] 有些格子下面藏着雷。点开其余所有格子就获胜，点到雷就失败。
    [flag] 数字表示它周围8格中有几个雷，斜角也算。有时光凭这点就能找出雷。
    [safe-tile] 每找到一个雷，就能知道哪里不会有雷。左边的红色计数器显示还有几个雷没找到。
    [first-board] 右键标雷，左键点开安全格。点错了会被拦住。
    [counting] 其他数字和1同理。剩下的格子刚好够数？那都是雷。旗已标够？其余都安全。
    [chord] 安全格不必逐个点开，可以用“双击”：不是连点两下，而是单击数字，或在数字上同时按左右键。
    [counting-board] 每次只看一个数字就能扫完这局。试试双击吧。
    [one-one] 有时单看哪个数字都没用。这时就找两个挨着相同格子的数字，合起来看。
    [one-two] 2和1相邻时，它们的公共格（两者都挨着的格子）放不下2所需的雷。
    [pairs-board] 先用基本判断。卡住了就找1-1或1-2。
    [reduction] 旗会把定式藏起来。用数字减去旗数，定式就现形了。
    [one-two-one] 直边上的1-2-1，答案总是一样的。来看看为什么。
    [one-two-two-one] 直边上的1-2-2-1也只有一种解。
    [rows-board] 卡住了就减去旗数，再找定式。
    [hole] 边线缺口里的数字，能让它后面的一整排都安全。
    [overlap] 任意两个数字只要有公共格，就能用1-2的思路，拐角处也行。
    [overlap-board] 卡住了就比较两个有公共格的数字。
    [chain] 有时两个数字还不够，加上第三个就能确定。
    [mine-count] 左上角的计数器显示还没标出的雷数。快扫完时，这也是线索。
    [last-board] 这局总有一处要用到三个数字，或左上角的计数器。
    [guessing] 实战中，有时没有肯定安全的格子。记住一条：选风险最低的。
   *[real-game] 你最初的实战都是无猜盘面。卡住了可以用“教练→提示”。
}
lesson-tip = { $lesson ->
    [flag] 找只挨着一个未开格的1。
    [safe-tile] 找挨着旗的1。
    [counting] 哪个数字的旗已标够，或格子刚好够数？
    [chord] 看看旗的旁边。
    [one-one] 在边线的起点找两个并排的1。
    [one-two] 找挨着2的1，再看1的外侧。
    [reduction] 减去旗数，再找1-1或1-2。
    [one-two-one] 找排成一线的1-2-1。
    [one-two-two-one] 找排成一线的1-2-2-1。
    [hole] 找缺口里的1。
    [overlap] 比较两个有公共格的数字。
    [chain] 找与另两个数字都有公共格的数字。
    [mine-count] 还剩几个雷？它们只能在哪里？
   *[guessing] 哪里格子多而雷少？
}
lesson-summary = { $lesson ->
    [first-click] 很好！附近没有雷时，会开出一整片，叫做“空”。它边上的数字就是线索。
    [flag] 学完了！规则一：如果数字是几，周围就正好有几个未开的格子，那它们都是雷。
    [safe-tile] 学完了！规则二：数字周围的旗已标够，它周围其余的格子就都安全。
    [first-board] 你扫完了一局！扫雷就是这样玩的。现在可以去实战（游戏→返回），也可以接着学。
    [counting] 学完了！这两条规则叫基本判断。每局的大部分格子都靠它们来判断。
    [chord] 学完了！双击能让你更快。但它完全相信你的旗，标错了就会踩雷。
    [counting-board] 扫完了！基础你已经掌握。接下来：基本判断不够用时怎么办。
    [one-one] 学完了！如果一个1挨着另一个1的所有未开格，它多出来的格子就都安全。
    [one-two] 学完了！在1-2中，2外侧的格子是雷，1外侧的格子安全。
    [pairs-board] 扫完了！只靠基本判断可做不到。
    [reduction] 学完了！看数字时，总要看它还差几个雷：用数字减去旗数。
    [one-two-one] 学完了！在1-2-1中，正对两个1的是雷，正对2的格子安全。
    [one-two-two-one] 学完了！在1-2-2-1中，正对两个2的是雷，正对两个1的格子安全。
    [rows-board] 扫完了！最常见的定式你都会了。后面的课讲较少见的局面。
    [hole] 学完了！缺口里的1，如果雷只能在它两侧，它后面的一排就都安全。
    [overlap] 学完了！想想一个数字至少要在公共格里放几个雷，再看另一个数字的雷是不是就够了。
    [overlap-board] 扫完了！任意两个数字能给出的线索，你都会用了。
    [chain] 学完了！把一个数字周围的格子看成一组，记住其中有几个雷，再代入下一个数字。
    [mine-count] 学完了！残局猜雷之前，先看看计数器。
    [last-board] 扫完了！这可是高手的推理。只剩一项本领：会猜雷。
   *[guessing] 学完了！没有安全格时才猜雷，而且要选风险最低的。
}
tiles-to-go = 还剩{ $count }个安全格。
example-done = 对！下面自己做两道题。
one-more = 对！再做一道，本课就完成了。
board-was-bumpy = 扫完了，但点错和提示共{ $slips }次。再扫一局新的，不超过3次，本课就完成了。
path-done =
    课程到这里就结束了。今后就在实战中进步吧：

    •失败后，复盘会指出你漏看了什么。

    •每日训练会让你重做错题。

    •“学习→进度”会显示你进步了多少。
lessons-help =
    每课先讲一道例题，再由你独立解两个局面。点错了会有讲解，然后重试。再错一次就会给出答案，并换一个局面。

    扫整局时，每次点错都会被拦住。扫完时，点错和提示合计不能超过3次。

    不用鼠标时：方向键移动，回车点开，F标雷，N继续。

ask-first-click = 第一下总是安全的。用左键随便点开一格。
ask-safe-tile = 找出一个肯定安全的格子，用左键点开。
ask-mine = 找出一个肯定是雷的格子，用右键标雷。
ask-safe-tile-or-none = 有肯定安全的格子吗？有就点开它，没有就按“无安全格”。
ask-wrong-flag = 有一面旗标错了。用右键把它去掉。
ask-chord = 找一个已标够旗的数字，用左键点它，打开它周围其余的格子。
ask-safest-guess = 没有安全格。点开风险最低的一格。
example-safe-tile = 该你了：用左键点开一个✓格。
example-mine = 该你了：右键点红格，给它插旗。用触摸板时，按住Ctrl再点。
example-chord = 该你了：左键点一下这个数字。
example-guess = 该你了：点开一个橙色格。

here-is-the-answer = 答案：
here-is-the-way = 思路如下。
chord-opens = { $tiles ->
    [1] 所以✓格安全。点一下数字就能点开它。
   *[other] 所以这{ $tiles }格都安全。点一下数字就能全部点开。
}
every-tile-has-a-risk = 没有安全格，每格都可能是雷。小号数字是风险的百分比。
least-risk-is-orange = 小号数字是各格风险的百分比。橙色格风险最低。
risk-far-from-numbers = 高亮的格子不挨着任何数字。它和同类格子分摊其余的雷：风险{ $risk }。
risk-beside-number = 蓝底的数字还差{ $mines }个雷，在{ $tiles }格之中。结合其他线索，高亮的格子风险为{ $risk }。
best-guess-taken = 对，这格风险最低！
look-again = 再看看。

slip-opened-mine = 停，那是雷！
slip-unproven = 这可不一定！
slip-flagged-safe = 不对，那格是安全的。
slip-kept-flag = 不是这面旗。
slip-riskier-guess = 还有风险更低的。
slip-overlooked = 不对，这里有安全格。

remark-outside-spot = 这题只看盘面上亮的部分。
remark-open-tile = 那格已经开了，附近也没有雷。
remark-left-click-on-flag = 旗表示有雷，所以那格点不开。
remark-flag-is-a-note = 旗能帮你思考；再点一次右键就能去掉。
remark-safe-tile = 没错，那格安全，但题目问的不是它。
remark-left-click-on-mine = 对，那是雷，但用左键点就炸了！标雷要用右键。

puzzle-number = 第{ $number }题
task-place = { $number }/{ $all }
rating-heading = { $settled ->
    [yes] 你的等级分：{ $rating }
   *[no] 你的等级分：约{ $rating }
}
drill-heading = 专练：{ $pattern }
task-from-a-game = 这是你实战中出错的地方，可能已镜像翻转。
task-for-a-weakness = 这类题你最近出过错。
task-of-a-new-kind = 来点新内容。
answer-was-right = { $first ->
    [yes] 对！
   *[no] 第二次答对了。
}
pattern-was = { $code ->
    [counting] 基本判断：每次只看一个数字。
    [hole] 挖坑：缺口里的数字让后面一排都安全。
    [overlap] 重叠：两个数字有公共格。
    [chain] 连锁：要用到至少三个数字。
    [mine-count] 这要靠剩余雷数来确定。
   *[shape] 定式：{ $code }。
}
nothing-was-safe = 这里只能猜雷。
card-returns-tomorrow = 这题明天还会出现。
rating-now = 你的等级分：{ $rating }（{ $change }）。
rating-so-far = 目前等级分约{ $rating }，还会波动。
summary-right = 一次答对
summary-rating = 等级分
summary-streak = 连续天数
rating-from-to = { $before } → { $after }
summary-no-pattern-missed = 你没有漏看任何定式。
summary-missed = 有待加强：{ $patterns }。以后的训练会多安排这类题。
summary-tomorrow = { $due ->
    [0] 明天再来，有十个新局面等着你。
   *[other] 明天再来：你有{ $due }道错题要复习。
}
training-help =
    只有第一次作答算数。蒙对算错，看答案也算错。你可以插旗来帮助思考。

    做对一题，等级分上升；做错则下降。题目难度随之调整。评分标准是本游戏自定的。

    每日训练包括你的错题、薄弱的定式和一些新内容。错题会隔1、3、7、21天再次出现。
show-steps = 显示步骤
