### The lessons and the training.

## Menus and buttons. Three buttons must fit into about 150 pixels.

learn-menu = Learn
learn-to-play = New here? Learn to play
lessons = Lessons
lessons-title = Minesweeper - Lessons
training-title = Minesweeper - Training
all-lessons = All lessons
begin-lesson = Begin this lesson
skip-lesson = Skip this lesson
training-menu = Train
drill-menu = Drill
todays-workout = Today's workout
rated-puzzles = Rated puzzles
progress = Progress
why-button = Why?
none-is-safe-button = None is safe
help-me-button = Help me
show-me-button = Show me
second-try-button = Try again
another-button = New position
next-lesson-button = Next lesson
overview-button = Overview
play-button = Play a real game
finish-button = Finish
next-puzzle-button = Next puzzle
its-lesson-button = Its lesson
workout-button = Workout
days-board-button = Today's board
puzzles-button = Puzzles

## The next step, under the board

invite-newcomer = New here? The Learn menu teaches you.
# $title: a lesson's title
invite-to-lesson = Your next lesson: { $title }.
# $due: the player's own mistakes that are due
invite-to-workout = { $due ->
    [0] Today's workout is waiting: ten positions.
    [one] Today's workout has { $due } of your mistakes.
   *[other] { $due } of your mistakes are due in the workout.
}
# $pattern: a pattern's title
invite-to-relearn = You missed { $pattern } more than once. Its lesson shows the idea step by step.
invite-to-days-board = Your workout is done. Next: today's board.
invite-to-puzzles = All done for today. Puzzles raise your rating.

## The path

