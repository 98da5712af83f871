red = 빨강
yellow = 노랑
blue = 파랑
green = 초록
column = { $column }열
column-is-full = { $column }열은 찼습니다. 다른 열을 고르세요.
how-to-go-on = V 키는 승부처 보기, F2 키는 재대결, U 키는 되돌리기입니다.
in-moves = { $length }수
columns-being-rated = 최선으로 둘 때의 열별 결과입니다. ? 표시는 아직 미확정입니다. H 키로 끕니다.
best-wins = { $column }열에 두면 상대가 어떻게 두든 { $length }수 만에 이깁니다. 테두리 친 열이 최선입니다.
best-draws = 필승의 열은 없지만 { $column }열에 두면 비길 수 있습니다. 테두리 친 열이 최선입니다.
best-defends = 상대가 완벽하면 어디에 두든 집니다. { $column }열이 가장 오래 버텨 { $length }수 만에 집니다.
review-this-game = 이 게임 복기
grading = 마지막 수부터 평가 중: { $done }/{ $moves }...
thrown-away = 날린 승리와 무승부: { $count }번.
with-oversights = { $sentence } 못 본 승리와 방어: { $count }번.
overlooked-win = { $column }열은 승리를 놓친 수입니다. { $needed }열이면 바로 이겼습니다.
overlooked-block = { $column }열은 위협을 못 본 수입니다. { $needed }열을 막아야 했습니다.
keeps-win = { $column }열은 필승을 유지합니다.
keeps-draw = { $column }열은 무승부를 지킵니다.
was-lost = { $column }열. 상대가 완벽하면 여기서는 어디에 두든 집니다.
win-to-draw = { $column }열은 이길 판을 비기게 만든 수입니다.
win-to-loss = { $column }열은 이길 판을 지게 만든 수입니다.
draw-to-loss = { $column }열은 비길 판을 지게 만든 수입니다.
with-better-column = { $sentence } { $better }열이 낫습니다. 수순: { $line }.
four-review-legend =
    보드는 수를 두기 직전의 모습입니다. 실제로 둔 열 위에는 그 뒤로 서로 최선으로 둘 때의 결과가 나옵니다.

    실수였다면 더 나은 열에 테두리가 생기고, 번호 붙은 동그라미가 이어질 수순을 보여 줍니다.

    타임라인의 높은 막대는 날린 승리나 무승부입니다. 회색 막대는 컴퓨터의 수입니다.

    T 키를 누르면 이 국면부터 이어 둡니다.
puzzles = 퍼즐
win-in = { $length }수 승리
missed-wins = 내가 놓친 승리
no-missed-wins = 최근 게임에는 놓친 빠른 승리가 없습니다.
puzzle-task = 내 돌은 빨강입니다. 노랑이 어떻게 두든 { $length }수 만에 사목을 만드세요.
last-puzzle-move = 내 돌은 빨강입니다. 사목을 완성하세요.
puzzle-slip = { $wrong }열은 { $length }수 필승이 아닙니다. 정답인 { $better }열에 두어 이유를 확인하세요.
puzzle-solved = 성공! 클릭이나 Enter 키로 넘어갑니다.
another-puzzle = 다른 퍼즐
harder-puzzle = 더 어렵게
connect-four = 사목
puzzles-title = 사목 - 퍼즐
four-replay-title = 사목 - 리플레이
four-title = 사목!
versus-computer-title = 컴퓨터 대전 - 게임
multiplayer-title = 2인 대전 - 게임
two-players = 2인용
single-player = 1인용
title-screen = 시작 화면
rematch = 재대결
drop-disc = 돌 놓기
move-menu = 착수
rate-columns = 열 평가

player = 플레이어 { $number }
computer = 컴퓨터
colour-of = { $player }의 돌 색
strength = 컴퓨터 실력
random = 무작위
easy-opponent = 쉬움
medium-opponent = 보통
hard-opponent = 어려움
perfect = 완벽
computer-begins = 컴퓨터 선공
start = 시작

turn-of = { $player } 차례
winner = { $player } 승리!
computer-wins = 컴퓨터 승리!
drawn = 무승부!
game-over = 게임 종료
wins-of = { $player }: { $wins }
draws = 무승부: { $count }
four-welcome = 상대보다 먼저 돌 네 개를 한 줄로 이으세요. 처음이라면 레슨에서 배워 보세요.
way-back = F4 키: 지뢰 찾기로 돌아가기
how-to-drop =
    열을 클릭하거나 1~7 키를 누르세요.
    H 키는 열 평가, U 키는 되돌리기입니다.
computer-thinks = 컴퓨터가 생각 중...
column-wins = 승
column-draws = 무
column-loses = 패
four-rules =
    일곱 열 중 하나에 번갈아 돌을 넣습니다. 돌은 맨 아래 빈자리로 떨어집니다.

    내 돌 네 개를 가로, 세로, 대각선 중 한 줄로 이으면 이깁니다. 그런 줄 없이 보드가 다 차면 무승부입니다.

    서로 완벽하게 두면 선공이 이깁니다.
