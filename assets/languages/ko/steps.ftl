# It may end in any sound, so only particles with one form follow it (에, 의, 까지).
part-numbers = { $mark ->
    [many] { $numbers }부터 숫자 { $count }개
   *[listed] 숫자 { $numbers }
}
part-mines = { $count ->
    [1] 지뢰
   *[other] 합쳐서 지뢰
} { $needs }개가 { $reduced ->
    [yes] 더 필요
   *[no] 필요
}

pattern-name = { $code ->
    [counting] 개수 세기
    [hole] 구멍
    [overlap] 겹침
    [chain] 연쇄
    [mine-count] 남은 지뢰
   *[shape] { $code }
}
pattern-heading = { pattern-name }
column-and-row = { $column }열 { $row }행
number-in = { $number }({ $place })

step-zero = { part-numbers }에 닿은 지뢰가 없으므로 주변 칸은 안전합니다.
step-has-its-mines = { part-numbers }에 이미 지뢰 { $mines }개가 닿아 있으므로 나머지 칸은 안전합니다.
step-has-just-room = { part-numbers }에는 지뢰 { $needs }개가 { $reduced ->
    [yes] 더 필요한데
   *[no] 필요한데
} 남은 칸도 { $needs ->
    [1] 1개뿐이므로 그 칸은 지뢰입니다.
   *[other] { $needs }개뿐이므로 모두 지뢰입니다.
}

step-row = { $reduced ->
    [yes] { part-numbers }에서 이미 찾은 지뢰를 빼면 { $shape } 패턴입니다.
   *[no] { part-numbers }의 배열은 곧은 경계의 { $shape } 패턴입니다.
}
step-one-two-one = 가운데 숫자에는 지뢰 2개가 필요한데, 양 끝 숫자와 겹치는 두 칸에는 각각 1개만 들어갑니다. 따라서 지뢰는 양 끝 숫자 앞에 있고 나머지는 안전합니다.
step-one-two-two-one = 안쪽 숫자마다 지뢰 2개가 필요한데, 바로 옆 바깥 숫자와 겹치는 두 칸에는 1개만 들어갑니다. 따라서 지뢰는 안쪽 숫자 앞에 있고 나머지는 안전합니다.

step-needs-within = { part-numbers }의 닫힌 칸에는 { part-mines }합니다.
step-needs-no-more = { part-numbers }에는 그 칸이 모두 닿아 있고 { part-mines }할 뿐이므로 나머지 칸은 안전합니다.

step-needs = { part-numbers }에는 { part-mines }합니다.
step-allows = { part-numbers } 때문에 겹치는 칸에는 최대 { $needs }개만 들어갑니다.
step-outside-is-mined = { $mines ->
    [1] 따라서 그 밖의 한 칸은 지뢰입니다.
   *[other] 따라서 그 밖의 { $mines }칸은 지뢰입니다.
}
step-leaves-enough = 그러면 겹치는 칸의 { $needs }개로 { part-numbers }의 지뢰가 다 채워지므로 나머지 칸은 안전합니다.

step-all-found = 보드의 지뢰를 모두 찾았으므로 나머지 칸은 모두 안전합니다.
step-left = 보드 전체에 지뢰가 { $left }개 남았습니다.
step-left-fill-the-board = { $left ->
    [1] 남은 칸도 하나뿐이므로 그 칸은 지뢰입니다.
   *[other] 남은 칸도 그만큼이므로 모두 지뢰입니다.
}
step-needs-all-left = { part-numbers }의 주변 칸에 { $left ->
    [1] 그 지뢰가
   *[other] 그 지뢰가 모두
} 있어야 합니다. 따라서 다른 칸은 모두 안전합니다.
step-allows-too-few = { part-numbers }의 주변 칸에는 최대 { $needs }개만 들어갑니다. { $mines ->
    [1] 따라서 나머지 한 칸은 지뢰입니다.
   *[other] 따라서 나머지 칸은 모두 지뢰입니다.
}

step-suppose = { $safe ->
    [yes] { $column }열 { $row }행 칸이 지뢰라고 가정합니다.
   *[no] { $column }열 { $row }행 칸이 안전하다고 가정합니다.
}
step-count-on = { part-numbers }에서 차례로 세어 나갑니다.
step-breaks-number = { $too-many ->
    [yes] 그러면 { part-numbers }의 지뢰가 너무 많아집니다.
   *[no] 그러면 { part-numbers }의 지뢰가 모자랍니다.
}
step-breaks-total = { $too-many ->
    [yes] 그러면 보드의 지뢰가 너무 많아집니다.
   *[no] 그러면 보드의 지뢰가 모자랍니다.
}
step-no-layout = 그러면 { part-numbers }에 맞는 지뢰 배치가 없습니다.
step-so-the-opposite = { $safe ->
    [yes] 따라서 그 칸은 안전합니다.
   *[no] 따라서 그 칸은 지뢰입니다.
}
