lost = Verloren: Das war eine Mine.
lost-by-bad-luck = Verloren durch Pech: Kein Feld war sicher, weniger als { $risk } Risiko gab es nicht.
lost-as-hinted = Verloren durch Pech: Nichts war sicher, auch der Tipp hätte diese { $risk } riskiert.
lost-by-fair-guess = Verloren durch Pech: Nichts war sicher, und { $risk } Risiko war eine gute Wahl.
lost-by-poor-guess = Schlecht geraten: { $risk } Risiko kostete { $share } deiner Siegchance.
in-the-frame = im Rahmen
in-place = in { $place }
lost-needlessly = Unnötig verloren: { $risk } riskiert, dabei war das Feld { $at } sicher.
lost-by-blunder = Unnötig verloren: Die Zahlen hatten diese Mine verraten.
lost-to-wrong-flag = Unnötig verloren: Die Fahne { $at } saß auf dem falschen Feld.
with-review-key = { $verdict } Mehr mit V.

safe-move = Sicher.
the-orange-tile = das orange Feld
roughly = etwa { $share }
best-guess = Raten war nötig ({ $risk } Risiko), und besser ging es nicht.
fair-guess = Raten war nötig ({ $risk } Risiko), und die Wahl war gut. Der Tipp nimmt { $tile }.
poor-guess = Schlecht geraten ({ $risk } Risiko): Das verschenkte { $share } der Siegchance, die { $tile } bot.
needless-guess = Unnötig geraten ({ $risk } Risiko), denn { $tile } war sicher.
blunder = Patzer: Die Zahlen hatten diese Mine verraten.
blunder-by-chord = Patzer: Wegen einer falschen Fahne ging eine Mine auf.
with-missed = { $sentence } Muster: { $pattern }.
pause-at-pattern = { $seconds } s Pause. Der leichteste Zug war ✓. Muster: { $pattern }.
pause-at-guess = { $seconds } s Pause. Kein Feld war sicher; am besten war das orange.
ungraded = Nicht bewertet: Die Lage war zu verwickelt.
numbered-move = Zug { $number }: { $sentence }
blunders = Patzer
blunders-in = Patzer: { $pattern }
needless-guesses = Unnötig geraten
poor-guesses = Schlecht geraten
wrong-chords = Falsche Fahne
lost-by-opening-gamble = Beim Anfang verzockt: { $risk } Risiko für einen schnellen Start.
opening-gamble = Gewagter Start ({ $risk } Risiko): In den ersten zwei Sekunden ist das kein Fehler.
opening-gambles = Gewagter Start
bad-luck = Pech
no-mistakes = Keine Fehler.
no-pauses = Diese Partie hat keine lange Pause.
with-survival = { $sentence } Geraten: { $guesses }-mal, mit { $chance } Chance, das zu überleben.
review-keys = J springt zum nächsten Fehler, die Leertaste spielt ab, Esc führt zurück.
playing-at = Tempo { $speed }×. Pfeil auf und ab ändern es, die Leertaste hält an.
timeline-legend =
    Die Zeitleiste hat einen Balken für jeden Zug, der etwas aufdeckte: je höher, desto schlechter. Lange Pausen hängen von oben. Ein Klick führt dorthin.

    Steht die Wiedergabe, zeigt das Brett die Lage vor dem umrahmten Zug. H erklärt das Übersehene, M zeigt die Risiken, mit T spielst du dort weiter.

    J springt zum nächsten Fehler, K zur nächsten Pause.
no-replay = Es gibt keine Aufzeichnung dazu.
the-tick = das Feld mit ✓
tile-in = das Feld in { $place }
