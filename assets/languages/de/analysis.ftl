analysis-title = Minesweeper - Analysebrett
board-menu = Brett
analyse-position = Diese Stellung analysieren
empty-analysis-board = Leeres Analysebrett
paste-position = Bild oder Text einfügen
copy-position = Stellung kopieren
copy-link = Brett als Link kopieren
compare-guesses = Ratezüge vergleichen
show-picture = Bild zeigen
size-and-total = Größe und Minen
clear-board = Alle Felder verdecken
whole-board = Das Brett endet hier
play-from-here = Ab hier spielen
total-may-be-blank = Jede Seite hat bis zu { $side } Felder. Lass die Minen leer, wenn du ihre Zahl nicht kennst.
how-to-edit = Strg+V fügt Bild oder Link ein. Oder setz Felder: Klick zählt hoch, Rechtsklick verdeckt oder markiert, Ziehen malt.
analysis-help =
    Ein Klick zählt von 0 bis 8 hoch. Rechtsklick verdeckt und setzt dann eine Fahne. Ziehen malt. 0 bis 8, F und Entf setzen das Feld, auf das du zeigst.

    Felder mit orangem ? waren im Bild nicht lesbar. Eine Korrektur gilt für alle gleichen, außer P blendet das Bild aus. Hinter einem orangen Rand geht das Brett vielleicht weiter.
numbers-conflict = Unmöglich: Die rot umrahmten Zahlen können nicht alle stimmen.
number-conflicts = Unmöglich: Die rot umrahmte Zahl hat zu wenige verdeckte Nachbarn.
total-conflicts = Unmöglich: Diese Zahlen passen nicht zu insgesamt { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}. S ändert das.
doubtful-tiles = Unlesbar: { $count }
may-be-cut = Rand unklar
total-unknown = Minenzahl fehlt
cannot-play = Das geht nur mit einer vollständigen, möglichen und noch offenen Stellung: Klär erst Felder, Ränder und Minenzahl.
copied = Es liegt als Text in der Zwischenablage.
not-copied = Die Zwischenablage war nicht erreichbar.
nothing-to-paste = In der Zwischenablage liegt weder Bild noch Text.
clipboard-silent = Das Programm, aus dem du kopiert hast, antwortet nicht. Kopier noch einmal und füg dann ein.
clipboard-unreachable = Die Zwischenablage war nicht lesbar: { $cause }
pasted-file-unreadable = Die kopierte Datei lässt sich nicht öffnen: { $cause }.
layout-waits = Das ist ein ganzes Brett mit verborgenen Minen. T spielt es.
not-a-position = Der eingefügte Text ist kein Brett: { $cause }.
picture-too-large = Das Bild ist zu groß: Erlaubt sind 50 Megapixel.
picture-in-other-format = Bilder im Format { $format } werden nicht gelesen. Speichere es als PNG, JPEG, BMP, GIF oder WebP.
picture-undecodable = Das Bild ist beschädigt oder unvollständig.
picture-without-board = Im Bild ist kein Minesweeper-Brett zu finden. Schneide es enger zu, sodass einige Zahlen zu sehen sind.
picture-of-other-puzzle = Das Bild zeigt ein Gitter mit Zahlen, aber kein Minesweeper-Spiel passt dazu.
picture-unclear = Das Bild zeigt ein Brett, aber zu viel davon ist unscharf oder verdeckt.
picture-of-lost-game = Das Bild zeigt eine beendete Partie: Ihre Minen sind aufgedeckt.
your-picture = Dein Bild
fixes-spread = Korrektur gilt für alle gleichen
help-with-doubtful = { $count ->
    [one] Das Feld mit orangem ? war nicht lesbar.
   *[other] Die { $count } Felder mit orangem ? waren nicht lesbar.
} Zeig darauf und tipp die Zahl, F für Fahne oder Entf für verdeckt.
twins-changed = Alle { $count } gleich aussehenden Felder sind geändert. Für nur eines: mit U zurück und das Bild mit P ausblenden.
confirm-total = { $mines } Minen annehmen
guesses-go-here = Ist kein Feld sicher, stehen hier die besten Ratezüge im Vergleich.
no-guess-needed = Raten ist nicht nötig: { $count ->
    [one] { $count } Feld ist sicher.
   *[other] { $count } Felder sind sicher.
}
map-shows-certain = M zeigt alles, was feststeht.
click-true-edges = Ein oranger Rand ist vielleicht ein Schnitt: Klick ihn an, wenn das Brett dort endet.
give-the-total = S setzt die Minenzahl.
give-its-number = Öffne es in deinem Spiel und tipp hier seine Zahl, oder füg ein neues Bild ein. U macht rückgängig.
link-needs-mines = Ein Link enthält alle Minen, und die sind hier unbekannt. Strg+C kopiert stattdessen die Stellung als Text.
guess-risk = Risiko
guess-safe-next = Dann sicher
guess-wins = Sieg
legend-toss = 50/50, nichts klärt es
legend-dead = Zahl steht schon fest
tile-is-toss = Keine Zahl kann dieses 50/50 je klären. Warten bringt nichts, und die Zahl darunter kann helfen.
tile-is-dead = Ist es frei, steht seine Zahl schon fest: Es verrät nichts.
candidate-estimated = Etwa { $risk } Risiko. Was es bringt, zeigt sich nur am ganzen Brett mit Minenzahl: S setzt sie.
candidate-leads-on = { $risk } Risiko. Ist es frei, folgt in { $chance } der Fälle ein sicherer Zug.
candidate-wins = { $risk } Risiko. Wer es zuerst öffnet, gewinnt bei bestem Spiel { $chance }.
