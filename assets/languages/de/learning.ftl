### The lessons and the training.

## Menus and buttons. Three buttons must fit into about 150 pixels.

learn-menu = Lernen
learn-to-play = Neu hier? Spielen lernen
lessons = Lektionen
lessons-title = Minesweeper - Lektionen
training-title = Minesweeper - Training
all-lessons = Alle Lektionen
begin-lesson = Diese Lektion beginnen
skip-lesson = Lektion überspringen
training-menu = Training
drill-menu = Muster
todays-workout = Tagestraining
rated-puzzles = Gewertete Rätsel
progress = Fortschritt
why-button = Warum?
none-is-safe-button = Keins sicher
help-me-button = Hilf mir
show-me-button = Lösung
second-try-button = Noch mal
another-button = Neue Stellung
next-lesson-button = Nächste Lektion
overview-button = Übersicht
play-button = Richtig spielen
finish-button = Abschluss
next-puzzle-button = Neues Rätsel
its-lesson-button = Zur Lektion
workout-button = Tagestraining
days-board-button = Tagesfeld
puzzles-button = Rätsel

## The next step, under the board

invite-newcomer = Neu hier? Das Menü Lernen hilft dir.
invite-to-lesson = Deine nächste Lektion: { $title }.
invite-to-workout = { $due ->
    [0] Dein Tagestraining wartet: zehn Stellungen.
    [one] Im Tagestraining wartet { $due } deiner Fehler.
   *[other] Im Tagestraining sind { $due } deiner Fehler fällig.
}
invite-to-relearn = { $pattern } ging mehrmals daneben. Die Lektion dazu zeigt die Idee Schritt für Schritt.
invite-to-days-board = Das Training ist geschafft. Nun das Tagesfeld.
invite-to-puzzles = Für heute ist alles getan. Rätsel gibt es immer.

## The path

