save-clicks = 클릭 절약 힌트
saves-clicks-badge = 클릭 절약
saves-clicks-now = { $is-on ->
    [yes] 이제 힌트와 자동 플레이가 깃발과 양클릭으로 최소 클릭을 노립니다.
   *[no] 이제 힌트와 자동 플레이가 다시 가장 쉬운 안전한 칸을 고릅니다.
}
open-ticked-tile = ✓ 칸을 여세요.
flag-and-chord = { $flags ->
    [0] 파란 바탕의 숫자를 클릭하세요.
   *[other] 빨간 칸에 깃발을 꽂고 파란 바탕 숫자를 누르세요.
}
chord-pays = { $clicks ->
    [1] 양클릭 한 번에 { $tiles }칸이 열립니다.
   *[other] 양클릭을 쓰면 클릭 { $clicks }번에 { $tiles }칸이 열립니다.
}
chord-pays-later = { $tiles }칸에 클릭 { $clicks }번이 들지만, 이 깃발은 다음 양클릭에 공짜로 또 씁니다.
click-for-opening = { $is-certain ->
    [yes] 빈칸이라 클릭 한 번에 넓게 열립니다.
   *[no] 빈칸일 가능성이 꽤 있고, 그러면 한 번에 넓게 열립니다.
}
click-for-chord = 거기 나올 숫자는 양클릭에 유리할 듯합니다.
click-for-news = 아직 더 나은 양클릭이 없고, 새 단서도 얻습니다.
click-of-its-own = 양클릭을 방해하지 않아 따로 클릭할 만합니다.
click-of-least-loss = 더 나은 양클릭이 없고, 이 클릭이 손해가 가장 적습니다.

show-menu = 표시
show-mistakes = 실수
show-clicks = 낭비한 클릭
watch-hinted-line = 힌트 수순
watch-best-line = 최선 수순
clicks-button = 클릭
hinted-line-button = 힌트 수순
best-line-button = 최선 수순
next-waste = 다음 낭비한 클릭
next-waste-button = 다음
first-waste-button = 위치
no-waste-to-show = 이 게임에는 낭비한 클릭이 없습니다.
no-waste = { $clicks ->
    [1] 클릭 1번.
   *[other] 클릭 { $clicks }번, 뚜렷한 낭비는 없습니다.
}
some-waste = 클릭 { $clicks }번. 아낄 수 있었던 클릭: { $kinds }.
waste-idle = 헛클릭 { $clicks }번
waste-on-flags = 깃발 { $clicks }번
waste-for-chords = 양클릭으로 { $clicks }번
hint-takes = 힌트대로 하면 { $clicks }번.
fewest-is = 지뢰를 다 알면 { $clicks }번.
fewest-found = 지뢰를 다 알면 { $clicks }번 이하.
idle-click = 아무 변화도 없는 클릭입니다.
idle-chord = 헛된 양클릭입니다. 깃발이 모자랐거나 열 칸이 없었습니다.
unused-flag = 양클릭에 안 쓰인 깃발입니다. 옆에서 양클릭할 때만 꽂으세요.
unused-mark = 표시만 바꾼 클릭입니다.
missed-chord = ✓ 칸 { $tiles }개를 하나씩 열었습니다. 파란 바탕에서 양클릭하면 { $cost ->
    [1] 1번이면 됩니다.
   *[other] 깃발 포함 { $cost }번이면 됩니다.
}
missed-chord-with-shared-flag = ✓ 칸 { $tiles }개를 하나씩 열었습니다. 파란 바탕의 양클릭은 다른 양클릭과 깃발을 같이 써서 { $cost }번만 더 듭니다.
plain-click = 여기서는 알아챌 만한 낭비가 없습니다.
best-line-so-far = 클릭 { $played }/{ $clicks }. 지뢰 위치를 다 아는 수순이라 사람은 엄두 못 낼 칸도 엽니다.
hinted-line-so-far = 클릭 { $played }/{ $clicks }. 힌트는 이 보드를 이렇게 깹니다. 보이는 정보는 플레이어와 같습니다.
clicks-legend =
    그때 보이던 정보로 아낄 수 있었던 클릭만 표시합니다. 주황 테두리는 헛클릭, 빨간 테두리는 양클릭에 안 쓰인 깃발, 파란 바탕은 양클릭이 이득이던 곳입니다. 클릭하거나 J 키를 누르세요.

    힌트는 보이는 정보도 찍기 운도 플레이어와 같으니 그 클릭 수를 목표로 삼으세요. A 키로 그 수순을 봅니다. 마지막 수치는 지뢰를 다 알 때의 최소 클릭 수이며, X 키로 그 수순을 봅니다.

