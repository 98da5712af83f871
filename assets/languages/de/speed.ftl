name-of-part = { $part ->
    [idle] Leerklicks
    [unused_flags] Unnötige Fahnen
    [guesses] Raten
    [patterns] Muster
    [jumps] Weite Sprünge
    [moves] Kurze Wege
   *[near] Nachbarfeld
}
tip-heading = { $part }: { $seconds } pro Partie zu sparen.
tip-more-clicks = Du hast mehr davon: { $own } pro Partie statt { $other }.
tip-stalls = Vor manchen stockst du: { $own } pro Partie statt { $other }.
tip-slower-clicks = Du brauchst je { $own } statt { $other }.
remedy-for-more-clicks = { $part ->
    [idle] Klick eine Zahl erst, wenn sie alle Fahnen hat, und klick nicht beim Nachdenken.
    [unused_flags] Setz eine Fahne nur, wenn gleich ein Akkord folgt. Ein einzelnes Feld klickst du direkt.
    [guesses] Folge vor dem Raten dem Rand ein Stück in beide Richtungen: Oft ist dort ein Feld sicher.
    [patterns] Nimm zuerst, was eine Zahl allein verrät: Das löst das Muster oft auf.
    [jumps] Räum eine Stelle fertig, bevor du gehst, damit du nicht zurückmusst.
    [moves] Folge dem Rand in einer Richtung und nimm die Felder der Reihe nach, statt zu hüpfen.
   *[near] Lass einen Klick mehr tun: erst die wohl leeren Felder, und Akkorde ab drei Feldern.
}
remedy-for-stalls = { $part ->
    [idle] Öffnet ein Akkord nichts, geh sofort weiter, statt ihn zu wiederholen.
    [unused_flags] Setz keine Fahnen als Denkhilfe. Hält dich eine Stelle auf, mach woanders weiter.
    [guesses] Nimm ein echtes 50/50 sofort. Sonst gilt: einmal hinsehen, wählen, klicken.
    [patterns] Lern die Muster, die dich aufhalten: Die Beispiele nennen sie, und jedes hat eine Übung.
    [jumps] Wähl die nächste Stelle, während du noch die letzten Felder dieser klickst.
    [moves] Bleib mit den Augen ein paar Felder vor dem Zeiger. Hält dich etwas auf, geh weiter.
   *[near] Lies die neue Zahl, während die Taste noch hochkommt. Hält sie dich auf, geh weiter.
}
remedy-for-slower-clicks = { $part ->
    [idle] Warte nicht ab, was ein Akkord tut: Sei schon auf dem Weg zum nächsten Feld.
    [unused_flags] Behalte eine einzelne Mine im Kopf und geh direkt zum sicheren Feld daneben.
    [guesses] Leg vorher fest, wo du rätst, etwa in einer Ecke, und wäg nicht lange ab.
    [patterns] Üb 1-1 und 1-2, bis du sie ohne Zählen siehst, und zieh bekannte Minen zuerst ab.
    [jumps] Such mit den Augen, nicht mit dem Zeiger: erst das Feld finden, dann in einem Zug hin.
    [moves] Sieh zehn Partien lang vor jedem Klick schon aufs nächste Feld, nie auf den Zeiger.
   *[near] Lies eine Reihe sicherer Felder als Ganzes und klick sie in einem Rhythmus durch.
}
no-saving-stands-out = Kein Teil dauert länger als beim Maßstab, soweit es nicht Zufall sein kann.
too-few-wins = Zu wenige Partien für ein Urteil: Nötig sind { $least } Siege auf einer Stufe, hier sind es { $games }.
too-few-on-a-side = Zu wenige Partien für ein Urteil: Nötig sind je { $least } Siege, hier sind es { $games } und { $others }.
too-few-faster-wins = Zu wenige Partien für ein Urteil: Nötig sind { $least } eigene Siege und ebenso viele schnellere von anderen, hier sind es { $games } und { $others }. Importiere Partien schneller Spieler.