chapter-basics = Grundlagen
chapter-two-numbers = Zwei Zahlen
chapter-expert = Für Könner
lesson-place = Lektion { $number }/{ $all }
lessons-done = Geschafft: { $done } von { $all }
choose-a-lesson = Klick eine Lektion an, um sie zu beginnen. Die mit ✓ sind geschafft und lassen sich wiederholen.
lesson-title = { $lesson ->
    [first-click] Der erste Klick
    [flag] Eine Mine finden
    [safe-tile] Ein sicheres Feld
    [first-board] Dein erstes Spielfeld
    [counting] Größere Zahlen
    [chord] Viele Felder auf einmal
    [counting-board] Spielfeld: Abzählen
    [one-one] Das 1-1
    [one-two] Das 1-2
    [pairs-board] Spielfeld: Paare
    [reduction] Fahnen abziehen
    [one-two-one] Das 1-2-1
    [one-two-two-one] Das 1-2-2-1
    [rows-board] Spielfeld: Muster
    [hole] Das Loch
    [overlap] Zwei beliebige Zahlen
    [overlap-board] Spielfeld: Überlappung
    [chain] Drei Zahlen
    [mine-count] Die übrigen Minen
    [last-board] Spielfeld: Alles
    [guessing] Wenn du raten musst
   *[real-game] Eine echte Partie
}
lesson-idea = { $lesson ->
    [first-click] Unter einigen dieser Felder liegt eine Mine. Du gewinnst, wenn du alle anderen öffnest, und verlierst, wenn du eine Mine öffnest.
    [flag] Eine Zahl zählt die Minen auf den 8 Feldern ringsum, auch über Eck. Manchmal verrät das eine Mine.
    [safe-tile] Jede gefundene Mine verrät dir, wo keine liegen kann. Der rote Zähler links zeigt, wie viele noch fehlen.
    [first-board] Rechtsklick auf Minen, Linksklick auf sichere Felder. Falsche Klicks halte ich auf.
    [counting] Jede Zahl geht wie die 1. Gerade genug Felder übrig? Das sind Minen. Alle Fahnen da? Der Rest ist sicher.
    [chord] Du musst sichere Felder nicht einzeln öffnen. Es gibt eine Abkürzung, den Akkord.
    [counting-board] Hier genügt immer eine Zahl allein. Probier auch Akkorde.
    [one-one] Manchmal hilft keine Zahl allein. Dann sieh dir zwei an, die dieselben Felder berühren.
    [one-two] Eine 2 neben einer 1 braucht mehr Minen, als auf ihre gemeinsamen Felder passen.
    [pairs-board] Zähl zuerst. Steckst du fest, such ein 1-1 oder ein 1-2.
    [reduction] Fahnen können ein Muster verbergen. Zieh sie von den Zahlen ab, dann zeigt es sich.
    [one-two-one] 1-2-1 an einer geraden Kante geht immer gleich aus. Sieh dir an, warum.
    [one-two-two-one] Auch 1-2-2-1 an einer geraden Kante hat nur eine Lösung.
    [rows-board] Steckst du fest, zieh die Fahnen ab und such ein Muster.
    [hole] Eine Zahl in einer Lücke der Kante kann die ganze Reihe dahinter freigeben.
    [overlap] Die Idee des 1-2 passt auf je zwei Zahlen mit gemeinsamen Feldern, auch um die Ecke.
    [overlap-board] Steckst du fest, vergleich zwei Zahlen mit gemeinsamen Feldern.
    [chain] Ab und zu reichen zwei Zahlen nicht, aber eine dritte entscheidet.
    [mine-count] Der Zähler oben links zeigt die Minen ohne Fahne. Gegen Ende ist auch das ein Hinweis.
    [last-board] Irgendwo brauchst du drei Zahlen oder den Zähler oben links.
    [guessing] In echten Partien ist manchmal kein Feld sicher. Eine Regel hilft: Nimm das kleinste Risiko.
   *[real-game] Deine ersten echten Partien kommen ganz ohne Raten aus. Steckst du fest, hilft Trainer > Tipp.
}
lesson-tip = { $lesson ->
    [flag] Such eine 1, die nur ein verdecktes Feld berührt.
    [safe-tile] Such eine 1, die die Fahne berührt.
    [counting] Welche Zahl hat alle Fahnen, oder gerade genug Felder?
    [chord] Sieh neben der Fahne nach.
    [one-one] Such zwei 1en nebeneinander, wo eine Kante beginnt.
    [one-two] Such eine 1 neben einer 2, und sieh hinter die 1.
    [reduction] Zieh die Fahnen ab und such ein 1-1 oder 1-2.
    [one-two-one] Such 1-2-1 in einer Reihe.
    [one-two-two-one] Such 1-2-2-1 in einer Reihe.
    [hole] Such eine 1, die in einer Lücke steht.
    [overlap] Vergleich zwei Zahlen mit gemeinsamen Feldern.
    [chain] Such eine Zahl, deren Felder sich zwei andere teilen.
    [mine-count] Wie viele Minen sind übrig, und wo müssen sie liegen?
   *[guessing] Wo verteilen sich wenige Minen auf viele Felder?
}
lesson-summary = { $lesson ->
    [first-click] Gut! Wo keine Mine in der Nähe ist, öffnet sich eine ganze Fläche. Die Zahlen am Rand sind deine Hinweise.
    [flag] Geschafft! Regel eins: Hat eine Zahl genau so viele verdeckte Felder wie Minen, sind alle Minen.
    [safe-tile] Geschafft! Regel zwei: Berührt eine Zahl schon alle ihre Fahnen, sind ihre anderen Felder sicher.
    [first-board] Spielfeld geräumt! Das ist das ganze Spiel. Probier ein echtes (Spiel > Zurück), oder lern weiter.
    [counting] Geschafft! Diese zwei Regeln heißen Abzählen. Sie liefern die meisten Züge jeder Partie.
    [chord] Geschafft! Akkorde machen schnell. Sie vertrauen deinen Fahnen: Eine falsche öffnet eine Mine.
    [counting-board] Geräumt! Du kannst jetzt die Grundlagen. Als Nächstes: was hilft, wenn Abzählen nicht reicht.
    [one-one] Geschafft! Berührt eine 1 alle Felder einer anderen 1, sind ihre weiteren Felder sicher.
    [one-two] Geschafft! Beim 1-2 ist das Feld hinter der 2 eine Mine und das hinter der 1 sicher.
    [pairs-board] Geräumt! Mit Abzählen allein wäre das nicht gegangen.
    [reduction] Geschafft! Lies jede Zahl als das, was ihr noch fehlt: ihr Wert minus ihre Fahnen.
    [one-two-one] Geschafft! Beim 1-2-1 liegen die Minen vor den 1en, und das Feld vor der 2 ist sicher.
    [one-two-two-one] Geschafft! Beim 1-2-2-1 liegen die Minen vor den 2en, und die Felder vor den 1en sind sicher.
    [rows-board] Geräumt! Du kennst jetzt die häufigsten Muster. Der Rest des Wegs gilt selteneren Stellen.
    [hole] Geschafft! Muss die Mine einer 1 in der Lücke neben ihr liegen, ist die Reihe dahinter sicher.
    [overlap] Geschafft! Frag, wie viele Minen die eine Zahl auf die gemeinsamen Felder legen muss, und ob das die andere füllt.
    [overlap-board] Geräumt! Du holst jetzt aus je zwei Zahlen alles heraus.
    [chain] Geschafft! Sieh die Felder einer Zahl als Gruppe mit so vielen Minen, und trag das zur nächsten Zahl weiter.
    [mine-count] Geschafft! Bevor du am Ende einer Partie rätst, sieh auf den Zähler.
    [last-board] Geräumt! Dafür brauchte es die Logik der Könner. Bleibt noch eins: gut raten.
   *[guessing] Geschafft! Rate nur, wenn nichts sicher ist, und nimm dann das kleinste Risiko.
}
tiles-to-go = Noch zu öffnen: { $count }.
example-done = Richtig! Nun zwei Stellungen ganz allein.
one-more = Richtig! Noch eine, dann ist die Lektion geschafft.
board-was-bumpy = Geräumt, aber mit { $slips } Fehlklicks oder Hilfen. Räum ein neues Feld mit höchstens 3, dann ist die Lektion geschafft.
path-done =
    Du bist am Ende des Wegs. Nun wirst du durchs Spielen besser:

    • Nach einer Niederlage zeigt die Auswertung, was du übersehen hast.

    • Das Tagestraining bringt deine Fehler zurück.

    • Lernen > Fortschritt zeigt, wie weit du bist.
