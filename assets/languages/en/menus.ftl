### Menus, buttons, keys and the help.

game-menu = Game
coach-menu = Coach
options-menu = Options
help-menu = Help
replay-menu = Replay

new-game = New
retry = Retry this board
# Buttons that share the lowest line with the count of flags, up to three at once.
drill-this-button = Drill this
why-not-button = Why not?
new-game-button = New game
review-button = Review
try-again-button = Try again
pause = Pause
undo = Undo
# $label: a menu item's label
with-dialog = { $label }…
no-guess-boards = No-guess boards
no-guess-on-or-off = No-guess boards on or off
position-transfer = Copy, paste and save
look-choice = Colours and language
# $label: what a button does
# $key: the key that does the same
with-key = { $label } ({ $key })
exit = Exit
show-hint = Hint
probability-map = Probability map
auto-play = Auto-play
open-at-cursor = Open at the cursor
mark-at-cursor = Mark at the cursor
review-last-game = Review the last game
watch-last-game = Watch the last game
save-position = Save the position (.mine)
save-board = Save the board (.mbf)
question-marks = Question marks
zero-opening = Start on a blank tile
zoom-in = Zoom in
zoom-out = Zoom out
zoom-to-screen = Fit the screen
classic-theme = Classic
dark-theme = Dark
high-contrast-theme = High contrast
rules-and-keys = Rules and keys
about = About
play-or-pause = Play or pause
step-back = Step back
step-forward = Step forward
to-start = To the start
to-end = To the end
next-mistake = Next mistake
back-to-game = Back to the game

back = Back
next = Next
review = Review
try-from-here = Try again from here
# $right: how many were right
# $all: how many there are in all
right-of = Right: { $right } of { $all }
ok = OK
cancel = Cancel
close = Close

up-key = Up
down-key = Down
nudge = Nudge
faster = Faster
slower = Slower
next-pause = Next long pause
save-replay = Save the replay (.evf)
ctrl-key = Ctrl
delete-key = Del
enter-key = Enter
space-key = Space
home-key = Home
end-key = End
arrow-keys = Arrows
move-cursor = Move the cursor
open-menus = Menus

rules-page = Rules
mouse-page = Mouse
keys-page = Keys
other-keys = Other keys
# $number: the page of keys that is shown, from 1
# $all: how many there are
sheet-of = Page { $number } of { $all }
mines-rules =
    Open every tile that hides no mine, and you win. Open a mine, and you lose. The first tile is never a mine.

    A number counts the mines on the eight tiles around it. Flags only help you to remember.

    A win with hints or the map ranks as assisted. Undo, retry and auto-play make the game practice, which does not rank.
mines-mouse =
    Left click opens a tile.

    Right click, or Ctrl and left click, sets a flag, then a question mark.

    A click on a number that has all its flags opens its other neighbours: a chord. The middle button, or left and right together, does the same.

    The smiley starts a new game.
# $version: such as "1.2.0"
about-text =
    retromines { $version }

    Classic Minesweeper with a coach that explains its moves, and Connect Four.
