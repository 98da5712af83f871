learn-menu = 학습
learn-to-play = 처음인가요? 게임 배우기
lessons = 레슨
lessons-title = 지뢰 찾기 - 레슨
training-title = 지뢰 찾기 - 훈련
all-lessons = 모든 레슨
begin-lesson = 이 레슨 시작
skip-lesson = 이 레슨 건너뛰기
training-menu = 훈련
drill-menu = 연습
todays-workout = 오늘의 훈련
rated-puzzles = 레이팅 퍼즐
progress = 내 실력
why-button = 이유
none-is-safe-button = 안전 칸 없음
help-me-button = 도움
show-me-button = 풀이
second-try-button = 재도전
another-button = 새 문제
next-lesson-button = 다음 레슨
overview-button = 목록
play-button = 실전 게임
finish-button = 마침
next-puzzle-button = 다음 퍼즐
its-lesson-button = 관련 레슨
workout-button = 훈련
days-board-button = 오늘의 보드
puzzles-button = 퍼즐

invite-newcomer = 처음이라면 학습 메뉴에서 배워 보세요.
invite-to-lesson = 다음 레슨: { $title }.
invite-to-workout = { $due ->
    [0] 오늘의 훈련 10문제가 기다립니다.
   *[other] 오늘의 훈련에 복습할 실수가 { $due }개 있습니다.
}
invite-to-relearn = { $pattern } 패턴을 여러 번 놓쳤습니다. 레슨에서 차근차근 익혀 보세요.
invite-to-days-board = 훈련을 마쳤습니다. 다음은 오늘의 보드입니다.
invite-to-puzzles = 오늘 할 일 끝! 퍼즐로 레이팅을 올려 보세요.

