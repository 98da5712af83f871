date-format = %Y-%m-%d
rankings = 扫雷英雄榜
without-help = 无辅助
no-times-yet = 还没有成绩。
imports-rank-in-history = 导入对局的纪录请到历史中查看。
new-best-time = 新的最佳成绩
name-question = { $time }的成绩上榜了！请留下你的大名。
anonymous = 匿名

statistics = 统计
played = 已玩
won-count = 胜利
streak = 连胜
best-streak = 最长连胜
recent-times = 最近胜局的用时

work-failed = retromines内部出错，未能完成此操作。
saved = 已保存
saved-as =
    已保存为
    { $path }
not-saved = 未保存
time-not-saved = 无法保存你的成绩。{ $why }
time-not-saved-yet = 你的成绩还没记入英雄榜。{ $why }请不要关闭retromines：问题一解决，成绩就会记入。
not-saved-yet = { $why }你可以继续玩，稍后会再次尝试保存。
all-saved = 现已全部保存。
folder-is-busy = 另一个retromines正在使用数据文件夹。
games-left-to-review = 还有{ $count }局有待复盘，以供专练使用。
rebuilt = 你的纪录已损坏，现已根据历史重建。旧文件另存为{ $path }
no-folder = 没有数据文件夹；请设置RETROMINES_DATA_DIR。
damaged = { $path }已损坏、不完整、太大或类型不符。
kept-aside = 损坏的文件已另存为{ $path }
newer = { $path }来自更新的版本，未作改动。
unreadable = 无法读取{ $path }：{ $cause }。
unwritable = 无法写入{ $path }：{ $cause }。
missing = 文件或文件夹不存在
disk-full = 磁盘已满
wrong-kind = 该是文件夹的位置却是文件，或者相反
not-allowed = 没有访问权限
