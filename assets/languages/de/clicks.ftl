## The hint

save-clicks = Tipps sparen Klicks
saves-clicks-badge = Sparsam
saves-clicks-now = { $is-on ->
    [yes] Tipp und Automatik sparen jetzt Klicks, mit Fahnen und Akkorden.
   *[no] Tipp und Automatik nehmen wieder das leichteste sichere Feld.
}
open-ticked-tile = Öffne das Feld mit ✓.
flag-and-chord = { $flags ->
    [0] Klick die Zahl auf Blau.
   *[other] Markiere Rot, klick dann die Zahl auf Blau.
}
chord-pays = { $clicks ->
    [1] Ein Akkord öffnet { $tiles } Felder.
   *[other] Mit dem Akkord öffnen { $clicks } Klicks { $tiles } Felder.
}
chord-pays-later = Das sind { $clicks } Klicks für { $tiles } Felder, doch spätere Akkorde nutzen die { $clicks ->
    [2] Fahne
   *[other] Fahnen
} gratis.
click-for-opening = { $is-certain ->
    [yes] Es ist leer, also öffnet ein Klick eine ganze Fläche.
   *[no] Es kann gut leer sein, dann öffnet ein Klick eine ganze Fläche.
}
click-for-chord = Ein Akkord auf seiner Zahl lohnt sich danach wahrscheinlich.
click-for-news = Noch lohnt kein Akkord mehr, und seine Zahl verrät Neues.
click-of-its-own = Es verdirbt keinen Akkord und ist einen eigenen Klick wert.
click-of-least-loss = Kein Akkord lohnt hier mehr, und dieser Klick verdirbt am wenigsten.

## The review

show-menu = Zeigen
show-mistakes = Fehler
show-clicks = Unnötige Klicks
watch-hinted-line = Der Weg des Tipps
watch-best-line = Das Optimum
clicks-button = Klicks
hinted-line-button = Vorspielen
best-line-button = Optimum
next-waste = Nächster unnötiger Klick
next-waste-button = Weiter
first-waste-button = Wo?
no-waste-to-show = In dieser Partie gibt es keinen unnötigen Klick zu zeigen.
no-waste = { $clicks ->
    [1] 1 Klick.
   *[other] { $clicks } Klicks, keiner sichtlich unnötig.
}
some-waste = { $clicks } Klicks. Zu sparen waren { $kinds }.
waste-idle = { $clicks } ohne Wirkung
waste-on-flags = { $clicks } bei Fahnen
waste-for-chords = { $clicks } durch Akkorde
hint-takes = Der Tipp braucht { $clicks }.
fewest-is = Bei bekannten Minen: { $clicks }.
fewest-found = Bei bekannten Minen: höchstens { $clicks }.
idle-click = Dieser Klick hat nichts bewirkt.
idle-chord = Dieser Akkord öffnete nichts: Der Zahl fehlte eine Fahne, oder sie hatte kein Feld mehr.
unused-flag = Kein Akkord nutzte diese Fahne. Markiere eine Mine nur, wenn daneben ein Akkord folgt.
unused-mark = Dieser Klick änderte nur eine Markierung.
missed-chord = Du hast die { $tiles } Felder mit ✓ einzeln geöffnet. Ein Akkord auf Blau kostet { $cost ->
    [1] 1 Klick.
   *[other] samt Fahnen { $cost } Klicks.
}
missed-chord-with-shared-flag = Du hast die { $tiles } ✓ einzeln geöffnet. Ein Akkord auf Blau kostet nur { $cost ->
    [1] 1 Klick,
   *[other] { $cost } Klicks,
} da er eine Fahne mitnutzt.
plain-click = Hier war nichts zu sparen, das du hättest sehen können.
best-line-so-far = Klick { $played } von { $clicks }. Diese Folge kennt alle Minen und öffnet darum Felder, die niemand wagen könnte.
hinted-line-so-far = Klick { $played } von { $clicks }. So räumt der Tipp dein Brett ab. Er sieht nicht mehr als du.
clicks-legend =
    Gezeigt wird nur, was du mit deinem Wissen hättest sparen können. Orange Rahmen bewirkten nichts, rote sind Fahnen ohne Akkord, und auf Blau hätte sich ein Akkord gelohnt. Klick darauf, oder drück J.

    Der Tipp sieht nicht mehr als du und hat beim Raten dein Glück; A spielt seinen Weg vor. Die letzte Zahl ist das Optimum bei bekannten Minen. X spielt es vor.