chapter-basics = 기초
chapter-two-numbers = 두 숫자
chapter-expert = 고수의 논리
lesson-place = 레슨 { $number }/{ $all }
lessons-done = 완료: { $done }/{ $all }
choose-a-lesson = 레슨을 클릭해 시작하세요. ✓ 표시는 마친 레슨이며 다시 할 수 있습니다.
lesson-title = { $lesson ->
    [first-click] 첫 클릭
    [flag] 지뢰 찾아내기
    [safe-tile] 안전한 칸 찾기
    [first-board] 첫 보드
    [counting] 더 큰 숫자
    [chord] 한꺼번에 열기
    [counting-board] 보드: 개수 세기
    [one-one] 1-1 패턴
    [one-two] 1-2 패턴
    [pairs-board] 보드: 숫자 쌍
    [reduction] 깃발 수 빼기
    [one-two-one] 1-2-1 패턴
    [one-two-two-one] 1-2-2-1 패턴
    [rows-board] 보드: 패턴
    [hole] 구멍 패턴
    [overlap] 겹치는 두 숫자
    [overlap-board] 보드: 겹침
    [chain] 세 숫자
    [mine-count] 남은 지뢰
    [last-board] 보드: 종합
    [guessing] 찍어야 할 때
   *[real-game] 실전 게임
}
lesson-idea = { $lesson ->
    [first-click] 몇몇 칸에는 지뢰가 숨어 있습니다. 나머지 칸을 모두 열면 이기고, 지뢰를 열면 집니다.
    [flag] 숫자는 대각선을 포함한 주변 8칸의 지뢰 개수입니다. 이것만으로 지뢰가 드러나기도 합니다.
    [safe-tile] 지뢰를 찾으면 지뢰가 없는 칸도 알게 됩니다. 왼쪽의 빨간 카운터는 더 찾아야 할 지뢰 수입니다.
    [first-board] 지뢰는 우클릭, 안전한 칸은 좌클릭하세요. 틀린 클릭은 막아 줍니다.
    [counting] 어떤 숫자든 원리는 1과 같습니다. 남은 칸 수가 딱 맞으면 모두 지뢰, 깃발이 다 찼으면 나머지는 안전합니다.
    [chord] 안전한 칸을 하나씩 열지 않아도 됩니다. 숫자를 눌러 한꺼번에 여는 양클릭이 있습니다.
    [counting-board] 숫자를 하나씩만 보면 풀립니다. 양클릭도 써 보세요.
    [one-one] 숫자 하나로는 안 풀릴 때가 있습니다. 그럴 땐 같은 칸에 닿은 두 숫자를 보세요.
    [one-two] 1 옆의 2는 둘이 겹치는 칸만으로는 지뢰를 다 채울 수 없습니다.
    [pairs-board] 먼저 개수를 세고, 막히면 1-1이나 1-2를 찾으세요.
    [reduction] 깃발이 패턴을 가리기도 합니다. 숫자에서 깃발 수를 빼면 드러납니다.
    [one-two-one] 곧은 경계의 1-2-1은 답이 늘 같습니다. 이유를 살펴보세요.
    [one-two-two-one] 곧은 경계의 1-2-2-1도 답이 하나뿐입니다.
    [rows-board] 막히면 깃발 수를 빼고 패턴을 찾으세요.
    [hole] 경계에 난 구멍 속 숫자로 그 뒤의 한 줄을 다 열 수도 있습니다.
    [overlap] 1-2의 원리는 칸이 겹치는 어떤 두 숫자에도, 모퉁이에서도 통합니다.
    [overlap-board] 막히면 칸이 겹치는 두 숫자를 비교하세요.
    [chain] 숫자 둘로는 모자라고 셋째 숫자까지 봐야 풀릴 때도 있습니다.
    [mine-count] 왼쪽 위 카운터는 아직 깃발을 꽂지 않은 지뢰 수입니다. 막판에는 이것도 단서입니다.
    [last-board] 어딘가에서 숫자 셋이나 왼쪽 위 카운터가 필요합니다.
    [guessing] 실전에서는 확실히 안전한 칸이 없을 때도 있습니다. 그럴 땐 위험이 가장 낮은 칸을 고르세요.
   *[real-game] 첫 실전은 찍을 일이 없는 보드에서 합니다. 막히면 코치 > 힌트를 쓰세요.
}
lesson-tip = { $lesson ->
    [flag] 닫힌 칸 하나에만 닿은 1을 찾으세요.
    [safe-tile] 깃발에 닿은 1을 찾으세요.
    [counting] 깃발이 다 찼거나 칸 수가 딱 맞는 숫자를 찾으세요.
    [chord] 깃발 옆을 보세요.
    [one-one] 경계가 시작되는 곳에서 나란한 1 두 개를 찾으세요.
    [one-two] 2 옆의 1을 찾고, 그 1 너머를 보세요.
    [reduction] 깃발 수를 빼고 1-1이나 1-2를 찾으세요.
    [one-two-one] 한 줄로 놓인 1-2-1을 찾으세요.
    [one-two-two-one] 한 줄로 놓인 1-2-2-1을 찾으세요.
    [hole] 구멍 속의 1을 찾으세요.
    [overlap] 칸이 겹치는 두 숫자를 비교하세요.
    [chain] 다른 두 숫자와 칸이 겹치는 숫자를 찾으세요.
    [mine-count] 지뢰는 몇 개 남았고, 어디 있어야 할까요?
   *[guessing] 칸은 많고 지뢰는 적은 곳이 어디일까요?
}
lesson-summary = { $lesson ->
    [first-click] 잘했습니다! 주변에 지뢰가 없으면 넓은 영역이 열립니다. 그 경계의 숫자가 단서입니다.
    [flag] 레슨 완료! 규칙 1: 숫자 주변의 닫힌 칸이 그 숫자만큼뿐이면 모두 지뢰입니다.
    [safe-tile] 레슨 완료! 규칙 2: 숫자만큼 깃발이 닿아 있으면 나머지 주변 칸은 안전합니다.
    [first-board] 클리어! 이것이 게임의 전부입니다. 실전을 해 보거나(게임 > 뒤로) 더 배워 보세요.
    [counting] 레슨 완료! 이 두 규칙이 개수 세기입니다. 어느 게임이든 대부분 이렇게 풀립니다.
    [chord] 레슨 완료! 양클릭을 쓰면 빨라집니다. 단, 깃발이 틀렸으면 지뢰가 열립니다.
    [counting-board] 클리어! 기초를 다 익혔습니다. 다음은 개수 세기가 막힐 때의 풀이법입니다.
    [one-one] 레슨 완료! 어떤 1이 다른 1의 닫힌 칸에 모두 닿으면, 그 밖에 더 닿은 칸은 안전합니다.
    [one-two] 레슨 완료! 1-2에서 2 너머의 칸은 지뢰이고, 1 너머의 칸은 안전합니다.
    [pairs-board] 클리어! 개수 세기만으로는 못 깨는 보드였습니다.
    [reduction] 레슨 완료! 숫자는 늘 깃발 수를 빼고, 더 필요한 지뢰 수로 읽으세요.
    [one-two-one] 레슨 완료! 1-2-1에서 1 앞의 칸은 지뢰이고, 2 앞의 칸은 안전합니다.
    [one-two-two-one] 레슨 완료! 1-2-2-1에서 2 앞의 칸은 지뢰이고, 1 앞의 칸은 안전합니다.
    [rows-board] 클리어! 가장 자주 나오는 패턴을 익혔습니다. 남은 레슨은 더 드문 경우를 다룹니다.
    [hole] 레슨 완료! 구멍 속 1의 지뢰가 바로 옆에 있을 수밖에 없다면 그 뒷줄은 안전합니다.
    [overlap] 레슨 완료! 한 숫자의 지뢰가 겹치는 칸에 최소 몇 개인지, 그것으로 다른 숫자가 다 차는지 보세요.
    [overlap-board] 클리어! 이제 어떤 두 숫자에서든 단서를 남김없이 얻을 수 있습니다.
    [chain] 레슨 완료! 숫자 주변 칸을 지뢰가 몇 개 든 묶음으로 보고, 다음 숫자에 이어서 적용하세요.
    [mine-count] 레슨 완료! 막판에는 찍기 전에 카운터부터 보세요.
    [last-board] 클리어! 고수의 논리였습니다. 이제 잘 찍는 법만 남았습니다.
   *[guessing] 레슨 완료! 안전한 칸이 없을 때만, 위험이 가장 낮은 칸을 찍으세요.
}
tiles-to-go = 남은 안전 칸: { $count }.
example-done = 정답! 이제 두 문제를 혼자 풀어 보세요.
one-more = 정답! 하나만 더 풀면 레슨 완료입니다.
board-was-bumpy = 깼지만 틀린 클릭과 힌트가 { $slips }번입니다. 새 보드에서 3번 이하로 줄이면 레슨 완료입니다.
path-done =
    모든 레슨을 마쳤습니다. 이제부터는 플레이하면서 실력이 늡니다.

    • 졌을 때는 복기로 내가 놓친 것을 확인하세요.

    • 오늘의 훈련에 내 실수가 다시 나옵니다.

    • 학습 > 내 실력에서 얼마나 늘었는지 보세요.
