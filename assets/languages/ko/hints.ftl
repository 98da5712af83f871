nothing-to-open = 더 열 칸이 없습니다.
first-move = 여기서 시작하세요. 첫 칸은 늘 안전합니다.
first-move-on-given-board = 찍기, 위험 { $risk }: 배치가 정해진 보드는 첫 칸도 지뢰일 수 있습니다.
safe-because = 안전: { $why }
safe-by = ✓ 칸은 안전합니다. 패턴: { $pattern }.
named-step = { $pattern }: { $why }

a-flag-is-wrong = 깃발 하나가 틀렸습니다.
a-tile-is-safe = 안전한 칸이 있어 찍지 않아도 됩니다. 찾아보세요.
no-tile-is-safe = 안전한 칸이 없어 찍어야 합니다.
look-at-flags = 파란 바탕의 숫자 주변에서 깃발을 세어 보세요. 그중 하나가 틀렸습니다.
look-at-numbers = { $count ->
    [1] 파란 바탕의 숫자를 보세요. 지뢰는 어디 있을까요?
   *[other] 파란 바탕의 숫자들을 보세요. 주변의 닫힌 칸 중 어디가 겹칠까요?
}
look-at-purple-first = 먼저 보라 바탕 숫자 옆의 지뢰를 찾은 뒤 파란 바탕 숫자를 보세요.
look-at-total = 보드 전체에 남은 지뢰를 세어 보세요. 어디에 있어야 할까요?
choose-a-tile = 칸을 클릭하면 안전한지와 그 이유를 알려 줍니다. 칸은 열리지 않습니다.
no-layout-fits = 숫자에 맞는 지뢰 배치가 없어 이 칸은 판단할 수 없습니다.
numbered-slide = ({ $number }/{ $slides }) { $sentence }

why-this-tile = 칸별 해설
help-where = 위치 보기
help-tile = 칸 보기
help-why = 이유
help-back = 이전
help-next = 다음
help-done = 완료
help-cancel = 취소

part-follows = { $often ->
    [never] 전혀 안 생깁니다
    [hardly-ever] 거의 안 생깁니다
    [nearly-always] 거의 항상 생깁니다
    [always] 항상 생깁니다
   *[fraction] { $all }번 중 { $times }번 생깁니다
}
guess-prospect = 지뢰가 아니면 안전한 칸이 { part-follows }.
leading-guess = 찍기: 위험은 { $risk }이지만 안전한 칸이 { part-follows }.
safest-prospect = { $least } 칸을 열면 { part-follows }.
safest-guess = 찍기, 위험 { $risk }: 더 안전한 칸은 없습니다.
coin-toss = 찍기, 50/50: 끝까지 알 수 없으니 지금 찍으세요.
twin-guess = 찍기, 위험 { $risk }: 어떤 숫자로도 알 수 없으니 지금 찍으세요.
telling-guess = 찍기, 위험 { $risk }: 가장 안전한 칸({ $least })에서는 단서가 안 나옵니다.
far-sighted-guess = 찍기, 위험 { $risk }: 가장 안전한 칸({ $least })보다 다음 찍기에 유리합니다.
endgame-guess = 찍기, 위험 { $risk }: 가장 안전한 칸({ $least })도 이보다 승률이 높지 않습니다.
estimated-guess = 찍기, 위험 약 { $risk }: 확률은 추정치입니다.
with-win-chance = { $sentence } 이길 확률: { $chance }.
with-wrong-flag = 틀린 깃발! { $sentence }
with-doubtful-flag = 이 깃발은 틀린 듯합니다. { $sentence }
thinking = 생각 중...

map-legend-with-rest = 작은 숫자는 지뢰 확률이고, ✓ 칸은 안전합니다. 표시 없는 칸은 모두 { $risk }입니다.
map-legend = 작은 숫자는 지뢰 확률이고, ✓ 칸은 안전합니다. 가리키면 정확한 값이 나옵니다.
any-first-tile-is-safe = 첫 클릭은 어디든 안전합니다. 확률은 그다음부터 나옵니다.
map-is-estimated = 국면이 너무 복잡하거나 일부를 알 수 없어 확률은 추정치입니다.
tile-is-safe = { $place } 칸은 확실히 안전합니다.
tile-is-mine = { $place } 칸은 확실히 지뢰입니다.
tile-risk = { $place }의 지뢰 확률: { $risk }
tile-estimate = { $place }의 추정 지뢰 확률: { $risk }
