part-colour = { $colour ->
    [purple] 보라
    [teal] 청록
    [orange] 주황
    [two] 파랑과 보라
    [three] 파랑, 보라, 청록
   *[blue] 파란
}
# The number, 0 to 8, with the topic particle that fits its sound.
part-value-topic = { $value ->
    [2] 2는
    [4] 4는
    [5] 5는
   *[other] { $value }은
}
part-taker = 주황 바탕의 { $count ->
    [1] { part-value-topic }
   *[other] 숫자들은
}
part-known = { $flagged ->
    [yes] 깃발 { $known }개
   *[no] 확정된 지뢰 { $known }개
}
part-red = { $mines ->
    [1] 빨간 칸은 지뢰입니다
   *[other] 빨간 칸 { $mines }개는 지뢰입니다
}
part-all-tiles = { $tiles ->
    [1] { part-colour } 칸에
   *[other] { part-colour } 칸에 모두
}

number-is-blank = 빈칸은 0입니다. 주변 칸에 지뢰가 하나도 없습니다.
number-counts = 파란 바탕의 { part-value-topic } 주변 칸 중 정확히 { $value }칸이 지뢰라는 뜻입니다.
number-lacks = 파란 바탕의 { $value } 옆에 깃발이 { $flags }개입니다. 깃발이 맞다면 { $needs ->
    [0] 지뢰는 더 없습니다.
   *[other] 지뢰가 { $needs }개 더 있습니다.
}
number-has-too-many-flags = 파란 바탕의 { $value }에 깃발이 { $flags }개나 닿아 있습니다. 틀린 깃발이 있습니다.

slide-verdict = { $is-safe ->
    [yes] 이 칸은 안전합니다.
   *[no] 이 칸은 지뢰입니다.
}
slide-reasons-follow = 이유를 차례로 살펴보세요.

slide-unproven-flags = 물음표가 붙은 깃발은 아직 확실하지 않습니다. 그냥 닫힌 칸으로 보세요.
slide-reduced = { part-colour } 바탕의 { part-value-topic } 이미 { part-known }에 닿아 있어 지뢰가 { $needs }개만 더 필요합니다.
slide-blank = 파란 칸은 빈칸이라 주변에 지뢰가 없습니다. 따라서 ✓ 칸은 안전합니다.
slide-has-its-mines = 파란 바탕의 { part-value-topic } 이미 { part-known }로 다 찼습니다. 따라서 ✓ 칸은 안전합니다.
slide-has-just-room = 파란 바탕의 { $value } 주변에 지뢰가 있을 곳은 { $value }칸뿐입니다. 따라서 빨간 칸은 지뢰입니다.
slide-has-just-room-left = 파란 바탕의 { part-value-topic } { part-known } 외에 { $needs }개가 더 필요합니다. 남은 곳은 빨간 칸뿐이니 { $needs ->
    [1] 지뢰입니다.
   *[other] 모두 지뢰입니다.
}
slide-counted-mines = 먼저 세어 보면 파란 바탕의 숫자마다 칸 수가 딱 맞습니다. 따라서 빨간 칸 { $mines }개는 지뢰입니다.

slide-mines-lie-on = { part-colour } 바탕의 { part-value-topic } { part-colour } 칸 { $tiles }개 중 { $value }개가 지뢰라는 뜻입니다.
slide-rest-lies-on = 그 지뢰는 { part-colour } 칸 { $tiles }곳 중 { $needs }곳에 있습니다.

slide-at-least = 주황 바탕의 { part-value-topic } 그중 { $outside }칸만 빼고 모두 닿습니다. 따라서 겹치는 { part-colour } 칸에는 지뢰가 최소 { $least }개 있습니다.
slide-gets-its-mines = 주황 바탕의 { part-value-topic } { part-all-tiles } 닿으므로 { $reduced ->
    [yes] 남은 지뢰
   *[no] 지뢰
} { $needs }개가 거기서 다 채워집니다.
slide-takes-no-more = 주황 바탕의 { $value } 옆에는 지뢰가 더 들어갈 수 없습니다. 따라서 { part-red }.
slide-needs-no-more = 주황 바탕의 { part-value-topic } 지뢰가 다 찼으니 나머지 ✓ 칸은 안전합니다.

slide-gets-just = { part-taker } { part-all-tiles } 닿지만, 거기서 얻는 지뢰는 { $needs }개뿐입니다.
slide-at-most = { part-taker } 그중 { $tiles }칸에 닿습니다. 따라서 { part-colour } 칸에서 얻는 지뢰는 최대 { $needs }개입니다.
slide-falls-short = 그런데 { part-taker } { $count ->
    [1] 지뢰
   *[other] 합쳐서 지뢰
} { $needs }개가 { $reduced ->
    [yes] 더 필요하고
   *[no] 필요하고
}, 다른 칸은 { $mines }개뿐입니다. 따라서 { $mines ->
    [1] 빨간 칸은
   *[other] 빨간 칸은 모두
} 지뢰입니다.
slide-takes-all = { part-taker } { $others ->
    [yes] 아직 지뢰 { $given }개가 더
   *[no] 지뢰 { $given }개가
} 필요합니다. 그 지뢰는 { part-colour } 칸에 있어야 합니다.
slide-givers-are-full = 그러면 { $count ->
    [1] 파란 바탕의 { $value }
   *[other] { part-colour } 바탕의 숫자들
}에는 지뢰가 더 필요 없습니다. 따라서 ✓ 칸은 안전합니다.

