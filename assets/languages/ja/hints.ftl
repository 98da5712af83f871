nothing-to-open = もう開くマスはありません。
first-move = ここからどうぞ。最初のマスは必ず安全です。
first-move-on-given-board = 運任せ（地雷率{ $risk }）：配置済みの盤面は初手でも地雷がありえます。
safe-because = 安全：{ $why }
safe-by = ✓のマスは安全です。定石：{ $pattern }。
named-step = { $pattern }：{ $why }

a-flag-is-wrong = 間違った旗があります。
a-tile-is-safe = 安全なマスがあるので運任せは不要です。見つかりますか？
no-tile-is-safe = 安全なマスはなく、運ゲーです。
look-at-flags = 青地の数字の周りの旗を数えましょう。どれかが間違いです。
look-at-numbers = { $count ->
    [1] 青地の数字に注目。その地雷はどこでしょう？
   *[other] 青地の数字に注目。共通の閉じたマスはどれでしょう？
}
look-at-purple-first = まず紫地の数字の周りの地雷を見つけ、次に青地の数字を見ましょう。
look-at-total = 盤面全体の残り地雷数を数えましょう。どこにあるはずですか？
choose-a-tile = マスをクリックすると、安全かどうかと理由がわかります。マスは開きません。
no-layout-fits = 数字に合う地雷の配置がないため、このマスは判断できません。
numbered-slide = （{ $number }/{ $slides }）{ $sentence }

why-this-tile = マスを調べる
help-where = どのあたり？
help-tile = どのマス？
help-why = なぜ？
help-back = 戻る
help-next = 次へ
help-done = 完了
help-cancel = やめる

part-follows = { $often ->
    [never] 出ません
    [hardly-ever] まず出ません
    [nearly-always] ほぼ必ず出ます
    [always] 必ず出ます
   *[fraction] { $all }回に{ $times }回出ます
}
guess-prospect = 無事なら次の安全マスは{ part-follows }。
leading-guess = 運任せ（地雷率{ $risk }）ですが、次の安全マスが{ part-follows }。
safest-prospect = { $least }のマスの後では{ part-follows }。
safest-guess = 運任せ（地雷率{ $risk }）：ここが最も安全です。
coin-toss = 二択の運ゲーです。待っても確定しないので今開きましょう。
twin-guess = 運任せ（地雷率{ $risk }）：待っても確定しないので今開きましょう。
telling-guess = 運任せ（地雷率{ $risk }）：最も安全なマス（{ $least }）では何もわかりません。
far-sighted-guess = 運任せ（地雷率{ $risk }）：最も安全なマス（{ $least }）より、この後の運任せが有利になります。
endgame-guess = 運任せ（地雷率{ $risk }）：最も安全なマス（{ $least }）と比べても、ここが勝率最高です。
estimated-guess = 運任せ（地雷率約{ $risk }）：確率は推定値です。
with-win-chance = { $sentence }勝率は{ $chance }です。
with-wrong-flag = 旗が違います！{ $sentence }
with-doubtful-flag = この旗はおそらく間違いです。{ $sentence }
thinking = 考え中…

map-legend-with-rest = 小さな数字は地雷率、✓は安全です。印のないマスはどれも{ $risk }です。
map-legend = 小さな数字は地雷率、✓は安全です。マスを指すと正確な値が出ます。
any-first-tile-is-safe = 初手はどのマスも安全です。地雷率はその後に出ます。
map-is-estimated = 地雷率は推定値です。局面が複雑すぎるか、一部が不明なためです。
tile-is-safe = { $place }のマスは確実に安全です。
tile-is-mine = { $place }のマスは確実に地雷です。
tile-risk = { $place }の地雷率：{ $risk }
tile-estimate = { $place }の推定地雷率：{ $risk }
