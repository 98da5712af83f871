history = 전적
history-title = retromines - 전적
view-menu = 보기
games-page = 게임
bests-page = 최고
trends-page = 추이
losses-page = 패인
next-page = 다음 페이지
open-game = 게임 복기
filter-by-level = 난이도 필터
filter-by-outcome = 결과 필터
filter-by-flags = 깃발 필터
filter-by-source = 출처 필터
sort-by-next = 다음 열로 정렬
reverse-order = 순서 뒤집기
all-levels = 모든 난이도
all-outcomes = 모든 결과
any-flags = 깃발 무관
with-flags = 깃발 사용
without-flags = 깃발 없음
all-sources = 모든 출처
played-here = 직접 플레이
imported-games = 가져옴
lost-games = 패배
drawn-games = 무승부
given-up-games = 포기
date-column = 날짜
board-column = 보드
outcome-column = 결과
win-rate = 승률
time-of-wins = 클리어 시간
games-shown = 게임: { $shown }/{ $all }
no-games = 조건에 맞는 게임이 없습니다. Ctrl+O로 다른 프로그램의 리플레이를 가져옵니다.
how-to-browse = 클릭이나 Enter 키로 복기하고, 열 제목을 눌러 정렬합니다. 3BV, 3BV/s, IOE를 가리키면 뜻이 나옵니다.
speed-of-wins = 클리어 속도(3BV/s, 높을수록 좋음)
about-bests = 일반 보드에서 도움 없이 이긴 게임입니다. 클릭이나 Enter 키로 복기합니다.
time-span = { $first }부터 { $last }까지, 판 수가 같도록 묶었습니다. 공정하게 비교하려면 난이도를 하나 고르세요.
nothing-to-chart = 그래프를 그리려면 연습이 아니고 승패가 난 지뢰 찾기 게임이 필요합니다.
history-help =
    플레이하거나 가져온 게임이 모두 여기 있습니다. 위쪽 버튼으로 페이지를 고르고 게임을 추립니다. 플레이어를 고르기 전에는 목록에 모두의 게임이, 다른 페이지에는 내 게임만 나옵니다.

    목록은 휠, 방향키, Page Up, Page Down으로 넘깁니다.

open = 열기
file-name = 이름:
import = 가져오기
import-folder = 폴더의 리플레이 가져오기
imported = 전적에 추가: { $added }개. 이미 있음: { $known }개. 거부: { $refused }개.
