progress-title = 进度
progress-practise-menu = 练习
progress-drill-button = 专练
progress-lessons = 课程：{ $done }/{ $all }
progress-streak = { $days ->
    [0] 尚无连续训练
   *[other] 连续训练{ $days }天
}
progress-about-lessons = 课程从“点第一下”一直讲到高手推理。按回车打开下一课。
progress-about-streaks = 这是连续完成的天数。每日训练：{ $workouts }天。每日一局：{ $boards }天。
progress-cards-due = { $due }道错题待复习

progress-rating = 做题等级分
progress-rated = 做题等级分：{ $rating }
progress-provisional = 暂定
progress-puzzles = { $puzzles }题
progress-no-rating = 做完第一题就有等级分。之后题目会变难或变易，直到你大约每四题能做对三题。
progress-one-day = 你已经起步了。改天再做些题，这里就会画出等级分的走势。
progress-scale = 按本游戏的标准，题目从500分到2300分。
progress-settles-in = 再做{ $puzzles }题，分数就会稳定。
progress-at-counting = 你的水平：每次看一个数字。
progress-at-patterns = 你的水平：1-1、1-2等定式。
progress-at-hidden-patterns = 你的水平：被旗藏起来的定式。
progress-at-chains = 你的水平：连锁与剩余雷数。
progress-about-rating = 第一次就答对，等级分上升，答错则下降。标准是本游戏自定的：请和自己的过去比，不要和别处的分数比。

progress-patterns = 定式
progress-click-one = 点一项即可专练
progress-untried = 还没练过
progress-weak = 有待加强
progress-weak-in-games = 实战漏看
progress-right = 答对{ $right }/{ $all }
progress-lesson-done = 已学完课程
progress-learning = 初步掌握
progress-good = 良好
progress-mastered = 精通
progress-no-answers = { $title }：还没答过题。
progress-answers = { $title }：最近{ $all }题答对{ $right }题。
progress-usual-time = 你大约要用{ $seconds }秒。
progress-missed-in-games = 你在实战中也漏看过它。
progress-enter-drills = 按回车专练。

progress-losses = 可避免的败局
progress-lower-is-better = 越低越好
progress-no-games = 先玩几局，这里就会按周显示你因失误输了多少局。练习和指导模式的对局不算。
progress-this-week = 最近7天：{ $games }局中有{ $losses }局因失误而输。
progress-one-week = 从第二周起，这里会画线比较各周。
progress-weeks-ago = { $weeks }周前
progress-last-seven-days = 最近7天
progress-about-losses = 每个点是一周，表示因失误而输的对局所占的比例。不含练习。

progress-nothing-yet = 暂时没有内容。每道等级分题目和每一局都会记在这一页。点下面的按钮开始吧。
progress-lessons-only = 已学完{ $done }课。可以接着学，也可以做题：做题能得到等级分，并填满进度条。
progress-too-early = 现在还看不出你是否在进步。这需要每天做题，坚持一两周。
progress-so-far = 你的等级分从{ $from }变为{ $to }。分数还在校准，做完约70题才能看出走势。
progress-steady = 你的水平保持稳定：最近几周的起伏可能只是偶然。
progress-fewer-losses = 你在进步：在常玩的盘面上，因失误而输的比例从{ $from }降到了{ $to }。
progress-more-losses = 在常玩的盘面上，你因失误而输的比例从{ $from }升到了{ $to }。多花点时间想想。
progress-rating-rose = 你在进步：做题等级分从{ $from }升到了{ $to }。
progress-rating-fell = 你的做题等级分从{ $from }降到了{ $to }。慢慢来，速度不计分。
progress-only-games-better = 你因失误而输的对局比以前少了，不过做题等级分有所下降。
progress-only-puzzles-better = 你的做题等级分升了，但因失误而输的对局多了。实战也要像做题一样沉着。
progress-work-on = 接下来要练：{ $pattern }。

progress-help =
    点击图表或按上下键，消息栏就会说明那一部分。

    等级分只计每道综合题的第一次作答。标准是本游戏自定的，不与其他玩家比较。

    定式的进度条计入做题、专练和实战中的失误，越近的比重越大。

    点开了能推出的雷、信了标错的旗、多余猜雷或猜法不佳，都算可避免的败局。不含练习和导入的对局。
