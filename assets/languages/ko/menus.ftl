game-menu = 게임
coach-menu = 코치
options-menu = 옵션
help-menu = 도움말
replay-menu = 재생

new-game = 새 게임
retry = 같은 보드 재도전
drill-this-button = 익히기
why-not-button = 안 되는 이유
new-game-button = 새 게임
review-button = 복기
try-again-button = 재도전
pause = 일시 정지
undo = 되돌리기
with-dialog = { $label }...
no-guess-boards = 찍기 없는 보드
no-guess-on-or-off = 찍기 없는 보드 켜기/끄기
position-transfer = 복사, 붙여넣기, 저장
look-choice = 색상과 언어
with-key = { $label } ({ $key })
exit = 끝내기
show-hint = 힌트
probability-map = 확률 지도
auto-play = 자동 플레이
open-at-cursor = 커서 칸 열기
mark-at-cursor = 커서 칸에 표시
review-last-game = 지난 게임 복기
watch-last-game = 지난 게임 다시 보기
save-position = 국면 저장 (.mine)
save-board = 보드 저장 (.mbf)
question-marks = 물음표 표시
zero-opening = 빈칸에서 시작
zoom-in = 확대
zoom-out = 축소
zoom-to-screen = 화면에 맞춤
classic-theme = 클래식
dark-theme = 다크
high-contrast-theme = 고대비
rules-and-keys = 규칙과 단축키
about = 정보
play-or-pause = 재생/일시 정지
step-back = 한 수 뒤로
step-forward = 한 수 앞으로
to-start = 처음으로
to-end = 끝으로
next-mistake = 다음 실수
back-to-game = 게임으로 복귀

back = 뒤로
next = 다음
review = 복기
try-from-here = 여기부터 재도전
right-of = 정답: { $right }/{ $all }
ok = 확인
cancel = 취소
close = 닫기

up-key = 위
down-key = 아래
nudge = 귀띔
faster = 빠르게
slower = 느리게
next-pause = 다음 긴 멈춤
save-replay = 리플레이 저장 (.evf)
ctrl-key = Ctrl
delete-key = Del
enter-key = Enter
space-key = Space
home-key = Home
end-key = End
arrow-keys = 방향키
move-cursor = 커서 이동
open-menus = 메뉴

rules-page = 규칙
mouse-page = 마우스
keys-page = 단축키
other-keys = 기타 단축키
sheet-of = { $number }/{ $all }쪽
mines-rules =
    지뢰가 없는 칸을 모두 열면 이기고, 지뢰를 열면 집니다. 첫 칸에는 지뢰가 없습니다.

    숫자는 주변 8칸에 있는 지뢰의 개수입니다. 깃발은 기억을 돕는 표시일 뿐입니다.

    힌트나 확률 지도를 쓴 승리는 "도움 받음" 순위에 오릅니다. 되돌리기, 재도전, 자동 플레이를 쓰면 연습 게임이 되어 순위에 오르지 않습니다.
mines-mouse =
    좌클릭하면 칸이 열립니다.

    우클릭이나 Ctrl+좌클릭을 하면 깃발이, 한 번 더 하면 물음표가 붙습니다.

    깃발이 다 채워진 숫자를 클릭하면 나머지 주변 칸이 열립니다. 가운데 버튼이나 양쪽 버튼으로도 되며, 이를 양클릭이라고 합니다.

    스마일을 누르면 새 게임이 시작됩니다.
about-text =
    retromines { $version }

    코치가 한 수씩 설명해 주는 고전 지뢰 찾기, 그리고 사목입니다.
