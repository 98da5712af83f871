part-colour = { $colour ->
    [purple] 紫色
    [teal] 青色
    [orange] 橙色
    [two] 蓝色和紫色
    [three] 蓝、紫、青色
   *[blue] 蓝色
}
# The colour behind a number, since the digits have colours of their own.
part-ground = { $colour ->
    [purple] 紫底
    [teal] 青底
    [orange] 橙底
    [two] 蓝底和紫底
    [three] 蓝底、紫底和青底
   *[blue] 蓝底
}
part-taker = { $count ->
    [1] 橙底的{ $value }
   *[other] 橙底的几个数字
}
part-known = { $flagged ->
    [yes] { $known }面旗
   *[no] { $known }个已知的雷
}
part-ticked = { $safe ->
    [1] ✓格安全
   *[other] ✓格都安全
}
part-red = { $mines ->
    [1] 红格是雷
   *[other] { $mines }个红格都是雷
}
part-all-tiles = { $tiles ->
    [1] 这个{ part-colour }格
   *[other] 所有{ part-colour }格
}

number-is-blank = 空白格就是0：它周围的格子都不是雷。
number-counts = 蓝底的{ $value }表示：它周围的格子中恰好有{ $value }个是雷。
number-lacks = 蓝底的{ $value }挨着{ $flags }面旗。照旗来算，{ $needs ->
    [0] 它的雷已经够了。
   *[other] 它还差{ $needs }个雷。
}
number-has-too-many-flags = 蓝底的{ $value }挨着{ $flags }面旗。太多了，所以有旗标错了。

slide-verdict = { $is-safe ->
    [yes] 这格安全。
   *[no] 这格是雷。
}
slide-reasons-follow = 下面几步说明原因。

slide-unproven-flags = 带问号的旗还没得到证实，先当作普通的未开格。
slide-reduced = { part-ground }的{ $value }已挨着{ part-known }，所以只差{ $needs }个雷。
slide-blank = 蓝色格是空白格，不挨着任何雷。所以{ part-ticked }。
slide-has-its-mines = 蓝底的{ $value }已挨着{ part-known }，雷够了。所以{ part-ticked }。
slide-has-just-room = 蓝底的{ $value }周围只有{ $value }格能放雷。所以{ $value ->
    [1] 红格是雷。
   *[other] 红格都是雷。
}
slide-has-just-room-left = 蓝底的{ $value }挨着{ part-known }，还差{ $needs }个雷。只剩红格可放，所以{ $needs ->
    [1] 它是雷。
   *[other] 它们都是雷。
}
slide-counted-mines = 先做基本判断：每个蓝底数字的格子都刚好够放它的雷。所以{ $mines }个红格都是雷。

slide-mines-lie-on = { part-ground }的{ $value }周围有{ $value }个雷，就在这{ $tiles }个{ part-colour }格之中。
slide-rest-lies-on = 这{ $needs }个雷就在{ $tiles }个{ part-colour }格之中。

slide-at-least = 其中只有{ $outside }格不挨着橙底的{ $value }。所以余下这些{ part-colour }格里至少有{ $least }个雷。
slide-gets-its-mines = 橙底的{ $value }挨着{ part-all-tiles }，所以它{ $reduced ->
    [yes] 还差
   *[no] 需要
}的{ $needs }个雷就在那里。
slide-takes-no-more = 橙底的{ $value }周围不能再多放雷了。所以{ part-red }。
slide-needs-no-more = 橙底的{ $value }不再需要别的雷。所以它周围其余的格子（✓）安全。

slide-gets-just = { part-taker }挨着{ part-all-tiles }，但其中只有{ $needs }个雷。
slide-at-most = { part-taker }挨着其中{ $tiles }格，而这{ $tiles }个{ part-colour }格里最多有{ $needs }个雷。
slide-falls-short = 但{ part-taker }{ $count ->
    [1] { "" }
   *[other] 合起来
}{ $reduced ->
    [yes] 还差
   *[no] 需要
}{ $needs }个雷，此外却只剩{ $mines }格可放。所以{ part-red }。
slide-takes-all = { part-taker }{ $others ->
    [yes] 还差
   *[no] 需要
}{ $given }个雷，只能在{ part-colour }格里。
slide-givers-are-full = 这样，{ $count ->
    [1] 蓝底的{ $value }
   *[other] { part-ground }的数字
}就不再需要别的雷。所以{ part-ticked }。

slide-row = { $reduced ->
    [yes] 减去已挨着的雷，这些数字就是{ $shape }。
   *[no] 这些数字排成{ $shape }。
}先从一端看起。
slide-other-end = 从另一端看也一样：蓝色格里最多有1个雷，所以这个红格也是雷。
slide-ends-are-full = 现在每个蓝底数字都挨着一个红色的雷，雷够了。所以{ part-ticked }。

slide-all-found = 全盘的雷都找到了。所以其余的格子（✓）都安全。
slide-left = { $found ->
    [0] 现在来数雷：全盘只有{ $total }个。
   *[other] 现在来数雷：全盘共{ $total }个，减去已找到的{ $found }个，还剩{ $left }个。
}
slide-left-fill-the-board = 全盘还剩{ $left }个雷，也只剩{ $left }格可放。所以{ $left ->
    [1] 红格是雷。
   *[other] 红格都是雷。
}
slide-many-groups = 每个蓝底数字的雷都在各自的一组蓝色格里，合起来是{ $given }个雷。
slide-groups-hold-all = 所以{ $left ->
    [1] 最后一个雷就
   *[other] 剩下的{ $left }个雷全
}在{ part-colour }格里。别处没有雷了：{ part-ticked }。
slide-groups-hold-too-few = 剩下的{ $left }个雷中，{ part-colour }格里只有{ $given }个。所以{ part-red }。

slide-suppose = { $is-safe ->
    [yes] 试试看：假设黄色格是雷。
   *[no] 试试看：假设黄色格不是雷。
}
slide-would-be-full = 那么蓝底的{ $value }周围的雷就够了，其余的{ $tiles }格便安全，用圆圈表示。
slide-would-need-all = 那么蓝底的{ $value }周围最后{ $tiles }格就{ $tiles ->
    [1] 得是雷。
   *[other] 都得是雷。
}
slide-total-would-decide = { $full ->
    [yes] 那么全盘就不剩雷了，其余的格子都安全。
   *[no] 那么全盘剩下的格子就都得是雷。
}
slide-breaks-number = 可这样一来，橙底的{ $value }周围{ $too-many ->
    [yes] 的雷就太多了。
   *[no] 就没有足够的格子放雷了。
}
slide-breaks-total = 可这样一来，全盘的雷就{ $too-many ->
    [yes] 太多了。
   *[no] 太少了。
}
slide-no-layout = 那么雷怎么排，都无法同时符合{ $total ->
    [yes] 蓝底的数字和剩余雷数
   *[no] 所有蓝底的数字
}。这只有逐一试过才看得出。
slide-so-the-opposite = { $is-safe ->
    [yes] 这不可能。所以✓格不是雷，是安全的。
   *[no] 这不可能。所以红格就是雷。
}

slide-could-be = 框中的格子可能{ $mined ->
    [yes] 是雷
   *[no] 安全
}：假设雷像图中这样排，每个蓝底数字都对得上。
slide-risk = { $mined ->
    [yes] 它也可能安全
   *[no] 它也可能是雷
}，所以点它就是猜雷。踩雷风险为{ $risk }。
slide-no-number = 这格不挨着任何数字，可能是雷，也可能不是。风险为{ $risk }。
