figures-caption = Kennzahlen
show-live-figures = Kennzahlen im Spiel
clicks-and-path = Klicks (links + rechts + doppelt): { $clicks } · Weg { $path }
time = Zeit
estimated-time = Hochgerechnete Zeit
clicks-by-kind = Links + rechts + doppelt
effective-clicks = Wirksame Klicks
ioe = Effizienz (IOE)
path = Weg in Pixeln
zini = ZiNi / Human-ZiNi
openings-and-islands = Öffnungen / Inseln
classic-beginner = Anfänger aus Windows XP: 9 × 9, 10
minesweeper = Minesweeper
easy = Leicht
medium = Mittel
hard = Schwer
custom = Eigenes
custom-board = Eigenes Brett
level-title = Minesweeper - { $level }
level-and-state-title = Minesweeper - { $level } - { $state }
title-won = gewonnen
title-lost = verloren
title-paused = Pause
title-replay = Wiedergabe

choose-level = Wähle eine Stufe
board-size = { $width } × { $height }, { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}
largest-board = bis { $side } × { $side }
custom-limits = Jede Seite hat { $least } bis { $most } Felder, das Brett bis zu { $mines } Minen.
width = Breite
height = Höhe
mines = Minen
width-range = Die Breite muss eine Zahl von { $least } bis { $most } sein.
height-range = Die Höhe muss eine Zahl von { $least } bis { $most } sein.
mines-range = Auf ein Brett dieser Größe passen { $least } bis { $most } Minen.

flags = Fahnen { $placed }/{ $mines }
no-guess = Ohne Raten
assisted = Mit Hilfe
auto-playing = Automatik
practice = Übung
welcome =
    Linksklick deckt auf, Rechtsklick markiert.
    H gibt einen Tipp.
with-invitation = { $news } { $invitation }
practice-does-not-rank = Diese Partie ist eine Übung und wird nicht gewertet.
go-on-from-here = Spiel von hier aus weiter, als Übung. Wenn du feststeckst, hilft ein Wink (Taste I).
same-mines-again = Noch einmal dieselben Minen, als Übung. Beim Haken hast du begonnen, dort ist es sicher.
paused = Pause
how-to-resume = Pause. Weiter mit P oder einem Klick aufs Brett.
won = Gewonnen!
won-after-stops = { $count ->
    [one] Gewonnen, und der Trainer hielt dich einmal auf. Schaffst du es ohne?
   *[other] Gewonnen, und der Trainer hielt dich { $count }-mal auf. Geht es seltener?
}
game-figures = { $time } · 3BV { $solved } · { $rate } 3BV/s · Klicks { $clicks } · Effizienz { $efficiency }
time-and-share = { $time } · { $share } der freien Felder offen
time-and-clicks = { $time } · { $clicks ->
    [one] { $clicks } Klick
   *[other] { $clicks } Klicks
}
time-and-spare-clicks = { $time } · { $clicks } Klicks; ohne Fahnen ginge es mit { $fewest }
mines-saved-later = Das Brett mit seinen Minen lässt sich nach der Partie speichern oder als Link kopieren.

no-guess-explained = Auf diesen Brettern verraten die Zahlen immer ein sicheres Feld.
no-guess-off = Aus: Manchmal braucht es Glück
any-grade = Beliebiger Grad
no-guess-footnote = Eine schwere Stelle braucht drei oder mehr Zahlen oder die Zahl der übrigen Minen. G schaltet diese Bretter an und aus.
no-guess-next = Ab der nächsten Partie geht jedes Brett ohne Raten auf. F2 startet sie.
ordinary-next = Ab der nächsten Partie gibt es wieder gewöhnliche Bretter.
dealing = Ich suche ein Brett, das ohne Raten aufgeht …
no-fair-board-title = Kein faires Brett
no-fair-board = In dieser Größe und mit dieser Minenzahl fand sich kein Brett, das ohne Raten aufgeht.
search-again = Noch einmal suchen
play-ordinary-board = Gewöhnliches Brett spielen
change-grade = Grad ändern …
change-board = Brett ändern …
no-board-of-grade = In dieser Größe und mit dieser Minenzahl fand sich kein Brett mit Grad { $grade }.

grade-badge = Grad { $grade }
grade-counting = Grad 1/4: eine Zahl nach der anderen
grade-two-numbers = Grad 2/4: zwei Zahlen zusammen
grade-few-stalls = Grad 3/4: ein, zwei schwere Stellen
grade-many-stalls = Grad 4/4: ab drei schweren Stellen
first-real-game-begins = Eine echte Partie! Klick irgendwohin. Ab jetzt geht jedes Brett durch Zählen auf. Schwerere gibt es unter Optionen, Bretter ohne Raten.

days-board = Brett des Tages
days-board-title = Brett des Tages
days-board-begins =
    Dieses Brett spielen heute alle, und es geht ohne Raten auf. Beginne beim Haken.
    { $grade }.
begin-on-marked-tile = Dieses Brett beginnt auf dem Feld mit dem Haken. Klick zuerst dorthin: Es ist sicher.
days-board-goes-on = Löse jeden Tag das Brett, dann wird es eine Serie. Es gibt immer ein sicheres Feld, und du darfst es mehrmals versuchen.
days-board-cleared = { $days ->
    [one] Brett des Tages gelöst! Mit dem von morgen wird eine Serie daraus.
   *[other] Brett des Tages gelöst: { $days } Tage in Folge!
}
earlier-days-board-cleared = Gelöst! Es zählt für den Tag, an dem du begonnen hast. Heute gibt es ein neues.
days-board-auto-played = Die Automatik hat geholfen, darum zählt das nicht für deine Serie.
auto-play-forfeits = Mit der Automatik zählt dieser Versuch nicht für deine Serie. Für einen neuen: Spiel > Dieses Brett wiederholen.

coached-play = Mit Trainer spielen
coached-play-is-on = Der Trainer hält dich auf, wenn du rätst, obwohl ein Feld sicher ist. Diese Übung wird nicht gewertet.
coached-play-is-off = Du spielst ohne Trainer.
coached-play-in-short = Der Trainer passt auf.
coached-unproven = Halt: Dort könnte eine Mine liegen, und du kannst ein Feld finden, das ganz sicher ist.
coached-unproven-chord = Halt: Eine Fahne neben dieser Zahl ist nur geraten, darum könnte im Rahmen eine Mine liegen.
coached-mine = Halt: Die Zahlen zeigen, dass dort eine Mine liegt. Versuch ein anderes Feld.
coached-mine-by-chord = Halt: Eine Fahne neben dieser Zahl ist falsch, und im Rahmen liegt eine Mine.
coached-flagged-safe = Vorsicht: Die Zahlen zeigen, dass dieses Feld sicher ist. Die Fahne ist falsch.
coached-forced-guess = Raten war hier in Ordnung: Kein Feld war sicher.
coached-unavoidable-guess = Raten war hier in Ordnung: Keine Zahl hätte diese Felder je unterschieden.
