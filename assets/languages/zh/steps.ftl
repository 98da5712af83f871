part-numbers = { $mark ->
    [many] 从{ $numbers }起的{ $count }个数字
   *[listed] { $numbers }
}
part-together = { $count ->
    [1] { "" }
   *[other] 合起来
}
part-need = { $reduced ->
    [yes] 还差
   *[no] 需要
}{ $needs }个雷
part-others-are-safe = { $count ->
    [1] 它
   *[other] 它们
}周围其余的格子安全

pattern-name = { $code ->
    [counting] 基本判断
    [hole] 挖坑
    [overlap] 重叠
    [chain] 连锁
    [mine-count] 剩余雷数
   *[shape] { $code }
}
pattern-heading = { pattern-name }
column-and-row = 第{ $column }列第{ $row }行
number-in = { $place }的{ $number }

step-zero = { part-numbers }不挨着任何雷，所以它周围的格子安全。
step-has-its-mines = { part-numbers }已挨着{ $mines }个雷，所以{ part-others-are-safe }。
step-has-just-room = { part-numbers }{ part-need }，又只剩{ $needs }格可放，所以{ $needs ->
    [1] 那格是雷。
   *[other] 那些格都是雷。
}

step-row = { $reduced ->
    [yes] 减去已知的雷，{ part-numbers }就是{ $shape }。
   *[no] { part-numbers }沿直边排成{ $shape }。
}
step-one-two-one = 中间的数字需要2个雷，而它与每端数字的两个公共格里最多只能有1个。所以雷正对两端的数字，其余格子安全。
step-one-two-two-one = 内侧的数字各需要2个雷，而旁边外侧的数字只允许两个公共格里有1个。所以雷正对内侧的数字，其余格子安全。

step-needs-within = { part-numbers }{ part-together }{ part-need }，就在周围未开的格子里。
step-needs-no-more = { part-numbers }挨着所有这些格子，且{ part-together }只{ $reduced ->
    [yes] 差
   *[no] 需要
}{ $needs }个雷，所以{ part-others-are-safe }。

step-needs = { part-numbers }{ part-together }{ part-need }。
step-allows = { part-numbers }最多允许公共格里有{ $needs }个。
step-outside-is-mined = { $mines ->
    [1] 所以外面那格是雷。
   *[other] 所以外面的{ $mines }格都是雷。
}
step-leaves-enough = 这样公共格里就有{ $needs }个雷，已满足{ part-numbers }，所以{ part-others-are-safe }。

step-all-found = 全盘的雷都找到了，所以其余的格子都安全。
step-left = 全盘还剩{ $left }个雷。
step-left-fill-the-board = { $left ->
    [1] 只剩1格可放，所以那格是雷。
   *[other] 剩下的格子正好一样多，所以都是雷。
}
step-needs-all-left = { part-numbers }需要{ $left ->
    [1] 这个雷
   *[other] 这些雷全都
}在相邻的格子里。所以其余的格子都安全。
step-allows-too-few = { part-numbers }只允许相邻的格子里有{ $needs }个。{ $mines ->
    [1] 所以另外那格是雷。
   *[other] 所以其余的格子都是雷。
}

step-suppose = 假设第{ $column }列第{ $row }行{ $safe ->
    [yes] 是雷。
   *[no] 不是雷。
}
step-count-on = 顺着{ part-numbers }往下推。
step-breaks-number = 那么{ part-numbers }周围的雷就{ $too-many ->
    [yes] 太多了。
   *[no] 太少了。
}
step-breaks-total = 那么全盘的雷就{ $too-many ->
    [yes] 太多了。
   *[no] 太少了。
}
step-no-layout = 那么雷怎么排都不符合{ part-numbers }。
step-so-the-opposite = { $safe ->
    [yes] 所以这格安全。
   *[no] 所以这格是雷。
}
