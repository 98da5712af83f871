### Where the seconds go: the time report, the review of speed, sprints and races.

## The parts, and what to do about them

# $part: the part's name for scripts
name-of-part = { $part ->
    [idle] Idle clicks
    [unused_flags] Unused flags
    [guesses] Guesses
    [patterns] Patterns
    [jumps] Long jumps
    [moves] Short moves
   *[near] Next tile
}
# $part: the name of a part
# $seconds: such as "2.4 s"
tip-heading = { $part }: { $seconds } a game to save.
# $own: how many clicks
# $other: as many as the yardstick has
tip-more-clicks = You have more of them: { $own } a game, against { $other }.
# $own: such as "2.4 s"
# $other: the yardstick's
tip-stalls = You stall before some: { $own } a game, against { $other }.
# $own: such as "0.41 s"
# $other: the yardstick's
tip-slower-clicks = Each takes you { $own }, against { $other }.
# $part: the part's name for scripts
remedy-for-more-clicks = { $part ->
    [idle] Chord only once you see that the number has all its flags, and do not click while you think.
    [unused_flags] Flag a mine only if you will chord beside it next. For a single tile, just click.
    [guesses] Before you guess, follow the edge a few tiles each way: a safe tile is often there.
    [patterns] Take the tiles that one number gives away first: they often dissolve the pattern.
    [jumps] Finish a place before you leave it, so that you need not come back.
    [moves] Follow the edge in one direction, and take its tiles in order instead of hopping.
   *[near] Let one click do more: open likely blanks first, and chord where that opens three tiles.
}
# $part: the part's name for scripts
remedy-for-stalls = { $part ->
    [idle] When a chord opens nothing, move on at once instead of trying it again.
    [unused_flags] Do not flag to help you think. If a place stops you, go on elsewhere.
    [guesses] Take a true 50/50 at once. Give any other guess one look, then pick and click.
    [patterns] Learn the patterns that stop you by sight: the examples name them, and each has a drill.
    [jumps] Choose your next place while you still click the last tiles of this one.
    [moves] Keep your eyes a few tiles ahead of the pointer. If a place stops you, move on.
   *[near] Read the new number while the button is still coming up. If it stops you, move on.
}
# $part: the part's name for scripts
remedy-for-slower-clicks = { $part ->
    [idle] Do not wait to see what a chord does: be on your way to the next tile.
    [unused_flags] Keep a lone mine in your head, and go straight to the safe tile beside it.
    [guesses] Decide beforehand where you guess, such as a corner, and stop weighing it up.
    [patterns] Drill 1-1 and 1-2 until you see them without counting, and subtract known mines first.
    [jumps] Search with your eyes, not the pointer: find the tile first, then go there in one sweep.
    [moves] Look for the next tile while your hand is still on its way to this one.
   *[near] Read a run of safe tiles as one, and click it in one rhythm without checking each.
}
no-saving-stands-out = No part takes longer than the yardstick's by more than chance would explain.
# $games: how many there are
# $least: how many it takes
too-few-wins = Too few games to tell: it takes { $least } wins on one board, and this has { $games }.
# $games: how many wins the player has
# $others: how many the other player has
# $least: how many it takes
too-few-on-a-side = Too few games to tell: it takes { $least } wins on each side, and this has { $games } and { $others }.

## The review

show-time = Where the time went
time-button = Time
next-slow-click = Next slow click
slow-clicks-button = Slow clicks
# $part: the name of a part
# $seconds: such as "2.4 s"
time-of-part = { $part } { $seconds }
# $parts: a list of three of those
most-time-went-to = The redder, the more time a place took; click one. Most went to: { $parts }.
no-time-to-show = This game was over with its first click.
# $seconds: such as "0.41 s"
# $part: the name of a part
# $usual: the median of that part in this game
lap-took = { $seconds }. { $part }: usually { $usual } in this game.
# $seconds: such as "2.4 s"
pause-at-idle-click = { $seconds } for a click that changed nothing.
# $seconds: such as "2.4 s"
pause-at-unused-flag = { $seconds } for a mark that no chord used.
# $seconds: such as "2.4 s"
# $risk: the chance that it was wrong, such as "25%"
pause-at-guess = { $seconds } before a guess, with a risk of { $risk }.
# $seconds: such as "2.4 s"
# $pattern: the name of a pattern
pause-at-pattern = { $seconds } to see this move in the numbers on blue. Pattern: { $pattern }.
# $seconds: such as "2.4 s"
# $tiles: how far; at least 5
pause-at-jump = { $seconds } for a jump of { $tiles } tiles.
# $seconds: such as "2.4 s"
# $steps: how many numbers had to be counted, one after another
pause-at-counting = { $steps ->
    [1] { $seconds } before a move that the number on blue gave away by itself.
   *[other] { $seconds } before a move that took only counting, of { $steps } numbers in turn.
}
safe-tile-was-close = Close to your last click, counting showed the ✓ tile.
nothing-easy-was-close = Nothing easy was left nearby, so this was time spent searching.
# $risked: such as "2.4 s"
guess-saved-nothing = It saved no time, and such a risk costs { $risked } of play on average.
# $saved: such as "0.8 s"
# $risked: such as "2.4 s"
guess-saved = It saved about { $saved }; such a risk costs { $risked } of play on average.
time-legend =
    The redder a tile, the more time went to clicks on it and around it. On the timeline, each click is as tall as it was slow. J goes to the red ones, and says what was played then.

    A needless guess saves the way to the safe tile and back. It costs its risk times the time played so far.

    O races this game's pointer, on the same board.
takes-no-time = The clock does not count this one.
heat-map-button = Map

## The race

race-this-game = Race this game
race-button = Race it
race-title = Race
# $name: a player's name
# $seconds: such as "62.41 s"
ghost-won-in = The pink pointer ({ $name }) won this board in { $seconds }.
# $name: a player's name
# $seconds: such as "62.41 s"
ghost-ended-after = The pink pointer ({ $name }) did not finish: its game ended after { $seconds }.
race-begins = Open the ✓ tile to start the race.
# $seconds: such as "2.4 s"
behind-ghost = You are { $seconds } behind.
# $seconds: such as "2.4 s"
ahead-of-ghost = You are { $seconds } ahead.
# $seconds: such as "2.41 s"
ghost-was-faster = Cleared, { $seconds } behind.
# $seconds: such as "2.41 s"
ghost-is-beaten = You win the race by { $seconds }!

## The controls

controls = Controls
restart-after-loss = After a loss, a new game starts with
restart-classic = Smiley
restart-quick = Space, middle click
restart-at-once = At once
tile-size = Tile size, in pixels
tiles-by-zoom = By zoom
left-click-chords = A left click on a number chords
lock-flags = No flags: right clicks do nothing
keys-follow-pointer = Space and F act under the pointer
show-tenths = Tenths on the clock, up to 99.9
flags-locked-badge = No flags
# $seconds: such as "2.4 s"
lost-and-restarted = Lost after { $seconds }, and here is a new board. V reviews the loss.
