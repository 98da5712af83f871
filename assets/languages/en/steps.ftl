### One step of a proof, as a good player would say it.

counting = counting
hole = hole
overlap = overlap
chain = chain
mine-count = mine count

# $column: a column, from 1
# $row: a row, from 1
column-and-row = column { $column }, row { $row }
# $number: its number, from 1
# $place: such as "column 3, row 5"
number-in = the { $number } ({ $place })
# $count: how many
# $place: such as "column 3, row 5"
numbers-near = the { $count } numbers from { $place } on
# $place: such as "column 3, row 5"
tile-in = the tile in { $place }
# $first: a date
# $last: a date
and = { $first } and { $last }
numbers = numbers
# $number: its number, from 1
the-framed = the framed { $number }
# $number: its number, from 1
the-dashed = the dashed { $number }
# $numbers: a part of the sentence
the-framed-ones = the framed { $numbers }
# $numbers: a part of the sentence
the-dashed-ones = the dashed { $numbers }
the-tick = the ✓ tile
the-red-tile = the red tile
the-board = the board
on-the-dots = on the dots
on-shared-tiles = on the shared tiles
on-their-tiles = on the tiles they touch

one-mine = 1 mine
# $count: how many
several-mines = { $count } mines
one-more-mine = 1 more mine
# $count: how many
several-more-mines = { $count } more mines
one-is-left = 1 mine is left on the whole board
# $count: how many
several-are-left = { $count } mines are left on the whole board
it-too = it
them-all = them all
needs-alone = needs
need = need
need-together = together need
its-other-is-safe = its other tile is safe
its-others-are-safe = its other tiles are safe
their-others-are-safe = their other tiles are safe

# $zero: a part of the sentence
has-no-mines = { $zero } touches no mine, so its tiles are safe.
# $number: its number, from 1
# $safe: a part of the sentence
has-its-mine = { $number } already touches its mine, so { $safe }.
# $number: its number, from 1
# $count: how many
# $safe: a part of the sentence
has-its-mines = { $number } already touches its { $count } mines, so { $safe }.
# $number: its number, from 1
# $lacks: a part of the sentence
has-one-place = { $number } needs { $lacks } and has just 1 tile left for it, so that is a mine.
# $number: its number, from 1
# $lacks: a part of the sentence
# $tiles: a part of the sentence
has-just-room = { $number } needs { $lacks } and has just { $tiles } tiles left for them, so those are mines.

# $numbers: a part of the sentence
# $shape: a part of the sentence
read-as = { $numbers } read { $shape } along a straight edge.
# $numbers: a part of the sentence
# $shape: a part of the sentence
read-reduced = less their known mines, { $numbers } read { $shape }.
mines-at-the-ones = The middle one needs 2 mines, and side by side they would overfill an outer one. So they face the outer ones; the rest is safe.
mines-at-the-twos = Each inner one needs 2 mines, and the outer one beside it allows just 1. So both face the inner ones; the rest is safe.

# $numbers: a part of the sentence
# $verb: a part of the sentence
# $mines: a number of mines
# $place: such as "column 3, row 5"
needs = { $numbers } { $verb } { $mines }{ $place }.
# $dots: a part of the sentence
only-room = , and the only room is { $dots }
# $numbers: a part of the sentence
# $safe: a part of the sentence
that-fills = that fills { $numbers }, so { $safe }.
# $number: its number, from 1
# $count: how many
# $safe: a part of the sentence
that-fills-its-rest = that fills { $number }, which needs just { $count } more, so { $safe }.
# $numbers: a part of the sentence
# $count: how many
# $safe: a part of the sentence
that-fills-them = that fills { $numbers } ({ $count } between them), so { $safe }.
# $needs: a part of the sentence
# $allows: a part of the sentence
but-only = { $needs }, but { $allows }.
# $number: its number, from 1
# $count: how many
# $dots: a part of the sentence
allows = { $number } allows only { $count } { $dots }
# $numbers: a part of the sentence
# $count: how many
# $dots: a part of the sentence
allow = { $numbers } allow only { $count } { $dots }
so-one-lies-outside = so the tile outside is a mine.
# $count: how many
so-several-lie-outside = so the { $count } tiles outside are mines.
# $numbers: a part of the sentence
dots-fill = the dots fill { $numbers }: ✓ is safe.
# $numbers: a part of the sentence
# $safe: a part of the sentence
shared-tiles-fill = the shared tiles fill { $numbers }, so { $safe }.

all-mines-found = all the mines of the board are found, so every other tile is safe.
# $left: a part of the sentence
all-left-are-mines = { $left }, and just as many tiles: all are mines.
rest-is-safe = so every other tile is safe.
so-the-rest-is-a-mine = so the one other tile is a mine.
so-the-rest-are-mines = so all other tiles are mines.

# $tile: which tile
suppose-mine = suppose { $tile } were a mine.
# $tile: which tile
suppose-free = suppose { $tile } were free.
by-the-marks = count along the dashed numbers (• free, ? a mine)
# $numbers: a part of the sentence
by-counting = count along { $numbers }
# $how: a part of the sentence
# $broken: a part of the sentence
# $fault: a part of the sentence
then-broken = { $how }, and { $broken } gets { $fault } mines.
too-many = too many
too-few = too few
so-it-is-safe = so it is safe.
so-it-is-a-mine = so it is a mine.
# $mines: a number of mines
with-total = { " " }with { $mines } left
# $numbers: a part of the sentence
# $total: a part of the sentence
no-layout-fits = then no layout{ $total } satisfies { $numbers }.
