me = 自分
no-name = 名前なし
new-games-taken-in = リプレイフォルダの新しいゲーム：{ $games }件。
new-files-refused = リプレイフォルダの読めなかった新規ファイル：{ $files }件。
replay-folders = リプレイフォルダ
import-replays = リプレイ取り込み
about-replay-folders = これらのフォルダの新しいリプレイは、起動時と履歴を開くときに取り込まれます。
no-replay-folders = まだありません。Ctrl+Oで取り込んだフォルダはここに登録され、新しいリプレイも取り込まれます。
forget-folder = 解除
folder-is-remembered = このフォルダの新しいリプレイは、履歴を開くたびに取り込まれます。
are-these-yours = { $names ->
    [1] あなた自身のゲームですか？
   *[other] すべてあなた自身のゲームですか？名前が{ $names }種類あります。
}履歴の記録や特訓に使うのは自分のゲームだけです。
they-are-mine = 自分のです
not-mine = いいえ
games-are-yours = 自分のゲームにしました。Yで一覧と記録、F5で時間の分析を見られます。

players = プレイヤー
players-menu = プレイヤー
players-title = retromines - プレイヤー
everyone = 全員
player-column = 名前
filter-by-player = プレイヤーで絞る
imported-name-column = リプレイ内の名前
counts-as-column = 集計先
claim-name = これは自分
merge-name = 統合
separate-name = 分離
show-their-games = ゲームを表示
count-of-names = 名前：{ $count }件
about-players = 名前を選びます。「これは自分」で自分のゲームにし、「統合」で別の名前にまとめ、「分離」で元に戻します。Enterで一覧が出ます。
choose-name-to-merge-into = 「{ $name }」の統合先の名前をクリックしてください。
no-imported-names = 取り込んだゲームはありません。ここで遊んだ分は常に自分のものです。
no-game-of-mine = 該当する自分のゲームがありません。取り込み分は「プレイヤー」で自分のものにできます。左端のフィルタで他の人を見られます。
players-help =
    ここで遊んだゲームは自分のものです。取り込んだゲームはリプレイ内の名前で分けます。大文字と小文字、空白、記号の違いは無視します。

    記録・課題・上達度に使うのは自分のゲームだけです。5勝以上のプレイヤーは「時間の分析」の基準にできます。

manage-menu = 管理
remove-game = ゲームを削除
remove-shown = 表示中をすべて削除
restore-game = ゲームを復元
restore-shown = 表示中をすべて復元
undo-removal = 直前の削除を取り消す
show-removed = 削除したゲームを表示
remove-button = 削除
restore-button = 復元
games-removed = { $count }件削除しました。Uで元に戻せます。削除済みの一覧はXで見られます。
games-restored = { $count }件復元しました。
removed-shown = 削除済み：{ $shown }/{ $all }件
about-removed-games = これらは記録や分析には入りませんが、リプレイは残ります。
no-removed-games = 該当する削除済みゲームはありません。

records-page = 記録
by-three-bv-page = 3BV別
wins-row = 勝ち数
best-time-row = ベスト
mean-of-last = 直近{ $count }勝の平均
wins-under-row = 各秒数を切った回数
wins-under = { $seconds }秒：{ $count }
sum-of-levels = 3つのレベルのベストタイム合計：{ $seconds }
no-sum-of-levels = 合計タイムは、3つのレベルすべてで勝つと出ます。
about-records = 通常の盤面での補助なしの勝ちです。世界ランキングと同じく、3BVが初級は2、中級は30、上級は100以上必要です。
about-bests-by-three-bv = 3BVごとの最速記録なので、難しい盤面でも記録をねらえます。クリックかEnterで検討します。
win-rate-without-imports = 勝率（負けがほぼ保存されていない取り込み分を除く）
won-in-place = { $place ->
    [1] クリア！{ $wins }勝中のベストタイムです！
   *[other] クリア！タイムは{ $wins }勝中{ $place }位です。
}
won-too-easily = クリア！ただし3BVが{ $least }未満の盤面は簡単すぎて順位が付きません。
