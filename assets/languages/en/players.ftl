### Players, records, and the folders that games are taken from.

me = Me
no-name = No name
# $games: how many
new-games-taken-in = New games from your replay folders: { $games }.
# $files: how many
new-files-refused = New files in your replay folders that could not be read: { $files }.
replay-folders = Replay folders
import-replays = Import replays
about-replay-folders = New replays in these folders are taken in at each start, and whenever you open the history.
no-replay-folders = There are none. A folder that you import with Ctrl+O is remembered here, and its new replays are taken in.
forget-folder = Forget
folder-is-remembered = New replays in this folder will be taken in whenever you open the history.
# $names: how many players the replays name
are-these-yours = { $names ->
    [one] Are these your own games?
   *[other] Are these all your own games? They bear { $names } names.
} Only yours count in the history's records and feed your drills.
they-are-mine = They are mine
not-mine = No
games-are-yours = They now count as yours. Y shows them and their records, and F5 where their time went.

## Players

players = Players
players-menu = Players
players-title = retromines - Players
everyone = Everyone
player-column = Player
filter-by-player = Filter by player
imported-name-column = Name in the replays
counts-as-column = Counts as
claim-name = This is me
merge-name = Merge
separate-name = Separate
show-their-games = Show their games
# $count: how many
count-of-names = Names: { $count }
about-players = Choose a name. "This is me" makes its games yours, "Merge" adds them to another name's, and "Separate" undoes either. Enter lists them.
# $name: a player's name
choose-name-to-merge-into = Now click the name that "{ $name }" is to count as.
no-imported-names = No games have been imported. What you play here is always yours.
no-game-of-mine = None of your own games fits. If imported games are yours, say so under "Players". The first filter shows other players.
players-help =
    What you play here is yours. An imported game goes by the name in its replay. Letter case, spaces and punctuation make no other name.

    Only your own games set your records, feed your workout and count in your progress. Any player with five wins can be your yardstick in "Where the time goes".

## Removing games

manage-menu = Manage
remove-game = Remove the game
remove-shown = Remove all that are listed
restore-game = Restore the game
restore-shown = Restore all that are listed
undo-removal = Undo the last removal
show-removed = Show removed games
remove-button = Remove
restore-button = Restore
# $count: how many
games-removed = { $count ->
    [one] The game is removed. U brings it back, and X shows all removed games.
   *[other] { $count } games are removed. U brings them back, and X shows all removed games.
}
# $count: how many
games-restored = { $count ->
    [one] The game is back.
   *[other] { $count } games are back.
}
# $shown: how many are shown
# $all: how many there are in all
removed-shown = Removed games: { $shown } of { $all }
about-removed-games = These games count for no record and no report, but their replays are kept.
no-removed-games = No removed game fits.

## Records

records-page = Records
by-three-bv-page = By 3BV
wins-row = Wins
best-time-row = Best time
# $count: how many wins
mean-of-last = Mean of the last { $count }
wins-under-row = Wins under
# $seconds: a round time
# $count: how many wins were faster
wins-under = { $seconds } s: { $count }
# $seconds: such as "75.41 s"
sum-of-levels = Sum of the best times on the three levels: { $seconds }
no-sum-of-levels = The sum of the three levels needs a win on each.
about-records = Wins on ordinary boards without help. As in the world rankings, a board needs a 3BV of 2 on Easy, 30 on Medium and 100 on Hard.
about-bests-by-three-bv = The fastest win at each 3BV, so that a hard board can set a record too. A click or Enter reviews the game.
win-rate-without-imports = Win rate, without the imported games: hardly any of their losses were saved
# $place: its place among the player's wins on this board, from 1
# $wins: how many those are
won-in-place = { $place ->
    [1] You won: the best of your { $wins } wins!
   *[other] You won: number { $place } of your { $wins } wins, by time.
}
# $least: the least 3BV that ranks on this board
won-too-easily = You won! But a board with a 3BV under { $least } is too lucky to rank.