lessons-help =
    Eine Lektion erklärt ein Beispiel, dann löst du zwei Stellungen allein. Ein Fehlklick wird erklärt, und du versuchst es noch mal. Nach dem zweiten siehst du die Lösung und bekommst eine neue Stellung.

    Auf einem ganzen Spielfeld wird jeder Fehlklick aufgehalten. Räum es mit höchstens 3 Fehlklicks oder Hilfen.

    Ohne Maus: Pfeile bewegen, Enter öffnet, F setzt eine Fahne, N geht weiter.

## Questions

ask-first-click = Das erste Feld ist immer sicher. Öffne irgendeines mit einem Linksklick.
ask-safe-tile = Klick links auf ein Feld, das sicher frei ist.
ask-mine = Klick rechts auf ein Feld, das sicher eine Mine ist.
ask-safe-tile-or-none = Ist irgendein Feld sicher frei? Dann öffne es. Sonst drück "Keins sicher".
ask-wrong-flag = Eine Fahne ist falsch. Nimm sie mit einem Rechtsklick weg.
ask-chord = Klick links auf eine Zahl, die alle ihre Fahnen hat: Ihre übrigen Felder gehen auf.
ask-safest-guess = Kein Feld ist sicher. Öffne eins mit dem kleinsten Risiko.
example-safe-tile = Du bist dran: Öffne ein Feld mit ✓ per Linksklick.
example-mine = Du bist dran: Setz mit einem Rechtsklick eine Fahne auf das rote Feld. Am Touchpad: Strg und Klick.
example-chord = Du bist dran: Klick links auf diese Zahl selbst.
example-guess = Du bist dran: Öffne ein orangefarbenes Feld.

## Explanations

