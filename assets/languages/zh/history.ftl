history = 历史
history-title = retromines - 历史
view-menu = 查看
games-page = 对局
bests-page = 最佳
trends-page = 走势
losses-page = 败因
next-page = 下一页
open-game = 复盘这一局
filter-by-level = 按级别筛选
filter-by-outcome = 按结果筛选
filter-by-flags = 按标雷筛选
filter-by-source = 按来源筛选
sort-by-next = 按下一列排序
reverse-order = 反向排序
all-levels = 所有级别
all-outcomes = 不限胜负
any-flags = 不限标雷
with-flags = 标雷
without-flags = 盲扫
all-sources = 所有来源
played-here = 本地对局
imported-games = 导入的
lost-games = 失败
drawn-games = 平局
given-up-games = 放弃
date-column = 日期
board-column = 盘面
outcome-column = 结果
win-rate = 胜率
time-of-wins = 胜局用时
games-shown = 对局：{ $shown }/{ $all }
no-games = 没有符合的对局。按Ctrl+O可导入其他程序的录像。
how-to-browse = 单击或按回车复盘。点列标题可排序。指向3BV、3BV/s或IOE可查看含义。
speed-of-wins = 胜局速度（3BV/s，越高越好）
about-bests = 普通盘面上无辅助的胜局。单击或按回车复盘。
time-span = 从{ $first }到{ $last }，每组局数相同。只选一个级别，才好比较。
nothing-to-chart = 图表需要已分胜负且不是练习的扫雷对局。
history-help =
    你玩过或导入的每一局都在这里。顶部的按钮用来切换页面和筛选对局。未选玩家时，列表显示所有人的对局，其他页面只显示你的。

    可用滚轮、方向键、PageUp和PageDown翻看列表。

open = 打开
file-name = 名称：
import = 导入
import-folder = 导入文件夹中的录像
imported = 已加入历史：{ $added }。原本已有：{ $known }。未能导入：{ $refused }。