lessons-help =
    레슨에서는 예제 하나를 배운 뒤 두 문제를 혼자 풉니다. 틀리면 설명을 보고 다시 풉니다. 또 틀리면 정답을 보고 새 문제를 받습니다.

    보드 전체를 풀 때는 틀린 클릭을 모두 막아 줍니다. 틀린 클릭과 힌트를 합쳐 3번 이하로 깨세요.

    키보드: 방향키는 이동, Enter는 열기, F는 깃발, N은 다음입니다.

ask-first-click = 첫 칸은 늘 안전합니다. 아무 칸이나 좌클릭해 여세요.
ask-safe-tile = 확실히 안전한 칸을 좌클릭하세요.
ask-mine = 확실히 지뢰인 칸을 우클릭하세요.
ask-safe-tile-or-none = 확실히 안전한 칸이 있으면 열고, 없으면 "안전 칸 없음"을 누르세요.
ask-wrong-flag = 깃발 하나가 틀렸습니다. 우클릭해 뽑으세요.
ask-chord = 깃발이 다 채워진 숫자를 좌클릭해 나머지 주변 칸을 여세요.
ask-safest-guess = 안전한 칸이 없습니다. 가장 덜 위험한 칸을 여세요.
example-safe-tile = 이제 ✓ 칸을 직접 좌클릭해 여세요.
example-mine = 이제 빨간 칸을 직접 우클릭해 깃발을 꽂으세요. 터치패드는 Ctrl+클릭입니다.
example-chord = 이제 그 숫자를 직접 좌클릭하세요.
example-guess = 이제 주황 칸을 직접 여세요.

