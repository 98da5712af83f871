red = 赤
yellow = 黄
blue = 青
green = 緑
column = { $column }列目
column-is-full = { $column }列目は満杯です。他の列をどうぞ。
how-to-go-on = Vで勝負の分かれ目を見られます。F2で再戦、Uで一手戻します。
in-moves = { $length }手
columns-being-rated = 最善を尽くした場合の各列の結果です。？は未確定です。Hで消せます。
best-wins = { $column }列目なら、相手がどう打っても{ $length }手で勝てます。枠付きが最善の列です。
best-draws = 必勝の列はありませんが、{ $column }列目なら引き分けです。枠付きが最善の列です。
best-defends = 相手が最善ならどの列も負けです。最も粘れるのは{ $column }列目で、{ $length }手で負けます。
review-this-game = この対局を検討
grading = 最後の手から順に評価中：{ $done }/{ $moves }…
thrown-away = 逃した勝ち・引き分け：{ $count }回。
with-oversights = { $sentence }勝ち手・防御の見落とし：{ $count }回。
overlooked-win = { $column }列目は勝ちの見落としです。{ $needed }列目ならすぐ勝てました。
overlooked-block = { $column }列目はリーチの見落としです。{ $needed }列目を防ぐべきでした。
keeps-win = { $column }列目で勝ちを保ちます。
keeps-draw = { $column }列目で引き分けを保ちます。
was-lost = { $column }列目です。相手が最善なら、ここはどの列も負けです。
win-to-draw = { $column }列目で勝ちが引き分けになります。
win-to-loss = { $column }列目で勝ちが負けになります。
draw-to-loss = { $column }列目で引き分けが負けになります。
with-better-column = { $sentence }正着は{ $better }列目（手順：{ $line }）です。
four-review-legend =
    盤面はその手の直前の状態です。打った列の上には、そこから最善を尽くした場合の結果が出ます。

    ミスの場合は、より良い列に枠が付き、番号付きの丸でその後の進行例を示します。

    タイムラインの高い棒は、勝ちや引き分けを逃した手です。灰色の棒はCPUの手です。

    Tで表示中の局面から続きを遊べます。
puzzles = パズル
win-in = { $length }手で勝ち
missed-wins = 自分が逃した勝ち
no-missed-wins = 最近の対局で逃した短手数の勝ちはありません。
puzzle-task = あなたは赤です。黄がどう打っても{ $length }手で4つ並べましょう。
last-puzzle-move = あなたは赤です。4つ並べましょう。
puzzle-slip = { $wrong }列目では{ $length }手で勝ちきれません。正解の{ $better }列目に打って確かめましょう。
puzzle-solved = 正解！クリックかEnterで次へ進みます。
another-puzzle = 別のパズル
harder-puzzle = 難しく
connect-four = 四目並べ
puzzles-title = 四目並べ - パズル
four-replay-title = 四目並べ - リプレイ
four-title = 四目並べ！
versus-computer-title = CPU対戦 - 対局
multiplayer-title = 2人対戦 - 対局
two-players = 2人で遊ぶ
single-player = 1人で遊ぶ
title-screen = タイトル画面
rematch = 再戦
drop-disc = コマを落とす
move-menu = 着手
rate-columns = 各列を評価

player = プレイヤー{ $number }
computer = CPU
colour-of = { $player }の色
strength = CPUの強さ
random = ランダム
easy-opponent = 弱い
medium-opponent = 普通
hard-opponent = 強い
perfect = 最強
computer-begins = CPUが先手
start = 開始

turn-of = { $player }の番
winner = { $player }の勝ち！
computer-wins = CPUの勝ち！
drawn = 引き分け！
game-over = 対局終了
wins-of = { $player }：{ $wins }
draws = 引分：{ $count }
four-welcome = 相手より先に4つ並べましょう。初めての方はレッスンで学べます。
way-back = F4でマインスイーパに戻ります。
how-to-drop =
    列をクリックするか、1～7を押します。
    Hで各列を評価、Uで一手戻します。
computer-thinks = CPUが考えています…
column-wins = 勝ち
column-draws = 引分
column-loses = 負け
four-rules =
    7つの列のどれかに、交互にコマを落とします。コマは一番下の空きマスまで落ちます。

    自分のコマがたて・よこ・ななめに4つ並べば勝ちです。並ばずに盤面が埋まると引き分けです。

    最善を尽くせば先手が勝ちます。
