game-menu = 游戏
coach-menu = 教练
options-menu = 选项
help-menu = 帮助
replay-menu = 录像

new-game = 开局
retry = 重玩本局
drill-this-button = 专练
why-not-button = 为何不行？
new-game-button = 新游戏
review-button = 复盘
try-again-button = 重试
pause = 暂停
undo = 撤销
with-dialog = { $label }…
no-guess-boards = 无猜模式
no-guess-on-or-off = 开关无猜模式
position-transfer = 复制、粘贴与保存
look-choice = 配色与语言
with-key = { $label }（{ $key }）
exit = 退出
show-hint = 提示
probability-map = 概率图
auto-play = 自动扫雷
open-at-cursor = 点开光标处
mark-at-cursor = 标记光标处
review-last-game = 复盘上一局
watch-last-game = 回放上一局
save-position = 保存局面（.mine）
save-board = 保存盘面（.mbf）
question-marks = 问号标记
zero-opening = 首击必开空
zoom-in = 放大
zoom-out = 缩小
zoom-to-screen = 适应屏幕
classic-theme = 经典
dark-theme = 深色
high-contrast-theme = 高对比度
rules-and-keys = 规则与按键
about = 关于
play-or-pause = 播放/暂停
step-back = 上一步
step-forward = 下一步
to-start = 跳到开头
to-end = 跳到结尾
next-mistake = 下一处失误
back-to-game = 返回游戏

back = 返回
next = 继续
review = 复盘
try-from-here = 从这里重试
right-of = 答对：{ $right }/{ $all }
ok = 确定
cancel = 取消
close = 关闭

up-key = 上键
down-key = 下键
nudge = 点拨
faster = 加速
slower = 减速
next-pause = 下一处长停顿
save-replay = 保存录像（.evf）
ctrl-key = Ctrl
delete-key = Del
enter-key = 回车
space-key = 空格
home-key = Home
end-key = End
arrow-keys = 方向键
move-cursor = 移动光标
open-menus = 菜单

rules-page = 规则
mouse-page = 鼠标
keys-page = 按键
other-keys = 其他按键
sheet-of = 第{ $number }/{ $all }页
mines-rules =
    点开所有没有雷的格子就获胜，点到雷就失败。第一下不会踩雷。

    数字表示它周围八格中有几个雷。旗只是帮你记住雷的位置。

    用了提示或概率图的胜局记入辅助排名。用了撤销、重玩或自动扫雷则算练习，不计排名。
mines-mouse =
    左键点开格子。

    右键或Ctrl+左键插旗标雷，再点一次变成问号。

    数字周围的旗标够后，单击这个数字就能点开周围其余的格子，这叫“双击”。按中键或左右键同时按也一样。

    点笑脸开始新游戏。
about-text =
    retromines { $version }

    经典扫雷，带一位会讲解每一步的教练，另附四子棋。
