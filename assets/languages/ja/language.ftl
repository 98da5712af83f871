### Japanese. This translation was made by a model. Sentences are in です・ます, labels are nouns.
###
### tile = マス, covered tile = 閉じたマス, blank = 空白, mine = 地雷, flag = 旗, chord = 同時押し,
### board = 盤面, position = 局面, Easy/Medium/Hard = 初級/中級/上級, risk = 地雷率,
### guess = 運任せ, forced guess = 運ゲー, 50/50 = 二択, pattern = 定石, counting = 基本形,
### hole = 穴, overlap = 重なり, chain = 連鎖, mine count = 残り地雷数, opening = 空白地帯,
### the 2 on blue = 青地の2 (the ground, not the digit's colour), the blue tiles = 青のマス,
### nudge = 助言, review = 検討, replay = リプレイ, practice = 練習, drill = 特訓, workout = 課題,
### level = レベル, grade = 難度, rating = レート, yardstick = 基準,
### Connect Four = 四目並べ, disc = コマ, threat = リーチ, ring = 輪のマス (not 丸印: red discs bear a circle).
### A place is row first: 2行4列目. Avoid 遠, which looks like 速 in this font.

decimal-mark = .
percent-of = { $number }%
seconds-of = { $number }秒

two-sentences = { $first }{ $second }
list-goes-on = { $list }、{ $entry }
list-ends = { $list }、{ $entry }
