part-colour = { $colour ->
    [purple] 紫
    [teal] 青緑
    [orange] オレンジ
    [two] 青と紫
    [three] 青・紫・青緑
   *[blue] 青
}
# The colour as the ground of a number.
part-ground = { $colour ->
    [purple] 紫地
    [teal] 青緑の地
    [orange] オレンジ地
    [two] 青地と紫地
    [three] 青・紫・青緑の地
   *[blue] 青地
}
part-taker = { $count ->
    [1] オレンジ地の{ $value }
   *[other] オレンジ地の数字
}
part-known = { $flagged ->
    [yes] 旗{ $known }本
   *[no] 確定した地雷{ $known }個
}
part-red = { $mines ->
    [1] 赤のマスは地雷です
   *[other] 赤の{ $mines }マスは地雷です
}
part-all-tiles = { $tiles ->
    [1] { part-colour }のマス
    [2] { part-colour }のマス両方
   *[other] { part-colour }のマスすべて
}

number-is-blank = 空白のマスは0で、周りに地雷はありません。
number-counts = 青地の{ $value }は、周りに地雷がちょうど{ $value }個あるという意味です。
number-lacks = 青地の{ $value }は旗{ $flags }本に接しています。旗が正しければ、地雷は{ $needs ->
    [0] もうありません。
   *[other] あと{ $needs }個です。
}
number-has-too-many-flags = 青地の{ $value }は旗{ $flags }本に接しています。多すぎるので、間違った旗があります。

slide-verdict = { $is-safe ->
    [yes] このマスは安全です。
   *[no] このマスは地雷です。
}
slide-reasons-follow = 理由を順に見ましょう。

slide-unproven-flags = ？付きの旗はまだ確定していません。ただの閉じたマスとして考えます。
slide-reduced = { part-ground }の{ $value }はすでに{ part-known }に接しているので、地雷はあと{ $needs }個です。
slide-blank = 青のマスは空白で、周りに地雷はありません。よって✓は安全です。
slide-has-its-mines = 青地の{ $value }はすでに{ part-known }に接していて、もう足りています。よって✓は安全です。
slide-has-just-room = 青地の{ $value }の地雷が入る場所は{ $value }マスだけです。よって赤のマスは地雷です。
slide-has-just-room-left = 青地の{ $value }は{ part-known }に接し、あと{ $needs }個必要です。残るのは赤のマスだけなので、そこが地雷です。
slide-counted-mines = まず基本形です。青地の数字はどれも、マスの数が地雷の数ちょうどです。よって赤の{ $mines }マスは地雷です。

slide-mines-lie-on = { part-ground }の{ $value }の地雷は、{ part-colour }の{ $tiles }マスのうち{ $value }マスにあります。
slide-rest-lies-on = その地雷は、{ part-colour }の{ $tiles }マスのうち{ $needs }マスにあります。

slide-at-least = そのうちオレンジ地の{ $value }に接しないのは{ $outside }マスだけです。よって接する{ part-colour }のマスには地雷が最低{ $least }個あります。
slide-gets-its-mines = オレンジ地の{ $value }は{ part-all-tiles }に接するので、{ $reduced ->
    [yes] 残りの地雷
   *[no] 必要な地雷
}{ $needs }個はそこにあります。
slide-takes-no-more = オレンジ地の{ $value }の周りにはもう地雷が入りません。よってその外の{ part-red }。
slide-needs-no-more = オレンジ地の{ $value }の地雷は足りています。よって周りの他のマス（✓）は安全です。

slide-gets-just = { part-taker }は{ part-all-tiles }に接しますが、そこにある地雷は{ $needs }個だけです。
slide-at-most = { part-taker }はそのうち{ $tiles }マスに接します。よって接する{ part-colour }のマスの地雷は最大{ $needs }個です。
slide-falls-short = しかし{ part-taker }には{ $count ->
    [1] {""}
   *[other] 合計で
}{ $reduced ->
    [yes] あと
   *[no] 地雷が
}{ $needs }個必要で、他には{ $mines }マスしかありません。よって{ part-red }。
slide-takes-all = { part-taker }には地雷が{ $others ->
    [yes] あと{ $given }個
   *[no] { $given }個
}必要です。それは必ず{ part-colour }のマスにあります。
slide-givers-are-full = すると{ $count ->
    [1] 青地の{ $value }
   *[other] { part-ground }の数字
}の地雷はそれで足ります。よって✓は安全です。

slide-row = { $reduced ->
    [yes] すでに接している地雷を引くと、この数字は{ $shape }になります。
   *[no] この数字は{ $shape }の並びです。
}片方の端から見ましょう。
slide-other-end = 反対の端も同じです。青のマスの地雷は最大1個なので、この赤のマスも地雷です。
slide-ends-are-full = 青地の数字はどれも赤の地雷に接し、もう足りています。よって✓は安全です。

slide-all-found = 地雷はすべて見つかりました。よって他のマス（✓）は全部安全です。
slide-left = { $found ->
    [0] 次は地雷の数です。盤面全体で{ $total }個しかありません。
   *[other] 次は地雷の数です。全部で{ $total }個、確定済みが{ $found }個なので、残りは{ $left }個です。
}
slide-left-fill-the-board = 地雷は残り{ $left }個で、入る場所も{ $left }マスだけです。よって赤のマスは地雷です。
slide-many-groups = 青地の数字の地雷は、それぞれ別の青のマスの組にあります。合計で{ $given }個です。
slide-groups-hold-all = つまり{ $left ->
    [1] 最後の1個は
   *[other] 残りの{ $left }個は全部
}{ part-colour }のマスにあります。他には地雷がないので、✓は安全です。
slide-groups-hold-too-few = { part-colour }のマスにある地雷は、{ $left }個のうち{ $given }個だけです。よって{ part-red }。

slide-suppose = { $is-safe ->
    [yes] 試しに、黄色のマスが地雷だと仮定します。
   *[no] 試しに、黄色のマスが安全だと仮定します。
}
slide-would-be-full = すると青地の{ $value }の地雷は足りるので、周りの他のマス（丸印）は安全になります。
slide-would-need-all = すると青地の{ $value }の周りに残る{ $tiles }マスは地雷になります。
slide-total-would-decide = { $full ->
    [yes] すると盤面の地雷はもう残らず、他のマスはすべて安全になります。
   *[no] すると盤面に残るマスはすべて地雷になります。
}
slide-breaks-number = しかしそれでは、オレンジ地の{ $value }の{ $too-many ->
    [yes] 周りの地雷が多すぎます。
   *[no] 地雷が入るマスが足りません。
}
slide-breaks-total = しかしそれでは、盤面の地雷が{ $too-many ->
    [yes] 多すぎます。
   *[no] 足りません。
}
slide-no-layout = すると、{ $total ->
    [yes] 青地の数字と残り地雷数の両方
   *[no] 青地の数字すべて
}に合う配置がありません。これは全通り試して初めてわかります。
slide-so-the-opposite = { $is-safe ->
    [yes] これはありえません。よって✓のマスは地雷ではなく、安全です。
   *[no] これはありえません。よって赤のマスは地雷です。
}

slide-could-be = 枠のマスは{ $mined ->
    [yes] 地雷
   *[no] 安全
}かもしれません。たとえば図の配置なら、青地の数字はすべて合います。
slide-risk = { $mined ->
    [yes] 安全な
   *[no] 地雷の
}可能性もあるので、開くのは運任せです。地雷率は{ $risk }です。
slide-no-number = このマスは数字に接していないので、地雷かどうかわかりません。地雷率は{ $risk }です。
