game-menu = Spiel
coach-menu = Trainer
options-menu = Optionen
help-menu = Hilfe
replay-menu = Wiedergabe

new-game = Neu
retry = Dieses Brett wiederholen
drill-this-button = Üben
why-not-button = Warum nicht?
new-game-button = Neue Partie
review-button = Warum?
try-again-button = Nochmal
pause = Pause
undo = Zug zurück
with-dialog = { $label } …
no-guess-boards = Bretter ohne Raten
no-guess-on-or-off = Ohne Raten: an oder aus
position-transfer = Kopieren und speichern
look-choice = Farben und Sprache
with-key = { $label } ({ $key })
exit = Beenden
show-hint = Tipp
probability-map = Risikokarte
auto-play = Automatisch spielen
open-at-cursor = Am Cursor aufdecken
mark-at-cursor = Am Cursor markieren
review-last-game = Letzte Partie auswerten
watch-last-game = Letzte Partie ansehen
save-position = Stellung speichern (.mine)
save-board = Brett speichern (.mbf)
question-marks = Fragezeichen
zero-opening = Auf leerem Feld beginnen
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-to-screen = An Bildschirm anpassen
classic-theme = Klassisch
dark-theme = Dunkel
high-contrast-theme = Hoher Kontrast
rules-and-keys = Regeln und Tasten
about = Info
play-or-pause = Abspielen oder anhalten
step-back = Schritt zurück
step-forward = Schritt vor
to-start = Zum Anfang
to-end = Zum Ende
next-mistake = Nächster Fehler
back-to-game = Zurück zum Spiel

back = Zurück
next = Weiter
review = Auswerten
try-from-here = Ab hier neu versuchen
right-of = Richtig: { $right } von { $all }
ok = OK
cancel = Abbrechen
close = Schließen

up-key = Auf
down-key = Ab
nudge = Wink
faster = Schneller
slower = Langsamer
next-pause = Nächste lange Pause
save-replay = Partie speichern (.evf)
ctrl-key = Strg
delete-key = Entf
enter-key = Eingabe
space-key = Leertaste
home-key = Pos1
end-key = Ende
arrow-keys = Pfeile
move-cursor = Cursor bewegen
open-menus = Menüs

rules-page = Regeln
mouse-page = Maus
keys-page = Tasten
other-keys = Weitere Tasten
sheet-of = Seite { $number } von { $all }
mines-rules =
    Deck alle Felder auf, unter denen keine Mine liegt. Wer eine Mine aufdeckt, verliert. Das erste Feld ist nie eine Mine.

    Eine Zahl nennt die Minen auf den acht Feldern ringsum. Fahnen dienen nur als Gedächtnisstütze.

    Ein Sieg mit Tipps oder Risikokarte zählt als „mit Hilfe“. Zurücknehmen, Wiederholen und Automatik machen die Partie zur Übung ohne Wertung.
mines-mouse =
    Linksklick deckt ein Feld auf.

    Rechtsklick oder Strg mit Linksklick setzt erst eine Fahne, dann ein Fragezeichen.

    Ein Klick auf eine Zahl, die alle ihre Fahnen hat, deckt die übrigen Nachbarn auf. Das geht auch mit der mittleren Taste oder mit links und rechts zugleich.

    Der Smiley startet eine neue Partie.
about-text =
    retromines { $version }

    Das klassische Minesweeper mit einem Trainer, der seine Züge erklärt, und „4 gewinnt“.
