me = 나
no-name = 이름 없음
new-games-taken-in = 리플레이 폴더의 새 게임: { $games }판.
new-files-refused = 리플레이 폴더에서 읽지 못한 새 파일: { $files }개.
replay-folders = 리플레이 폴더
import-replays = 리플레이 가져오기
about-replay-folders = 시작할 때와 전적을 열 때마다 이 폴더들의 새 리플레이를 가져옵니다.
no-replay-folders = 아직 없습니다. Ctrl+O 키로 가져온 폴더는 여기에 등록되어 새 리플레이를 계속 가져옵니다.
forget-folder = 등록 해제
folder-is-remembered = 전적을 열 때마다 이 폴더의 새 리플레이를 가져옵니다.
are-these-yours = { $names ->
    [1] 직접 한 게임입니까?
   *[other] 이름이 { $names }개인데, 모두 직접 한 게임입니까?
} 내 게임만 전적의 기록과 연습 문제에 반영됩니다.
they-are-mine = 내 게임
not-mine = 아니요
games-are-yours = 이제 내 게임입니다. Y 키로 게임과 기록을, F5 키로 시간 분석을 봅니다.

players = 플레이어
players-menu = 플레이어
players-title = retromines - 플레이어
everyone = 모두
player-column = 플레이어
filter-by-player = 플레이어 필터
imported-name-column = 리플레이 속 이름
counts-as-column = 집계 이름
claim-name = 나로 지정
merge-name = 합치기
separate-name = 분리
show-their-games = 게임 목록 보기
count-of-names = 이름: { $count }개
about-players = 이름을 고르세요. "나로 지정"은 내 게임으로 삼고, "합치기"는 다른 이름에 더하며, "분리"는 둘 다 취소합니다. 목록은 Enter 키입니다.
choose-name-to-merge-into = 이제 "{ $name }"의 게임을 합쳐 넣을 이름을 클릭하세요.
no-imported-names = 가져온 게임이 없습니다. 여기서 한 게임은 늘 내 게임입니다.
no-game-of-mine = 조건에 맞는 내 게임이 없습니다. 가져온 게임이 내 것이면 "플레이어"에서 지정하세요. 다른 플레이어는 첫 필터로 봅니다.
players-help =
    여기서 한 게임은 내 게임입니다. 가져온 게임은 리플레이 속 이름을 따릅니다. 대소문자, 공백, 문장 부호만 다르면 같은 이름입니다.

    기록, 훈련, 내 실력에는 내 게임만 반영됩니다. 5승 이상인 플레이어는 누구든 "시간 분석"의 기준으로 삼을 수 있습니다.

manage-menu = 관리
remove-game = 게임 삭제
remove-shown = 목록의 게임 모두 삭제
restore-game = 게임 복원
restore-shown = 목록의 게임 모두 복원
undo-removal = 마지막 삭제 취소
show-removed = 삭제한 게임 표시
remove-button = 삭제
restore-button = 복원
games-removed = 게임 { $count }판을 삭제했습니다. U 키는 복원, X 키는 삭제한 게임 모두 보기입니다.
games-restored = { $count }판을 복원했습니다.
removed-shown = 삭제한 게임: { $shown }/{ $all }
about-removed-games = 이 게임들은 기록과 분석에서 빠지지만 리플레이는 보관됩니다.
no-removed-games = 조건에 맞는 게임이 없습니다.

records-page = 기록
by-three-bv-page = 3BV별
wins-row = 승리
best-time-row = 최고 기록
mean-of-last = 최근 { $count }승 평균
wins-under-row = 시간 내 승리
wins-under = { $seconds }초: { $count }
sum-of-levels = 세 난이도 최고 기록의 합: { $seconds }
no-sum-of-levels = 합계를 내려면 세 난이도 모두 이겨야 합니다.
about-records = 일반 보드에서 도움 없이 이긴 게임입니다. 세계 랭킹처럼 3BV가 초급 2, 중급 30, 고급 100 이상이어야 합니다.
about-bests-by-three-bv = 3BV별 가장 빠른 승리라서 어려운 보드도 기록이 됩니다. 클릭이나 Enter 키로 복기합니다.
win-rate-without-imports = 승률(가져온 게임은 패배가 거의 저장되지 않아 제외)
won-in-place = { $place ->
    [1] 승리! 내 { $wins }승 중 최고 기록입니다!
   *[other] 승리! 내 { $wins }승 중 { $place }번째로 빠릅니다.
}
won-too-easily = 승리! 다만 3BV { $least } 미만은 운이 너무 좋은 보드라 순위에서 빠집니다.
