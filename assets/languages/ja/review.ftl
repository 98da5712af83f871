lost = 負け：そこは地雷でした。
lost-by-bad-luck = 不運な負け：安全なマスはなく、地雷率{ $risk }は最小でした。
lost-as-hinted = 不運な負け：安全なマスはなく、ヒントもこの地雷率{ $risk }の手を選びます。
lost-by-fair-guess = 不運な負け：安全なマスはなく、地雷率{ $risk }は妥当な選択でした。
lost-by-poor-guess = 損な運任せで負け：地雷率{ $risk }の手で勝機の{ $share }を失いました。
lost-by-poor-guess-roughly = 損な運任せで負け：地雷率{ $risk }の手で勝機の約{ $share }を失いました。
lost-unavoidably = 不運な負け：他をどう開いても避けられない、地雷率{ $risk }の運ゲーでした。
lost-needlessly-framed = 防げた負け：緑の枠のマスが安全なのに、地雷率{ $risk }のマスを開きました。
lost-needlessly-at = 防げた負け：{ $row }行{ $column }列目が安全なのに、地雷率{ $risk }のマスを開きました。
lost-by-blunder = 防げた負け：数字からわかる地雷でした。
lost-to-framed-flag = 防げた負け：赤い枠の旗が間違ったまま同時押ししました。
lost-to-flag-at = 防げた負け：{ $row }行{ $column }列目の旗が間違ったまま同時押ししました。

safe-move = 安全。
best-guess = 運ゲー（地雷率{ $risk }）：最善の選択です。
unavoidable-guess = 運ゲー（地雷率{ $risk }）：他をどう開いても確定しないので、後回しにしても同じです。
fair-guess = 運ゲー（地雷率{ $risk }）：妥当な選択です。
poor-guess = 損な運任せ（地雷率{ $risk }）：勝機の{ $share }を失いました。
poor-guess-roughly = 損な運任せ（地雷率{ $risk }）：勝機の約{ $share }を失いました。
with-orange-hint = { $sentence }ヒントの手はオレンジのマスです。
with-hint-at = { $sentence }ヒントなら{ $row }行{ $column }列目を選びます。
needless-guess-ticked = 不要な運任せ（地雷率{ $risk }）：✓が安全でした。
needless-guess-at = 不要な運任せ（地雷率{ $risk }）：{ $row }行{ $column }列目が安全でした。
blunder = 見落とし：数字からわかる地雷でした。
blunder-by-chord = 見落とし：旗の間違いで同時押しが地雷を開きました。
with-missed = { $sentence }定石：{ $pattern }。
ungraded = 評価なし：この局面は計算に時間がかかりすぎます。
numbered-move = （{ $number }手目）{ $sentence }
blunders-in = 見落とし：{ $pattern }
needless-guesses = 不要な運任せ
poor-guesses = 損な運任せ
wrong-chords = 同時押しミス
lost-by-opening-gamble = 序盤の連打で負け：速さをねらい、地雷率{ $risk }のマスを開きました。
opening-gamble = 序盤の連打（地雷率{ $risk }）：開始2秒以内なら、速さのための妥当なリスクです。
opening-gambles = 序盤の連打
bad-luck = 不運
no-mistakes = ノーミスです。
no-pauses = このゲームに長考はありません。
count-of-blunders = 見落とし{ $count }回。
count-of-needless-guesses = 不要な運任せ{ $count }回。
count-of-poor-guesses = 損な運任せ{ $count }回。
count-of-guesses = 運任せ{ $count }回（生き残る確率は{ $chance }）。
count-of-ungraded = 評価なし{ $count }手。
mistakes-in-game = { $count ->
    [0] このゲームはノーミスです。
   *[other] このゲームのミスは{ $count }回です。
}
mistakes-come-back = こうしたミスは毎日の課題で復習できます。
how-to-watch = ▶で再生します。
with-way-to-next-mistake = { $verdict }「!」ボタンで次のミスへ。
first-mistake = 最初のミス
try-from-here-button = 再挑戦
drill-mistake-button = 特訓
drill-mistake = このミスを特訓
playing-at = { $speed }倍速で再生中です。上下キーで速さを変え、Spaceで止めます。
timeline-legend =
    タイムラインの棒はマスを開いた手で、高いほど悪手です。長考は上から下がる棒です。クリックやドラッグで移動できます。

    停止中の盤面は、カーソル位置の手の直前です。Hで見落とした手の解説、Mで地雷率が出ます。Tでそこから続きを遊べます。

    Jで次のミス、Kで次の長考へ進みます。
no-replay = 表示できるリプレイがありません。

figures-tab = データ
board-tab = 3BV？
speed-tab = STNB？
clicks-tab = IOE・ZiNi？
about-three-bv = 3BVは、旗なしでクリアするのに必要な最少クリック数です。大きいほど手間がかかります。
about-solved-three-bv = 負けたときの12/30は、その30回のうち12回まで進んだという意味です。
about-openings-and-islands = 空白地帯は1クリックで開く空白の広がりです。島は、空白地帯では開かない数字のまとまりです。
about-speed = 3BV/sは速さで、必要なクリックを1秒に何回こなしたかを表します。大きいほど良い値です。
about-stnb = STNBは、初級・中級・上級で共通の速さの指標です。大きいほど良い値です。
about-estimated-time = 予想タイムは、その速さで最後まで解いた場合のタイムです。
about-ioe = IOEは効率で、3BV÷クリック数です。1ならとても良く、同時押しで1を超えることもできます。
about-zini = ZiNiは、旗と同時押しを使った最少クリック数の推定です。人間ZiNiは、より人に近い手順で数えます。
about-effective-clicks = 有効クリックは、盤面に変化があったクリックです。