chapter-basics = The basics
chapter-two-numbers = Two numbers
chapter-expert = Expert logic
# $number: its number, from 1
# $all: how many there are
lesson-place = Lesson { $number } of { $all }
# $done: how many are done
# $all: how many there are
lessons-done = Done: { $done } of { $all }
choose-a-lesson = Click a lesson to begin it. Those with a ✓ are done, and can be repeated.
# $lesson: the lesson's name in lessons.txt
lesson-title = { $lesson ->
    [first-click] The first click
    [flag] Finding a mine
    [safe-tile] Finding a safe tile
    [first-board] Your first board
    [counting] Bigger numbers
    [chord] Many tiles at once
    [counting-board] Board: counting
    [one-one] The 1-1
    [one-two] The 1-2
    [pairs-board] Board: pairs
    [reduction] Subtracting flags
    [one-two-one] The 1-2-1
    [one-two-two-one] The 1-2-2-1
    [rows-board] Board: patterns
    [hole] The hole
    [overlap] Any two numbers
    [overlap-board] Board: overlaps
    [chain] Three numbers
    [mine-count] The mines that are left
    [last-board] Board: everything
    [guessing] When you must guess
   *[real-game] A real game
}
# The first sentence of a lesson. For a whole board, it stands all the time.
# $lesson: the lesson's name in lessons.txt
lesson-idea = { $lesson ->
    [first-click] Some of these tiles hide a mine. You win by opening all the others, and lose if you open a mine.
    [flag] A number counts the mines on the 8 tiles around it, corners too. Sometimes that gives a mine away.
    [safe-tile] Each mine that you find tells you where no mine can be. The red counter on the left shows how many are still to find.
    [first-board] Right-click the mines, left-click the safe tiles. A wrong click is stopped.
    [counting] Any number works like the 1. Just enough tiles left? They are mines. All its flags set? The rest is safe.
    [chord] You need not open safe tiles one by one. There is a shortcut, called a chord.
    [counting-board] One number at a time clears this board. Try some chords.
    [one-one] Sometimes no single number helps. Then look at two that touch the same tiles.
    [one-two] A 2 beside a 1 needs more mines than the tiles that they share can hold.
    [pairs-board] Count first. When you are stuck, look for a 1-1 or a 1-2.
    [reduction] Flags can hide a pattern. Subtract them from the numbers, and it shows.
    [one-two-one] 1-2-1 along a straight edge always comes out the same. Here is why.
    [one-two-two-one] 1-2-2-1 along a straight edge also has just one solution.
    [rows-board] When you are stuck, subtract the flags and look for a pattern.
    [hole] A number that stands in a gap of the edge can free the whole row behind it.
    [overlap] The idea of the 1-2 works for any two numbers that share tiles, around corners too.
    [overlap-board] When you are stuck, compare two numbers that share tiles.
    [chain] Now and then two numbers are not enough, but a third settles it.
    [mine-count] The counter at the top left shows the mines that have no flag yet. Near the end, that is a clue too.
    [last-board] Somewhere you will need three numbers, or the counter at the top left.
    [guessing] In a real game, sometimes no tile is certainly safe. One rule helps: take the lowest risk.
   *[real-game] Your first real games are on boards that never need a guess. If you get stuck, Coach > Hint helps.
}
# Follows the question, in the positions that the player solves alone.
# $lesson: the lesson's name in lessons.txt
lesson-tip = { $lesson ->
    [flag] Look for a 1 that touches just one covered tile.
    [safe-tile] Look for a 1 that touches the flag.
    [counting] Which number has all its flags, or just enough tiles?
    [chord] Look beside the flag.
    [one-one] Look for two 1s side by side, where an edge begins.
    [one-two] Look for a 1 beside a 2, and then beyond the 1.
    [reduction] Subtract the flags, and look for a 1-1 or a 1-2.
    [one-two-one] Look for 1-2-1 in a row.
    [one-two-two-one] Look for 1-2-2-1 in a row.
    [hole] Look for a 1 that stands in a gap.
    [overlap] Compare two numbers that share tiles.
    [chain] Look for a number whose tiles two others share.
    [mine-count] How many mines are left, and where must they be?
   *[guessing] Where are few mines spread over many tiles?
}
# What to remember, once the lesson is done.
# $lesson: the lesson's name in lessons.txt
lesson-summary = { $lesson ->
    [first-click] Well done! Where no mine is near, a whole area opens. The numbers at its edge are your clues.
    [flag] Lesson done! Rule one: if a number has just as many covered tiles as mines, they are all mines.
    [safe-tile] Lesson done! Rule two: if a number touches all its flags, its other tiles are safe.
    [first-board] You cleared a board! That is the whole game. You could try a real one now (Game > Back), or learn more.
    [counting] Lesson done! These two rules are called counting. They make most moves of every game.
    [chord] Lesson done! Chords make you fast. They trust your flags, so a wrong flag opens a mine.
    [counting-board] Cleared! You know the basics now. Next: what to do when counting gets stuck.
    [one-one] Lesson done! If a 1 touches all the tiles of another 1, its further tiles are safe.
    [one-two] Lesson done! In a 1-2, the tile beyond the 2 is a mine, and the tile beyond the 1 is safe.
    [pairs-board] Cleared! Counting alone could not have done that.
    [reduction] Lesson done! Always read a number as what it still needs: its value minus its flags.
    [one-two-one] Lesson done! In a 1-2-1, the mines face the 1s, and the tile that faces the 2 is safe.
    [one-two-two-one] Lesson done! In a 1-2-2-1, the mines face the 2s, and the tiles that face the 1s are safe.
    [rows-board] Cleared! You now know the patterns that come up most. The rest of the path is for rarer spots.
    [hole] Lesson done! If the mine of a 1 in a gap must lie beside it, the row behind it is safe.
    [overlap] Lesson done! Ask how many mines one number must put on the shared tiles, and if that fills the other.
    [overlap-board] Cleared! You can now get all there is out of any two numbers.
    [chain] Lesson done! Treat a number's tiles as a group with so many mines, and carry that to the next number.
    [mine-count] Lesson done! Before you guess at the end of a game, look at the counter.
    [last-board] Cleared! That took expert logic. One skill is left: guessing well.
   *[guessing] Lesson done! Guess only when nothing is safe, and then take the lowest risk.
}
# $count: the tiles that are still to be opened
tiles-to-go = Safe tiles to go: { $count }.
example-done = Right! Now two positions on your own.
one-more = Right! One more, and this lesson is done.
# $slips: 4 or more
board-was-bumpy = Cleared, but with { $slips } wrong clicks or hints. Clear a new board with 3 at most, and the lesson is done.
path-done =
    You have reached the end of the path. From here you get better by playing:

    • After a loss, the review shows what you missed.

    • Each day's workout brings your mistakes back.

    • Learn > Progress shows how far you have come.
lessons-help =
    A lesson explains one example, and then you solve two positions alone. A wrong click is explained, and you try again. After a second one you see the answer and get a new position.

    On a whole board every wrong click is stopped. Clear it with at most 3 wrong clicks or hints.

    Without the mouse: the arrows move, Enter opens, F flags and N goes on.

## Questions

ask-first-click = The first tile is always safe. Left-click any tile to open it.
ask-safe-tile = Left-click a tile that is certainly safe.
ask-mine = Right-click a tile that is certainly a mine.
ask-safe-tile-or-none = Is any tile certainly safe? If so, open it. If not, press "None is safe".
ask-wrong-flag = One flag is wrong. Right-click it to take it away.
ask-chord = Left-click a number that touches all its flags, to open its other tiles.
ask-safest-guess = No tile is safe. Open one with the lowest risk.
example-safe-tile = Your turn: left-click a ✓ tile to open it.
example-mine = Your turn: right-click the red tile to put a flag on it. On a touchpad, hold Ctrl and click.
example-chord = Your turn: left-click that number itself.
example-guess = Your turn: open an orange tile.

