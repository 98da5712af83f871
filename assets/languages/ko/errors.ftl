system-error = 시스템 메시지 "{ $words }"
not-a-file = 일반 파일이 아닙니다
file-empty = 파일이 비어 있습니다
file-of-unknown-kind = 리플레이, 지뢰 배치, 국면이 아니고 PNG, JPEG, BMP, GIF, WebP 이미지도 아닙니다
impossible-width = 너비는 { $least }부터 { $most }까지여야 합니다
impossible-height = 높이는 { $least }부터 { $most }까지여야 합니다
impossible-total = 이 크기의 보드는 지뢰가 { $least }개부터 { $most }개까지여야 합니다

error-on-line = { $line }번째 줄: { $cause }
line-too-long = 너무 깁니다. 한 줄은 최대 { $limit }바이트입니다
position-only-filler = 국면과 무관한 줄이 { $limit }줄을 넘습니다
position-not-found = 국면을 찾지 못했습니다. 국면은 30x16x99처럼 너비x높이x지뢰 헤더로 시작합니다
position-without-total = 헤더에 지뢰 수가 없습니다. 30x16x99처럼 너비x높이x지뢰 형식으로 쓰세요
position-missing-rows = 국면이 { $height }행 중 { $found }행에서 끝납니다
position-extra-row = 이 행은 헤더에 적힌 { $height }행을 넘어섭니다
position-row-length = 이 행은 { $found }칸인데 보드의 너비는 { $width }칸입니다
position-unknown-symbol = { $symbol } 문자는 칸이 아닙니다. 숫자는 0~8, 닫힌 칸은 H, 깃발은 F로 쓰세요
position-reduced = { $symbol } 문자는 숫자에서 깃발 수를 뺀 파일에 쓰입니다. 원래 숫자로 저장하세요
position-unclear-dot = 여기서는 '.' 문자가 0인지 닫힌 칸인지 알 수 없습니다. 빈칸은 0, 닫힌 칸은 H로 쓰세요
position-without-header = 헤더가 없습니다. 맨 위에 너비x높이x지뢰 헤더를 넣거나 --mines 옵션을 주세요
position-second = 국면은 하나여야 하는데 여기서 두 번째 국면이 시작됩니다
shared-too-large = 너무 큽니다. 공유 보드는 최대 { $limit }kB입니다
shared-not-dealt = 이 게임 ID에는 지뢰가 없습니다. 첫 클릭을 한 뒤 Game > Specific에서 ID를 복사하세요
shared-length = 이 크기의 보드는 지뢰 정보가 { $expected }자여야 하는데 { $found }자입니다
shared-letter = { $letter } 문자는 지뢰 정보에 쓸 수 없습니다
shared-size = 링크의 b= 값이 1, 2, 3도 아니고 너비와 높이도 아닙니다
shared-first-tile = 게임 ID의 첫 칸이 지뢰이거나 보드 밖에 있습니다
shared-symbol = { $symbol } 문자는 칸이 아닙니다
shared-header = 행, 열 또는 지뢰 수가 헤더와 다릅니다
shared-number = { $place }의 숫자가 주변 지뢰와 맞지 않습니다

first-of-set = 파일에 든 게임 { $games }판 중 첫 판입니다. 모두 보려면 파일을 가져오세요.
own-replay-damaged = retromines 리플레이지만 손상되었거나, 잘렸거나, 너무 큽니다
own-replay-newer = 더 새로운 버전의 retromines에서 만든 파일입니다
replay-too-large = 리플레이치고 너무 큽니다. 한도는 { $limit }MB입니다
replay-of-unknown-kind = 지원하는 리플레이(EVF, AVF, RMV, MVF, RAWVF, 자체 형식)가 아니거나 손상되었습니다
replay-broken = { $format } 형식으로 보이지만 { $cause }
replay-broken-in-set = 묶음의 { $game }번째 게임을 읽을 수 없습니다: { $cause }
part-of-replay = { $part ->
    [width] 너비
    [height] 높이
    [mines] 지뢰 수
    [tile-size] 칸 크기
    [layout] 지뢰 배치
    [events] 이벤트 목록
   *[header] 헤더
}
replay-cut-short = { part-of-replay } 부분에서 잘렸습니다
replay-damaged = { part-of-replay } 부분이 없거나 손상되었습니다
replay-unknown-version = 알 수 없는 버전({ $version })입니다
replay-unknown-event = 알 수 없는 { $code }번 이벤트가 있습니다
replay-impossible-board = 있을 수 없는 보드입니다: { $cause }
replay-wrong-mines = 지뢰가 중복되거나, 보드 밖에 있거나, 적힌 개수와 다릅니다
replay-recursive = 재귀 양클릭이나 재귀 깃발을 쓴 게임이라 재생할 수 없습니다
replay-too-many-clicks = 클릭이 너무 많습니다. 한도는 한 판에 { $limit }번입니다
replay-too-many-samples = 마우스 위치 기록이 너무 많습니다. 한도는 { $limit }개입니다
replay-too-long = 너무 깁니다. 한도는 { $limit }일입니다
replay-without-move = 열린 칸이 하나도 없습니다
