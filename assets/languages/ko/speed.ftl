name-of-part = { $part ->
    [idle] 헛클릭
    [unused_flags] 낭비한 깃발
    [guesses] 찍기
    [patterns] 패턴
    [jumps] 먼 이동
    [moves] 짧은 이동
   *[near] 바로 옆 칸
}
tip-heading = { $part }: 한 판에 { $seconds } 단축 가능.
tip-more-clicks = 횟수가 많습니다. 한 판에 { $own }번, 기준은 { $other }번.
tip-stalls = 가끔 머뭇거립니다. 한 판에 { $own }, 기준은 { $other }.
tip-slower-clicks = 한 번에 { $own }, 기준은 { $other }입니다.
remedy-for-more-clicks = { $part ->
    [idle] 깃발이 다 찬 것을 보고 나서 양클릭하고, 생각하는 동안에는 클릭하지 마세요.
    [unused_flags] 바로 옆에서 양클릭할 때만 깃발을 꽂으세요. 한 칸이면 그냥 클릭하세요.
    [guesses] 찍기 전에 경계를 양쪽으로 몇 칸 살피세요. 안전한 칸이 있을 때가 많습니다.
    [patterns] 숫자 하나로 알 수 있는 칸부터 여세요. 패턴이 저절로 풀리곤 합니다.
    [jumps] 다시 오지 않아도 되게 한 곳을 끝내고 옮기세요.
    [moves] 건너뛰지 말고 경계를 한 방향으로 따라가며 차례로 여세요.
   *[near] 한 번에 더 많이 여세요. 빈칸일 듯한 곳부터 열고, 세 칸이 열리면 양클릭하세요.
}
remedy-for-stalls = { $part ->
    [idle] 양클릭으로 안 열리면 다시 누르지 말고 바로 넘어가세요.
    [unused_flags] 생각하려고 깃발을 꽂지 마세요. 막히면 다른 곳으로 가세요.
    [guesses] 진짜 50/50은 바로 찍으세요. 다른 찍기도 한 번만 보고 고르세요.
    [patterns] 막히는 패턴을 눈에 익히세요. 예시에 이름이 나오고, 패턴마다 연습이 있습니다.
    [jumps] 이곳의 마지막 칸들을 클릭하면서 다음에 갈 곳을 정하세요.
    [moves] 시선을 포인터보다 몇 칸 앞에 두세요. 막히면 넘어가세요.
   *[near] 버튼에서 손을 떼는 동안 새 숫자를 읽으세요. 막히면 넘어가세요.
}
remedy-for-slower-clicks = { $part ->
    [idle] 양클릭의 결과를 기다리지 말고 다음 칸으로 움직이세요.
    [unused_flags] 외딴 지뢰는 머릿속에 두고 옆의 안전한 칸으로 바로 가세요.
    [guesses] 구석 등 찍을 곳을 미리 정해 두고 고민하지 마세요.
    [patterns] 1-1과 1-2가 세지 않아도 보일 때까지 연습하고, 아는 지뢰부터 빼세요.
    [jumps] 포인터 말고 눈으로 찾으세요. 칸을 먼저 찾고 단번에 이동하세요.
    [moves] 10판 동안 포인터를 눈으로 따라가지 말고, 클릭하기 전에 다음 칸을 미리 보세요.
   *[near] 이어진 안전한 칸은 한 묶음으로 읽고, 일일이 확인 말고 한 리듬으로 클릭하세요.
}
no-saving-stands-out = 우연으로 보기 어려울 만큼 기준보다 느린 항목은 없습니다.
too-few-wins = 게임이 부족합니다. 한 난이도에서 { $least }승이 필요한데 현재 { $games }승입니다.
too-few-on-a-side = 게임이 부족합니다. 양쪽 모두 { $least }승이 필요한데 현재 { $games }승과 { $others }승입니다.
too-few-faster-wins = 게임이 부족합니다. 내 승리와 남의 더 빠른 승리가 { $least }판씩 필요한데 현재 { $games }판과 { $others }판입니다. 빠른 플레이어의 리플레이를 가져오세요.

