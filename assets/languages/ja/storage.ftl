date-format = %Y/%m/%d
rankings = ランキング
without-help = 補助なし
no-times-yet = 記録はありません。
imports-rank-in-history = 取り込んだゲームの記録は履歴にあります。
new-best-time = 新記録
name-question = { $time }でランクインです。名前を入力してください。
anonymous = 匿名

statistics = 統計
played = プレイ数
won-count = 勝ち
streak = 連勝
best-streak = 最多連勝
recent-times = 最近のクリアタイム

work-failed = retrominesの内部で問題が起き、実行できませんでした。
saved = 保存完了
saved-as =
    保存先：
    { $path }
not-saved = 保存失敗
time-not-saved = タイムを保存できませんでした。{ $why }
time-not-saved-yet = タイムはまだランキングに入っていません。{ $why }retrominesを起動したままにすれば、解消しだい登録されます。
not-saved-yet = { $why }このまま遊べます。保存は再試行されます。
all-saved = すべて保存できました。
folder-is-busy = 別のretrominesがデータフォルダを使用中です。
games-left-to-review = 特訓用の検討待ちのゲーム：{ $count }件。
rebuilt = 記録が壊れていたため、履歴から作り直しました。古いファイルの退避先：{ $path }
no-folder = 保存先がありません。RETROMINES_DATA_DIRの設定が必要です。
damaged = { $path }は破損・欠落・サイズ超過か、別の種類のファイルです。
kept-aside = 壊れたファイルの退避先：{ $path }
newer = { $path }は新しい版のものなので、変更しません。
unreadable = { $path }を読めません：{ $cause }。
unwritable = { $path }に書けません：{ $cause }。
missing = 見つかりません
disk-full = ディスクが満杯です
wrong-kind = フォルダのはずがファイルか、その逆です
not-allowed = アクセスできません
