### The sentences under the pictures of an argument, each of about 90 characters. A colour is that
### which the picture gives to a number's tile, and to a group of covered tiles beside it.
###   $colour   "blue", "purple", "teal" or "orange"; "two" and "three" are the first two or three.
###   $value    what the number shows.
###   $count    how many numbers are meant. Only a single one is called by its value.
###   $known    how many known mines it touches.
###   $flagged  "yes" if all those bear flags.
###   $needs    how many mines it lacks.
###   $reduced  "yes" if that is less than its value.
###   $tiles    how many tiles are meant.
###   $safe     how many tiles are ticked as safe.
###   $mines    how many tiles are red, as mines.
###   $left     how many mines of the whole board are not yet found.

part-colour = { $colour ->
    [purple] purple
    [teal] teal
    [orange] orange
    [two] blue and purple
    [three] blue, purple and teal
   *[blue] blue
}
part-taker = { $count ->
    [1] { $value } on orange
   *[other] numbers on orange
}
part-known = { $flagged ->
    [yes] { $known ->
        [1] 1 flag
       *[other] { $known } flags
    }
   *[no] { $known ->
        [1] 1 known mine
       *[other] { $known } known mines
    }
}
part-ticked = { $safe ->
    [1] the ✓ tile is safe
   *[other] the ✓ tiles are safe
}
part-red = { $mines ->
    [1] the red tile is a mine
   *[other] the { $mines } red tiles are mines
}
part-needed = { $needs ->
    [1] 1 mine
   *[other] { $needs } mines
}
part-all-tiles = { $tiles ->
    [1] the { part-colour } tile
    [2] both { part-colour } tiles
   *[other] all the { part-colour } tiles
}
part-wants = { $count ->
    [1] needs
   *[other] need
}

## A number that the player points at

number-is-blank = A blank tile is a 0: none of the tiles around it is a mine.
# $value: see above
number-counts = The { $value } on blue says: exactly { $value } of the tiles around it { $value ->
    [1] is a mine.
   *[other] are mines.
}
# $value: see above
# $flags: how many flags
# $needs: see above
number-lacks = The { $value } on blue touches { $flags ->
    [1] 1 flag
   *[other] { $flags } flags
}. Going by the flags, it needs { $needs ->
    [0] no more mines.
    [1] 1 more mine.
   *[other] { $needs } more mines.
}
# $value: see above
# $flags: how many flags
number-has-too-many-flags = The { $value } on blue touches { $flags ->
    [1] a flag
   *[other] { $flags } flags
}. That is too many, so a flag is wrong.

## The verdict, before an argument of several slides

# $is-safe: "yes" if the tile is safe, "no" if a mine
slide-verdict = { $is-safe ->
    [yes] This tile is safe.
   *[no] This tile is a mine.
}
slide-reasons-follow = The next steps show why.

## One number alone

# $flags: how many flags
slide-unproven-flags = { $flags ->
    [1] The flag with the ? is not proven yet. Treat it as a plain covered tile.
   *[other] The flags with a ? are not proven yet. Treat them as plain covered tiles.
}
# $colour: see above
# $value: see above
# $known: see above
# $flagged: see above
# $needs: see above
slide-reduced = The { $value } on { part-colour } already touches { part-known }, so it needs just { $needs ->
    [1] 1 more mine.
   *[other] { $needs } more mines.
}
# $safe: see above
slide-blank = The blue tile is blank: it touches no mine. So { part-ticked }.
# $value: see above
# $known: see above
# $flagged: see above
# $safe: see above
slide-has-its-mines = The { $value } on blue already touches { part-known } and needs no more. So { part-ticked }.
# $value: see above
slide-has-just-room = The { $value } on blue has just { $value ->
    [1] 1 tile where its mine can be. So the red tile is a mine.
   *[other] { $value } tiles where its mines can be. So the red tiles are mines.
}
# $value: see above
# $known: see above
# $flagged: see above
# $needs: see above
slide-has-just-room-left = The { $value } on blue touches { part-known } and needs { $needs } more. Only the { $needs ->
    [1] red tile is left: it is a mine.
   *[other] red tiles are left: they are mines.
}
# $mines: see above
slide-counted-mines = Count first: each number on blue has just enough tiles for its mines. So the { $mines } red tiles are mines.

