system-error = das System meldet "{ $words }"
not-a-file = es ist keine gewöhnliche Datei
file-empty = die Datei ist leer
file-of-unknown-kind = es ist weder Aufzeichnung noch Minenfeld oder Stellung, und kein Bild als PNG, JPEG, BMP, GIF oder WebP
impossible-width = die Breite muss zwischen { $least } und { $most } liegen
impossible-height = die Höhe muss zwischen { $least } und { $most } liegen
impossible-total = auf ein Brett dieser Größe passen { $least } bis { $most } Minen

error-on-line = Zeile { $line }: { $cause }
line-too-long = zu lang: Eine Zeile hat höchstens { $limit } Bytes
position-only-filler = mehr als { $limit } Zeilen enthalten nichts von einer Stellung
position-not-found = keine Stellung gefunden: Sie beginnt mit einer Kopfzeile BREITExHÖHExMINEN, etwa 30x16x99
position-without-total = in der Kopfzeile fehlt die Minenzahl: Schreib BREITExHÖHExMINEN, etwa 30x16x99
position-missing-rows = die Stellung endet nach { $found } von { $height } Reihen
position-extra-row = diese Reihe ist zu viel: Die Kopfzeile nennt nur { $height }
position-row-length = die Reihe hat die Länge { $found }, das Brett aber die Breite { $width }
position-unknown-symbol = { $symbol } ist kein Feld: Nimm 0 bis 8 für Zahlen, H für verdeckt und F für eine Fahne
position-reduced = { $symbol } gehört zu einer Datei, deren Zahlen um die Fahnen verringert sind; speichere sie mit den vollen Zahlen
position-unclear-dot = '.' kann hier 0 oder verdeckt heißen: Schreib 0 für das eine oder H für das andere
position-without-header = den Reihen fehlt die Kopfzeile: Schreib BREITExHÖHExMINEN darüber oder gib --mines an
position-second = hier beginnt eine zweite Stellung, erwartet war nur eine
shared-too-large = zu groß: Ein geteiltes Brett hat höchstens { $limit } kB
shared-not-dealt = diese Spiel-ID enthält keine Minen: Mach den ersten Klick und kopier sie dann aus Game > Specific
shared-length = die Minen eines Bretts dieser Größe brauchen { $expected } Zeichen, hier sind es { $found }
shared-letter = { $letter } kann nicht unter den Zeichen für die Minen stehen
shared-size = b= im Link ist weder 1, 2 oder 3 noch Breite und Höhe
shared-first-tile = das erste Feld der Spiel-ID ist eine Mine oder liegt außerhalb
shared-symbol = { $symbol } ist kein Feld
shared-header = Reihen, Spalten oder Minen passen nicht zur Kopfzeile
shared-number = die Zahl in { $place } passt nicht zu den Minen ringsum

first-of-set = Die Datei enthält { $games } Partien; dies ist die erste. Importiere sie, um alle zu sehen.
own-replay-damaged = die Aufzeichnung stammt von retromines, ist aber beschädigt, unvollständig oder zu groß
own-replay-newer = die Datei stammt von einer neueren Version von retromines
replay-too-large = zu groß für eine Aufzeichnung: Erlaubt sind { $limit } MB
replay-of-unknown-kind = keine Aufzeichnung bekannter Art (EVF, AVF, RMV, MVF, RAWVF oder unsere) oder eine beschädigte
replay-broken = die Datei sieht nach { $format } aus, aber { $cause }
replay-broken-in-set = Partie { $game } der Sammlung ist nicht lesbar, denn { $cause }
part-of-replay = { $part ->
    [width] Breite
    [height] Höhe
    [mines] Minenzahl
    [tile-size] Feldgröße
    [layout] Minenliste
    [events] Ereignisliste
   *[header] Einleitung
}
replay-cut-short = sie bricht in der { part-of-replay } ab
replay-damaged = ihre { part-of-replay } fehlt oder ist beschädigt
replay-unknown-version = ihre Version { $version } ist unbekannt
replay-unknown-event = ihr Ereignis { $code } ist unbekannt
replay-impossible-board = ihr Brett ist unmöglich: { $cause }
replay-wrong-mines = ihre Minen wiederholen sich, liegen außerhalb des Bretts oder sind nicht so viele wie angegeben
replay-recursive = sie wurde mit rekursivem Aufdecken oder Markieren gespielt, was sich nicht nachspielen lässt
replay-too-many-clicks = sie hat zu viele Klicks: Erlaubt sind { $limit } je Partie
replay-too-many-samples = sie hat zu viele Mauspositionen: Erlaubt sind { $limit }
replay-too-long = sie dauert zu lange: Erlaubt sind { $limit } Tage
replay-without-move = in ihr wird kein Feld aufgedeckt
