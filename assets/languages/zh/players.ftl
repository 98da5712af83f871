me = 我
no-name = 无名
new-games-taken-in = 从录像文件夹新导入了{ $games }局。
new-files-refused = 录像文件夹中有{ $files }个新文件无法读取。
replay-folders = 录像文件夹
import-replays = 导入录像
about-replay-folders = 每次启动或打开历史时，都会导入这些文件夹中的新录像。
no-replay-folders = 还没有文件夹。用Ctrl+O导入的文件夹会记在这里，其中的新录像会自动导入。
forget-folder = 移除
folder-is-remembered = 以后每次打开历史，都会导入这个文件夹中的新录像。
are-these-yours = { $names ->
    [1] 这些是你自己的对局吗？
   *[other] 这些都是你自己的对局吗？其中有{ $names }个名字。
}只有你的对局才计入历史中的纪录，并用于你的专练。
they-are-mine = 是我的
not-mine = 不是
games-are-yours = 它们现在算你的了。按Y查看对局和纪录，按F5查看用时分析。

players = 玩家
players-menu = 玩家
players-title = retromines - 玩家
everyone = 所有人
player-column = 玩家
filter-by-player = 按玩家筛选
imported-name-column = 录像中的名字
counts-as-column = 算作
claim-name = 这是我
merge-name = 合并
separate-name = 分开
show-their-games = 显示其对局
count-of-names = 名字：{ $count }个
about-players = 请选一个名字。“这是我”把其对局算作你的，“合并”把它们并入另一个名字，“分开”撤销这两种操作。按回车列出对局。
choose-name-to-merge-into = 要把“{ $name }”算作谁？请点那个名字。
no-imported-names = 还没有导入对局。在这里玩的对局总是算你的。
no-game-of-mine = 你自己的对局中没有符合的。若导入的对局是你的，请到“玩家”中认领。第一个筛选按钮可查看其他玩家。
players-help =
    在这里玩的对局都算你的。导入的对局按录像中的名字归属。名字不区分大小写、空格和标点。

    只有你自己的对局才计入你的纪录、每日训练和进度。有五场胜局的玩家，都可以在“用时分析”中作为你的基准。

manage-menu = 管理
remove-game = 移除这一局
remove-shown = 移除列出的全部对局
restore-game = 恢复这一局
restore-shown = 恢复列出的全部对局
undo-removal = 撤销上次移除
show-removed = 显示已移除的对局
remove-button = 移除
restore-button = 恢复
games-removed = 已移除{ $count }局。按U恢复，按X显示所有已移除的对局。
games-restored = 已恢复{ $count }局。
removed-shown = 已移除的对局：{ $shown }/{ $all }
about-removed-games = 这些对局不计入任何纪录和报告，但录像仍会保留。
no-removed-games = 已移除的对局中没有符合的。

records-page = 纪录
by-three-bv-page = 按3BV
wins-row = 胜局
best-time-row = 最佳成绩
mean-of-last = 最近{ $count }局平均
wins-under-row = 各时限内胜局
wins-under = { $seconds }秒内：{ $count }
sum-of-levels = 三个级别的最佳成绩之和：{ $seconds }
no-sum-of-levels = 三个级别各有胜局，才能算总成绩。
about-records = 普通盘面上无辅助的胜局。与世界排名一样，3BV须达到：初级2，中级30，高级100。
about-bests-by-three-bv = 每个3BV下最快的胜局，所以难扫的盘面也能创纪录。单击或按回车复盘。
win-rate-without-imports = 胜率（不含导入的对局，因为其中几乎没保存败局）
won-in-place = { $place ->
    [1] 胜利：这是你{ $wins }场胜局中最快的！
   *[other] 胜利：用时在你的{ $wins }场胜局中排第{ $place }。
}
won-too-easily = 胜利！但3BV低于{ $least }的盘面太靠运气，不计排名。
