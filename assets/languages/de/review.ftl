lost = Verloren: Das war eine Mine.
lost-by-bad-luck = Verloren durch Pech: Kein Feld war sicher, weniger als { $risk } Risiko gab es nicht.
lost-as-hinted = Verloren durch Pech: Nichts war sicher, auch der Tipp hätte diese { $risk } riskiert.
lost-by-fair-guess = Verloren durch Pech: Nichts war sicher, und { $risk } Risiko war eine gute Wahl.
lost-by-poor-guess = Schlecht geraten: { $risk } Risiko kostete { $share } deiner Siegchance.
lost-by-poor-guess-roughly = Schlecht geraten: { $risk } Risiko kostete etwa { $share } deiner Siegchance.
lost-unavoidably = Verloren durch Pech: Kein sicheres Feld hätte dir diese { $risk } Risiko erspart.
lost-needlessly-framed = Unnötig verloren: { $risk } riskiert, dabei war das Feld im grünen Rahmen sicher.
lost-needlessly-at = Unnötig verloren: { $risk } riskiert, dabei war das Feld in Spalte { $column }, Zeile { $row } sicher.
lost-by-blunder = Unnötig verloren: Die Zahlen hatten diese Mine verraten.
lost-to-framed-flag = Unnötig verloren: Die Fahne im roten Rahmen saß auf dem falschen Feld.
lost-to-flag-at = Unnötig verloren: Die Fahne in Spalte { $column }, Zeile { $row } saß auf dem falschen Feld.

safe-move = Sicher.
best-guess = Raten war nötig ({ $risk } Risiko), und besser ging es nicht.
unavoidable-guess = Raten war nötig ({ $risk } Risiko): Kein sicheres Feld hätte das je geklärt, Warten bringt also nichts.
fair-guess = Raten war nötig ({ $risk } Risiko), und die Wahl war gut.
poor-guess = Schlecht geraten ({ $risk } Risiko): Das verschenkte { $share } der Siegchance.
poor-guess-roughly = Schlecht geraten ({ $risk } Risiko): Das verschenkte etwa { $share } der Siegchance.
with-orange-hint = { $sentence } Der Tipp nimmt das orange Feld.
with-hint-at = { $sentence } Der Tipp nimmt das Feld in Spalte { $column }, Zeile { $row }.
needless-guess-ticked = Unnötig geraten ({ $risk } Risiko), denn das Feld mit ✓ war sicher.
needless-guess-at = Unnötig geraten ({ $risk } Risiko), denn das Feld in Spalte { $column }, Zeile { $row } war sicher.
blunder = Patzer: Die Zahlen hatten diese Mine verraten.
blunder-by-chord = Patzer: Wegen einer falschen Fahne ging eine Mine auf.
with-missed = { $sentence } Muster: { $pattern }.
ungraded = Nicht bewertet: Diese Lage auszuzählen dauert zu lange.
numbered-move = Zug { $number }: { $sentence }
blunders-in = Patzer: { $pattern }
needless-guesses = Unnötig geraten
poor-guesses = Schlecht geraten
wrong-chords = Falsche Fahne
lost-by-opening-gamble = Verloren durch einen gewagten Start: { $risk } Risiko für mehr Tempo.
opening-gamble = Gewagter Start ({ $risk } Risiko): In den ersten zwei Sekunden ist das kein Fehler.
opening-gambles = Gewagter Start
bad-luck = Pech
no-mistakes = Keine Fehler.
no-pauses = Diese Partie hat keine lange Pause.
count-of-blunders = Patzer: { $count }.
count-of-needless-guesses = Unnötig geraten: { $count }.
count-of-poor-guesses = Schlecht geraten: { $count }.
count-of-guesses = Geraten: { $count }-mal, mit { $chance } Chance, das zu überleben.
count-of-ungraded = Nicht bewertete Züge: { $count }.
mistakes-in-game = { $count ->
    [0] Fehler in dieser Partie: keine.
   *[other] Fehler in dieser Partie: { $count }.
}
mistakes-come-back = Solche Fehler übst du im täglichen Training.
how-to-watch = ▶ spielt die Partie ab.
with-way-to-next-mistake = { $verdict } "!" führt zum nächsten Fehler.
first-mistake = Erster Fehler
try-from-here-button = Nochmal
drill-mistake-button = Üben
drill-mistake = Diesen Fehler üben
playing-at = Tempo { $speed }×. Pfeil auf und ab ändern es, die Leertaste hält an.
timeline-legend =
    Die Zeitleiste hat einen Balken für jeden Zug, der etwas aufdeckte: je höher, desto schlechter. Lange Pausen hängen von oben. Ein Klick führt dorthin.

    Steht die Wiedergabe, zeigt das Brett die Lage vor dem Zug am Cursor. H erklärt das Übersehene, M zeigt die Risiken, mit T spielst du dort weiter.

    J springt zum nächsten Fehler, K zur nächsten Pause.
no-replay = Es gibt keine Aufzeichnung dazu.

figures-tab = Werte
board-tab = 3BV?
speed-tab = STNB?
clicks-tab = IOE, ZiNi?
about-three-bv = 3BV ist die kleinste Zahl an Klicks, die das Brett ohne Fahnen räumt. Je höher, desto mehr Arbeit.
about-solved-three-bv = Nach einer Niederlage heißt 12/30: Von diesen 30 Klicks hattest du 12 geschafft.
about-openings-and-islands = Eine Öffnung ist eine leere Fläche, die ein Klick aufdeckt. Eine Insel ist eine Gruppe von Zahlen, die keine Öffnung aufdeckt.
about-speed = 3BV/s ist dein Tempo: wie viele der nötigen Klicks du pro Sekunde geschafft hast. Mehr ist besser.
about-stnb = STNB ist dein Tempo auf einer Skala für Leicht, Mittel und Schwer. Mehr ist besser.
about-estimated-time = Die hochgerechnete Zeit hätte das ganze Brett bei deinem Tempo gedauert.
about-ioe = IOE ist deine Effizienz: das 3BV, geteilt durch deine Klicks. 1 ist sehr gut, mit Akkorden geht mehr.
about-zini = ZiNi schätzt, wie wenige Klicks mit Fahnen und Doppelklicks reichen. Human-ZiNi spielt eher wie ein Mensch.
about-effective-clicks = Wirksame Klicks haben auf dem Brett etwas verändert.
