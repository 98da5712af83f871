### One step of a proof, for a terminal. A step is a few of these sentences.
###
### A sentence speaks of one group of the board's numbers, which these variables describe:
###   $mark     whether the group is "listed" with its places, or by the first place of "many".
###   $count    how many numbers it has. `[1]` is exactly one, where `[one]` can be 21 too.
###   $numbers  the list, or the place.
###   $needs    how many mines it lacks.
###   $reduced  "yes" if it touches known mines besides.

part-numbers = { $mark ->
    [many] { $count } numbers from { $numbers } on
   *[listed] { $count ->
        [1] { $numbers }
       *[other] numbers { $numbers }
    }
}
part-need = { $count ->
    [1] needs
   *[other] together need
}
part-allow = { $count ->
    [1] allows
   *[other] allow
}
part-mines = { $reduced ->
    [yes] { $needs } more
   *[no] { $needs }
} { $needs ->
    [one] mine
   *[other] mines
}
part-others-are-safe = { $count ->
    [1] { $safe ->
        [1] its other tile is safe
       *[other] its other tiles are safe
    }
   *[other] their other tiles are safe
}

## Patterns and places

# $code: the pattern's name for scripts. Shapes such as "1-2-1" need no translation.
pattern-name = { $code ->
    [counting] counting
    [hole] hole
    [overlap] overlap
    [chain] chain
    [mine-count] mine count
   *[shape] { $code }
}
# The same, as a title.
# $code: the pattern's name for scripts
pattern-heading = { $code ->
    [counting] Counting
    [hole] Hole
    [overlap] Overlap
    [chain] Chain
    [mine-count] Mine count
   *[shape] { $code }
}
# $column: from 1
# $row: from 1
column-and-row = column { $column }, row { $row }
# An entry in a list of numbers.
# $number: what the tile shows
# $place: such as "column 3, row 5"
number-in = { $number } ({ $place })

## One number alone

# $mark: see above
# $count: see above
# $numbers: see above
step-zero = The { part-numbers } touches no mine, so its tiles are safe.
# $mark: see above
# $count: see above
# $numbers: see above
# $mines: the mines that it touches
# $safe: how many tiles that makes safe
step-has-its-mines = The { part-numbers } already touches its { $mines ->
    [1] mine
   *[other] { $mines } mines
}, so { part-others-are-safe }.
# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
# $reduced: see above
step-has-just-room = The { part-numbers } needs { part-mines } and has just { $needs ->
    [1] 1 tile left for it, so that is a mine.
   *[other] { $needs } tiles left for them, so those are mines.
}

## Numbers in a row

# $mark: see above
# $count: see above
# $numbers: see above
# $reduced: see above
# $shape: "1-2-1" or "1-2-2-1"
step-row = { $reduced ->
    [yes] Subtract their known mines, and the { part-numbers } read { $shape }.
   *[no] The { part-numbers } read { $shape } along a straight edge.
}
step-one-two-one = The middle one needs 2 mines, and each outer one allows it just 1 on the two tiles that they share. So the mines face the outer ones, and the rest is safe.
step-one-two-two-one = Each inner one needs 2 mines, and the outer one beside it allows just 1 on the two tiles that they share. So the mines face the inner ones, and the rest is safe.

## Two groups, of which the second touches all the tiles of the first

# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
# $reduced: see above
step-needs-within = The { part-numbers } { part-need } { part-mines } on { $count ->
    [1] its
   *[other] their
} covered tiles.
# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
# $reduced: see above
# $safe: how many tiles are safe
step-needs-no-more = The { part-numbers } { $count ->
    [1] touches
   *[other] touch
} them all and { part-need } just { part-mines }, so { part-others-are-safe }.

## Two groups, of which the first needs more than the tiles that they share can hold

# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
# $reduced: see above
step-needs = The { part-numbers } { part-need } { part-mines }.
# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
step-allows = The { part-numbers } { part-allow } only { $needs } on the tiles that they share.
# $mines: how many tiles are mines
step-outside-is-mined = { $mines ->
    [1] So the tile outside is a mine.
   *[other] So the { $mines } tiles outside are mines.
}
# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
# $safe: how many tiles are safe
step-leaves-enough = That leaves { $needs } on the shared tiles, enough for the { part-numbers }, so { part-others-are-safe }.

## The mines that are left

step-all-found = All the mines of the board are found, so every other tile is safe.
# $left: the mines that are not yet found
step-left = { $left ->
    [one] { $left } mine is left on the whole board.
   *[other] { $left } mines are left on the whole board.
}
# $left: the mines that are not yet found
step-left-fill-the-board = { $left ->
    [1] Just 1 tile is left for it, so that is a mine.
   *[other] Just as many tiles are left, so all are mines.
}
# $mark: see above
# $count: see above
# $numbers: see above
# $left: the mines that are not yet found
step-needs-all-left = The { part-numbers } { part-need } { $left ->
    [1] it
   *[other] them all
} on the neighbouring tiles. So every other tile is safe.
# $mark: see above
# $count: see above
# $numbers: see above
# $needs: see above
# $mines: how many tiles are mines
step-allows-too-few = The { part-numbers } { part-allow } only { $needs } on the neighbouring tiles. { $mines ->
    [1] So the one other tile is a mine.
   *[other] So all other tiles are mines.
}

## Supposing the opposite

# $safe: "yes" if the tile turns out safe, "no" if a mine
# $column: from 1
# $row: from 1
step-suppose = { $safe ->
    [yes] Suppose the tile in column { $column }, row { $row } were a mine.
   *[no] Suppose the tile in column { $column }, row { $row } were free.
}
# $mark: see above
# $count: see above
# $numbers: see above
step-count-on = Keep counting along the { part-numbers }.
# $mark: see above
# $count: see above
# $numbers: see above
# $too-many: "yes" for too many mines, "no" for too few
step-breaks-number = { $too-many ->
    [yes] Then the { part-numbers } gets too many mines.
   *[no] Then the { part-numbers } gets too few mines.
}
# $too-many: "yes" for too many mines, "no" for too few
step-breaks-total = { $too-many ->
    [yes] Then the board gets too many mines.
   *[no] Then the board gets too few mines.
}
# $mark: see above
# $count: see above
# $numbers: see above
step-no-layout = Then no way to lay the mines fits the { part-numbers }.
# $safe: "yes" if the tile is safe, "no" if a mine
step-so-the-opposite = { $safe ->
    [yes] So the tile is safe.
   *[no] So the tile is a mine.
}
