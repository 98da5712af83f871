### The Minesweeper screen and its dialogs.

figures-caption = Figures
show-live-figures = Live figures
# $clicks: the clicks
# $path: the pointer's path in pixels
clicks-and-path = Clicks (left + right + chords): { $clicks } · Path { $path }
time = Time
estimated-time = Estimated time
clicks-by-kind = Left + right + chords
effective-clicks = Effective clicks
ioe = Efficiency (IOE)
path = Path in pixels
zini = ZiNi / human ZiNi
openings-and-islands = Openings / islands
classic-beginner = Windows XP's Beginner: 9 × 9, 10
minesweeper = Minesweeper
easy = Easy
medium = Medium
hard = Hard
custom = Custom
custom-board = Custom board
# The title of the window.
# $level: the name of a level
level-title = Minesweeper - { $level }
# $level: the name of a level
# $state: one of the four that follow
level-and-state-title = Minesweeper - { $level } - { $state }
title-won = won
title-lost = lost
title-paused = paused
title-replay = replay

choose-level = Choose a level
# $width: in tiles
# $height: in tiles
# $mines: how many it has
board-size = { $width } × { $height }, { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
}
# $side: the most tiles along a side
largest-board = up to { $side } × { $side }
# $least: the least that is allowed
# $most: the most that is allowed
# $mines: a number of mines
custom-limits = Each side takes { $least } to { $most } tiles, and the board up to { $mines } mines.
width = Width
height = Height
mines = Mines
# $least: the least that is allowed
# $most: the most that is allowed
width-range = The width must be a number from { $least } to { $most }.
# $least: the least that is allowed
# $most: the most that is allowed
height-range = The height must be a number from { $least } to { $most }.
# $least: the least that is allowed
# $most: the most that is allowed
mines-range = A board of this size takes from { $least } to { $most } mines.

# $placed: the number of flags
# $mines: a number of mines
flags = Flags { $placed }/{ $mines }
no-guess = No-guess
assisted = Assisted
auto-playing = Auto-play
practice = Practice
welcome =
    Left click opens a tile, right click flags it.
    H gives a hint.
# $news: one or more whole sentences
# $invitation: a sentence on what to learn next
with-invitation = { $news } { $invitation }
practice-does-not-rank = This game is practice and does not rank.
go-on-from-here = Play on from here, as practice. If you are stuck, Coach > Nudge helps.
same-mines-again = The same mines again, as practice. The ticked tile is where you began, so it is safe.
paused = Paused
how-to-resume = Paused. Press P or click the field to go on.
won = You won!
# $count: how often
won-after-stops = { $count ->
    [one] You won, and the coach stopped you once. Next time, try for none!
   *[other] You won, and the coach stopped you { $count } times. Next time, try for fewer!
}
# $time: a time, with its unit
# $solved: the solved 3BV, such as "12/30"
# $rate: 3BV a second
# $clicks: the clicks
# $efficiency: a percentage
game-figures = { $time } · 3BV { $solved } · { $rate } 3BV/s · Clicks { $clicks } · Efficiency { $efficiency }
# $time: a time, with its unit
# $share: a percentage
time-and-share = { $time } · { $share } of the safe tiles open
# $time: a time, with its unit
# $clicks: the clicks
time-and-clicks = { $time } · { $clicks ->
    [one] { $clicks } click
   *[other] { $clicks } clicks
}
# $time: a time, with its unit
# $clicks: the clicks, at least two
# $fewest: the fewest left clicks that clear the board
time-and-spare-clicks = { $time } · { $clicks } clicks; { $fewest } would do without flags
mines-saved-later = The board with its mines can be saved or copied as a link once the game is over.

no-guess-explained = On a no-guess board, the numbers always prove some tile safe.
no-guess-off = Off: luck may be needed
any-grade = Any grade
no-guess-footnote = A hard step needs three or more numbers, or the count of mines left. G switches these boards on and off.
no-guess-next = From the next game on, no board needs a guess. F2 starts one.
ordinary-next = From the next game on, boards are ordinary again.
dealing = Looking for a board that needs no guess…
no-fair-board-title = No fair board
no-fair-board = No board of this size and mine count was found that logic alone can finish.
search-again = Search again
play-ordinary-board = Play an ordinary board
change-grade = Change the grade…
change-board = Change the board…
# $grade: from 1 to 4
no-board-of-grade = No board of grade { $grade } was found with this size and mine count.

# It shares the lowest line with the count of flags and "Practice".
# $grade: from 1 to 4
grade-badge = Grade { $grade }
grade-counting = Grade 1 of 4: one number at a time
grade-two-numbers = Grade 2 of 4: two numbers together
grade-few-stalls = Grade 3 of 4: one or two hard steps
grade-many-stalls = Grade 4 of 4: three or more hard steps
first-real-game-begins = A real game! Click anywhere. From now on counting clears every board, with no guess. For harder ones: Options, No-guess boards.

days-board = Today's board
days-board-title = The day's board
# $grade: such as "Grade 1: one number at a time"
days-board-begins =
    Everyone gets this board today, and it needs no guess. Begin on the ticked tile.
    { $grade }.
begin-on-marked-tile = This board begins on the tile with the tick. Click that one first: it is safe.
days-board-goes-on = Clear each day's board for a streak. There is always a safe tile, and you may try again.
# $days: the length of the streak
days-board-cleared = { $days ->
    [one] Today's board is cleared! Clear tomorrow's too for a streak.
   *[other] Today's board is cleared: { $days } days in a row!
}
earlier-days-board-cleared = Cleared! It counts for the day you began it. Today has a new board.
days-board-auto-played = Auto-play helped, so this does not count for your streak.
auto-play-forfeits = With auto-play, this try does not count for your streak. For one that does: Game > Retry this board.

coached-play = Coached play
coached-play-is-on = Coached play: the coach stops you if you guess while a tile is safe. This is practice and does not rank.
coached-play-is-off = Coached play is off.
coached-play-in-short = Coached play is on.
coached-unproven = Wait: that tile could be a mine, and you can find one that is certainly safe.
coached-unproven-chord = Wait: a flag beside that number is only a guess, so the tile in the frame could be a mine.
coached-mine = Wait: the numbers show that this tile is a mine, so try another.
coached-mine-by-chord = Wait: a flag beside that number is wrong, and the tile in the frame is a mine.
coached-flagged-safe = Careful: the numbers show that this tile is safe, so that flag is wrong.
coached-forced-guess = That guess was fair: no tile was certainly safe.
coached-unavoidable-guess = That guess was fair: no number could ever have told those tiles apart.
