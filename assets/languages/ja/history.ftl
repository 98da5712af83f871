history = 履歴
history-title = retromines - 履歴
view-menu = 表示
games-page = ゲーム
bests-page = ベスト
trends-page = 推移
losses-page = 敗因
next-page = 次のページ
open-game = ゲームを検討
filter-by-level = レベルで絞る
filter-by-outcome = 結果で絞る
filter-by-flags = 旗の有無で絞る
filter-by-source = 入手元で絞る
sort-by-next = 次の列で並べ替え
reverse-order = 逆順にする
all-levels = 全レベル
all-outcomes = 結果：すべて
any-flags = 旗：すべて
with-flags = 旗あり
without-flags = 旗なし
all-sources = 入手元：すべて
played-here = ここでプレイ
imported-games = 取り込み
lost-games = 負け
drawn-games = 引分
given-up-games = 中止
date-column = 日付
board-column = 盤面
outcome-column = 結果
win-rate = 勝率
time-of-wins = クリアタイム
games-shown = ゲーム：{ $shown }/{ $all }件
no-games = 該当するゲームがありません。Ctrl+Oで他のソフトのリプレイを取り込めます。
how-to-browse = クリックかEnterで検討、列の見出しで並べ替えができます。3BV・3BV/s・IOEを指すと説明が出ます。
speed-of-wins = クリアの速さ（3BV/s、大きいほど良い）
about-bests = 通常の盤面での補助なしの勝ちです。クリックかEnterで検討します。
time-span = { $first }～{ $last }を同じゲーム数ずつ区切っています。レベルを1つ選ぶと同じ条件で比べられます。
nothing-to-chart = グラフには、練習以外で勝敗の付いたマインスイーパのゲームが必要です。
history-help =
    遊んだゲームと取り込んだゲームがすべてここにあります。上のボタンでページを選び、ゲームを絞り込みます。プレイヤーを選ぶまでは、一覧には全員の、他のページには自分のゲームが出ます。

    一覧はホイール、矢印、Page Up、Page Downで動かせます。

open = 開く
file-name = 名前：
import = 取り込み
import-folder = フォルダのリプレイを取り込む
imported = 履歴に追加{ $added }件、登録済み{ $known }件、失敗{ $refused }件。
