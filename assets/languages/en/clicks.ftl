### Efficiency: the hint that saves clicks, the review of clicks, and the practice.

## The hint

save-clicks = Hints save clicks
saves-clicks-badge = Few clicks
# $is-on: "yes" if it has just been switched on
saves-clicks-now = { $is-on ->
    [yes] Hint and Auto-play now aim for the fewest clicks, with flags and chords.
   *[no] Hint and Auto-play now take the easiest safe tile again.
}
open-ticked-tile = Open the ✓ tile.
# $flags: how many flags the chord still needs
flag-and-chord = { $flags ->
    [0] Click the number on blue.
    [1] Flag the red tile, then click the number on blue.
   *[other] Flag the red tiles, then click the number on blue.
}
# $clicks: the chord and its new flags
# $tiles: how many it opens; more than the clicks
chord-pays = { $clicks ->
    [1] One chord opens { $tiles } tiles.
   *[other] With the chord, { $clicks } clicks open { $tiles } tiles.
}
# $clicks: the chord and its new flags; at least 2
# $tiles: how many it opens; no more than the clicks
chord-pays-later = The chord takes { $clicks } clicks for { $tiles } tiles, but later chords can use its { $clicks ->
    [2] flag
   *[other] flags
} for free.
# $is-certain: "yes" if no mine touches the tile
click-for-opening = { $is-certain ->
    [yes] It is blank, so one click opens a whole area.
   *[no] It may well be blank, and then one click opens a whole area.
}
click-for-chord = A chord on its number is likely to pay next.
click-for-news = No chord pays better yet, and its number tells you more.
click-of-its-own = It spoils no chord, so it is worth a click of its own.
click-of-least-loss = No chord pays better here, and this click spoils the least.

## The review

show-menu = Show
show-mistakes = Mistakes
show-clicks = Wasted clicks
watch-hinted-line = The hint's line
watch-best-line = The best line
clicks-button = Clicks
hinted-line-button = Hint's line
best-line-button = Best line
next-waste = Next wasted click
next-waste-button = Next
first-waste-button = Where?
no-waste-to-show = This game has no wasted click to show.
# $clicks: all the clicks of the game
no-waste = { $clicks ->
    [1] 1 click.
   *[other] { $clicks } clicks, and none plainly wasted.
}
# $clicks: all the clicks of the game
# $kinds: a list of the next three
some-waste = { $clicks } clicks. You could have saved { $kinds }.
# $clicks: how many changed nothing
waste-idle = { $clicks } that did nothing
# $clicks: how many set or removed flags that no chord used
waste-on-flags = { $clicks } on flags
# $clicks: how many the missed chords would have saved
waste-for-chords = { $clicks } by chords
# $clicks: how many the hint needs, which sees no more than a player
hint-takes = Following hints takes { $clicks }.
# $clicks: the proven optimum
fewest-is = With all mines known: { $clicks }.
# $clicks: the best that was found
fewest-found = With all mines known: { $clicks } or fewer.
idle-click = This click changed nothing.
idle-chord = This chord opened nothing: the number lacked a flag, or had no tile left.
unused-flag = No chord used this flag. Flag a mine only if you will chord beside it.
unused-mark = This click only changed a mark.
# $tiles: how many got a click each; at least 2
# $cost: the clicks that the chord would have added; fewer than the tiles
missed-chord = You opened the { $tiles } ✓ tiles one by one. A chord on blue takes { $cost ->
    [1] 1 click.
   *[other] { $cost } clicks, flags and all.
}
# $tiles: as above
# $cost: as above; it leaves out the flags that other chords need too
missed-chord-with-shared-flag = You opened the { $tiles } ✓ tiles one by one. A chord on blue adds just { $cost ->
    [1] 1 click,
   *[other] { $cost } clicks,
} as it shares a flag with another.
plain-click = Nothing wasted here that you could have seen.
# $played: how many clicks are made
# $clicks: how many there are
best-line-so-far = Click { $played } of { $clicks }. This line knows where all mines are, so it opens tiles that no player could risk.
# $played: how many clicks are made
# $clicks: how many there are
hinted-line-so-far = Click { $played } of { $clicks }. This is how the hint clears your board. It sees no more than you did.
clicks-legend =
    Shown are only clicks that you could have saved with what you saw. Orange frames did nothing, red ones are flags that no chord used, and on blue a chord would have paid. Click one, or press J.

    The hint sees no more than you did, and gets your luck in guesses: its count is one to aim for, and A plays its line. The last figure is hindsight: the fewest clicks with all mines known. X plays that line.

## The practice

fewer-clicks = Fewer clicks
fewer-clicks-title = Minesweeper - Fewer clicks
repeat-click-lesson = Repeat the lesson
skip-to-click-puzzles = Skip to the puzzles
start-over-button = Restart
# $clicks: the fewest that do it
clear-in = { $clicks ->
    [1] Clear this in 1 click
   *[other] Clear this in { $clicks } clicks
}
# $made: the clicks so far
# $clicks: the fewest that do it
clicks-made = Clicks { $made }/{ $clicks }
# $step: the position's name in click_puzzle.rs
click-idea = { $step ->
    [chord-pays] A flag costs a click, and so does a chord. Together they pay if they open more than 2 tiles.
    [chord-costs] Count before you flag. What would a chord cost here, and how many tiles would it open?
    [shared-flag] You pay for a flag once, and every chord beside it can use it.
    [blank] A tile that touches no mine is blank: one click opens its whole area. Find it.
   *[open-to-chord] The best number to chord on may still be covered. Open it first, and flag only what it needs.
}
# $step: the position's name in click_puzzle.rs
click-moral = { $step ->
    [chord-pays] Right: 2 clicks in place of 4. A chord pays if it opens more tiles than it takes clicks.
    [chord-costs] Right: two flags and a chord would be 3 clicks for 2 tiles. You never have to flag a mine.
    [shared-flag] Right: 3 clicks in place of 6. The second chord came at the price of one click.
    [blank] Right: the blank opened its edge for free. In a game, try likely blanks first.
   *[open-to-chord] Right: 3 clicks in place of 5. That was the lesson; now come the puzzles.
}
# $plain: the clicks that it takes without chords
click-task = The mines are shown. Open all other tiles; each click, flag and chord counts. With no chords it takes { $plain }.
# $action: "open", "flag" or "chord"
click-guide = { $action ->
    [open] Left-click the ✓ tile.
    [flag] Right-click the red mine to flag it.
   *[chord] Left-click the number on blue: that is a chord.
}
click-hits-mine = That is a mine. The right button flags it.
flag-hits-no-mine = That tile is no mine, so it needs no flag.
# $clicks: the fewest that do it
# $plain: the clicks that it takes without chords
click-puzzle-solved = Solved: { $clicks } clicks in place of { $plain }, and it cannot be done in fewer.
click-puzzle-grows = The next one is longer.
click-puzzle-shrinks = Now a shorter one, by yourself.
# $first: the number of the first click that was not among the best
# $action: of the better click: "open", "flag" or "chord"
click-puzzle-missed = Out of clicks. You lost one here, with click { $first } in the red frame. Better: { $action ->
    [open] open the ✓ tile.
    [flag] flag the red mine.
   *[chord] a chord on blue.
}
fewer-clicks-help =
    Efficiency is clearing a board in few clicks. Opening, flagging and a chord cost one each. A chord is a click on a number that has all its flags: it opens the other tiles around it.

    Five positions teach when a flag pays. Then come puzzles, one click longer each time that you solve one at the first try. "Show me" leads you through, click by click.

    In a game, Coach > Hints save clicks gives such advice, and the review shows your wasted clicks.
