### Korean. This translation was made by a model.
###
### Statements end in 합니다, requests in 하세요, and labels are nouns. No particle that depends on
### the final sound follows a variable: a counter or a noun stands between, or a selector picks it.
###
### tile = 칸, covered tile = 닫힌 칸, mine = 지뢰, flag = 깃발, board = 보드, position = 국면,
### chord = 양클릭, guess = 찍기, risk = 위험 or 지뢰 확률, pattern = 패턴, counting = 개수 세기,
### hole = 구멍, practice game = 연습 게임, the opponents Easy/Medium/Hard = 쉬움/보통/어려움,
### overlap = 겹침, chain = 연쇄, mine count = 남은 지뢰, the 2 on blue = 파란 바탕의 2,
### Easy/Medium/Hard = 초급/중급/고급, nudge = 귀띔, review = 복기, replay = 리플레이,
### lesson = 레슨, workout = 훈련, drill = 연습, history = 전적, records = 기록, yardstick = 기준,
### Connect Four = 사목, disc = 돌, threat = 위협, column = 열, row = 행
### The button "Drill this" is 익히기, because the badge beside it reads 연습.

decimal-mark = .
percent-of = { $number }%
seconds-of = { $number }초

two-sentences = { $first } { $second }
list-goes-on = { $list }, { $entry }
list-ends = { $list }, { $entry }