## Where a number has its mines

# $colour: see above
# $value: see above
# $tiles: see above
slide-mines-lie-on = The { $value } on { part-colour } has its { $value ->
    [1] mine on one
   *[other] { $value } mines on { $value }
} of the { $tiles } { part-colour } tiles.
# $colour: see above
# $needs: see above
# $tiles: see above
slide-rest-lies-on = { $needs ->
    [1] That mine is on one
   *[other] Those mines are on { $needs }
} of the { $tiles } { part-colour } tiles.

## The number on orange gets all that it needs

# $colour: see above
# $value: see above
# $outside: how many of the tiles the number on orange does not touch
# $least: how many mines are beside it at least
slide-at-least = The { $value } on orange touches all but { $outside } of them. So these { part-colour } tiles hold at least { $least ->
    [1] 1 mine.
   *[other] { $least } mines.
}
# $colour: see above
# $value: see above
# $tiles: see above
# $needs: see above
# $reduced: see above
slide-gets-its-mines = The { $value } on orange touches { part-all-tiles }, so it gets its { $reduced ->
    [yes] { $needs ->
        [1] last mine
       *[other] last { $needs } mines
    }
   *[no] { $needs ->
        [1] mine
       *[other] { $needs } mines
    }
} there.
# $value: see above
# $mines: see above
slide-takes-no-more = No further mine fits beside the { $value } on orange. So { part-red }.
# $value: see above
# $safe: see above
slide-needs-no-more = The { $value } on orange needs no other mine. So its other { $safe ->
    [1] tile is
   *[other] tiles are
} safe: ✓.

## The number on orange cannot get enough

# $colour: see above
# $count: see above
# $value: see above
# $tiles: see above
# $needs: see above
slide-gets-just = The { part-taker } { $count ->
    [1] touches
   *[other] touch
} { part-all-tiles }, but { $count ->
    [1] gets
   *[other] get
} just { part-needed } there.
# $colour: see above
# $count: see above
# $value: see above
# $tiles: see above
# $needs: see above
slide-at-most = The { part-taker } { $count ->
    [1] touches
   *[other] touch
} { $tiles } of them. So { $count ->
    [1] it gets
   *[other] they get
} at most { part-needed } from the { part-colour } tiles.
# $count: see above
# $value: see above
# $needs: see above
# $reduced: see above
# $mines: see above
slide-falls-short = But the { part-taker } { $count ->
    [1] needs
   *[other] together need
} { $needs }{ $reduced ->
    [yes] { " " }more
   *[no] { " " }mines
}, and { $count ->
    [1] has
   *[other] have
} just { $mines ->
    [1] 1 other tile
   *[other] { $mines } other tiles
}. So { part-red }.
# $colour: see above
# $count: see above
# $value: see above
# $given: how many mines the groups hold
# $others: "yes" if it has a mine on a red tile besides
slide-takes-all = The { part-taker } { $others ->
    [yes] still { part-wants }
   *[no] { part-wants }
} { $given ->
    [1] 1 mine. It has
   *[other] { $given } mines. They have
} to be on the { part-colour } tiles.
# $colour: see above
# $count: see above
# $value: see above
# $safe: see above
slide-givers-are-full = Then the { $count ->
    [1] { $value } on blue needs no other mine
   *[other] numbers on { part-colour } need no other mines
}. So { part-ticked }.

## Numbers in a row

