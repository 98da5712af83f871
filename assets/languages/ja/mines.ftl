figures-caption = データ
show-live-figures = データを表示
clicks-and-path = クリック（左+右+同時押し）：{ $clicks } · 移動{ $path }
time = タイム
estimated-time = 予想タイム
clicks-by-kind = 左+右+同時押し
effective-clicks = 有効クリック
ioe = 効率（IOE）
path = 移動量（px）
zini = ZiNi/人間ZiNi
openings-and-islands = 空白地帯/島
classic-beginner = Windows XPの初級：9×9、10個
minesweeper = マインスイーパ
easy = 初級
medium = 中級
hard = 上級
custom = カスタム
custom-board = カスタム盤面
level-title = マインスイーパ - { $level }
level-and-state-title = マインスイーパ - { $level } - { $state }
title-won = 勝ち
title-lost = 負け
title-paused = 一時停止
title-replay = リプレイ

choose-level = レベルの選択
board-size = { $width }×{ $height }、地雷{ $mines }個
largest-board = 最大{ $side }×{ $side }
custom-limits = 一辺は{ $least }～{ $most }マス、地雷は{ $mines }個までです。
width = 幅
height = 高さ
mines = 地雷
width-range = 幅は{ $least }～{ $most }の数にしてください。
height-range = 高さは{ $least }～{ $most }の数にしてください。
mines-range = この大きさでは地雷は{ $least }～{ $most }個です。

flags = 旗{ $placed }/{ $mines }
no-guess = 運ゲーなし
assisted = 補助あり
auto-playing = 自動プレイ
practice = 練習
welcome =
    左クリックで開き、右クリックで旗を立てます。
    Hでヒントが出ます。
with-invitation = { $news }{ $invitation }
practice-does-not-rank = このゲームは練習なので順位は付きません。
go-on-from-here = ここから練習として続けます。困ったら「コーチ→助言」をどうぞ。
same-mines-again = 同じ配置での練習です。✓は前回最初に開いたマスなので安全です。
paused = 一時停止中
how-to-resume = 一時停止中です。Pか盤面のクリックで再開します。
won = クリア！
won-after-stops = { $count ->
    [1] クリア！コーチに1回止められました。次は0回を目指しましょう！
   *[other] クリア！コーチに{ $count }回止められました。次は減らしましょう！
}
game-figures = { $time } · 3BV { $solved } · { $rate } 3BV/s · クリック{ $clicks } · 効率{ $efficiency }
time-and-share = { $time } · 安全マスの{ $share }を開きました
time-and-clicks = { $time } · { $clicks }クリック
time-and-spare-clicks = { $time } · { $clicks }クリック（旗なしの最少は{ $fewest }）
mines-saved-later = 地雷入りの盤面の保存やリンクのコピーは、ゲーム終了後にできます。

no-guess-explained = 運ゲーなし盤面では、いつも数字から安全なマスがわかります。
no-guess-off = オフ：運ゲーあり
any-grade = 難度指定なし
no-guess-footnote = 難所とは、3つ以上の数字か残り地雷数が必要な所です。Gでオン・オフを切り替えます。
no-guess-next = 次のゲームから運ゲーなしになります。F2で始めます。
ordinary-next = 次のゲームから通常の盤面に戻ります。
dealing = 運ゲーのない盤面を探しています…
no-fair-board-title = 該当する盤面なし
no-fair-board = この大きさと地雷数では、論理だけで解ける盤面が見つかりませんでした。
search-again = もう一度探す
play-ordinary-board = 通常の盤面で遊ぶ
change-grade = 難度を変更…
change-board = 盤面を変更…
no-board-of-grade = この大きさと地雷数では難度{ $grade }の盤面が見つかりませんでした。

grade-badge = 難度{ $grade }
grade-counting = 難度1/4：数字を1つずつ見る
grade-two-numbers = 難度2/4：2つの数字を合わせて見る
grade-few-stalls = 難度3/4：難所が1～2か所
grade-many-stalls = 難度4/4：難所が3か所以上
first-real-game-begins = 実戦です！好きなマスをクリックしましょう。今後の盤面は基本形だけで解けます。難しくするには「設定→運ゲーなし盤面」へ。

days-board = 今日の盤面
days-board-title = 日替わり盤面
days-board-begins =
    今日の全員共通の盤面で、運ゲーはありません。✓のマスから始めます。
    { $grade }
begin-on-marked-tile = この盤面は✓のマスから始めます。安全なので、まずそこを開きましょう。
days-board-goes-on = 毎日クリアすると連続記録になります。安全なマスは必ずあり、再挑戦もできます。
days-board-cleared = { $days ->
    [1] 今日の盤面をクリア！明日もクリアすれば連続記録です。
   *[other] 今日の盤面をクリア！{ $days }日連続です！
}
earlier-days-board-cleared = クリア！始めた日の記録になります。今日の盤面は別にあります。
days-board-auto-played = 自動プレイを使ったので、連続記録には入りません。
auto-play-forfeits = 自動プレイを使った回は連続記録に入りません。入れるには「ゲーム→同じ盤面で再挑戦」へ。

coached-play = コーチ付き
coached-play-is-on = コーチ付き：安全なマスがあるのに運任せで開くと止められます。練習なので順位は付きません。
coached-play-is-off = コーチ付きはオフです。
coached-play-in-short = コーチ付きです。
coached-unproven = 待って！そこは地雷かもしれません。確実に安全なマスが他にあります。
coached-unproven-chord = 待って！その数字の周りに根拠のない旗があり、枠のマスは地雷かもしれません。
coached-mine = 待って！そこは数字から地雷とわかります。他を試しましょう。
coached-mine-by-chord = 待って！その数字の周りに間違った旗があり、枠のマスは地雷です。
coached-flagged-safe = 注意！そこは数字から安全とわかるので、その旗は間違いです。
coached-forced-guess = 安全なマスがないので、妥当な運任せです。
coached-unavoidable-guess = 妥当な運任せです。どの数字が出ても見分けられないマスでした。
