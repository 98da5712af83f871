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
    [moves] Such das nächste Feld, während die Hand noch zu diesem unterwegs ist.
   *[near] Lies eine Reihe sicherer Felder als Ganzes und klick sie in einem Rhythmus durch.
}
no-saving-stands-out = Kein Teil dauert länger als beim Maßstab, soweit es nicht Zufall sein kann.
too-few-wins = Zu wenige Partien für ein Urteil: Nötig sind { $least } Siege auf einem Brett, hier sind es { $games }.
too-few-on-a-side = Zu wenige Partien für ein Urteil: Nötig sind je { $least } Siege, hier sind es { $games } und { $others }.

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
behind-ghost = Du liegst { $seconds } zurück.
ahead-of-ghost = Du liegst { $seconds } vorn.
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
