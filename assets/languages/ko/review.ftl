lost = 패배: 지뢰를 밟았습니다.
lost-by-bad-luck = 불운한 패배: 안전한 칸이 없었고, 고른 칸의 위험({ $risk })이 가장 낮았습니다.
lost-as-hinted = 불운한 패배: 안전한 칸이 없었고, 힌트도 이 { $risk } 위험을 택합니다.
lost-by-fair-guess = 불운한 패배: 안전한 칸이 없었고, { $risk } 위험은 무난한 선택이었습니다.
lost-by-poor-guess = 나쁜 찍기로 패배: { $risk } 위험을 택해 승산이 { $share } 줄었습니다.
lost-by-poor-guess-roughly = 나쁜 찍기로 패배: { $risk } 위험을 택해 승산이 약 { $share } 줄었습니다.
lost-unavoidably = 불운한 패배: 어떤 안전한 칸을 열어도 이 { $risk } 위험은 피할 수 없었습니다.
lost-needlessly-framed = 실수로 패배: 초록 테두리 칸이 안전한데 { $risk } 위험을 감수했습니다.
lost-needlessly-at = 실수로 패배: { $column }열 { $row }행 칸이 안전한데 { $risk } 위험을 감수했습니다.
lost-by-blunder = 실수로 패배: 숫자로 알 수 있는 지뢰였습니다.
lost-to-framed-flag = 실수로 패배: 빨간 테두리의 깃발이 틀렸는데 양클릭했습니다.
lost-to-flag-at = 실수로 패배: { $column }열 { $row }행의 깃발이 틀렸는데 양클릭했습니다.

safe-move = 안전.
best-guess = 불가피한 찍기(위험 { $risk }): 최선이었습니다.
unavoidable-guess = 불가피한 찍기(위험 { $risk }): 어떤 안전한 칸을 열어도 알 수 없어 미룰 이유가 없습니다.
fair-guess = 불가피한 찍기(위험 { $risk }): 무난했습니다.
poor-guess = 나쁜 찍기(위험 { $risk }): 승산이 { $share } 줄었습니다.
poor-guess-roughly = 나쁜 찍기(위험 { $risk }): 승산이 약 { $share } 줄었습니다.
with-orange-hint = { $sentence } 힌트는 주황 칸을 고릅니다.
with-hint-at = { $sentence } 힌트는 { $column }열 { $row }행 칸을 고릅니다.
needless-guess-ticked = 불필요한 찍기(위험 { $risk }): ✓ 칸이 안전했습니다.
needless-guess-at = 불필요한 찍기(위험 { $risk }): { $column }열 { $row }행 칸이 안전했습니다.
blunder = 큰 실수: 숫자로 알 수 있는 지뢰였습니다.
blunder-by-chord = 큰 실수: 틀린 깃발 탓에 양클릭이 지뢰를 열었습니다.
with-missed = { $sentence } 패턴: { $pattern }.
ungraded = 평가 없음: 계산이 너무 오래 걸리는 국면입니다.
numbered-move = { $number }수째: { $sentence }
blunders-in = 큰 실수: { $pattern }
needless-guesses = 불필요한 찍기
poor-guesses = 나쁜 찍기
wrong-chords = 잘못된 양클릭
lost-by-opening-gamble = 초반 승부수로 패배: 빠른 출발을 노리고 { $risk } 위험을 택했습니다.
opening-gamble = 초반 승부수(위험 { $risk }): 첫 2초 안이라면 빠른 출발을 위해 해 볼 만합니다.
opening-gambles = 초반 승부수
bad-luck = 불운
no-mistakes = 실수 없음.
no-pauses = 이 게임에는 긴 멈춤이 없습니다.
count-of-blunders = 큰 실수 { $count }번.
count-of-needless-guesses = 불필요한 찍기 { $count }번.
count-of-poor-guesses = 나쁜 찍기 { $count }번.
count-of-guesses = 찍기 { $count }번, 생존 확률 { $chance }.
count-of-ungraded = 평가하지 못한 수 { $count }개.
mistakes-in-game = { $count ->
    [0] 이 게임의 실수: 없음.
   *[other] 이 게임의 실수: { $count }번.
}
mistakes-come-back = 이런 실수는 오늘의 훈련에 다시 나옵니다.
how-to-watch = ▶ 버튼으로 재생합니다.
with-way-to-next-mistake = { $verdict } "!" 버튼은 다음 실수로 갑니다.
first-mistake = 첫 실수
try-from-here-button = 재도전
drill-mistake-button = 연습
drill-mistake = 이 실수 연습
playing-at = { $speed }배속 재생 중. 위아래 키로 속도를 바꾸고 Space 키로 멈춥니다.
timeline-legend =
    타임라인에는 칸을 열 때마다 막대가 하나씩 있고, 높을수록 나쁜 수입니다. 긴 멈춤은 위쪽에 표시됩니다. 클릭하거나 끌어서 이동하세요.

    재생을 멈추면 커서가 가리키는 수를 두기 직전의 보드가 보입니다. H 키는 놓친 수의 풀이, M 키는 지뢰 확률을 보여 주고, T 키로 거기서부터 이어 합니다.

    J 키는 다음 실수, K 키는 다음 멈춤으로 갑니다.
no-replay = 보여 줄 리플레이가 없습니다.

figures-tab = 수치
board-tab = 3BV?
speed-tab = STNB?
clicks-tab = IOE, ZiNi?
about-three-bv = 3BV는 깃발 없이 보드를 깨는 최소 클릭 수입니다. 높을수록 손이 많이 갑니다.
about-solved-three-bv = 진 게임의 12/30은 그 30번 중 12번을 해냈다는 뜻입니다.
about-openings-and-islands = 오프닝은 클릭 한 번에 열리는 빈 영역입니다. 섬은 어떤 오프닝으로도 열리지 않는 숫자 무리입니다.
about-speed = 3BV/s는 속도입니다. 꼭 필요한 클릭을 1초에 몇 번 했는지 나타내며, 높을수록 좋습니다.
about-stnb = STNB는 초급, 중급, 고급의 속도를 한 척도로 잰 값입니다. 높을수록 좋습니다.
about-estimated-time = 예상 시간은 그 속도로 보드를 끝까지 깼다면 걸렸을 시간입니다.
about-ioe = IOE는 3BV를 클릭 수로 나눈 효율입니다. 1이면 아주 좋고, 양클릭으로 1을 넘길 수도 있습니다.
about-zini = ZiNi는 깃발과 양클릭을 써서 보드를 깨는 최소 클릭 수의 추정치입니다. 인간 ZiNi는 더 사람처럼 풉니다.
about-effective-clicks = 유효 클릭은 보드에 변화를 준 클릭입니다.
