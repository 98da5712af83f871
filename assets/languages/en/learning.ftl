### The course, the drills and the progress page.

learn-menu = Learn
course = Course
learn-to-play = New here? Learn to play
lessons-menu = Lessons
drills = Drills
patterns-menu = Patterns
todays-drills = Today's drills
drill-a-pattern = Drill a pattern
my-mistakes = My mistakes
progress = Progress
show-steps = Show the steps
# $number: its number, from 1
# $all: how many there are in all
# $title: its title
lesson-of = Lesson { $number } of { $all }: { $title }

first-click-title = The first click
flag-title = Flags
safe-tile-title = Safe tiles
chord-title = Chording
reduction-title = Reduction
guessing-title = Guessing well

first-click-task = Some tiles hide a mine. Open all the others to win. The first is always safe: click the ✓ tile, or press Enter.
first-click-done = A number counts the mines on the 8 tiles around it. A blank tile has none, so its neighbours open too.
flag-task = The framed 1 touches only one covered tile, so that must be its mine. Flag it: right click, or go there with the arrows and press F.
flag-done = The flag reminds you of the mine. The counter at the top left shows how many have no flag yet.
safe-tile-task = The framed 1 touches your flag, so it has its one mine. Its other covered tile must be safe. Open it.
safe-tile-done = That is most of the game: mines show safe tiles, and their numbers show more mines.
chord-task = The framed 1 has its flag too. Click the number itself, and all its other tiles open at once. That is called a chord.
chord-done = Chords make you fast. They trust your flags, so a wrong flag opens a mine.
# $task: the task, in whole sentences
with-retry = Not quite. { $task }
# $sentence: one or more whole sentences
with-way-on = { $sentence } Click or Enter goes on.

counting-idea = Look at one number at a time. If it touches all its mines, its other tiles are safe. If it has just enough tiles, they are mines.
one-one-idea = The framed 1 has its mine on one of the dots. The dashed 1 touches all those dots, so that is its mine too, and its other tiles are safe.
one-two-idea = The dashed 1 allows only one mine on the dots, so the 2 has its second on the red tile. Its first lies on the dots and fills the 1.
reduction-idea = Subtract the flags around a number: a 3 with two flags acts as a 1. Do so for the two marked numbers, and a 1-1 or a 1-2 appears.
one-two-one-idea = 1-2-1 along a straight edge is a 1-2 from both sides. The mines always face the 1s, and the tile facing the 2 is safe.
one-two-two-one-idea = 1-2-2-1 along a straight edge is two 1-2s back to back. The mines always face the 2s, and the tiles facing the 1s are safe.
hole-idea = The dashed 1 stands in a hole. The framed 1 puts a mine on a dot beside it, which fills it. So the row behind the hole is safe.
overlap-idea = Any two numbers can work like 1-1 or 1-2. Ask how many mines the framed one must put on the dots. If that fills the dashed one, its other tiles are safe.
chain-idea = Sometimes it takes three numbers. Treat the two with the same mark as one: what the framed side must put on the dots fills the dashed side.
mine-count-idea = Near the end, look at the counter at the top left. Here all the mines that are left must lie on the dots, so every other tile is safe.
# $idea: the idea, in whole sentences
with-example-task = { $idea } Open a ✓ tile.
guessing-task = Here no tile is safe. Take a low risk that also leads on: a tile with few unknown neighbours often opens more. Open the orange tile.
course-done = That was the whole course. Drills in the Learn menu keep it fresh, and V reviews any game you lose.

# $topic: the title of a pattern
find-safe-tile = { $topic }: find a tile that is certainly safe, and open it. H shows the steps.
find-good-guess = No tile is safe. Open one that is a good guess.
redo-mistake = In one of your games you opened the tile in the red frame, turned or mirrored here. Open a tile that is certainly safe.
right-answer = Right!
# $seconds: seconds, without the unit
right-in = Right, in { $seconds } s.
that-is-a-mine = That is a mine.
# $risk: the risk of a mine, such as "25%"
that-is-a-guess = Not proven: { $risk } risk.
# $risk: the risk of a mine, such as "25%"
that-is-a-poor-guess = That { $risk } risk gives up too much. Open the orange tile.
drill-rules =
    Open a tile that is certainly safe. A lucky click counts as wrong, and so does asking for the steps first. You may set flags to help you think.

    Your own mistakes come back after 1, 3, 7 and 21 days, until you get them right five times in a row.

right-column = Right
# $done: how many are done
# $all: how many there are in all
# $due: how many are due
lessons-and-mistakes = Lessons: { $done } of { $all }. Mistakes due: { $due }.
# $pattern: the name of a pattern
work-on = Work on this next: { $pattern }
drill-it = Drill it
