date-format = %Y-%m-%d
rankings = 최고 기록
without-help = 도움 없음
no-times-yet = 기록이 없습니다.
imports-rank-in-history = 가져온 게임의 기록은 전적에 있습니다.
new-best-time = 신기록
name-question = { $time } 기록으로 순위에 올랐습니다. 이름을 입력하세요.
anonymous = 익명

statistics = 통계
played = 게임 수
won-count = 승리
streak = 연승
best-streak = 최다 연승
recent-times = 최근 클리어 시간

work-failed = retromines 내부에 문제가 생겨 작업을 마치지 못했습니다.
saved = 저장 완료
saved-as =
    저장 위치:
    { $path }
not-saved = 저장 실패
time-not-saved = 기록을 저장하지 못했습니다. { $why }
time-not-saved-yet = 기록이 아직 순위에 오르지 않았습니다. { $why } retromines를 켜 두면 문제가 풀리는 대로 기록됩니다.
not-saved-yet = { $why } 계속 플레이해도 됩니다. 저장은 다시 시도합니다.
all-saved = 이제 모두 저장되었습니다.
folder-is-busy = 다른 retromines가 데이터 폴더를 쓰고 있습니다.
games-left-to-review = 연습 문제를 위해 복기할 게임이 { $count }판 남았습니다.
rebuilt = 기록이 손상되어 전적을 바탕으로 복구했습니다. 이전 파일은 따로 보관했습니다: { $path }
no-folder = 데이터 폴더 없음: RETROMINES_DATA_DIR을 설정하세요.
damaged = { $path } 파일은 손상되었거나, 잘렸거나, 너무 크거나, 종류가 다릅니다.
kept-aside = 손상된 파일을 따로 보관했습니다: { $path }
newer = { $path } 파일은 더 새로운 버전의 것이라 그대로 둡니다.
unreadable = { $path } 읽기 실패: { $cause }.
unwritable = { $path } 쓰기 실패: { $cause }.
missing = 파일이나 폴더 없음
disk-full = 디스크 공간 부족
wrong-kind = 폴더 자리에 파일이 있거나 그 반대입니다
not-allowed = 접근 권한 없음
