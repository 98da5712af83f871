### Why a file or a pasted text cannot be read. A cause follows a colon, and has no full stop.

## Any file

# $words: the system's own words
system-error = the system reports "{ $words }"
not-a-file = it is not an ordinary file
file-empty = the file is empty
file-of-unknown-kind = it is no replay, layout or position, and no PNG, JPEG, BMP, GIF or WebP picture
# $least: the lowest that is allowed
# $most: the highest that is allowed
impossible-width = the width must be from { $least } to { $most }
# $least: the lowest that is allowed
# $most: the highest that is allowed
impossible-height = the height must be from { $least } to { $most }
# $least: the lowest that is allowed
# $most: the highest that is allowed
impossible-total = a board of this size takes from { $least } to { $most } mines

## Positions

# $line: the number of a line, from 1
# $cause: what is wrong
error-on-line = line { $line }: { $cause }
# $limit: the most that is allowed
line-too-long = too long: a line takes at most { $limit } bytes
# $limit: the most that is allowed
position-only-filler = more than { $limit } lines hold no part of a position
position-not-found = found no position: it starts with a header WIDTHxHEIGHTxMINES, such as 30x16x99
position-without-total = the header gives no mine total: write WIDTHxHEIGHTxMINES, such as 30x16x99
# $found: how many there are
# $height: the number of rows
position-missing-rows = the position ends after { $found } of its { $height } rows
# $height: the number of rows
position-extra-row = this row is beyond the { $height } that the header announces
# $found: how many there are
# $width: the number of columns
position-row-length = the row has { $found } cells, but the board is { $width } wide
# $symbol: a character, in quotes
position-unknown-symbol = { $symbol } is not a cell: use 0 to 8 for numbers, H for covered and F for flagged
# $symbol: a character, in quotes
position-reduced = { $symbol } belongs to a file whose numbers are reduced by the flags; save it with whole ones
position-unclear-dot = '.' could mean 0 or covered here: write 0 for the one, or H for the other
position-without-header = the rows have no header: add WIDTHxHEIGHTxMINES above them, or give --mines
position-second = a second position begins here, and only one was expected
# $limit: the most that is allowed
shared-too-large = too large: a shared board takes at most { $limit } kB
shared-not-dealt = this game ID holds no mines: make the first click, then copy the ID from Game > Specific
# $found: how many there are
# $expected: how many there should be
shared-length = the mines of a board of this size take { $expected } letters, and here are { $found }
# $letter: in quotes
shared-letter = { $letter } cannot stand among the letters for the mines
shared-size = the link's b= is neither 1, 2 or 3, nor a width and a height
shared-first-tile = the game ID's first tile is a mine or off the board
# $symbol: in quotes
shared-symbol = { $symbol } is no tile
shared-header = its rows, columns or mines are not as its header says
# $place: a column and a row
shared-number = the number in { $place } does not match the mines around it

## Replays

# $games: how many games the file holds, at least 2
first-of-set = The file holds { $games } games, and this is the first. Import it to get them all.
own-replay-damaged = it is one of our replays, but damaged, cut short or too large
own-replay-newer = it is from a newer version of retromines
# $limit: the most that is allowed
replay-too-large = too large for a replay: the limit is { $limit } MB
replay-of-unknown-kind = not a replay of a known kind (EVF, AVF, RMV, MVF, RAWVF or ours), or a damaged one
# $format: the name of a format, such as EVF
# $cause: what is wrong
replay-broken = it looks like { $format }, but { $cause }
# $game: the number of a game, from 1
# $cause: what is wrong
replay-broken-in-set = game { $game } of the set cannot be read: { $cause }
part-of-replay = { $part ->
    [width] width
    [height] height
    [mines] mine count
    [tile-size] tile size
    [layout] layout
    [events] list of events
   *[header] header
}
# $part: header, width, height, mines, tile-size, layout or events
replay-cut-short = it is cut short in its { part-of-replay }
# $part: header, width, height, mines, tile-size, layout or events
replay-damaged = its { part-of-replay } is missing or damaged
# $version: a number
replay-unknown-version = its version { $version } is unknown
# $code: a number
replay-unknown-event = its event { $code } is unknown
# $cause: what is wrong
replay-impossible-board = its board is impossible: { $cause }
replay-wrong-mines = its mines repeat, lie outside the board, or are not as many as it says
replay-recursive = it was played with recursive chords or flags, which cannot be replayed
# $limit: the most that is allowed
replay-too-many-clicks = it has too many clicks: the limit is { $limit } in a game
# $limit: the most that is allowed
replay-too-many-samples = it has too many samples of the mouse: the limit is { $limit }
# $limit: the most that is allowed
replay-too-long = it lasts too long: the limit is { $limit } days
replay-without-move = no tile is opened in it
