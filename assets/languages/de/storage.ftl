date-format = %d.%m.%Y
rankings = Bestzeiten
without-help = Ohne Hilfe
no-times-yet = Noch keine Zeiten.
imports-rank-in-history = Rekorde importierter Partien stehen im Verlauf.
new-best-time = Neue Bestzeit
name-question = Mit { $time } kommst du in die Bestenliste. Wie heißt du?
anonymous = Anonym

statistics = Statistik
played = Gespielt
won-count = Gewonnen
streak = Serie
best-streak = Längste Serie
recent-times = Zeiten der letzten Siege

work-failed = In retromines ging etwas schief; das ließ sich nicht ausführen.
saved = Gespeichert
saved-as =
    Gespeichert unter
    { $path }
not-saved = Nicht gespeichert
time-not-saved = Deine Zeit ließ sich nicht speichern. { $why }
time-not-saved-yet = Deine Zeit steht noch nicht in der Bestenliste. { $why } Lass retromines laufen: Sobald das vorbei ist, wird sie eingetragen.
not-saved-yet = { $why } Spiel ruhig weiter; das Speichern wird wiederholt.
all-saved = Jetzt ist wieder alles gespeichert.
folder-is-busy = Ein anderes retromines benutzt gerade den Datenordner.
games-left-to-review = Partien, die noch für die Übungen ausgewertet werden: { $count }.
rebuilt = Deine Rekorde waren beschädigt und wurden aus dem Verlauf neu erstellt. Die alte Datei liegt unter { $path }
no-folder = Es gibt keinen Datenordner; setze RETROMINES_DATA_DIR.
damaged = { $path } ist beschädigt, unvollständig, zu groß oder von anderer Art.
kept-aside = Eine beschädigte Datei liegt jetzt unter { $path }
newer = { $path } stammt von einer neueren Version und bleibt unberührt.
unreadable = { $path } ist nicht lesbar: { $cause }.
unwritable = { $path } ist nicht beschreibbar: { $cause }.
missing = nicht gefunden
disk-full = der Datenträger ist voll
wrong-kind = Datei und Ordner sind vertauscht
not-allowed = Zugriff verweigert