fewer-clicks = 클릭 줄이기
fewer-clicks-title = 지뢰 찾기 - 클릭 줄이기
repeat-click-lesson = 레슨 다시 하기
skip-to-click-puzzles = 퍼즐로 건너뛰기
start-over-button = 재시작
clear-in = 클릭 { $clicks }번으로 클리어
clicks-made = 클릭 { $made }/{ $clicks }
click-idea = { $step ->
    [chord-pays] 깃발도 양클릭도 클릭 1번입니다. 둘을 써서 2칸보다 많이 열면 이득입니다.
    [chord-costs] 깃발을 꽂기 전에 세어 보세요. 여기서 양클릭하면 몇 번에 몇 칸이 열릴까요?
    [shared-flag] 깃발은 한 번만 꽂으면 옆의 모든 양클릭에 쓸 수 있습니다.
    [blank] 지뢰에 닿지 않은 칸은 빈칸이라 한 번에 영역 전체가 열립니다. 찾아보세요.
   *[open-to-chord] 양클릭하기 가장 좋은 숫자가 아직 닫혀 있을 수 있습니다. 먼저 열고 필요한 깃발만 꽂으세요.
}
click-moral = { $step ->
    [chord-pays] 정답! 클릭 4번을 2번으로 줄였습니다. 드는 클릭보다 열리는 칸이 많으면 양클릭이 이득입니다.
    [chord-costs] 정답! 깃발 둘에 양클릭이면 2칸에 3번이 듭니다. 지뢰에 꼭 깃발을 꽂을 필요는 없습니다.
    [shared-flag] 정답! 클릭 6번을 3번으로 줄였습니다. 두 번째 양클릭에는 1번만 들었습니다.
    [blank] 정답! 빈칸이 경계까지 공짜로 열었습니다. 실전에서도 빈칸일 듯한 곳부터 여세요.
   *[open-to-chord] 정답! 클릭 5번을 3번으로 줄였습니다. 레슨은 여기까지이고, 이제 퍼즐입니다.
}
click-task = 보이는 지뢰를 빼고 모두 여세요. 열기, 깃발, 양클릭 모두 1번으로 셉니다. 양클릭 없이는 { $plain }번입니다.
click-guide = { $action ->
    [open] ✓ 칸을 좌클릭하세요.
    [flag] 빨간 지뢰를 우클릭해 깃발을 꽂으세요.
   *[chord] 파란 바탕 숫자를 좌클릭하면 양클릭이 됩니다.
}
click-hits-mine = 지뢰입니다. 깃발은 우클릭으로 꽂습니다.
flag-hits-no-mine = 지뢰가 아니라서 깃발이 필요 없습니다.
click-puzzle-solved = 성공! 클릭 { $plain }번을 { $clicks }번으로 줄였습니다. 이것이 최소입니다.
click-puzzle-grows = 다음 퍼즐은 더 깁니다.
click-puzzle-shrinks = 이제 더 짧은 퍼즐을 혼자 푸세요.
click-puzzle-missed = 클릭을 다 썼습니다. 빨간 테두리의 { $first }번째 클릭에서 한 번 손해를 봤습니다. 더 나은 수: { $action ->
    [open] ✓ 칸 열기.
    [flag] 빨간 지뢰에 깃발.
   *[chord] 파란 바탕 양클릭.
}
fewer-clicks-help =
    효율이란 적은 클릭으로 보드를 깨는 것입니다. 열기, 깃발, 양클릭은 각각 1번입니다. 양클릭은 깃발이 다 채워진 숫자를 클릭해 나머지 주변 칸을 여는 것입니다.

    다섯 문제로 깃발이 언제 이득인지 배웁니다. 이어지는 퍼즐은 첫 시도에 풀 때마다 클릭이 1번씩 길어집니다. "풀이"를 누르면 한 클릭씩 안내합니다.

    게임에서는 코치 > 클릭 절약 힌트가 이런 조언을 하고, 복기가 낭비한 클릭을 보여 줍니다.
