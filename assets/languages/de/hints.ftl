nothing-to-open = Es gibt nichts mehr aufzudecken.
first-move = Fang hier an: Das erste Feld ist nie eine Mine.
first-move-on-given-board = Du musst raten, { $risk } Risiko: Auf einem festen Brett kann schon das erste Feld eine Mine sein.
safe-because = Sicher: { $why }
safe-by = Sicher: das Feld mit ✓. Muster: { $pattern }.
named-step = { $pattern }: { $why }

a-flag-is-wrong = Eine deiner Fahnen ist falsch.
a-tile-is-safe = Es gibt ein sicheres Feld, du musst also nicht raten. Findest du es?
no-tile-is-safe = Kein Feld ist sicher, du musst raten.
look-at-flags = Zähl die Fahnen um die Zahlen auf Blau. Eine dieser Fahnen ist falsch.
look-at-numbers = { $count ->
    [1] Sieh dir die Zahl auf Blau an. Wo liegen ihre Minen?
   *[other] Sieh dir die Zahlen auf Blau an. Welche verdeckten Felder teilen sie sich?
}
look-at-purple-first = Finde zuerst die Minen neben der Zahl auf Violett. Sieh dir dann Blau an.
look-at-total = Zähl, wie viele Minen auf dem ganzen Brett noch fehlen. Wo müssen sie liegen?
choose-a-tile = Klick auf ein Feld, und du erfährst, ob es sicher ist und warum. Der Klick deckt nichts auf.
no-layout-fits = Zu diesen Zahlen passt keine Verteilung der Minen. Über das Feld lässt sich nichts sagen.
numbered-slide = ({ $number }/{ $slides }) { $sentence }

why-this-tile = Warum dieses Feld?
help-where = Zeig, wo
help-tile = Zeig das Feld
help-why = Warum?
help-back = Zurück
help-next = Weiter
help-done = Fertig
help-cancel = Abbrechen

part-often = { $often ->
    [never] nie
    [hardly-ever] fast nie
    [nearly-always] fast immer
    [always] immer
   *[fraction] in { $times } von { $all } Fällen
}
guess-prospect = Ist es frei, folgt { part-often } ein sicherer Zug.
leading-guess = Du musst raten, { $risk } Risiko, dafür folgt { part-often } ein sicherer Zug.
safest-prospect = Nach dem Feld mit { $least } folgt { part-often } einer.
safest-guess = Du musst raten, { $risk } Risiko: Kein Feld ist sicherer.
coin-toss = Du musst raten, 50:50: Das klärt sich nie, also lieber gleich.
twin-guess = Du musst raten, { $risk } Risiko: Keine Zahl wird das je klären, also lieber gleich.
telling-guess = Du musst raten, { $risk } Risiko: Das sicherste Feld ({ $least }) verriete nichts Neues.
far-sighted-guess = Du musst raten, { $risk } Risiko: Danach rätst du besser als nach dem sichersten Feld ({ $least }).
endgame-guess = Du musst raten, { $risk } Risiko: Auch das sicherste Feld ({ $least }) gewinnt nicht öfter.
estimated-guess = Du musst raten, etwa { $risk } Risiko: Die Werte sind geschätzt.
with-win-chance = { $sentence } Siegchance: { $chance }.
with-wrong-flag = Falsche Fahne! { $sentence }
with-doubtful-flag = Diese Fahne ist wohl falsch. { $sentence }
thinking = Ich rechne…

map-legend-with-rest = Die kleinen Zahlen sind das Minenrisiko, ✓ ist sicher. Jedes Feld ohne Angabe hat { $risk }.
map-legend = Die kleinen Zahlen sind das Minenrisiko, ✓ ist sicher. Zeig auf ein Feld für den genauen Wert.
any-first-tile-is-safe = Beim ersten Klick ist jedes Feld sicher. Danach stehen hier die Risiken.
map-is-estimated = Die Risiken sind geschätzt: Die Lage ist zu verwickelt oder nicht ganz bekannt.
tile-is-safe = Das Feld in { $place } ist sicher frei.
tile-is-mine = Das Feld in { $place } ist sicher eine Mine.
tile-risk = Minenrisiko in { $place }: { $risk }
tile-estimate = Geschätztes Minenrisiko in { $place }: { $risk }
