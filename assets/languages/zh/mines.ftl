figures-caption = 数据
show-live-figures = 实时数据
clicks-and-path = 点击（左键+右键+双击）：{ $clicks } · 距离{ $path }
time = 时间
estimated-time = 预估时间
clicks-by-kind = 左键+右键+双击
effective-clicks = 有效点击
ioe = 效率（IOE）
path = 移动距离（像素）
zini = ZiNi/人类ZiNi
openings-and-islands = 空/岛
classic-beginner = Windows XP的初级：9×9，10雷
minesweeper = 扫雷
easy = 初级
medium = 中级
hard = 高级
custom = 自定义
custom-board = 自定义盘面
level-title = 扫雷 - { $level }
level-and-state-title = 扫雷 - { $level } - { $state }
title-won = 胜利
title-lost = 失败
title-paused = 已暂停
title-replay = 录像

choose-level = 选择级别
board-size = { $width }×{ $height }，{ $mines }雷
largest-board = 最大{ $side }×{ $side }
custom-limits = 每边{ $least }至{ $most }格，最多{ $mines }个雷。
width = 宽度
height = 高度
mines = 雷数
width-range = 宽度须为{ $least }至{ $most }之间的数。
height-range = 高度须为{ $least }至{ $most }之间的数。
mines-range = 这个大小的盘面可放{ $least }至{ $most }个雷。

flags = 标雷{ $placed }/{ $mines }
no-guess = 无猜
assisted = 辅助
auto-playing = 自动扫雷
practice = 练习
welcome =
    左键点开格子，右键插旗标雷。
    按H获得提示。
with-invitation = { $news }{ $invitation }
practice-does-not-rank = 本局是练习，不计排名。
go-on-from-here = 从这里接着扫，算作练习。卡住了可以用“教练→点拨”。
same-mines-again = 雷的位置不变，算作练习。打勾的格子是你上次的起点，一定安全。
paused = 已暂停
how-to-resume = 已暂停。按P或点击盘面继续。
won = 胜利！
won-after-stops = { $count ->
    [1] 胜利，教练拦了你1次。下回争取一次也不用拦！
   *[other] 胜利，教练拦了你{ $count }次。下回争取少一些！
}
game-figures = { $time } · 3BV { $solved } · { $rate } 3BV/s · 点击{ $clicks } · 效率{ $efficiency }
time-and-share = { $time } · 已点开{ $share }的安全格
time-and-clicks = { $time } · 点击{ $clicks }次
time-and-spare-clicks = { $time } · 点击{ $clicks }次；不标雷只需{ $fewest }次
mines-saved-later = 本局结束后，才能保存带雷的盘面或把它复制为链接。

no-guess-explained = 在无猜模式下，总能根据数字推出安全格。
no-guess-off = 关闭：可能要靠运气
any-grade = 不限难度
no-guess-footnote = 难点指要用到三个或更多数字，或要用到剩余雷数的一步。按G可开关无猜模式。
no-guess-next = 从下一局起都不用猜雷。按F2开局。
ordinary-next = 从下一局起恢复普通盘面。
dealing = 正在寻找无猜盘面…
no-fair-board-title = 未找到无猜盘面
no-fair-board = 按这个大小和雷数，没找到只靠推理就能扫完的盘面。
search-again = 再找一次
play-ordinary-board = 改玩普通盘面
change-grade = 更改难度…
change-board = 更改盘面…
no-board-of-grade = 按这个大小和雷数，没找到难度{ $grade }的盘面。

grade-badge = 难度{ $grade }
grade-counting = 难度1/4：每次只看一个数字
grade-two-numbers = 难度2/4：两个数字一起看
grade-few-stalls = 难度3/4：有一两处难点
grade-many-stalls = 难度4/4：至少三处难点
first-real-game-begins = 实战开始！随便点一格。今后每局只靠基本判断就能扫完，不用猜雷。想玩更难的，请选“选项→无猜模式”。

days-board = 今日一局
days-board-title = 每日一局
days-board-begins =
    今天人人都玩这一局，不用猜雷。请从打勾的格子开始。
    { $grade }。
begin-on-marked-tile = 本局从打勾的格子开始。请先点它，它是安全的。
days-board-goes-on = 每天扫完一局，就能累积连续天数。始终有安全格，失败了也可以重试。
days-board-cleared = { $days ->
    [1] 今日一局完成！明天继续，就能累积连续天数。
   *[other] 今日一局完成：已连续{ $days }天！
}
earlier-days-board-cleared = 完成！这局算在开局的那一天。今天还有新的一局。
days-board-auto-played = 用了自动扫雷，本局不计入连续天数。
auto-play-forfeits = 用了自动扫雷，这次不计入连续天数。想要计入，请选“游戏→重玩本局”。

coached-play = 指导模式
coached-play-is-on = 指导模式：还有安全格却去猜雷时，教练会拦住你。这算练习，不计排名。
coached-play-is-off = 指导模式已关闭。
coached-play-in-short = 指导模式已开启。
coached-unproven = 等等：这格可能是雷，盘面上还有肯定安全的格子。
coached-unproven-chord = 等等：这个数字旁有面旗只是猜的，所以框中的格子可能是雷。
coached-mine = 等等：从数字可以看出这格是雷，换一格吧。
coached-mine-by-chord = 等等：这个数字旁有面旗标错了，框中的格子是雷。
coached-flagged-safe = 小心：从数字可以看出这格安全，这面旗标错了。
coached-forced-guess = 这次猜雷合理：没有肯定安全的格子。
coached-unavoidable-guess = 这次猜雷合理：这是死猜，任何数字都分不清这几格。
