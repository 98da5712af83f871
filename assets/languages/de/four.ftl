red = Rot
yellow = Gelb
blue = Blau
green = Grün
column = Spalte { $column }
column-is-full = Spalte { $column } ist voll. Wähle eine andere.
how-to-go-on = V zeigt, wo die Partie kippte. F2 startet die Revanche, U nimmt zurück.
in-moves = in { $length }
columns-being-rated = So endet jede Spalte bei perfektem Spiel. ? ist noch nicht bewiesen. H schaltet das ab.
best-wins = Spalte { $column } gewinnt in { $length }, egal was der Gegner tut. Die besten Spalten sind umrahmt.
best-draws = Keine Spalte erzwingt den Sieg, aber Spalte { $column } hält das Remis. Die besten sind umrahmt.
best-defends = Gegen perfektes Spiel verliert jede Spalte. Spalte { $column } hält am längsten: Sie verliert in { $length }.
review-this-game = Diese Partie auswerten
grading = Ich bewerte die Züge von hinten: { $done } von { $moves } …
thrown-away = Verschenkte Siege und Remis: { $count }.
with-oversights = { $sentence } Übersehene Siege und Drohungen: { $count }.
overlooked-win = Spalte { $column } übersieht einen Sieg: Du hättest in Spalte { $needed } sofort gewonnen.
overlooked-block = Spalte { $column } übersieht eine Drohung: Du musstest Spalte { $needed } blockieren.
keeps-win = Spalte { $column } hält den Sieg fest.
keeps-draw = Spalte { $column } hält das Remis.
was-lost = Spalte { $column }. Gegen perfektes Spiel verliert hier jede Spalte.
win-to-draw = Spalte { $column } macht aus dem Sieg ein Remis.
win-to-loss = Spalte { $column } macht aus dem Sieg eine Niederlage.
draw-to-loss = Spalte { $column } macht aus dem Remis eine Niederlage.
with-better-column = { $sentence } Besser ist { $better }, mit der Folge { $line }.
four-review-legend =
    Das Brett zeigt die Lage vor einem Zug. Über der gespielten Spalte steht, wie die Partie danach bei perfektem Spiel endet.

    Bei einem Fehler ist die bessere Spalte umrahmt; die Ringe mit Zahlen zeigen, wie es weiterginge.

    Ein hoher Balken der Zeitleiste ist ein verschenkter Sieg oder ein verschenktes Remis. Graue gehören dem Computer.

    T spielt ab hier weiter.
puzzles = Rätsel
win-in = Sieg in { $length }
missed-wins = Meine verpassten Siege
no-missed-wins = In deinen letzten Partien hast du keinen schnellen Sieg verpasst.
puzzle-task = Du spielst Rot. Schaff mit { $length } Steinen vier in einer Reihe, egal was Gelb tut.
last-puzzle-move = Du spielst Rot. Mach vier in einer Reihe voll.
puzzle-slip = Spalte { $wrong } erzwingt keinen Sieg in { $length }. Spalte { $better } schon: Spiel sie und sieh, warum.
puzzle-solved = Gelöst! Ein Klick oder Eingabe bringt das nächste.
another-puzzle = Anderes Rätsel
harder-puzzle = Schwerer
connect-four = 4 gewinnt
puzzles-title = 4 gewinnt - Rätsel
four-replay-title = 4 gewinnt - Wiedergabe
four-title = 4 gewinnt!
versus-computer-title = Gegen Computer - Spiel
multiplayer-title = Mehrspieler - Spiel
two-players = 2 Spieler
single-player = Einzelspieler
title-screen = Startseite
rematch = Revanche
drop-disc = Stein einwerfen
move-menu = Zug
rate-columns = Spalten bewerten

player = Spieler { $number }
computer = Computer
colour-of = { $player }: Farbe
strength = Spielstärke des Computers
random = Zufall
easy-opponent = Leicht
medium-opponent = Mittel
hard-opponent = Schwer
perfect = Perfekt
computer-begins = Der Computer beginnt
start = Los

turn-of = { $player } ist am Zug
winner = { $player } gewinnt!
computer-wins = Der Computer gewinnt!
drawn = Unentschieden!
game-over = Partie beendet
wins-of = { $player }: { $wins }
draws = Remis: { $count }
four-welcome = Schaff vier in einer Reihe, bevor es die Gegenseite tut. Neu hier? Die Lektionen zeigen dir, wie.
way-back = F4 führt zurück zu Minesweeper.
how-to-drop =
    Klick auf eine Spalte oder drück 1 bis 7.
    H bewertet die Spalten, U nimmt zurück.
computer-thinks = Der Computer denkt nach …
column-wins = Sieg
column-draws = Remis
column-loses = Verl.
four-rules =
    Ihr werft abwechselnd einen Stein in eine der sieben Spalten. Er fällt auf den untersten freien Platz.

    Vier eigene Steine in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Ist das Brett vorher voll, endet die Partie unentschieden.

    Bei perfektem Spiel gewinnt, wer beginnt.
