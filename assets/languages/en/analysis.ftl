### The analysis board, and pictures of positions.

analysis-title = Minesweeper - Analysis board
board-menu = Board
analyse-position = Analyse this position
empty-analysis-board = Empty analysis board
paste-position = Paste a screenshot or text
copy-position = Copy the position
copy-link = Copy the board as a link
compare-guesses = Compare guesses
show-picture = Show the picture
size-and-total = Size and mines
clear-board = Cover every tile
whole-board = These are the board's edges
play-from-here = Play from here
# $side: the most tiles along a side
total-may-be-blank = Each side takes up to { $side } tiles. Leave the mines blank if you do not know the total.
how-to-edit = Ctrl+V pastes a screenshot or a link. Or set tiles: a click counts up, a right click covers or flags, dragging paints.
analysis-help =
    A click counts a tile up from 0 to 8. A right click covers it, then flags it. Dragging paints. The keys 0 to 8, F and Del set the tile you point at.

    Tiles with an orange ? could not be read from the picture. A fix changes all tiles that look alike, unless P hides the picture. An orange edge may be a cut, so its numbers may count mines beyond it.
numbers-conflict = Impossible: the numbers in red frames cannot all be right.
number-conflicts = Impossible: the number in the red frame has too few covered tiles around it.
# $mines: the mines on the whole board
total-conflicts = Impossible: these numbers do not fit a total of { $mines }. S changes it.
# $count: how many
doubtful-tiles = Unread tiles: { $count }
may-be-cut = Edge may be cut
total-unknown = Total unknown
cannot-play = That takes a whole, possible position that is not won yet: set unread tiles, edges and the total first.
copied = It is on the clipboard, as text.
not-copied = The clipboard could not be reached.
nothing-to-paste = The clipboard holds no picture and no text.
clipboard-silent = The program that you copied from does not answer. Copy again, then paste.
# $cause: the system's own words
clipboard-unreachable = The clipboard could not be read: { $cause }
# $cause: what is wrong
pasted-file-unreadable = The copied file cannot be opened: { $cause }.
layout-waits = That is a whole board with its mines hidden. T plays it.
# $cause: what is wrong
not-a-position = The pasted text is no board: { $cause }.
picture-too-large = The picture is too large: the limit is 50 megapixels.
# $format: such as TIFF
picture-in-other-format = Pictures in the { $format } format are not read. Save it as PNG, JPEG, BMP, GIF or WebP.
# $cause: what is wrong
picture-undecodable = The picture is damaged: { $cause }
picture-without-board = Found no Minesweeper board in the picture. Crop it closer to the board, with some numbers in sight.
picture-of-other-puzzle = The picture has a grid with numbers, but no game of Minesweeper fits them.
picture-unclear = The picture has a board, but too much of it is blurred or hidden.
picture-of-lost-game = The picture shows a game that is over: its mines are uncovered.
your-picture = Your picture
fixes-spread = A fix changes all like it
# $count: how many
help-with-doubtful = { $count ->
    [one] The tile with the orange ? could not be read.
   *[other] The { $count } tiles with an orange ? could not be read.
} Point at one and type its number, or F for a flag, or Del if it is covered.
# $count: two or more
twins-changed = Changed all { $count } tiles that look like this one. To change just one, undo with U and hide the picture with P.
# $mines: the usual total for the size, ten or more
confirm-total = Assume { $mines } mines
guesses-go-here = When no tile is safe, the best guesses are compared here.
# $count: how many
no-guess-needed = No need to guess: { $count ->
    [one] { $count } tile is safe.
   *[other] { $count } tiles are safe.
}
map-shows-certain = M shows all that is certain.
click-true-edges = An orange edge may be a cut: click it if the board ends there.
give-the-total = S sets the mine total.
give-its-number = Open it in your game, then type its number here or paste a new picture. U undoes.
link-needs-mines = A link holds all the mines, and these are not known. Ctrl+C copies the position as text instead.
guess-risk = Risk
guess-safe-next = Safe next
guess-wins = Wins
legend-toss = 50/50, nothing settles it
legend-dead = Its number is known
tile-is-toss = No number can ever settle this 50/50. Waiting gains nothing, and the number under it may help.
tile-is-dead = If it is no mine, its number is known already, so it teaches nothing.
# $risk: a percentage
candidate-estimated = About { $risk } risk. What it buys is known only for a whole board with its total: S sets that.
# $risk: a percentage
# $chance: a percentage
candidate-leads-on = { $risk } risk. If it is no mine, a safe move follows in { $chance } of cases.
# $risk: a percentage
# $chance: a percentage
candidate-wins = { $risk } risk. Opening it first wins { $chance } of games with best play.