# $shape: "1-2-1" or "1-2-2-1"
# $reduced: see above
slide-row = { $reduced ->
    [yes] Take off the mines that they already touch, and these numbers read { $shape }.
   *[no] These numbers read { $shape }.
} Start at one end.
slide-other-end = From the other end it is the same: at most 1 mine on the blue tiles, so this red tile is a mine too.
# $safe: see above
slide-ends-are-full = Each number on blue now touches a red mine and needs no more. So { part-ticked }.

## The mines that are left

slide-all-found = All the mines of the board are found. So every other tile is safe: ✓.
# $total: the mines of the whole board
# $found: how many of them are known
# $left: see above
slide-left = { $found ->
    [0] Now count the mines: the whole board has just { $total }.
   *[other] Now count the mines: the board has { $total }, less { $found } already found. That leaves { $left }.
}
# $left: see above
slide-left-fill-the-board = { $left ->
    [1] The board has 1 mine left, and just 1 tile for it. So the red tile is a mine.
   *[other] The board has { $left } mines left, and just { $left } tiles for them. So the red tiles are mines.
}
# $given: how many mines the groups hold
slide-many-groups = Each number on blue has its mines in a blue group of its own. Together that makes { $given } mines.
# $colour: see above
# $left: see above
# $safe: see above
slide-groups-hold-all = So the { part-colour } tiles hold { $left ->
    [1] the last mine
    [2] both mines
   *[other] all { $left } mines
}. None is left for elsewhere: { part-ticked }.
# $colour: see above
# $given: how many mines the groups hold
# $left: see above
# $mines: see above
slide-groups-hold-too-few = The { part-colour } tiles hold just { $given } of the { $left } mines. So { part-red }.

## Supposing the opposite

# $is-safe: "yes" if the tile turns out safe, "no" if a mine
slide-suppose = { $is-safe ->
    [yes] Try it out: suppose that the yellow tile were a mine.
   *[no] Try it out: suppose that the yellow tile had no mine.
}
# $value: see above
# $tiles: see above
slide-would-be-full = Then the { $value } on blue would need no more mines, and its other { $tiles ->
    [1] tile
   *[other] tiles
} would be safe, as a ring shows.
# $value: see above
# $tiles: see above
slide-would-need-all = Then the { $value } on blue would need { $tiles ->
    [1] a mine on its last tile.
   *[other] mines on its last { $tiles } tiles.
}
# $full: "yes" if no mine would be left
slide-total-would-decide = { $full ->
    [yes] Then the board would have no mine left, and all other tiles would be safe.
   *[no] Then the board would need mines on all the tiles that are left.
}
# $value: see above
# $too-many: "yes" for too many mines, "no" for too few
slide-breaks-number = But then the { $value } on orange would { $too-many ->
    [yes] touch too many mines.
   *[no] have too few tiles left for its mines.
}
# $too-many: "yes" for too many mines, "no" for too few
slide-breaks-total = But then the board would have { $too-many ->
    [yes] too many mines.
   *[no] too few mines.
}
# $total: "yes" if the mine total counts too
slide-no-layout = Then no way to lay the mines would fit { $total ->
    [yes] both the numbers on blue and the mines left
   *[no] all the numbers on blue
}. Only trying them all shows it.
# $is-safe: "yes" if the tile turns out safe, "no" if a mine
slide-so-the-opposite = { $is-safe ->
    [yes] That cannot be. So the ✓ tile has no mine after all: it is safe.
   *[no] That cannot be. So the red tile is a mine after all.
}

## A tile that is not certain

# $mined: "yes" if the picture has a mine on the tile
slide-could-be = The framed tile could be { $mined ->
    [yes] a mine
   *[no] safe
}: just suppose that the mines lay as drawn. Every number on blue would be right.
# $mined: "yes" if the picture has a mine on the tile
# $risk: such as "25%"
slide-risk = { $mined ->
    [yes] It could also be safe
   *[no] It could also be a mine
}, so opening it is a guess. The risk of a mine is { $risk }.
# $risk: such as "25%"
slide-no-number = No number touches this tile, so it may or may not be a mine. The risk is { $risk }.