here-is-the-answer = 풀이:
here-is-the-way = 풀이입니다.
chord-opens = { $tiles ->
    [1] 따라서 ✓ 칸은 안전합니다. 숫자를 클릭하면 열립니다.
   *[other] 따라서 이 { $tiles }칸은 안전합니다. 숫자를 한 번 클릭하면 모두 열립니다.
}
every-tile-has-a-risk = 안전한 칸이 없습니다. 어디든 지뢰일 수 있습니다. 작은 숫자는 지뢰 확률입니다.
least-risk-is-orange = 작은 숫자는 각 칸의 지뢰 확률입니다. 주황 칸이 가장 낮습니다.
risk-far-from-numbers = 표시된 칸은 숫자에 닿지 않습니다. 이런 칸들이 나머지 지뢰를 나눠 가져 확률은 { $risk }입니다.
risk-beside-number = 파란 바탕의 숫자 옆 { $tiles }칸에 지뢰가 { $mines }개 있습니다. 다른 단서까지 보면 표시된 칸의 지뢰 확률은 { $risk }입니다.
best-guess-taken = 정답, 가장 덜 위험합니다!
look-again = 다시 보세요.

slip-opened-mine = 잠깐, 지뢰입니다!
slip-unproven = 불확실한 칸!
slip-flagged-safe = 그 칸은 안전합니다.
slip-kept-flag = 그 깃발이 아닙니다.
slip-riskier-guess = 덜 위험한 칸이 있습니다.
slip-overlooked = 아닙니다. 안전한 칸이 있습니다.

remark-outside-spot = 보드의 밝은 부분만 보세요.
remark-open-tile = 이미 열린 칸이고, 주변에 지뢰가 없습니다.
remark-left-click-on-flag = 깃발은 지뢰 표시라서 그 칸은 열리지 않습니다.
remark-flag-is-a-note = 깃발은 메모용입니다. 다시 우클릭하면 뽑힙니다.
remark-safe-tile = 안전한 칸은 맞지만, 문제의 답은 아닙니다.
remark-left-click-on-mine = 지뢰가 맞지만 좌클릭하면 터집니다! 우클릭으로 깃발을 꽂으세요.

puzzle-number = 퍼즐 { $number }
task-place = { $number }/{ $all }
rating-heading = { $settled ->
    [yes] 내 레이팅: { $rating }
   *[no] 내 레이팅: 약 { $rating }
}
drill-heading = 연습: { $pattern }
task-from-a-game = 게임에서 틀렸던 곳입니다. 방향은 다를 수 있습니다.
task-for-a-weakness = 최근에 놓친 유형입니다.
task-of-a-new-kind = 새로운 유형입니다.
answer-was-right = { $first ->
    [yes] 정답!
   *[no] 두 번째에 맞혔습니다.
}
pattern-was = { $code ->
    [counting] 개수 세기: 숫자를 하나씩 봅니다.
    [hole] 구멍: 구멍 속 숫자로 그 뒷줄을 엽니다.
    [overlap] 겹침: 두 숫자의 칸이 겹칩니다.
    [chain] 연쇄: 숫자가 셋 이상 필요했습니다.
    [mine-count] 남은 지뢰 수로 풀렸습니다.
   *[shape] 패턴: { $code }.
}
nothing-was-safe = 여기서는 찍을 수밖에 없습니다.
card-returns-tomorrow = 이 문제는 내일 다시 나옵니다.
rating-now = 내 레이팅: { $rating } ({ $change }).
rating-so-far = 현재 레이팅: 약 { $rating }. 아직 변동이 큽니다.
summary-right = 한 번에 정답
summary-rating = 레이팅
summary-streak = 연속 일수
rating-from-to = { $before } → { $after }
summary-no-pattern-missed = 놓친 패턴이 없습니다.
summary-missed = 연습할 패턴: { $patterns }. 앞으로 훈련에 더 나옵니다.
summary-tomorrow = { $due ->
    [0] 내일은 새 문제 10개가 기다립니다.
   *[other] 내일 또 오세요. 복습할 실수가 { $due }개 있습니다.
}
training-help =
    첫 답만 인정됩니다. 운으로 맞히거나 정답을 보면 오답입니다. 생각을 돕는 깃발은 꽂아도 됩니다.

    레이팅은 퍼즐을 맞히면 오르고 틀리면 내려가며, 퍼즐 난이도도 이를 따릅니다. 이 게임만의 척도입니다.

    오늘의 훈련에는 내 실수, 약한 패턴, 새 유형이 나옵니다. 실수는 1, 3, 7, 21일 뒤에 다시 나옵니다.
show-steps = 풀이 과정 보기
