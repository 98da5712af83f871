### The verdict on a move, and the replay around it.

lost = Lost: that was a mine.
# $risk: the risk of a mine, such as "25%"
lost-by-bad-luck = Lost by bad luck: no tile was safe, and your { $risk } risk was the least.
# $risk: the risk of a mine, such as "25%"
lost-as-hinted = Lost by bad luck: no tile was safe, and the hint takes this { $risk } risk too.
# $risk: the risk of a mine, such as "25%"
lost-by-fair-guess = Lost by bad luck: no tile was safe, and your { $risk } risk was a fair choice.
# $risk: the risk of a mine, such as "25%"
# $share: a percentage
lost-by-poor-guess = Lost by a poor guess: that { $risk } risk cost { $share } of your chance.
# $risk: the risk of a mine, such as "25%"
# $share: a percentage
lost-by-poor-guess-roughly = Lost by a poor guess: that { $risk } risk cost about { $share } of your chance.
# $risk: the risk of a mine, such as "25%"
lost-unavoidably = Lost by bad luck: no safe tile could ever have spared you this { $risk } risk.
# $risk: the risk of a mine, such as "25%"
lost-needlessly-framed = Lost, avoidably: you risked { $risk } while the tile in the green frame was safe.
# $risk: the risk of a mine, such as "25%"
# $column: a column, from 1
# $row: a row, from 1
lost-needlessly-at = Lost, avoidably: you risked { $risk } while the tile in column { $column }, row { $row } was safe.
lost-by-blunder = Lost, avoidably: the numbers gave that mine away.
lost-to-framed-flag = Lost, avoidably: you chorded, but the flag in the red frame was wrong.
# $column: a column, from 1
# $row: a row, from 1
lost-to-flag-at = Lost, avoidably: you chorded, but the flag in column { $column }, row { $row } was wrong.

safe-move = Safe.
# $risk: the risk of a mine, such as "25%"
best-guess = Forced guess ({ $risk } risk), and the best there was.
# $risk: the risk of a mine, such as "25%"
unavoidable-guess = Forced guess ({ $risk } risk): no safe tile could ever have settled it, so waiting gains nothing.
# $risk: the risk of a mine, such as "25%"
fair-guess = Forced guess ({ $risk } risk), and a fair one.
# $risk: the risk of a mine, such as "25%"
# $share: a percentage
poor-guess = Poor guess ({ $risk } risk): it gave up { $share } of the winning chance.
# $risk: the risk of a mine, such as "25%"
# $share: a percentage
poor-guess-roughly = Poor guess ({ $risk } risk): it gave up about { $share } of the winning chance.
# $sentence: one or more whole sentences
with-orange-hint = { $sentence } The hint takes the orange tile.
# $sentence: one or more whole sentences
# $column: a column, from 1
# $row: a row, from 1
with-hint-at = { $sentence } The hint takes the tile in column { $column }, row { $row }.
# $risk: the risk of a mine, such as "25%"
needless-guess-ticked = Needless guess ({ $risk } risk): the ✓ tile was safe.
# $risk: the risk of a mine, such as "25%"
# $column: a column, from 1
# $row: a row, from 1
needless-guess-at = Needless guess ({ $risk } risk): the tile in column { $column }, row { $row } was safe.
blunder = Blunder: the numbers gave this mine away.
blunder-by-chord = Blunder: a wrong flag let the chord open a mine.
# $sentence: one or more whole sentences
# $pattern: the name of a pattern
with-missed = { $sentence } Pattern: { $pattern }.
ungraded = Not graded: counting this position would take too long.
# $number: its number, from 1
# $sentence: one or more whole sentences
numbered-move = Move { $number }: { $sentence }
# $pattern: the name of a pattern
blunders-in = Blunders: { $pattern }
needless-guesses = Needless guesses
poor-guesses = Poor guesses
wrong-chords = Wrong chords
# $risk: the risk of a mine, such as "25%"
lost-by-opening-gamble = Lost to an opening gamble: you took a { $risk } risk for a quick start.
# $risk: the risk of a mine, such as "25%"
opening-gamble = Opening gamble ({ $risk } risk): in the first two seconds, a fair price for a quick start.
opening-gambles = Opening gambles
bad-luck = Bad luck
no-mistakes = No mistakes.
no-pauses = This game has no long pause.
# $count: how many
count-of-blunders = Blunders: { $count }.
# $count: how many
count-of-needless-guesses = Needless guesses: { $count }.
# $count: how many
count-of-poor-guesses = Poor guesses: { $count }.
# $count: how many
# $chance: a percentage
count-of-guesses = Guesses: { $count }, with a { $chance } chance of surviving them.
# $count: how many
count-of-ungraded = Moves not graded: { $count }.
# $count: how many
mistakes-in-game = { $count ->
    [0] Mistakes in this game: none.
   *[other] Mistakes in this game: { $count }.
}
mistakes-come-back = The daily workout brings such mistakes back for practice.
how-to-watch = ▶ plays the game back.
# $verdict: one or more whole sentences
with-way-to-next-mistake = { $verdict } "!" goes to the next mistake.
first-mistake = First mistake
try-from-here-button = Try again
drill-mistake-button = Drill it
drill-mistake = Drill this mistake
# $speed: a factor, such as "2"
playing-at = Playing at { $speed }×. The Up and Down keys change that, Space stops.
timeline-legend =
    The timeline has a bar for each move that opened something: the taller, the worse. Long pauses hang from its top. Click or drag to go there.

    While the replay stands still, the board is as it was before the move at the cursor. H shows the steps to what was missed, M the risks, and T lets you play on from there.

    J jumps to the next mistake, K to the next pause.
no-replay = There is no recorded game to show.

figures-tab = Figures
board-tab = 3BV?
speed-tab = STNB?
clicks-tab = IOE, ZiNi?
about-three-bv = 3BV is the fewest clicks that clear the board without flags. The higher, the more work it is.
about-solved-three-bv = After a loss, 12/30 means that you had done 12 of those 30 clicks.
about-openings-and-islands = An opening is an empty area that one click uncovers. An island is a group of numbers that no opening uncovers.
about-speed = 3BV/s is your speed: how many of the clicks that the board needs you did each second. More is better.
about-stnb = STNB is your speed on one scale for Easy, Medium and Hard. More is better.
about-estimated-time = The estimated time is what the whole board would have taken at your speed.
about-ioe = IOE is your efficiency: the 3BV, divided by your clicks. 1 is very good, and chords can beat it.
about-zini = ZiNi estimates the fewest clicks that clear the board with flags and chords. Human ZiNi plays more as a person would.
about-effective-clicks = Effective clicks are those that changed something on the board.