show-time = Wo die Zeit blieb
time-button = Zeit
next-slow-click = Nächster langsamer Klick
slow-clicks-button = Langsame
time-of-part = { $part } { $seconds }
most-time-went-to = Je röter, desto mehr Zeit kostete eine Stelle; klick eine an. Am meisten: { $parts }.
no-time-to-show = Diese Partie war mit dem ersten Klick vorbei.
lap-took = { $seconds }. { $part }: in dieser Partie meist { $usual }.
pause-at-idle-click = { $seconds } für einen Klick, der nichts änderte.
pause-at-unused-flag = { $seconds } für eine Markierung, die kein Akkord nutzte.
pause-at-guess = { $seconds } vor dem Raten, mit { $risk } Risiko.
pause-at-pattern = { $seconds }, um den Zug in den blauen Zahlen zu sehen. Muster: { $pattern }.
pause-at-jump = { $seconds } für einen Sprung über { $tiles } Felder.
pause-at-counting = { $steps ->
    [1] { $seconds } vor einem Zug, den die blaue Zahl allein verriet.
   *[other] { $seconds } vor einem Zug, für den Zählen reichte, an { $steps } Zahlen nacheinander.
}
safe-tile-was-close = Nah am letzten Klick zeigte Zählen das Feld mit ✓.
tile-was-left-behind = Du musstest zurück: Zählen zeigte das schon, als du bei Zug { $move } von hier weggingst.
nothing-easy-was-close = In der Nähe war nichts Leichtes mehr: Die Zeit ging ins Suchen.
guess-saved-nothing = Das sparte nichts, und so ein Risiko kostet im Mittel { $risked } Spielzeit.
guess-saved = Das sparte etwa { $saved }; so ein Risiko kostet im Mittel { $risked } Spielzeit.
time-legend =
    Je röter ein Feld, desto mehr Zeit ging in Klicks dort und ringsum. Auf der Zeitleiste ist jeder Klick so hoch, wie er langsam war. J geht zu den roten und sagt, was dann kam.

    Unnötiges Raten spart den Weg zum sicheren Feld und zurück. Es kostet sein Risiko mal die bisherige Zeit.

    O startet ein Rennen gegen den Zeiger dieser Partie.
takes-no-time = Diesen zählt die Uhr nicht.
heat-map-button = Karte

race-this-game = Rennen gegen diese Partie
race-button = Rennen
race-title = Rennen
ghost-won-in = Der rosa Zeiger ({ $name }) schaffte dieses Brett in { $seconds }.
ghost-ended-after = Der rosa Zeiger ({ $name }) kam nicht durch: Seine Partie endete nach { $seconds }.
race-begins = Öffne das Feld mit ✓, dann läuft das Rennen.
behind-ghost = { $seconds } Rückstand, bei { $share } des Bretts.
ahead-of-ghost = { $seconds } Vorsprung, bei { $share } des Bretts.
ghost-was-faster = Geschafft, mit { $seconds } Rückstand.
ghost-is-beaten = Du gewinnst das Rennen mit { $seconds } Vorsprung!

controls = Steuerung
restart-after-loss = Neues Spiel nach einer Niederlage
restart-classic = Smiley
restart-quick = Leer-, Mitteltaste
restart-at-once = Sofort
tile-size = Feldgröße in Pixeln
tiles-by-zoom = Wie Zoom
left-click-chords = Linksklick auf Zahl ist ein Akkord
lock-flags = Ohne Fahnen: Rechtsklick gesperrt
keys-follow-pointer = Leertaste und F wirken am Zeiger
show-tenths = Zehntel auf der Uhr, bis 99,9
flags-locked-badge = Ohne Fahnen
lost-and-restarted = Nach { $seconds } verloren; hier ist ein neues Brett. V wertet die Niederlage aus.

