### Connect Four's lessons. The learner plays red.

four-lessons = Lessons
four-lessons-title = Connect Four - Lessons
# $number: its number, from 1
# $all: how many there are in all
four-lesson-of = Lesson { $number } of { $all }
# $number: its number, from 1
# $all: how many there are in all
four-picture-of = Picture { $number } of { $all }
# $solved: how many are solved
# $all: how many there are in all
four-solved-of = Your turn. Solved: { $solved } of { $all }
four-second-try = Try again
four-show-answer = Show the answer
four-repeat = Start again
four-next-lesson = Next lesson
four-easy-game = Play against Easy
four-finish-it = Two threats! Yellow could block only one. Now win with the other.
four-lesson-failed = Not passed yet: two positions were too hard. Look at the pictures once more, then try again.
# $next: the name of a lesson
four-lesson-passed = Lesson passed! Next comes: { $next }.
four-lessons-passed = All lessons passed! Before each move, ask: can I win? Must I block? What does my disc allow? Now try it in a game.

four-name-win = Four in a row
four-name-block = Blocking
four-name-stay-clear = The square below
four-name-make-double-threat = Two threats at once
four-name-prevent-double-threat = Stopping two threats
four-name-centre = The centre

four-point-three-in-line = You play red, and have three discs in a line. The ring shows where the fourth belongs.
four-point-four-win = A disc in that column wins: four in a row, across or upright.
four-point-diagonal-with-gap = A diagonal counts too, and the missing disc can be in the middle of the line.
four-point-diagonal-wins = So before every move, look for a line that you can complete.
four-point-threat = Yellow has three in a line, and can play on the ring next. That is called a threat.
four-point-threat-ignored = If you play anywhere else, yellow wins.
four-point-threat-blocked = So take that square yourself. Now the line is blocked for good.
four-point-hidden-threat = Diagonal threats are easy to miss. After each yellow disc, follow the lines through it.
four-point-out-of-reach = Yellow would win on the ring, but cannot get there: the square below it is empty.
four-point-played-under = If you fill the square below…
four-point-lifted-to-win = …yellow lands on top of your disc, and wins.
four-point-stayed-clear = So play in another column. If yellow fills the square below, you block on the ring.
four-point-own-open-pair = Your two discs lie side by side, with room on the left and on the right.
four-point-two-threats = Add a third, and you threaten to win on both rings at once.
four-point-one-blocked = Yellow can block only one of them…
four-point-other-wins = …and you win on the other. This works with any two lines, upright and diagonal ones too.
four-point-their-open-pair = Now yellow has two discs side by side, with room at both ends. It looks harmless.
four-point-their-two-threats = But if you play elsewhere, one more yellow disc makes two threats.
four-point-blocked-too-late = You block one, and lose to the other.
four-point-pair-closed = So act one move earlier: take a square that yellow needs for its two threats.
four-point-corner-lines = A disc in the corner can be part of only 3 lines of four.
four-point-middle-lines = A disc in the middle column can be part of 7: more ways to win.
four-point-all-counts = Each number counts the lines through its square. When nothing is urgent, play near the centre.

four-task-win = Win with one red disc. Click its column.
four-task-block = Yellow threatens to win. Find the line, and block it.
four-task-stay-clear = Play a disc that does not help yellow onto a winning square.
four-task-make-double-threat = Make two threats with one disc.
four-task-prevent-double-threat = Yellow is one move away from two threats. Stop that now.
four-task-centre = Nothing is urgent. Drop your disc where it lies on the most lines.

four-tip-win = Second try: look for three red discs and a gap in one line. Try the diagonals too.
four-tip-block = Second try: where did yellow's winning disc land? Get there first.
four-tip-stay-clear = Second try: picture a yellow disc on top of yours. Would it make four?
four-tip-make-double-threat = Second try: find a disc that gives you three in a line with two ways to make four.
four-tip-prevent-double-threat = Second try: take one of the squares that yellow just used to win.
four-tip-centre = Second try: the nearer the middle of the board, the more lines.

four-right-win = Four in a row. You win!
four-right-block = Blocked! Yellow can never complete that line.
four-right-stay-clear = Right! Yellow still cannot reach a square on which it wins.
four-right-make-double-threat = You win! Nobody can block two threats with one disc.
four-right-prevent-double-threat = Right! Now no yellow disc makes two threats at once.
four-right-centre = Right! No square that you could reach lies on more lines.

four-answer-win = A disc on the ✓ completes your line.
four-answer-block = A disc on the ✓ blocks yellow's line.
four-answer-stay-clear = Yellow would win on its rings, so keep out from under them. Any ✓ will do.
four-answer-make-double-threat = After a disc on a ✓, you could win on two squares.
four-answer-prevent-double-threat = A disc on any ✓ spoils yellow's two threats before they are made.
four-answer-centre = Of the squares that you can reach, a ✓ lies on the most lines.

four-slip-missed-win = That makes no four, and yellow blocks the line that you had.
four-slip-missed-block = That leaves yellow's line open, and yellow wins.
four-slip-played-under = Yellow lands on top of your disc, and wins.
four-slip-only-one-threat = That is only one threat, and yellow blocks it.
four-slip-no-threat = That threatens nothing yet, so yellow has time to defend.
four-slip-allowed-double-threat = Yellow makes two threats. You can block one, but the other wins.
# $count: how many
four-slip-few-lines = Your disc lies on only { $count } lines, and yellow takes a better square.
