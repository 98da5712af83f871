progress-title = 내 실력
progress-practise-menu = 연습
progress-drill-button = 연습
progress-lessons = 레슨: { $done }/{ $all }
progress-streak = { $days ->
    [0] 연속 훈련 없음
   *[other] 연속 훈련: { $days }일
}
progress-about-lessons = 레슨은 첫 클릭부터 고수의 논리까지 이어집니다. Enter 키로 다음 레슨을 엽니다.
progress-about-streaks = 하루도 빠짐없이 이어 온 날수입니다. 훈련: { $workouts }일. 오늘의 보드: { $boards }일.
progress-cards-due = 복습할 실수 { $due }개

progress-rating = 퍼즐 레이팅
progress-rated = 퍼즐 레이팅: { $rating }
progress-provisional = 잠정
progress-puzzles = 퍼즐 { $puzzles }개
progress-no-rating = 첫 퍼즐을 풀면 레이팅이 생깁니다. 그 뒤로는 네 문제 중 세 문제쯤 맞히도록 난이도가 조절됩니다.
progress-one-day = 첫발을 뗐습니다. 다른 날에도 퍼즐을 풀면 레이팅 변화가 선으로 나타납니다.
progress-scale = 이 게임의 척도로 퍼즐은 500~2300점입니다.
progress-settles-in = 퍼즐을 { $puzzles }개 더 풀면 안정됩니다.
progress-at-counting = 내 수준: 숫자 하나씩 세기.
progress-at-patterns = 내 수준: 1-1, 1-2 같은 패턴.
progress-at-hidden-patterns = 내 수준: 깃발에 가려진 패턴.
progress-at-chains = 내 수준: 연쇄와 남은 지뢰.
progress-about-rating = 첫 답이 맞으면 레이팅이 오르고 틀리면 내려갑니다. 이 게임만의 척도이니 다른 레이팅 말고 예전의 나와 비교하세요.

progress-patterns = 패턴
progress-click-one = 클릭해서 연습
progress-untried = 시작 전
progress-weak = 연습 필요
progress-weak-in-games = 실전에서 놓침
progress-right = 정답 { $right }/{ $all }
progress-lesson-done = 레슨 완료
progress-learning = 익히는 중
progress-good = 능숙
progress-mastered = 통달
progress-no-answers = { $title }: 푼 문제가 없습니다.
progress-answers = { $title }: 최근 { $all }개 중 { $right }개 정답.
progress-usual-time = 약 { $seconds }초 걸립니다.
progress-missed-in-games = 실전에서도 놓친 적이 있습니다.
progress-enter-drills = Enter 키로 연습합니다.

progress-losses = 실수로 진 게임
progress-lower-is-better = 낮을수록 좋음
progress-no-games = 몇 판 해 보세요. 실수로 진 게임이 주별로 여기 나옵니다. 연습 게임과 코치 모드는 세지 않습니다.
progress-this-week = 최근 7일: { $games }판 중 실수로 진 게임은 { $losses }판입니다.
progress-one-week = 둘째 주부터 주별 비교가 선으로 나타납니다.
progress-weeks-ago = { $weeks }주 전
progress-last-seven-days = 최근 7일
progress-about-losses = 점 하나는 한 주 동안 실수로 진 게임의 비율입니다. 연습 게임은 뺍니다.

progress-nothing-yet = 아직 보여 줄 것이 없습니다. 레이팅 퍼즐과 게임이 모두 여기에 쌓입니다. 아래 버튼으로 시작하세요.
progress-lessons-only = 레슨 { $done }개를 마쳤습니다. 계속하거나 퍼즐을 풀어 보세요. 레이팅이 생기고 막대가 채워집니다.
progress-too-early = 실력이 느는지 판단하기에는 이릅니다. 한두 주 동안 매일 퍼즐을 풀어 보세요.
progress-so-far = 레이팅이 { $from }점에서 { $to }점이 되었습니다. 아직 수준을 찾는 중이며, 퍼즐 70개쯤부터 추세가 보입니다.
progress-steady = 수준을 유지하고 있습니다. 최근 몇 주의 기복은 우연일 수 있습니다.
progress-fewer-losses = 실력이 늘고 있습니다. 주로 하는 보드에서 실수로 지는 비율이 { $from }에서 { $to }까지 줄었습니다.
progress-more-losses = 주로 하는 보드에서 실수로 지는 비율이 { $from }에서 { $to }까지 늘었습니다. 더 천천히 하세요.
progress-rating-rose = 실력이 늘고 있습니다. 퍼즐 레이팅이 { $from }점에서 { $to }점으로 올랐습니다.
progress-rating-fell = 퍼즐 레이팅이 { $from }점에서 { $to }점으로 떨어졌습니다. 속도는 상관없으니 천천히 푸세요.
progress-only-games-better = 퍼즐 레이팅은 떨어졌지만 실수로 지는 게임은 전보다 줄었습니다.
progress-only-puzzles-better = 퍼즐 레이팅은 올랐지만 실수로 지는 게임이 늘었습니다. 퍼즐처럼 침착하게 하세요.
progress-work-on = 다음 연습 과제: { $pattern }.

progress-help =
    그래프를 클릭하거나 위아래 방향키를 누르면 그 부분의 설명이 나옵니다.

    레이팅에는 유형이 섞인 퍼즐의 첫 답만 반영됩니다. 이 게임만의 척도이며 다른 플레이어와 견준 값이 아닙니다.

    패턴 막대에는 퍼즐, 연습, 게임 중의 실수가 반영되며 최근 것일수록 비중이 큽니다.

    실수로 진 게임이란 알 수 있었던 지뢰를 열었거나, 틀린 깃발을 믿었거나, 불필요하거나 나쁜 찍기로 진 게임입니다. 연습 게임과 가져온 게임은 뺍니다.
