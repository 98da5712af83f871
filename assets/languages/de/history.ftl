history = Verlauf
history-title = retromines - Verlauf
view-menu = Ansicht
games-page = Partien
bests-page = Rekorde
trends-page = Trends
losses-page = Niederlagen
next-page = Nächste Seite
open-game = Partie auswerten
filter-by-level = Filter: Stufe
filter-by-outcome = Filter: Ausgang
filter-by-flags = Filter: Fahnen
filter-by-source = Filter: Herkunft
sort-by-next = Nach nächster Spalte sortieren
reverse-order = Reihenfolge umkehren
all-levels = Alle Stufen
all-outcomes = Jeder Ausgang
any-flags = Fahnen egal
with-flags = Mit Fahnen
without-flags = Ohne Fahnen
all-sources = Jede Herkunft
played-here = Hier gespielt
imported-games = Importiert
lost-games = Verloren
drawn-games = Remis
given-up-games = Abbruch
date-column = Datum
board-column = Brett
outcome-column = Ausgang
win-rate = Siegquote
time-of-wins = Zeit der Siege
games-shown = Partien: { $shown } von { $all }
no-games = Keine Partie passt. Strg+O importiert Partien aus anderen Programmen.
how-to-browse = Klick oder Eingabe wertet eine Partie aus, ein Spaltentitel sortiert. Zeig auf 3BV, 3BV/s oder IOE für eine Erklärung.
speed-of-wins = Tempo der Siege (3BV/s; mehr ist besser)
about-bests = Siege auf gewöhnlichen Brettern ohne Hilfe. Klick oder Eingabe wertet aus.
time-span = Von { $first } bis { $last }, in Gruppen gleich vieler Partien. Wähl eine Stufe, um Gleiches zu vergleichen.
nothing-to-chart = Die Diagramme brauchen Minesweeper-Partien, die gewonnen oder verloren wurden und keine Übung waren.
history-help =
    Hier steht jede Partie, die du gespielt oder importiert hast. Die Knöpfe oben wählen eine Seite und grenzen sie auf bestimmte Partien ein. Bis du einen Spieler wählst, zeigt die Liste alle, die anderen Seiten nur dich.

    Mausrad, Pfeile, Bild auf und Bild ab blättern in der Liste.

open = Öffnen
file-name = Name:
import = Import
import-folder = Partien im Ordner importieren
imported = Neu im Verlauf: { $added }. Schon vorhanden: { $known }. Abgelehnt: { $refused }.
