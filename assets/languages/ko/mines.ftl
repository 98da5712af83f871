figures-caption = 수치
show-live-figures = 실시간 수치
clicks-and-path = 클릭(좌 + 우 + 양): { $clicks } · 이동 { $path }
time = 시간
estimated-time = 예상 시간
clicks-by-kind = 좌 + 우 + 양클릭
effective-clicks = 유효 클릭
ioe = 효율(IOE)
path = 이동(픽셀)
zini = ZiNi / 인간 ZiNi
openings-and-islands = 오프닝 / 섬
classic-beginner = Windows XP 초급: 9 × 9, 10
minesweeper = 지뢰 찾기
easy = 초급
medium = 중급
hard = 고급
custom = 커스텀
custom-board = 커스텀 보드
level-title = 지뢰 찾기 - { $level }
level-and-state-title = 지뢰 찾기 - { $level } - { $state }
title-won = 승리
title-lost = 패배
title-paused = 일시 정지
title-replay = 리플레이

choose-level = 난이도 선택
board-size = { $width } × { $height }, 지뢰 { $mines }개
largest-board = 최대 { $side } × { $side }
custom-limits = 한 변은 { $least }칸에서 { $most }칸까지, 지뢰는 최대 { $mines }개입니다.
width = 너비
height = 높이
mines = 지뢰
width-range = 너비는 { $least }부터 { $most }까지의 수여야 합니다.
height-range = 높이는 { $least }부터 { $most }까지의 수여야 합니다.
mines-range = 이 크기에서는 지뢰가 { $least }~{ $most }개여야 합니다.

flags = 깃발 { $placed }/{ $mines }
no-guess = 찍기 없음
assisted = 도움 받음
auto-playing = 자동
practice = 연습
welcome =
    좌클릭은 칸 열기, 우클릭은 깃발입니다.
    힌트는 H 키입니다.
with-invitation = { $news } { $invitation }
practice-does-not-rank = 연습 게임이라 순위에 오르지 않습니다.
go-on-from-here = 여기부터 연습으로 이어 합니다. 막히면 코치 > 귀띔을 쓰세요.
same-mines-again = 같은 배치로 연습합니다. ✓ 칸은 처음 열었던 곳이라 안전합니다.
paused = 일시 정지
how-to-resume = 일시 정지. 계속하려면 P 키나 보드를 누르세요.
won = 승리!
won-after-stops = { $count ->
    [1] 승리! 코치가 한 번 말렸습니다. 다음에는 혼자 해내 보세요!
   *[other] 승리! 코치가 { $count }번 말렸습니다. 다음에는 더 줄여 보세요!
}
game-figures = { $time } · 3BV { $solved } · { $rate } 3BV/s · 클릭 { $clicks } · 효율 { $efficiency }
time-and-share = { $time } · 안전한 칸의 { $share } 완료
time-and-clicks = { $time } · 클릭 { $clicks }번
time-and-spare-clicks = { $time } · 클릭 { $clicks }번, 깃발 없이 최소 { $fewest }번
mines-saved-later = 지뢰가 담긴 보드는 게임이 끝난 뒤에 저장하거나 링크로 복사할 수 있습니다.

no-guess-explained = 찍기 없는 보드에서는 늘 숫자로 안전한 칸을 찾을 수 있습니다.
no-guess-off = 끔: 운이 필요할 수 있음
any-grade = 모든 등급
no-guess-footnote = 어려운 수란 숫자 셋 이상이나 남은 지뢰 개수가 필요한 경우입니다. G 키로 이 기능을 켜고 끕니다.
no-guess-next = 다음 게임부터 찍을 일이 없습니다. F2 키로 시작하세요.
ordinary-next = 다음 게임부터 다시 일반 보드입니다.
dealing = 찍기 없는 보드를 찾는 중...
no-fair-board-title = 보드 찾기 실패
no-fair-board = 이 크기와 지뢰 수로는 논리만으로 풀리는 보드를 찾지 못했습니다.
search-again = 다시 찾기
play-ordinary-board = 일반 보드로 플레이
change-grade = 등급 변경...
change-board = 보드 변경...
no-board-of-grade = 이 크기와 지뢰 수로는 { $grade }등급 보드를 찾지 못했습니다.

grade-badge = { $grade }등급
grade-counting = 등급 1/4: 숫자 하나씩
grade-two-numbers = 등급 2/4: 숫자 둘을 함께
grade-few-stalls = 등급 3/4: 어려운 수 한두 번
grade-many-stalls = 등급 4/4: 어려운 수 세 번 이상
first-real-game-begins = 실전입니다! 아무 칸이나 여세요. 이제 모든 보드가 찍기 없이 개수 세기로 풀립니다. 더 어렵게: 옵션 > 찍기 없는 보드.

days-board = 오늘의 보드
days-board-title = 일일 보드
days-board-begins =
    오늘 모두가 함께 푸는, 찍기 없는 보드입니다. ✓ 칸에서 시작하세요.
    { $grade }.
begin-on-marked-tile = 이 보드는 ✓ 칸에서 시작합니다. 안전하니 그 칸부터 클릭하세요.
days-board-goes-on = 매일 깨면 연속 기록이 쌓입니다. 안전한 칸은 늘 있고, 재도전도 됩니다.
days-board-cleared = { $days ->
    [1] 오늘의 보드 클리어! 내일도 깨서 연속 기록을 쌓으세요.
   *[other] 오늘의 보드 클리어! { $days }일 연속입니다!
}
earlier-days-board-cleared = 클리어! 시작한 날의 기록이 됩니다. 오늘의 보드는 따로 있습니다.
days-board-auto-played = 자동 플레이를 써서 연속 기록에 들지 않습니다.
auto-play-forfeits = 자동 플레이를 쓴 판은 연속 기록에 들지 않습니다. 기록하려면: 게임 > 같은 보드 재도전.

coached-play = 코치 모드
coached-play-is-on = 코치 모드: 안전한 칸이 있는데 찍으면 코치가 말립니다. 연습 게임이라 순위에 오르지 않습니다.
coached-play-is-off = 코치 모드를 껐습니다.
coached-play-in-short = 코치 모드입니다.
coached-unproven = 잠깐! 그 칸은 지뢰일 수 있습니다. 확실히 안전한 칸이 따로 있습니다.
coached-unproven-chord = 잠깐! 그 숫자 옆 깃발 하나가 불확실해서 테두리 친 칸은 지뢰일 수 있습니다.
coached-mine = 잠깐! 숫자를 보면 이 칸은 지뢰입니다. 다른 칸을 고르세요.
coached-mine-by-chord = 잠깐! 그 숫자 옆 깃발 하나가 틀렸고, 테두리 친 칸은 지뢰입니다.
coached-flagged-safe = 주의! 숫자를 보면 이 칸은 안전합니다. 틀린 깃발입니다.
coached-forced-guess = 찍을 만했습니다. 확실히 안전한 칸이 없었습니다.
coached-unavoidable-guess = 찍을 만했습니다. 어떤 숫자로도 구별할 수 없는 칸들이었습니다.
