game-menu = ゲーム
coach-menu = コーチ
options-menu = 設定
help-menu = ヘルプ
replay-menu = 再生

new-game = 新規
retry = 同じ盤面で再挑戦
drill-this-button = 特訓
why-not-button = なぜダメ？
new-game-button = 新規ゲーム
review-button = 検討
try-again-button = 再挑戦
pause = 一時停止
undo = 一手戻す
with-dialog = { $label }…
no-guess-boards = 運ゲーなし盤面
no-guess-on-or-off = 運ゲーなしの切り替え
position-transfer = コピー・貼り付け・保存
look-choice = 配色と言語
with-key = { $label }（{ $key }）
exit = 終了
show-hint = ヒント
probability-map = 確率マップ
auto-play = 自動プレイ
open-at-cursor = カーソル位置を開く
mark-at-cursor = カーソル位置に印
review-last-game = 前のゲームを検討
watch-last-game = 前のゲームを再生
save-position = 局面を保存（.mine）
save-board = 盤面を保存（.mbf）
question-marks = ？マーク
zero-opening = 空白マスから開始
zoom-in = 拡大
zoom-out = 縮小
zoom-to-screen = 画面に合わせる
classic-theme = 標準
dark-theme = ダーク
high-contrast-theme = 高コントラスト
rules-and-keys = ルールと操作
about = バージョン情報
play-or-pause = 再生・一時停止
step-back = 一手戻る
step-forward = 一手進む
to-start = 最初へ
to-end = 最後へ
next-mistake = 次のミス
back-to-game = ゲームに戻る

back = 戻る
next = 次へ
review = 検討
try-from-here = ここから再挑戦
right-of = 正解：{ $right }/{ $all }
ok = OK
cancel = キャンセル
close = 閉じる

up-key = 上キー
down-key = 下キー
nudge = 助言
faster = 速く
slower = 遅く
next-pause = 次の長考
save-replay = リプレイを保存（.evf）
ctrl-key = Ctrl
delete-key = Del
enter-key = Enter
space-key = Space
home-key = Home
end-key = End
arrow-keys = 矢印
move-cursor = カーソル移動
open-menus = メニュー

rules-page = ルール
mouse-page = マウス
keys-page = キー
other-keys = その他のキー
sheet-of = { $number }/{ $all }ページ
mines-rules =
    地雷のないマスをすべて開けば勝ち、地雷を開くと負けです。最初のマスは必ず安全です。

    数字は、周りの8マスにある地雷の数です。旗は覚えておくための目印です。

    ヒントや確率マップを使った勝ちは「補助あり」の記録になります。一手戻す・再挑戦・自動プレイを使うと練習になり、順位は付きません。
mines-mouse =
    左クリックでマスを開きます。

    右クリック（またはCtrl+左クリック）で旗、もう一度で？マークが付きます。

    旗がそろった数字をクリックすると、周りの残りのマスが開きます（同時押し）。中ボタンや左右両方のボタンでも同じです。

    顔のボタンで新しいゲームを始めます。
about-text =
    retromines { $version }

    手の理由を教えるコーチが付いた、昔ながらのマインスイーパと、四目並べです。