time-report = Wo die Zeit bleibt
time-report-title = retromines - Wo die Zeit bleibt
change-span = Mehr oder weniger Siege
change-yardstick = Anderer Maßstab
example-of-tip = Ein Beispiel zu Tipp { $number }
latest-wins = Letzte { $count }
all-wins = Alle Siege
against-best = vs. die besten
against-past = vs. früher
against-faster = gegen Schnellere
against-player = vs. { $name }
mean-game-heading = Die mittlere Partie; die dünne Linie ist der Maßstab
own-column = Zeit
yardstick-column = Maßstab
difference-column = Abstand
whole-game = Ganze Partie
course-button = Trend
savings-button = Tipps
course-title = Die mittlere Partie im Lauf der Zeit, bei gleichem 3BV
about-course = Jeder Balken ist eine Gruppe von Siegen, links die älteste. Die Zahlen zeigen, wie sich jeder Teil vom ersten Drittel zum letzten verändert hat.
no-wins-badge = Keine Siege
wins-and-three-bv = Siege: { $wins } · mittleres 3BV { $three-bv }
games-left-to-time = Ältere Partien werden einmalig ausgewertet: noch { $games }. Der Bericht füllt sich dabei.
about-time-report = Die Zeit jedes Klicks, gezählt ab dem vorigen, gehört zu einem Teil. Zeig auf einen Teil, um zu sehen, welche Klicks er hat.
yardstick-is-best = Maßstab sind die { $games } dieser Siege, die für ihr 3BV am schnellsten waren. ▶ öffnet einen langsamen Klick. Zeig auf einen Teil für eine Erklärung.
yardstick-is-past = Maßstab sind die { $games } Siege davor, bei gleichem 3BV.
faster-than-then = Du bist jetzt { $seconds } schneller: Jedes Minus zeigt, wo du gewonnen hast.
slower-than-then = Du bist jetzt { $seconds } langsamer: Jedes Plus zeigt, wo.
yardstick-is-faster = Maßstab sind { $games } schnellere Siege anderer, auf gleiches 3BV umgerechnet. ▶ öffnet einen langsamen Klick von dir.
yardstick-is-player = Maßstab sind { $games } Siege von { $name }, umgerechnet auf gleiches 3BV. ▶ öffnet einen langsamen Klick von dir.
meaning-of-part = { $part ->
    [idle] Klicks, die nichts änderten, samt der Zeit davor.
    [unused_flags] Setzen und Entfernen von Fahnen, die kein Akkord nutzte.
    [guesses] Klicks, für die es keinen Beweis gab, ob nun ein Feld sicher war oder nicht.
    [patterns] Klicks, für die es nicht reichte, eine Zahl nach der anderen zu zählen.
    [jumps] Klicks durch bloßes Zählen, mehr als 4 Felder vom vorigen.
    [moves] Klicks durch bloßes Zählen, 2 bis 4 Felder vom vorigen.
   *[near] Klicks durch bloßes Zählen, direkt neben dem vorigen.
}
clicks-of-part = Eine Partie hat { $clicks }, zu je { $each }.
no-further-saving = Kein anderer Teil ist langsamer, als Zufall erklären würde.
try-another-yardstick = Der letzte Knopf oben wählt einen anderen Maßstab.
claim-your-imports = Importierte Partien zählen, sobald sie dir gehören: Das legst du unter Verlauf > Spieler fest. Der erste Knopf oben zeigt andere Spieler.
win-or-import-more = Gewinn noch ein paar, oder importiere im Verlauf mit Strg+O deine Partien aus einem anderen Programm. Übungspartien zählen nicht.
time-report-help =
    Die Zeit eines Klicks ist der Abstand zum vorigen. Sie gehört zum ersten der sieben Teile, der passt; zusammen ergeben sie die Partie.

    Mehr 3BV dauert länger, darum wird der Maßstab auf das 3BV deiner Partien umgerechnet.

    Ein Tipp erscheint nur, wenn Zufall ihn kaum erklärt. Seine Knöpfe ▶ öffnen neuere Partien, die dort viel verloren, am langsamsten Klick.

speed-drills = Tempo-Übungen
speed-drills-title = Minesweeper - Tempo-Übungen
beat-your-time = Schlag deine { $seconds }
sprint-is-ready = Hier hast du gestockt. Ein Klick aufs Brett startet die Uhr; öffne dann alle sicheren unter den hellen Feldern. Bekannte Minen sind markiert.
sprint-goals-left = Öffne die sicheren unter den hellen Feldern: noch { $tiles }.
sprint-hit-mine = Das war eine Mine. "Warum?" zeigt den Zug, den du in der Partie fandest.
sprint-had-no-stall = { $seconds } statt { $recorded } in der Partie. Das war ganz ohne Stocken!
sprint-was-faster = { $seconds }, schneller als deine { $recorded } in der Partie! Ganz ohne Stocken bräuchtest du { $usual }.
sprint-was-slower = { $seconds }, gegen { $recorded } in der Partie. "Warum?" zeigt, was zu sehen war.
again-button = Nochmal
give-up-sprint-button = Aufgeben
skip-sprint-button = Auslassen
more-sprints-button = Mehr
summary-sprints = Schneller als im Spiel
no-sprints = Noch gibt es nichts zu üben. Diese Übungen sind die Stellen, an denen du in deinen letzten Partien gestockt hast. Spiel ein paar ohne Hilfe, oder importiere deine.
sprints-summary = An { $faster } von { $all } Stellen warst du auf Anhieb schneller als in der Partie. Die übrigen kommen wieder, hier und im Tagestraining.
speed-drills-help =
    Jede Übung ist eine Stelle, an der du in einer deiner letzten Partien gestockt hast. Öffne die Felder, die du dann geöffnet hast, aber schneller. Es sind die sicheren unter den hellen, und die Zahlen beweisen sie alle.

    Fahnen und Akkorde gehen wie im Spiel. Eine Stelle ist erledigt, wenn du sie auf Anhieb schlägst. Drei beenden jedes Tagestraining.
proof-step-button = Schritt