here-is-the-answer = Die Lösung:
here-is-the-way = So geht es.
chord-opens = { $tiles ->
    [one] Also ist das Feld mit ✓ sicher. Ein Klick auf die Zahl öffnet es.
   *[other] Also sind diese { $tiles } Felder sicher. Ein Klick auf die Zahl öffnet sie alle.
}
every-tile-has-a-risk = Kein Feld ist sicher: Auf jedem könnte eine Mine liegen. Die kleinen Zahlen sind die Risiken in Prozent.
least-risk-is-orange = Die kleinen Zahlen sind alle Risiken in Prozent. Die orangefarbenen Felder haben das kleinste.
risk-far-from-numbers = Das markierte Feld berührt keine Zahl. Es teilt sich die übrigen Minen mit allen solchen: { $risk } Risiko.
risk-beside-number = Die Zahl auf Blau braucht { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
} auf { $tiles } Feldern. Mit den anderen Hinweisen hat das markierte Feld { $risk } Risiko.
best-guess-taken = Richtig, kein Risiko ist kleiner!
look-again = Sieh noch einmal hin.

## A wrong answer, before its explanation

slip-opened-mine = Halt, das ist eine Mine!
slip-unproven = Nicht sicher!
slip-flagged-safe = Nein, das Feld ist sicher.
slip-kept-flag = Nicht diese Fahne.
slip-riskier-guess = Es gibt ein kleineres Risiko.
slip-overlooked = Doch, hier gibt es ein sicheres Feld.

## A click that is no answer, before the question is repeated

remark-outside-spot = Es geht nur um den hellen Teil des Spielfelds.
remark-open-tile = Dieses Feld ist schon offen, und keine Mine liegt daneben.
remark-left-click-on-flag = Eine Fahne markiert eine Mine, darum geht das Feld nicht auf.
remark-flag-is-a-note = Fahnen helfen beim Denken; ein Rechtsklick entfernt sie.
remark-safe-tile = Stimmt, das Feld ist sicher, aber gefragt ist etwas anderes.
remark-left-click-on-mine = Ja, das ist eine Mine, und ein Linksklick hätte sie ausgelöst! Markier sie mit der rechten Taste.

## Training

puzzle-number = Nr. { $number }
task-place = { $number } von { $all }
rating-heading = { $settled ->
    [yes] Deine Wertung: { $rating }
   *[no] Deine Wertung: etwa { $rating }
}
drill-heading = Übung: { $pattern }
task-from-a-game = Hier ging eine deiner Partien schief, nun wohl gespiegelt.
task-for-a-weakness = Eine Art, die du zuletzt übersehen hast.
task-of-a-new-kind = Etwas Neues für dich.
answer-was-right = { $first ->
    [yes] Richtig!
   *[no] Richtig, im zweiten Versuch.
}
pattern-was = { $code ->
    [counting] Abzählen: eine Zahl nach der anderen.
    [hole] Ein Loch: Die Zahl in der Lücke gibt die Reihe dahinter frei.
    [overlap] Eine Überlappung: zwei Zahlen mit gemeinsamen Feldern.
    [chain] Eine Kette: Es brauchte drei Zahlen oder mehr.
    [mine-count] Die Minenzahl hat entschieden.
   *[shape] Das Muster: { $code }.
}
nothing-was-safe = Hier müsstest du raten.
card-returns-tomorrow = Diese Stellung kommt morgen wieder.
rating-now = Deine Wertung: { $rating } ({ $change }).
rating-so-far = Wertung bisher: etwa { $rating }. Sie schwankt noch.
summary-right = Gleich richtig
summary-rating = Wertung
summary-streak = Tage in Folge
rating-from-to = { $before } → { $after }
summary-no-pattern-missed = Du hast kein Muster übersehen.
summary-missed = Zu üben: { $patterns }. Davon kommt im Training bald mehr.
summary-tomorrow = { $due ->
    [0] Morgen warten zehn neue Stellungen auf dich.
    [one] Komm morgen wieder: Dann ist { $due } deiner Fehler fällig.
   *[other] Komm morgen wieder: Dann sind { $due } deiner Fehler fällig.
}
training-help =
    Nur deine erste Antwort zählt. Ein Glückstreffer ist falsch, die Frage nach der Lösung auch. Fahnen darfst du als Denkhilfe setzen.

    Deine Wertung steigt mit jedem gelösten Rätsel und fällt mit jedem verfehlten. Die Rätsel folgen ihr. Die Skala ist unsere eigene.

    Das Tagestraining bringt deine Fehler, deine schwachen Muster und etwas Neues. Ein Fehler kommt nach 1, 3, 7 und 21 Tagen wieder.
show-steps = Schritte zeigen
