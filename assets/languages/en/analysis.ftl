### The analysis board, and pictures of positions.

analysis-title = Minesweeper - Analysis board
board-menu = Board
analyse-position = Analyse this position
empty-analysis-board = Empty analysis board
paste-position = Paste a screenshot or text
copy-position = Copy the position
size-and-total = Size and mines
clear-board = Cover every tile
whole-board = These are the board's edges
play-from-here = Play from here
# $side: the most tiles along a side
total-may-be-blank = Each side takes up to { $side } tiles. Leave the mines blank if you do not know the total.
how-to-edit = Ctrl+V pastes a screenshot. Or set the tiles: a click counts up, a right click covers or flags, and 0 to 8 type a number.
analysis-help =
    A click on a tile counts it up from 0 to 8. A right click covers it, then flags it. The keys 0 to 8, F and Del set the tile at the cursor.

    From a screenshot, tiles with an orange ? could not be read: set them yourself. An orange edge may be a cut, so its numbers may count mines beyond it. Compare the board with your picture before you trust a hint.
numbers-conflict = Impossible: the numbers in red frames cannot all be right.
number-conflicts = Impossible: the number in the red frame has too few covered tiles around it.
# $mines: the mines on the whole board
total-conflicts = Impossible: these numbers do not fit a total of { $mines }. S changes it.
# $count: how many
doubtful-tiles = Unread tiles: { $count }
may-be-cut = Edge may be cut
total-unknown = Total unknown
cannot-play = That takes a whole, possible position that is not won yet: set unread tiles, edges and the total first.
copied = The position is on the clipboard, as text.
not-copied = The clipboard could not be reached.
nothing-to-paste = The clipboard holds no picture and no text.
# $cause: what is wrong
not-a-position = The pasted text is no position: { $cause }.
picture-too-large = The picture is too large: the limit is 50 megapixels.
# $cause: what is wrong
picture-undecodable = The picture is damaged: { $cause }
picture-without-board = Found no board in the classic grey skin in the picture. Other skins are not read.
picture-unclear = The picture has a grid, but too much of it is unclear: it is blurred, hidden or in another skin.
picture-of-lost-game = The picture shows a game that is over: its mines are uncovered.