## The practice

fewer-clicks = Weniger Klicks
fewer-clicks-title = Minesweeper - Weniger Klicks
repeat-click-lesson = Lektion wiederholen
skip-to-click-puzzles = Gleich zu den Rätseln
start-over-button = Neu
clear-in = { $clicks ->
    [1] Schaff es mit 1 Klick
   *[other] Schaff es mit { $clicks } Klicks
}
clicks-made = Klicks { $made }/{ $clicks }
click-idea = { $step ->
    [chord-pays] Fahne und Akkord kosten je einen Klick. Sie lohnen sich, wenn sie mehr als 2 Felder öffnen.
    [chord-costs] Erst zählen, dann markieren. Was würde ein Akkord hier kosten, und wie viele Felder öffnet er?
    [shared-flag] Eine Fahne bezahlst du einmal, und jeder Akkord daneben kann sie nutzen.
    [blank] Ein Feld, das keine Mine berührt, ist leer: Ein Klick öffnet seine ganze Fläche. Finde es.
   *[open-to-chord] Die beste Zahl für einen Akkord kann noch verdeckt sein. Öffne sie, und markiere nur, was sie braucht.
}
click-moral = { $step ->
    [chord-pays] Richtig: 2 Klicks statt 4. Ein Akkord lohnt sich, wenn er mehr Felder öffnet, als er Klicks kostet.
    [chord-costs] Richtig: Zwei Fahnen und ein Akkord wären 3 Klicks für 2 Felder. Du musst keine Mine markieren.
    [shared-flag] Richtig: 3 Klicks statt 6. Der zweite Akkord kostete nur einen Klick.
    [blank] Richtig: Das leere Feld öffnet seinen Rand gratis. Nimm im Spiel zuerst, was wohl leer ist.
   *[open-to-chord] Richtig: 3 Klicks statt 5. Das war die Lektion; jetzt kommen die Rätsel.
}
click-task = Die Minen sind zu sehen. Öffne alle anderen Felder; auch Fahnen und Akkorde zählen. Ohne Akkorde sind es { $plain }.
click-guide = { $action ->
    [open] Linksklick auf das Feld mit ✓.
    [flag] Rechtsklick auf die rote Mine.
   *[chord] Linksklick auf die Zahl auf Blau: ein Akkord.
}
click-hits-mine = Das ist eine Mine. Die rechte Taste markiert sie.
flag-hits-no-mine = Dort liegt keine Mine, also braucht es keine Fahne.
click-puzzle-solved = Gelöst: { $clicks } Klicks statt { $plain }, und weniger geht nicht.
click-puzzle-grows = Das nächste ist länger.
click-puzzle-shrinks = Nun ein kürzeres, ganz allein.
click-puzzle-missed = Keine Klicks mehr. Hier ging einer verloren, mit Klick { $first } im roten Rahmen. Besser: { $action ->
    [open] das Feld mit ✓.
    [flag] die rote Mine markieren.
   *[chord] ein Akkord auf Blau.
}
fewer-clicks-help =
    Effizient ist, wer wenig klickt. Aufdecken, Fahne und Akkord kosten je einen Klick. Ein Akkord ist ein Klick auf eine Zahl, die alle ihre Fahnen hat: Er öffnet die übrigen Felder ringsum.

    Fünf Stellungen zeigen, wann sich eine Fahne lohnt. Dann folgen Rätsel, jedes einen Klick länger, wenn du das letzte auf Anhieb gelöst hast.

    Im Spiel rät „Tipps sparen Klicks“ ebenso, und die Analyse zeigt deine unnötigen Klicks.
