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