## Explanations

here-is-the-answer = The answer:
# Before the first of several steps.
here-is-the-way = Here is how.
# $tiles: how many it opens
chord-opens = { $tiles ->
    [one] So the ✓ tile is safe. A click on the number opens it.
   *[other] So these { $tiles } tiles are safe. One click on the number opens them all.
}
every-tile-has-a-risk = No tile is safe: each could hold a mine. The small figures are the risks in percent.
least-risk-is-orange = The small figures are all the risks, in percent. The orange tiles have the lowest.
# $risk: such as "25%"
risk-far-from-numbers = The marked tile touches no number. It shares the spare mines with all such tiles: { $risk } risk.
# $mines: how many it lacks
# $tiles: its covered tiles without a flag
# $risk: such as "25%"
risk-beside-number = The number on blue needs { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
} among { $tiles } tiles. With the other clues, the marked tile has { $risk } risk.
best-guess-taken = Right, no risk is lower!
look-again = Look again.

## A wrong answer, before its explanation

slip-opened-mine = Stop, that is a mine!
slip-unproven = Not certain!
slip-flagged-safe = No, that tile is safe.
slip-kept-flag = Not that flag.
slip-riskier-guess = There is a lower risk.
slip-overlooked = No, there is a safe tile here.

## A click that is no answer, before the question is repeated

remark-outside-spot = This is only about the bright part of the board.
remark-open-tile = That tile is open already, and no mine is near it.
remark-left-click-on-flag = A flag marks a mine, so that tile does not open.
remark-flag-is-a-note = Flags help you think; one more right click takes it off.
remark-safe-tile = True, that tile is safe, but it is not what is asked.
remark-left-click-on-mine = Yes, that is a mine, and a left click would have set it off! Use the right button to flag it.

## Training

# $number: from 1
puzzle-number = Puzzle { $number }
# $number: from 1, or how many were right
# $all: how many there are
task-place = { $number } of { $all }
# $rating: the player's
# $settled: "no" while it rests on few answers
rating-heading = { $settled ->
    [yes] Your rating: { $rating }
   *[no] Your rating: about { $rating }
}
# $pattern: a pattern's title
drill-heading = Drill: { $pattern }
task-from-a-game = A spot that you got wrong in a game, perhaps mirrored.
task-for-a-weakness = A kind that you have missed lately.
task-of-a-new-kind = Something new for you.
# $first: "yes" if it was the first try, which alone counts
answer-was-right = { $first ->
    [yes] Right!
   *[no] Right, on the second try.
}
# $code: the pattern's name for scripts. Shapes such as "1-2-1" need no translation.
pattern-was = { $code ->
    [counting] Counting: one number at a time.
    [hole] A hole: a number in a gap frees the row behind it.
    [overlap] An overlap: two numbers that share tiles.
    [chain] A chain: it took three numbers or more.
    [mine-count] The mine count settled it.
   *[shape] The pattern: { $code }.
}
nothing-was-safe = Here you would have to guess.
card-returns-tomorrow = This one comes back tomorrow.
# $rating: the player's
# $change: with its sign
rating-now = Your rating: { $rating } ({ $change }).
# $rating: the player's, while it rests on few answers
rating-so-far = Rating so far: about { $rating }. It still swings.
summary-right = Right at once
summary-rating = Rating
summary-streak = Days in a row
# $before: the rating before the workout
# $after: the rating now
rating-from-to = { $before } → { $after }
summary-no-pattern-missed = You missed no pattern.
# $patterns: a list of titles
summary-missed = To practise: { $patterns }. Later workouts bring more of that.
# $due: the player's own mistakes that are due then
summary-tomorrow = { $due ->
    [0] Come back tomorrow for ten new positions.
    [one] Come back tomorrow: { $due } of your mistakes will be due.
   *[other] Come back tomorrow: { $due } of your mistakes will be due.
}
training-help =
    Only your first answer counts. A lucky click is wrong, and so is asking for the answer. You may set flags to help you think.

    Your rating rises with each puzzle that you solve and falls with each that you miss. The puzzles follow it. The scale is our own.

    The daily workout has your own mistakes, your weak patterns and something new. A mistake comes back after 1, 3, 7 and 21 days.
show-steps = Show the steps
