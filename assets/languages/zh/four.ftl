red = 红色
yellow = 黄色
blue = 蓝色
green = 绿色
column = 第{ $column }列
column-is-full = 第{ $column }列已满，请换一列。
how-to-go-on = 按V查看转折点，按F2再来一局，按U悔棋。
in-moves = { $length }步
columns-being-rated = 这是完美对弈下各列的结果，问号表示尚未算出。按H关闭。
best-wins = 下第{ $column }列，无论对方怎么应，{ $length }步内必胜。最佳的列已框出。
best-draws = 哪列都不能必胜，但第{ $column }列能保住平局。最佳的列已框出。
best-defends = 对方不出错的话，哪列都会输。第{ $column }列撑得最久：{ $length }步后才输。
review-this-game = 复盘本局
grading = 正从最后一步往前评判：{ $done }/{ $moves }…
thrown-away = 葬送胜局或平局{ $count }次。
with-oversights = { $sentence }漏看胜着或漏堵{ $count }次。
overlooked-win = 第{ $column }列漏看了胜着：下第{ $needed }列就能直接获胜。
overlooked-block = 第{ $column }列漏看了威胁：必须堵第{ $needed }列。
keeps-win = 第{ $column }列保住了胜势。
keeps-draw = 第{ $column }列保住了平局。
was-lost = 第{ $column }列。对方不出错的话，这里下哪列都会输。
win-to-draw = 下第{ $column }列，胜局变成了平局。
win-to-loss = 下第{ $column }列，胜局变成了败局。
draw-to-loss = 下第{ $column }列，平局变成了败局。
with-better-column = { $sentence }第{ $better }列更好，后续走法：{ $line }。
four-review-legend =
    棋盘显示的是某一步之前的局面。所下那列的上方，标着此后完美对弈的结果。

    若是失误，更好的列会被框出，带编号的圆圈表示之后可能的走法。

    时间轴上，高柱表示葬送了胜局或平局。灰色的柱子是电脑的。

    按T从当前局面接着下。
puzzles = 题目
win-in = { $length }步胜
missed-wins = 我错过的胜机
no-missed-wins = 你最近的对局中没有错过速胜的机会。
puzzle-task = 你执红。无论黄方怎么应，都要在{ $length }步内连成四子。
last-puzzle-move = 你执红。连成四子吧。
puzzle-slip = 下第{ $wrong }列不能保证{ $length }步内获胜。第{ $better }列可以，试试就明白了。
puzzle-solved = 解出来了！单击或按回车做下一题。
another-puzzle = 再来一题
harder-puzzle = 更难
connect-four = 四子棋
puzzles-title = 四子棋 - 题目
four-replay-title = 四子棋 - 录像
four-title = 四子棋！
versus-computer-title = 人机对战
multiplayer-title = 双人对战
two-players = 双人游戏
single-player = 单人游戏
title-screen = 标题画面
rematch = 再来一局
drop-disc = 落子
move-menu = 走棋
rate-columns = 评估各列

player = 玩家{ $number }
computer = 电脑
colour-of = { $player }的颜色
strength = 电脑的棋力
random = 随机
easy-opponent = 简单
medium-opponent = 中等
hard-opponent = 困难
perfect = 完美
computer-begins = 电脑先手
start = 开始

turn-of = 轮到{ $player }
winner = { $player }获胜！
computer-wins = 电脑获胜！
drawn = 平局！
game-over = 游戏结束
wins-of = { $player }：{ $wins }
draws = 平局：{ $count }
four-welcome = 抢在对方之前连成四子。第一次玩？课程会教你。
way-back = 按F4返回扫雷。
how-to-drop =
    点击一列，或按1至7。
    按H评估各列，按U悔棋。
computer-thinks = 电脑思考中…
column-wins = 胜
column-draws = 平
column-loses = 负
four-rules =
    双方轮流把棋子投入七列中的一列，棋子会落到最低的空位。

    自己的四子横、竖或斜着连成一线就获胜。棋盘下满仍没有连线则为平局。

    双方都不出错时，先手必胜。
