### Connect Four.

red = Red
yellow = Yellow
blue = Blue
green = Green
# $column: a column, from 1
column = Column { $column }
# $column: a column, from 1
column-is-full = Column { $column } is full. Choose another.
how-to-go-on = V shows where the game turned. F2 starts a rematch, U takes a move back.
# $length: a number of moves
in-moves = in { $length }
columns-being-rated = How each column ends under perfect play. ? is not proven yet. H turns this off.
# $column: a column, from 1
# $length: a number of moves
best-wins = Column { $column } wins in { $length }, whatever the other side does. The best columns are framed.
# $column: a column, from 1
best-draws = No column forces a win, but column { $column } holds the draw. The best columns are framed.
# $column: a column, from 1
# $length: a number of moves
best-defends = Against perfect play all columns lose. Column { $column } holds out longest: it loses in { $length }.
review-this-game = Review this game
# $done: how many are done
# $moves: the number of moves
grading = Grading the moves, from the last back: { $done } of { $moves }…
# $count: how many
thrown-away = Wins and draws thrown away: { $count }.
# $sentence: one or more whole sentences
# $count: how many
with-oversights = { $sentence } Wins and blocks overlooked: { $count }.
# $column: a column, from 1
# $needed: the column that was not played, from 1
overlooked-win = Column { $column } overlooks a win: you could have won at once in column { $needed }.
# $column: a column, from 1
# $needed: the column that was not played, from 1
overlooked-block = Column { $column } overlooks a threat: you had to block column { $needed }.
# $column: a column, from 1
keeps-win = Column { $column } keeps the win.
# $column: a column, from 1
keeps-draw = Column { $column } keeps the draw.
# $column: a column, from 1
was-lost = Column { $column }. Against perfect play, every column loses here.
# $column: a column, from 1
win-to-draw = Column { $column } turns a win into a draw.
# $column: a column, from 1
win-to-loss = Column { $column } turns a win into a loss.
# $column: a column, from 1
draw-to-loss = Column { $column } turns a draw into a loss.
# $sentence: one or more whole sentences
# $better: the better column
# $line: a row of columns, such as "4 3 5"
with-better-column = { $sentence } Better is { $better }, with the line { $line }.
four-review-legend =
    The board is as it was before a move. Over the column that was played stands how the game ends from there under perfect play.

    After a mistake, the better column is framed, and the numbered rings show how the game could go on.

    On the timeline, a tall bar is a win or a draw that was thrown away. Grey bars are the computer's.

    T plays on from the position shown.
puzzles = Puzzles
# $length: a number of moves
win-in = Win in { $length }
missed-wins = My missed wins
no-missed-wins = Your latest games hold no quick win that you missed.
# $length: a number of moves
puzzle-task = You play red. Get four in a row with { $length } discs, whatever yellow does.
last-puzzle-move = You play red. Complete four in a row.
# $wrong: the column that was played
# $better: the better column
# $length: a number of moves
puzzle-slip = Column { $wrong } does not force a win in { $length }. Column { $better } does: play it and see why.
puzzle-solved = Solved! A click or Enter brings the next.
another-puzzle = Another puzzle
harder-puzzle = Harder
connect-four = Connect Four
puzzles-title = Connect Four - Puzzles
four-replay-title = Connect Four - replay
four-title = Connect Four!
versus-computer-title = Versus Computer - Game
multiplayer-title = Multiplayer - Game
two-players = 2 players
single-player = Single player
title-screen = Title screen
rematch = Rematch
drop-disc = Drop a disc
move-menu = Move
rate-columns = Rate the columns

# $number: its number, from 1
player = Player { $number }
computer = Computer
# $player: a player's name
colour-of = { $player }: colour
strength = The computer's strength
random = Random
easy-opponent = Easy
medium-opponent = Medium
hard-opponent = Hard
perfect = Perfect
computer-begins = The computer begins
start = Start

# $player: a player's name
turn-of = { $player } to move
# $player: a player's name
winner = { $player } wins!
computer-wins = The computer wins!
drawn = A draw!
game-over = Game over
# $player: a player's name
# $wins: the number of wins
wins-of = { $player }: { $wins }
# $count: how many
draws = Draws: { $count }
four-welcome = Get four in a row before the other side does. New to it? The lessons show you how.
way-back = F4 goes back to Minesweeper.
how-to-drop =
    Click a column, or press 1 to 7.
    H rates the columns, U takes a move back.
computer-thinks = The computer is thinking…
column-wins = Win
column-draws = Draw
column-loses = Loss
four-rules =
    Take turns to drop a disc into one of the seven columns. It falls to the lowest free place.

    Four of your discs in a row win: across, upright or diagonal. A full board without such a row is a draw.

    With perfect play, whoever begins wins.
