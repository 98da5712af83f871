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
    [moves] For ten games, look at the next tile before you click this one, and never watch the pointer land.
   *[near] Read a run of safe tiles as one, and click it in one rhythm without checking each.
}
no-saving-stands-out = No part takes longer than the yardstick's by more than chance would explain.
# $games: how many there are
# $least: how many it takes
too-few-wins = Too few games to tell: it takes { $least } wins on one level, and this has { $games }.
# $games: how many wins the player has
# $others: how many the other player has
# $least: how many it takes
too-few-on-a-side = Too few games to tell: it takes { $least } wins on each side, and this has { $games } and { $others }.
# $games: the player's wins
# $others: the yardstick's
# $least: how many it takes
too-few-faster-wins = Too few games to tell: it takes { $least } wins of yours and as many faster ones by others, and this has { $games } and { $others }. Import some replays of fast players.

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
# $move: its number, from 1
tile-was-left-behind = You had to come back: counting showed this when you left here, at move { $move }.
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
# $share: such as "40%"
behind-ghost = { $seconds } behind, with { $share } of the board done.
# $seconds: such as "2.4 s"
# $share: such as "40%"
ahead-of-ghost = { $seconds } ahead, with { $share } of the board done.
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

## The time report

time-report = Where the time goes
time-report-title = retromines - Where the time goes
change-span = Fewer or more wins
change-yardstick = Another yardstick
# $number: from 1 to 3
example-of-tip = An example for tip { $number }
# $count: how many
latest-wins = Last { $count } wins
all-wins = All wins
against-best = vs. best games
against-past = vs. the past
against-faster = vs. faster ones
# $name: a player's name
against-player = vs. { $name }
mean-game-heading = The mean game, with the yardstick as a thin line
own-column = Time
yardstick-column = Yardstick
difference-column = Gap
whole-game = Whole game
course-button = Over time
savings-button = Savings
course-title = The mean game over time, at equal 3BV
about-course = Each bar is a group of wins, the oldest on the left. The figures say how each part has changed from the first third of the bars to the last.
no-wins-badge = No wins
# $wins: how many
# $three-bv: their mean
wins-and-three-bv = Wins: { $wins } · mean 3BV { $three-bv }
# $games: how many
games-left-to-time = Working out older games, once: { $games } to go. The report fills in as they come.
about-time-report = Each click's time, counted from the click before, goes to one part. Point at a part to see which clicks it has.
# $games: how many
yardstick-is-best = The yardstick is the { $games } of these wins that were fastest for their 3BV. ▶ opens a slow click of yours. Point at a part to see what it means.
# $games: how many
yardstick-is-past = The yardstick is the { $games } wins before these, at the same 3BV.
# $seconds: such as "2.4 s"
faster-than-then = You are { $seconds } faster now: each minus shows where you gained.
# $seconds: such as "2.4 s"
slower-than-then = You are { $seconds } slower now: each plus shows where.
# $games: how many
yardstick-is-faster = The yardstick is { $games } faster wins by other players, as they would be at the same 3BV. ▶ opens a slow click of yours.
# $games: how many
# $name: a player's name
yardstick-is-player = The yardstick is { $games } wins by { $name }, as they would be at the same 3BV. ▶ opens a slow click of yours.
# $part: the part's name for scripts
meaning-of-part = { $part ->
    [idle] Clicks that changed nothing, with the time before them.
    [unused_flags] Setting and removing flags that no chord used.
    [guesses] Clicks that nothing proved right, whether or not a safe tile existed.
    [patterns] Clicks that needed more than counting one number at a time.
    [jumps] Clicks that took only counting, more than 4 tiles from the one before.
    [moves] Clicks that took only counting, 2 to 4 tiles from the one before.
   *[near] Clicks that took only counting, right beside the one before.
}
# $clicks: how many in the mean game
# $each: such as "0.41 s"
clicks-of-part = A game has { $clicks }, of { $each } each.
no-further-saving = No other part is slower by more than chance would explain.
try-another-yardstick = The last button at the top chooses another yardstick.
claim-your-imports = Imported games count once they are yours: say so under History > Players. The first button at the top shows other players.
win-or-import-more = Win some more, or import your replays from another program with Ctrl+O in the history. Practice games do not count.
time-report-help =
    A click's time is the gap since the click before. It goes to the first of the seven parts that fits, so they add up to the whole game.

    A board with more 3BV takes longer, so the yardstick is scaled to the 3BV of your games.

    A saving is named only if chance is unlikely to explain it. Its ▶ buttons open recent games that lost much in that part, at the slowest click.

## The speed drills

speed-drills = Speed drills
speed-drills-title = Minesweeper - Speed drills
# $seconds: such as "2.4 s"
beat-your-time = Beat your { $seconds }
sprint-is-ready = You were slow here in a game. Click the board to start the clock, then open every safe tile among the bright ones. Mines that you knew are marked.
# $tiles: how many
sprint-goals-left = Open the safe tiles among the bright ones: { $tiles } to go.
sprint-hit-mine = That was a mine. "Why?" shows the move that you found in the game.
# $seconds: such as "2.4 s"
# $recorded: the time in the game
# $usual: the time of such clicks elsewhere in that game
sprint-was-faster = { $seconds }, faster than your { $recorded } in the game! With no stall at all, you would take { $usual }.
# $seconds: such as "2.4 s"
# $recorded: the time in the game
sprint-had-no-stall = { $seconds }, against { $recorded } in the game. That was no stall at all!
# $seconds: such as "2.4 s"
# $recorded: the time in the game
sprint-was-slower = { $seconds }, against { $recorded } in the game. "Why?" shows what there was to see.
again-button = Again
give-up-sprint-button = Give up
skip-sprint-button = Skip
more-sprints-button = More
summary-sprints = Faster than in the game
no-sprints = There is nothing to drill yet. These drills are the places where you stalled in your own latest games. Play a few without help, or import yours.
# $faster: how many beat the recorded time
# $all: how many there were
sprints-summary = You beat your own time at the first try in { $faster } of { $all } places. Those that you did not will come again, here and in the daily workout.
speed-drills-help =
    Each drill is a place where you stalled in one of your latest games, as it stood then. Open the tiles that you opened next, faster than you did. They are the safe ones among the bright tiles, and the numbers prove them all.

    Flags and chords work as in a game. A place is done with once you beat it at the first try. Three of them end each daily workout.
proof-step-button = Step