show-time = 시간을 쓴 곳
time-button = 시간
next-slow-click = 다음 느린 클릭
slow-clicks-button = 느린 클릭
time-of-part = { $part } { $seconds }
most-time-went-to = 붉을수록 오래 걸린 곳입니다. 클릭해 보세요. 상위 항목: { $parts }.
no-time-to-show = 첫 클릭에 끝난 게임입니다.
lap-took = { $seconds }. { $part }: 이 게임에서 보통 { $usual }.
pause-at-idle-click = 아무 변화도 없는 클릭에 { $seconds }.
pause-at-unused-flag = 양클릭에 안 쓰인 표시에 { $seconds }.
pause-at-guess = 위험 { $risk }의 찍기까지 { $seconds }.
pause-at-pattern = 파란 바탕의 숫자에서 이 수를 찾는 데 { $seconds }. 패턴: { $pattern }.
pause-at-jump = { $tiles }칸 이동에 { $seconds }.
pause-at-counting = { $steps ->
    [1] 파란 바탕의 숫자 하나로 알 수 있는 수에 { $seconds }.
   *[other] 숫자 { $steps }개를 차례로 세기만 하면 되는 수에 { $seconds }.
}
safe-tile-was-close = 직전 클릭 근처의 ✓ 칸은 세기만 해도 보였습니다.
tile-was-left-behind = 되돌아와야 했습니다. { $move }수째에 떠날 때도 세기만 하면 보이던 칸입니다.
nothing-easy-was-close = 근처에 쉬운 칸이 없어 찾는 데 쓴 시간입니다.
guess-saved-nothing = 아낀 시간은 없고, 이런 위험은 평균 { $risked } 손해입니다.
guess-saved = 약 { $saved } 아꼈지만 이런 위험은 평균 { $risked } 손해입니다.
time-legend =
    칸이 붉을수록 그 칸과 주변의 클릭에 시간을 많이 쓴 것입니다. 타임라인의 막대는 느린 클릭일수록 높습니다. J 키는 빨간 막대로 가서 어떤 수였는지 알려 줍니다.

    불필요한 찍기는 안전한 칸까지 오가는 시간을 아끼는 대신, 그때까지의 시간에 위험을 곱한 만큼 손해입니다.

    O 키를 누르면 같은 보드에서 이 게임의 포인터와 경주합니다.
takes-no-time = 이 클릭은 시간에 들지 않습니다.
heat-map-button = 지도

race-this-game = 이 게임과 경주
race-button = 경주
race-title = 경주
ghost-won-in = 분홍 포인터({ $name })는 이 보드를 { $seconds } 만에 깼습니다.
ghost-ended-after = 분홍 포인터({ $name })는 깨지 못하고 { $seconds } 만에 끝났습니다.
race-begins = ✓ 칸을 열면 경주가 시작됩니다.
behind-ghost = { $share } 진행, { $seconds } 뒤지고 있습니다.
ahead-of-ghost = { $share } 진행, { $seconds } 앞서고 있습니다.
ghost-was-faster = 클리어, { $seconds } 늦었습니다.
ghost-is-beaten = { $seconds } 차이로 이겼습니다!

controls = 조작
restart-after-loss = 패배 후 새 게임 시작 방법
restart-classic = 스마일
restart-quick = Space, 가운데 클릭
restart-at-once = 즉시
tile-size = 칸 크기(픽셀)
tiles-by-zoom = 배율대로
left-click-chords = 숫자 좌클릭도 양클릭으로 처리
lock-flags = 깃발 없음: 우클릭 무시
keys-follow-pointer = Space와 F를 포인터 위치에 적용
show-tenths = 0.1초 단위 표시(99.9까지)
flags-locked-badge = 깃발 없음
lost-and-restarted = { $seconds } 만에 져서 새 보드를 준비했습니다. 복기하려면 V 키를 누르세요.

