part-numbers = { $mark ->
    [many] { $numbers }からの{ $count }個の数字
   *[listed] { $numbers }
}
# "together", after a subject of several numbers.
part-together = { $count ->
    [1] {""}
   *[other] 合計で
}
part-mines = { $reduced ->
    [yes] あと{ $needs }個
   *[no] { $needs }個
}

pattern-name = { $code ->
    [counting] 基本形
    [hole] 穴
    [overlap] 重なり
    [chain] 連鎖
    [mine-count] 残り地雷数
   *[shape] { $code }
}
pattern-heading = { $code ->
    [counting] 基本形
    [hole] 穴
    [overlap] 重なり
    [chain] 連鎖
    [mine-count] 残り地雷数
   *[shape] { $code }
}
column-and-row = { $row }行{ $column }列目
number-in = { $number }（{ $place }）

step-zero = { part-numbers }は地雷に接していないので、周りのマスは安全です。
step-has-its-mines = { part-numbers }はすでに地雷{ $mines }個に接しているので、周りの他のマスは安全です。
step-has-just-room = { part-numbers }には地雷が{ part-mines }必要で、残りはちょうど{ $needs }マスなので、{ $needs ->
    [1] そこは地雷です。
   *[other] すべて地雷です。
}

step-row = { $reduced ->
    [yes] 確定した地雷を引くと、{ part-numbers }は{ $shape }になります。
   *[no] { part-numbers }は、直線の境界に沿った{ $shape }です。
}
step-one-two-one = 中央には地雷が2個必要で、両端の数字と共通の2マスには、それぞれ1個しか入りません。よって両端の正面が地雷で、残りは安全です。
step-one-two-two-one = 内側の数字にはそれぞれ地雷が2個必要で、隣の端の数字と共通の2マスには1個しか入りません。よって内側の正面が地雷で、残りは安全です。

step-needs-within = { part-numbers }の周りの閉じたマスには、地雷が{ part-together }{ part-mines }あります。
step-needs-no-more = { part-numbers }はそのすべてに接し、必要な地雷は{ part-together }{ part-mines }だけなので、周りの他のマスは安全です。

step-needs = { part-numbers }には地雷が{ part-together }{ part-mines }必要です。
step-allows = { part-numbers }があるため、共通のマスには{ $needs }個しか入りません。
step-outside-is-mined = よって、その外の{ $mines }マスは地雷です。
step-leaves-enough = すると共通のマスに{ $needs }個入り、{ part-numbers }はそれで足りるので、周りの他のマスは安全です。

step-all-found = 盤面の地雷はすべて見つかったので、他のマスはすべて安全です。
step-left = 盤面全体の残りの地雷は{ $left }個です。
step-left-fill-the-board = { $left ->
    [1] 残りも1マスだけなので、そこは地雷です。
   *[other] 残りのマスも同じ数なので、すべて地雷です。
}
step-needs-all-left = { $left ->
    [1] それは
   *[other] それはすべて
}{ part-numbers }の周りにあります。よって他のマスはすべて安全です。
step-allows-too-few = { part-numbers }の周りには{ $needs }個しか入りません。{ $mines ->
    [1] よって残る1マスは地雷です。
   *[other] よって他のマスはすべて地雷です。
}

step-suppose = { $safe ->
    [yes] { $row }行{ $column }列目のマスが地雷だと仮定します。
   *[no] { $row }行{ $column }列目のマスが安全だと仮定します。
}
step-count-on = { part-numbers }を順に見ます。
step-breaks-number = { $too-many ->
    [yes] すると{ part-numbers }の地雷が多すぎます。
   *[no] すると{ part-numbers }の地雷が足りません。
}
step-breaks-total = { $too-many ->
    [yes] すると盤面全体の地雷が多すぎます。
   *[no] すると盤面全体の地雷が足りません。
}
step-no-layout = すると{ part-numbers }に合う地雷の配置がありません。
step-so-the-opposite = { $safe ->
    [yes] よってこのマスは安全です。
   *[no] よってこのマスは地雷です。
}
