me = Ich
no-name = Ohne Namen
new-games-taken-in = Neue Partien aus deinen Replay-Ordnern: { $games }.
new-files-refused = Neue Dateien in deinen Replay-Ordnern, die nicht lesbar waren: { $files }.
replay-folders = Replay-Ordner
import-replays = Partien importieren
about-replay-folders = Neue Partien aus diesen Ordnern kommen bei jedem Start hinzu, und wenn du den Verlauf öffnest.
no-replay-folders = Es gibt keine. Ein Ordner, den du mit Strg+O importierst, steht danach hier, und neue Partien darin kommen hinzu.
forget-folder = Vergessen
folder-is-remembered = Neue Partien in diesem Ordner kommen hinzu, wenn du den Verlauf öffnest.
are-these-yours = { $names ->
    [one] Sind das deine Partien?
   *[other] Sind das alles deine Partien? Sie tragen { $names } Namen.
} Nur deine zählen für die Rekorde im Verlauf und liefern Übungen.
they-are-mine = Ja, meine
not-mine = Nein
games-are-yours = Sie zählen jetzt als deine. Y zeigt sie samt Rekorden, und F5, wo ihre Zeit blieb.

players = Spieler
players-menu = Namen
players-title = retromines - Spieler
everyone = Alle Spieler
player-column = Spieler
filter-by-player = Filter: Spieler
imported-name-column = Name in den Partien
counts-as-column = Zählt als
claim-name = Das bin ich
merge-name = Vereinen
separate-name = Trennen
show-their-games = Partien zeigen
count-of-names = Namen: { $count }
about-players = Wähl einen Namen. "Das bin ich" macht seine Partien zu deinen, "Vereinen" schlägt sie einem anderen Namen zu, "Trennen" nimmt beides zurück.
choose-name-to-merge-into = Klick nun den Namen an, als der "{ $name }" zählen soll.
no-imported-names = Es wurden keine Partien importiert. Was du hier spielst, gehört immer dir.
no-game-of-mine = Keine deiner Partien passt. Sind importierte von dir, sag es unter "Spieler". Der erste Filter zeigt andere Spieler.
players-help =
    Was du hier spielst, gehört dir. Eine importierte Partie gehört zu dem Namen, der in ihr steht. Großschreibung, Leer- und Satzzeichen zählen dabei nicht.

    Nur deine Partien setzen deine Rekorde, liefern Übungen und zählen im Fortschritt. Wer fünf Siege hat, kann in "Wo die Zeit bleibt" dein Maßstab sein.

manage-menu = Verwalten
remove-game = Partie entfernen
remove-shown = Alle gezeigten entfernen
restore-game = Partie zurückholen
restore-shown = Alle gezeigten zurückholen
undo-removal = Entfernen rückgängig
show-removed = Entfernte Partien zeigen
remove-button = Entfernen
restore-button = Zurückholen
games-removed = { $count ->
    [one] Die Partie ist entfernt. U holt sie zurück, X zeigt alle entfernten.
   *[other] { $count } Partien sind entfernt. U holt sie zurück, X zeigt alle entfernten.
}
games-restored = { $count ->
    [one] Die Partie ist zurück.
   *[other] { $count } Partien sind zurück.
}
removed-shown = Entfernte Partien: { $shown } von { $all }
about-removed-games = Diese Partien zählen für keinen Rekord und keinen Bericht, bleiben aber gespeichert.
no-removed-games = Keine entfernte Partie passt.

records-page = Bilanz
by-three-bv-page = Nach 3BV
wins-row = Siege
best-time-row = Bestzeit
mean-of-last = Mittel der letzten { $count }
wins-under-row = Siege unter
wins-under = { $seconds } s: { $count }
sum-of-levels = Summe der Bestzeiten aller drei Stufen: { $seconds }
no-sum-of-levels = Für die Summe der drei Stufen braucht es auf jeder einen Sieg.
about-records = Siege auf gewöhnlichen Brettern ohne Hilfe. Wie in der Weltrangliste braucht ein Brett je nach Stufe ein 3BV von 2, 30 oder 100.
about-bests-by-three-bv = Der schnellste Sieg bei jedem 3BV, damit auch ein schweres Brett zählt. Klick oder Eingabe wertet aus.
win-rate-without-imports = Siegquote, ohne importierte Partien: Dort fehlen fast alle Niederlagen
won-in-place = { $place ->
    [1] Gewonnen: der beste deiner { $wins } Siege!
   *[other] Gewonnen: Platz { $place } deiner { $wins } Siege, nach Zeit.
}
won-too-easily = Gewonnen! Mit einem 3BV unter { $least } zählt das Brett aber nicht als Bestzeit.
