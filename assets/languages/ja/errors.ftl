system-error = システムからのエラーは「{ $words }」です
not-a-file = 通常のファイルではありません
file-empty = ファイルが空です
file-of-unknown-kind = リプレイ・配置・局面でも、PNG・JPEG・BMP・GIF・WebPの画像でもありません
impossible-width = 幅は{ $least }～{ $most }である必要があります
impossible-height = 高さは{ $least }～{ $most }である必要があります
impossible-total = この大きさの盤面に置ける地雷は{ $least }～{ $most }個です

error-on-line = { $line }行目：{ $cause }
line-too-long = 長すぎます。1行は{ $limit }バイトまでです
position-only-filler = 局面を含まない行が{ $limit }行を超えています
position-not-found = 局面が見つかりません。局面は30x16x99のような「幅x高さx地雷数」のヘッダーで始まります
position-without-total = ヘッダーに地雷の総数がありません。30x16x99のように「幅x高さx地雷数」と書いてください
position-missing-rows = 局面が{ $height }行中{ $found }行で終わっています
position-extra-row = この行は、ヘッダーにある{ $height }行を超えています
position-row-length = この行は{ $found }マスですが、盤面の幅は{ $width }です
position-unknown-symbol = { $symbol }はマスを表しません。数字は0～8、閉じたマスはH、旗はFで書いてください
position-reduced = { $symbol }は、数字から旗の数を引いたファイルの記号です。元の数字のままで保存してください
position-unclear-dot = ここの「.」は0とも閉じたマスとも読めます。0かHで書いてください
position-without-header = ヘッダーがありません。先頭に「幅x高さx地雷数」を加えるか、--minesを指定してください
position-second = ここから2つ目の局面が始まりますが、読める局面は1つだけです
shared-too-large = 大きすぎます。共有する盤面は{ $limit }kBまでです
shared-not-dealt = このゲームIDには地雷の配置がありません。最初のクリックの後に「Game→Specific」からIDをコピーしてください
shared-length = この大きさの盤面では地雷の配置は{ $expected }文字ですが、{ $found }文字あります
shared-letter = { $letter }は地雷の配置には使えない文字です
shared-size = リンクのb=が、1・2・3でも幅と高さでもありません
shared-first-tile = ゲームIDの最初のマスが地雷か、盤面の外です
shared-symbol = { $symbol }はマスを表しません
shared-header = 行・列・地雷の数のどれかがヘッダーと合いません
shared-number = { $place }の数字が周りの地雷と合いません

first-of-set = このファイルには{ $games }ゲームあり、これは最初のものです。取り込むとすべて見られます。
own-replay-damaged = retrominesのリプレイですが、壊れているか、途中で切れているか、大きすぎます
own-replay-newer = 新しいバージョンのretrominesのものです
replay-too-large = リプレイとしては大きすぎます。上限は{ $limit }MBです
replay-of-unknown-kind = 対応する形式（EVF・AVF・RMV・MVF・RAWVF・独自形式）のリプレイでないか、壊れています
replay-broken = { $format }形式のようですが、{ $cause }
replay-broken-in-set = セットの{ $game }ゲーム目を読めません：{ $cause }
part-of-replay = { $part ->
    [width] 幅
    [height] 高さ
    [mines] 地雷数
    [tile-size] マスの大きさ
    [layout] 配置
    [events] イベント一覧
   *[header] ヘッダー
}
replay-cut-short = { part-of-replay }の途中で切れています
replay-damaged = { part-of-replay }がないか、壊れています
replay-unknown-version = バージョン{ $version }には対応していません
replay-unknown-event = イベント{ $code }には対応していません
replay-impossible-board = 盤面が成り立ちません：{ $cause }
replay-wrong-mines = 地雷が重複しているか、盤面の外にあるか、数が合いません
replay-recursive = 連鎖式の同時押しや旗を使ったゲームなので、再生できません
replay-too-many-clicks = クリックが多すぎます。上限は1ゲーム{ $limit }回です
replay-too-many-samples = マウスの記録点が多すぎます。上限は{ $limit }個です
replay-too-long = 時間が長すぎます。上限は{ $limit }日です
replay-without-move = マスが1つも開かれていません
