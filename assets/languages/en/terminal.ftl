### What only `retromines hint`, `review` and `time` print. Lines may be of any length.

## hint

# $place: such as "column 3, row 5"
order-to-open = Open { $place }.
# $place: such as "column 3, row 5"
order-to-chord = Chord on { $place }.
# $place: such as "column 3, row 5"
order-to-flag = Flag { $place }.
# $place: such as "column 3, row 5"
order-to-unflag = Take the flag off { $place }.
# $place: such as "column 3, row 5"
order-to-unflag-safe-tile = Take the flag off { $place }, which is safe.
# Follows the order to set or to take off a flag.
# $place: such as "column 3, row 5"
flag-is-for-chord = It is for a chord on { $place }.
# $place: such as "column 3, row 5"
click-opens = This opens { $place }.
# Numbered steps follow it.
safe-by-these-steps = Safe:
odds-are-estimates = The odds are estimates.
# $remark: a sentence that lacks its full stop
with-full-stop = { $remark }.
# The headings of a table.
best-guesses-heading = best guesses
risk-heading = risk
safe-move-next-heading = safe move next
wins-heading = wins
# A place can hold a comma.
# $list: the places so far
# $place: one more
places-go-on = { $list }; { $place }
# $places: a list
fifty-fifty-at = A 50/50 that nothing can settle: { $places }.
# $places: a list
dead-tiles-at = Tiles that can teach nothing: { $places }.
# $place: such as "column 3, row 5"
tile-is-already-open = The tile in { $place } is already open.
# A drawing of the board follows it.
layout-with-mine-there = This layout fits every number, and has a mine [*] there:
mines-are-laid-later = Most games lay their mines after the first click, which is then safe.

## review

game-was-won = Won.
game-is-unfinished = Not finished.
wasted-clicks-heading = Wasted clicks, by move:
# $tiles: how many, at least 2
# $clicks: how many clicks the chord saves
chord-would-save = A chord here opens { $tiles } tiles that got a click each. It saves { $clicks }.

## time

# $player: a name, or the word for oneself or for everyone
# $board: such as "30x16/99"
# $games: how many wins
wins-on-board = { $player } on { $board }. Wins: { $games }.
# $three-bv: a number
mean-three-bv-is = Mean 3BV: { $three-bv }.
# $games: how many
measured-against-best = Yardstick: the { $games } best of them, at the same 3BV.
# $games: how many
measured-against-past = Yardstick: the { $games } wins before them, at the same 3BV.
# $games: how many
measured-against-faster = Yardstick: { $games } faster wins of other players, at the same 3BV.
# $games: how many
# $player: a name
measured-against-player = Yardstick: { $games } wins of { $player }, at the same 3BV.
# The headings of a table, whose figures are means for one game, and the label of its last row.
per-game-heading = a game
seconds-heading = seconds
clicks-heading = clicks
yardstick-heading = yardstick
all-parts-row = All
# $file: a replay's file
# $move: its number, from 1
# $time: such as "1.2 s"
slow-move-in = { $file }, move { $move }: { $time }
