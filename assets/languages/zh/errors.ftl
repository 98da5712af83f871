system-error = 系统报告“{ $words }”
not-a-file = 它不是普通文件
file-empty = 文件是空的
file-of-unknown-kind = 它不是录像、雷的布局或局面，也不是PNG、JPEG、BMP、GIF或WebP图片
impossible-width = 宽度须在{ $least }至{ $most }之间
impossible-height = 高度须在{ $least }至{ $most }之间
impossible-total = 这个大小的盘面可放{ $least }至{ $most }个雷

error-on-line = 第{ $line }行：{ $cause }
line-too-long = 太长：每行最多{ $limit }字节
position-only-filler = 与局面无关的内容超过了{ $limit }行
position-not-found = 没找到局面：局面应以标头“宽x高x雷数”开始，如30x16x99
position-without-total = 标头没有给出总雷数：请写成“宽x高x雷数”，如30x16x99
position-missing-rows = 局面应有{ $height }行，却只有{ $found }行
position-extra-row = 这一行超出了标头所写的{ $height }行
position-row-length = 这一行有{ $found }格，但盘面宽{ $width }格
position-unknown-symbol = { $symbol }不是格子：数字请用0至8，未开用H，旗用F
position-reduced = { $symbol }出自数字已减去旗数的文件；请用原本的数字保存
position-unclear-dot = 这里的“.”可能指0，也可能指未开：前者请写0，后者请写H
position-without-header = 这些行没有标头：请在上方加上“宽x高x雷数”，或指定--mines
position-second = 这里开始了第二个局面，但只应有一个
shared-too-large = 太大：分享的盘面最多{ $limit }kB
shared-not-dealt = 这个游戏ID不含雷：请先点第一下，再从“Game→Specific”复制ID
shared-length = 这个大小的盘面需要{ $expected }个字母来表示雷，这里却有{ $found }个
shared-letter = 表示雷的字母中不能有{ $letter }
shared-size = 链接中的b=既不是1、2或3，也不是宽度和高度
shared-first-tile = 游戏ID的第一格是雷，或在盘面之外
shared-symbol = { $symbol }不是格子
shared-header = 它的行数、列数或雷数与标头不符
shared-number = { $place }的数字与周围的雷不符

first-of-set = 文件中有{ $games }局，这是第一局。导入它即可得到全部。
own-replay-damaged = 它是本游戏的录像，但已损坏、不完整或太大
own-replay-newer = 它来自更新版本的retromines
replay-too-large = 录像太大：上限为{ $limit }MB
replay-of-unknown-kind = 不是已知类型的录像（EVF、AVF、RMV、MVF、RAWVF或本游戏的格式），或已损坏
replay-broken = 文件像是{ $format }格式，但{ $cause }
replay-broken-in-set = 无法读取合集中的第{ $game }局：{ $cause }
part-of-replay = { $part ->
    [width] 宽度
    [height] 高度
    [mines] 雷数
    [tile-size] 格子大小
    [layout] 布局
    [events] 事件列表
   *[header] 文件头
}
replay-cut-short = 它在{ part-of-replay }处被截断了
replay-damaged = 它的{ part-of-replay }缺失或已损坏
replay-unknown-version = 它的版本{ $version }无法识别
replay-unknown-event = 它的事件{ $code }无法识别
replay-impossible-board = 它的盘面不成立：{ $cause }
replay-wrong-mines = 它的雷有重复、在盘面之外，或数量与所写的不符
replay-recursive = 它用了递归双击或递归标雷，无法回放
replay-too-many-clicks = 它的点击太多：每局上限为{ $limit }次
replay-too-many-samples = 它的鼠标采样太多：上限为{ $limit }个
replay-too-long = 它的时间太长：上限为{ $limit }天
replay-without-move = 其中没有点开任何格子
