me = Ich
no-name = Ohne Namen
new-games-taken-in = Neue Partien aus deinen Replay-Ordnern: { $games }.