time-report = 시간 분석
time-report-title = retromines - 시간 분석
change-span = 대상 판 수 변경
change-yardstick = 기준 변경
example-of-tip = 팁 { $number }의 예시
latest-wins = 최근 { $count }승
all-wins = 모든 승리
against-best = vs. 최고 게임
against-past = vs. 과거
against-faster = vs. 빠른 게임
against-player = vs. { $name }
mean-game-heading = 한 판 평균(가는 선은 기준)
own-column = 시간
yardstick-column = 기준
difference-column = 차이
whole-game = 게임 전체
course-button = 추이
savings-button = 단축 팁
course-title = 같은 3BV로 환산한 한 판 평균의 추이
about-course = 막대 하나는 이긴 게임 묶음이며 왼쪽일수록 오래전입니다. 수치는 막대의 처음 1/3에서 마지막 1/3까지 항목별 변화입니다.
no-wins-badge = 승리 없음
wins-and-three-bv = { $wins }승 · 평균 3BV { $three-bv }
games-left-to-time = 예전 게임을 계산 중입니다(최초 1회). { $games }판 남았고, 끝나는 대로 반영됩니다.
about-time-report = 직전 클릭부터 잰 각 클릭의 시간을 항목별로 나눕니다. 항목을 가리키면 어떤 클릭인지 나옵니다.
yardstick-is-best = 기준은 이 중 3BV에 비해 가장 빨랐던 { $games }판입니다. ▶ 버튼으로 내가 느렸던 클릭을 봅니다. 항목을 가리키면 뜻이 나옵니다.
yardstick-is-past = 기준은 그 전의 { $games }승을 같은 3BV로 환산한 값입니다.
faster-than-then = 지금이 { $seconds } 빠릅니다. - 표시가 줄어든 곳입니다.
slower-than-then = 지금이 { $seconds } 느립니다. + 표시가 늘어난 곳입니다.
yardstick-is-faster = 기준은 다른 플레이어의 더 빠른 { $games }승을 같은 3BV로 환산한 값입니다. ▶ 버튼으로 내가 느렸던 클릭을 봅니다.
yardstick-is-player = 기준은 { $name }의 { $games }승을 같은 3BV로 환산한 값입니다. ▶ 버튼으로 내가 느렸던 클릭을 봅니다.
meaning-of-part = { $part ->
    [idle] 아무 변화도 없는 클릭과 그 전에 쓴 시간입니다.
    [unused_flags] 양클릭에 안 쓰인 깃발을 꽂고 뽑은 클릭입니다.
    [guesses] 안전한 칸이 있었든 없었든, 확실한 근거가 없던 클릭입니다.
    [patterns] 숫자를 하나씩 세는 것만으로는 알 수 없던 클릭입니다.
    [jumps] 세기만 하면 되고, 직전 클릭에서 4칸 넘게 떨어진 클릭입니다.
    [moves] 세기만 하면 되고, 직전 클릭에서 2~4칸 떨어진 클릭입니다.
   *[near] 세기만 하면 되고, 직전 클릭 바로 옆인 클릭입니다.
}
clicks-of-part = 한 판에 { $clicks }번, 각 { $each }입니다.
no-further-saving = 그 밖에 우연으로 보기 어려울 만큼 느린 항목은 없습니다.
try-another-yardstick = 위쪽 마지막 버튼으로 기준을 바꿉니다.
claim-your-imports = 가져온 게임은 전적 > 플레이어에서 내 것으로 지정해야 반영됩니다. 다른 플레이어는 위쪽 첫 버튼으로 봅니다.
win-or-import-more = 몇 판 더 이기거나, 전적에서 Ctrl+O 키로 다른 프로그램의 리플레이를 가져오세요. 연습 게임은 세지 않습니다.
time-report-help =
    클릭의 시간은 직전 클릭과의 간격입니다. 일곱 항목 중 처음 맞는 곳에 들어가므로, 모두 더하면 게임 전체 시간이 됩니다.

    3BV가 높은 보드는 더 오래 걸리므로 기준은 내 게임의 3BV에 맞춰 환산합니다.

    단축 팁은 우연으로 보기 어려운 차이에만 나옵니다. 팁의 ▶ 버튼은 그 항목에서 손해가 컸던 최근 게임의 가장 느린 클릭을 엽니다.

speed-drills = 속도 연습
speed-drills-title = 지뢰 찾기 - 속도 연습
beat-your-time = 내 기록 { $seconds } 깨기
sprint-is-ready = 게임에서 느렸던 곳입니다. 보드를 클릭해 시작하고, 밝은 칸 중 안전한 칸을 모두 여세요. 알던 지뢰는 표시했습니다.
sprint-goals-left = 밝은 칸 중 안전한 칸을 여세요. { $tiles }칸 남았습니다.
sprint-hit-mine = 지뢰였습니다. "이유"를 누르면 게임에서 찾았던 수가 나옵니다.
sprint-was-faster = { $seconds }, 게임 때의 { $recorded }보다 빠릅니다! 전혀 머뭇거리지 않으면 { $usual }입니다.
sprint-had-no-stall = { $seconds }, 게임 때는 { $recorded }. 전혀 머뭇거리지 않았습니다!
sprint-was-slower = { $seconds }, 게임 때는 { $recorded }. "이유"를 누르면 봐야 했던 단서가 나옵니다.
again-button = 다시
give-up-sprint-button = 포기
skip-sprint-button = 건너뛰기
more-sprints-button = 계속
summary-sprints = 게임 때보다 빠름
no-sprints = 아직 연습할 곳이 없습니다. 최근 게임에서 머뭇거린 곳이 문제로 나옵니다. 도움 없이 몇 판 하거나 내 게임을 가져오세요.
sprints-summary = { $all }곳 중 { $faster }곳에서 첫 시도에 내 기록을 깼습니다. 못 깬 곳은 여기와 오늘의 훈련에 다시 나옵니다.
speed-drills-help =
    최근 게임에서 머뭇거린 곳이 그때 모습 그대로 나옵니다. 그다음에 열었던 칸을 그때보다 빨리 여세요. 밝은 칸 중 안전한 칸들이며, 모두 숫자로 알 수 있습니다.

    깃발과 양클릭은 게임과 같습니다. 첫 시도에 기록을 깬 곳은 더 나오지 않습니다. 오늘의 훈련 끝에도 세 곳씩 나옵니다.
proof-step-button = 단계
