save-clicks = 省点击提示
saves-clicks-badge = 省点击
saves-clicks-now = { $is-on ->
    [yes] 提示和自动扫雷现在会用标雷和双击，力求点击最少。
   *[no] 提示和自动扫雷已恢复为选最容易的安全格。
}
open-ticked-tile = 点开✓格。
flag-and-chord = { $flags ->
    [0] 点蓝底的数字。
   *[other] 给红格标雷，再点蓝底的数字。
}
chord-pays = { $clicks ->
    [1] 一次双击能开{ $tiles }格。
   *[other] 算上双击，点{ $clicks }次能开{ $tiles }格。
}
chord-pays-later = 这次双击共点{ $clicks }次，只开{ $tiles }格，但标好的旗以后双击时还能用。
click-for-opening = { $is-certain ->
    [yes] 它是空白格，点一下就能开一片。
   *[no] 它很可能是空白格，那样点一下就能开一片。
}
click-for-chord = 接着双击它的数字多半划算。
click-for-news = 暂时没有更划算的双击，而它的数字能给出新线索。
click-of-its-own = 它不影响任何双击，值得单独点一下。
click-of-least-loss = 这里没有更划算的双击，点这格损失最小。

show-menu = 显示
show-mistakes = 失误
show-clicks = 多余点击
watch-hinted-line = 提示的解法
watch-best-line = 最佳解法
clicks-button = 点击
hinted-line-button = 提示解法
best-line-button = 最佳解法
next-waste = 下一处多余点击
next-waste-button = 下一处
first-waste-button = 在哪？
no-waste-to-show = 本局没有多余的点击。
no-waste = { $clicks ->
    [1] 只点了1次。
   *[other] 共点{ $clicks }次，没有明显的浪费。
}
some-waste = 共点{ $clicks }次。浪费：{ $kinds }。
waste-idle = 无效点击{ $clicks }次
waste-on-flags = 多余标雷{ $clicks }次
waste-for-chords = 没用双击多点{ $clicks }次
hint-takes = 照提示扫需{ $clicks }次。
fewest-is = 已知所有雷时需{ $clicks }次。
fewest-found = 已知所有雷时不超过{ $clicks }次。
idle-click = 这次点击没有任何效果。
idle-chord = 这次双击什么也没开：数字旁的旗不够，或已没有格子可开。
unused-flag = 这面旗没被任何双击用到。只在要双击时才标雷。
unused-mark = 这次点击只改了标记。
missed-chord = 你逐个点开了{ $tiles }个✓格。双击蓝底的数字，{ $cost ->
    [1] 只需1次。
   *[other] 算上标雷只需{ $cost }次。
}
missed-chord-with-shared-flag = 你逐个点开了{ $tiles }个✓格。双击蓝底的数字只需多点{ $cost }次，因为它能和别的双击共用旗。
plain-click = 就你当时所见，这里没有浪费。
best-line-so-far = 第{ $played }/{ $clicks }次点击。这个解法知道所有雷的位置，所以会点玩家不敢点的格子。
hinted-line-so-far = 第{ $played }/{ $clicks }次点击。这是照提示扫的解法，提示看到的并不比你多。
clicks-legend =
    这里只显示凭当时所见就能省下的点击。橙框是无效点击，红框是双击没用到的旗，蓝底处改用双击更划算。点其中一处，或按J。

    提示看到的不比你多，猜雷的运气也和你一样：它的点击数可作为目标，按A播放它的解法。最后一个数是事后算的，即已知所有雷时的最少点击数，按X播放该解法。

fewer-clicks = 节省点击
fewer-clicks-title = 扫雷 - 节省点击
repeat-click-lesson = 重学本课
skip-to-click-puzzles = 直接做题
start-over-button = 重来
clear-in = 点{ $clicks }次扫完
clicks-made = 点击{ $made }/{ $clicks }
click-idea = { $step ->
    [chord-pays] 标雷算一次点击，双击（点一下数字）也算一次。两者合起来，开出的格子多于2个才划算。
    [chord-costs] 标雷之前先算一算。在这里双击共要点几次，又能开几格？
    [shared-flag] 一面旗只用标一次，旁边的每次双击都能用上它。
    [blank] 不挨着任何雷的格子是空白格，点一下就能开一片。把它找出来。
   *[open-to-chord] 最适合双击的数字可能还没开。先点开它，再只标它需要的雷。
}
click-moral = { $step ->
    [chord-pays] 对：只点2次，而不是4次。开的格数多于点击次数，双击才划算。
    [chord-costs] 对：两面旗加一次双击要点3次，却只开2格。雷并不是非标不可。
    [shared-flag] 对：只点3次，而不是6次。第二次双击只花了一次点击。
    [blank] 对：空白格顺带开出了它的边缘。实战中先试可能是空白的格子。
   *[open-to-chord] 对：只点3次，而不是5次。课程到此结束，下面开始做题。
}
click-task = 雷已显示，请点开其余所有格子。点开、标雷、双击各算一次。不用双击需{ $plain }次。
click-guide = { $action ->
    [open] 左键点✓格。
    [flag] 右键点红色的雷，给它插旗。
   *[chord] 左键点一下蓝底的数字，这就是“双击”。
}
click-hits-mine = 那是雷。标雷要用右键。
flag-hits-no-mine = 那格不是雷，不用标。
click-puzzle-solved = 解出来了：只点{ $clicks }次，而不是{ $plain }次，不可能更少了。
click-puzzle-grows = 下一题步数更多。
click-puzzle-shrinks = 下面自己做一道步数少些的。
click-puzzle-missed = 次数用完了。第{ $first }次点击（红框处）让你多花了一次，应该{ $action ->
    [open] 点开✓格。
    [flag] 标出红色的雷。
   *[chord] 双击蓝底的数字。
}
fewer-clicks-help =
    效率就是用尽量少的点击扫完。点开、标雷、双击各算一次。“双击”是指单击旗已标够的数字（或左右键同时按），点开它周围其余的格子。

    先用五个局面教你何时标雷划算，然后做题。每当一次就解出，下一题就多一次点击。“看答案”会一步步带你做。

    实战中，“教练→省点击提示”会给出这类建议，复盘则会指出多余的点击。