slide-row = { $reduced ->
    [yes] 이미 닿은 지뢰를 빼면 이 숫자들은 { $shape }입니다.
   *[no] 이 숫자들은 { $shape }입니다.
} 한쪽 끝부터 보세요.
slide-other-end = 반대쪽 끝도 같습니다. 파란 칸의 지뢰는 최대 1개이므로 이 빨간 칸도 지뢰입니다.
slide-ends-are-full = 이제 파란 바탕의 숫자마다 빨간 지뢰가 닿아 다 찼습니다. 따라서 ✓ 칸은 안전합니다.

slide-all-found = 보드의 지뢰를 모두 찾았습니다. 따라서 나머지 ✓ 칸은 모두 안전합니다.
slide-left = { $found ->
    [0] 이제 지뢰를 세어 보세요. 보드 전체에 { $total }개뿐입니다.
   *[other] 이제 지뢰를 세어 보세요. 전체 { $total }개 중 { $found }개를 찾았으니 { $left }개가 남습니다.
}
slide-left-fill-the-board = 남은 지뢰가 { $left }개이고 남은 칸도 { $left }개뿐입니다. 따라서 { $left ->
    [1] 빨간 칸은
   *[other] 빨간 칸은 모두
} 지뢰입니다.
slide-many-groups = 파란 바탕 숫자의 지뢰는 저마다 다른 파란 묶음에 있습니다. 합치면 { $given }개입니다.
slide-groups-hold-all = 따라서 { $left ->
    [1] 마지막 지뢰는
   *[other] 지뢰 { $left }개는 모두
} { part-colour } 칸에 있습니다. 다른 곳에는 없으니 ✓ 칸은 안전합니다.
slide-groups-hold-too-few = { part-colour } 칸에는 지뢰 { $left }개 중 { $given }개만 있습니다. 따라서 { part-red }.

slide-suppose = { $is-safe ->
    [yes] 노란 칸이 지뢰라고 가정해 보세요.
   *[no] 노란 칸에 지뢰가 없다고 가정해 보세요.
}
slide-would-be-full = 그러면 파란 바탕의 { part-value-topic } 지뢰가 다 차서, 동그라미 친 나머지 칸은 안전해집니다.
slide-would-need-all = 그러면 파란 바탕의 { $value }에 남은 { $tiles ->
    [1] 한 칸은
   *[other] { $tiles }칸은 모두
} 지뢰여야 합니다.
slide-total-would-decide = { $full ->
    [yes] 그러면 보드에 남은 지뢰가 없어 나머지 칸은 모두 안전해집니다.
   *[no] 그러면 보드에 남은 칸은 모두 지뢰여야 합니다.
}
slide-breaks-number = 하지만 그러면 주황 바탕의 { $value }에 { $too-many ->
    [yes] 닿는 지뢰가 너무 많아집니다.
   *[no] 지뢰를 채울 칸이 모자랍니다.
}
slide-breaks-total = 하지만 그러면 보드의 지뢰가 { $too-many ->
    [yes] 너무 많아집니다.
   *[no] 모자랍니다.
}
slide-no-layout = 그러면 { $total ->
    [yes] 파란 바탕의 숫자와 남은 지뢰 수에
   *[no] 파란 바탕의 숫자에
} 모두 맞는 배치가 없습니다. 이는 배치를 전부 따져 봐야 알 수 있습니다.
slide-so-the-opposite = { $is-safe ->
    [yes] 그럴 수는 없습니다. 따라서 ✓ 칸은 지뢰가 없는 안전한 칸입니다.
   *[no] 그럴 수는 없습니다. 따라서 빨간 칸은 지뢰입니다.
}

slide-could-be = 테두리 친 칸은 { $mined ->
    [yes] 지뢰일
   *[no] 안전할
} 수 있습니다. 지뢰가 그림처럼 놓여도 파란 바탕의 숫자가 모두 맞습니다.
slide-risk = { $mined ->
    [yes] 안전할
   *[no] 지뢰일
} 수도 있으니 이 칸을 여는 것은 찍기입니다. 지뢰 확률은 { $risk }입니다.
slide-no-number = 이 칸은 닿은 숫자가 없어 지뢰인지 알 수 없습니다. 지뢰 확률은 { $risk }입니다.
