### Players, records, and the folders that games are taken from.

me = Me
no-name = No name
# $games: how many
new-games-taken-in = New games from your replay folders: { $games }.
