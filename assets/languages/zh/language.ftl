### Simplified Chinese, translated by a model. Punctuation is full-width, and no space stands
### between sentences, or between Chinese and figures or Latin letters.
###
### tile = 格子, 格; covered = 未开; to open = 点开; board = 盘面; position = 局面
### a flag = 旗; to flag = 标雷; no flags (NF) = 盲扫; chord = 双击; to touch = 挨着
### blank = 空白格; opening = 空; island = 岛; the 2 on blue = 蓝底的2; blue tiles = 蓝色格
### pattern = 定式; counting = 基本判断; hole = 挖坑; overlap = 重叠; chain = 连锁
### mine count = 剩余雷数; shared tiles = 公共格; a certainly safe tile = 肯定安全的格子
### guess = 猜雷; a guess that nothing settles = 死猜; no-guess = 无猜; risk = 风险; blunder = 误判
### level = 级别 (初级, 中级, 高级); grade = 难度; rating = 等级分; yardstick = 基准
### hint = 提示; nudge = 点拨; review = 复盘; replay = 录像; stall = 卡顿
### lesson = 课程; workout = 每日训练; drill = 专练; practice = 练习; puzzle = 题目
### Connect Four = 四子棋; disc = 棋子; threat = 威胁

decimal-mark = .
percent-of = { $number }%
seconds-of = { $number }秒

two-sentences = { $first }{ $second }
list-goes-on = { $list }、{ $entry }
list-ends = { $list }、{ $entry }
