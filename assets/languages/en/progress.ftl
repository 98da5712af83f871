### The Progress page.

progress-title = Progress
progress-practise-menu = Practise
# Drills the pattern that the message names.
progress-drill-button = Drill it
# $done: how many are done
# $all: how many there are in all
progress-lessons = Lessons: { $done } of { $all }
# $days: the days in a row with a workout
progress-streak = { $days ->
    [0] No workout streak
    [one] Workout streak: 1 day
   *[other] Workout streak: { $days } days
}
progress-about-lessons = The lessons lead from the first click to expert logic. Enter opens the next one.
# $workouts: the days in a row with a workout
# $boards: the days in a row on which the day's board was cleared
progress-about-streaks = A streak counts the days in a row. The workout: { $workouts }. The day's board: { $boards }.
# $due: how many mistakes wait to be asked again
progress-cards-due = { $due ->
    [one] 1 mistake due
   *[other] { $due } mistakes due
}

## The rating

progress-rating = Puzzle rating
# $rating: such as 1250
progress-rated = Puzzle rating: { $rating }
progress-provisional = provisional
# $puzzles: how many were answered, at least 20
progress-puzzles = { $puzzles } puzzles
progress-no-rating = Your first puzzle gives you a rating. The puzzles then get harder or easier, until you solve about three in four.
progress-one-day = You have made a start. Solve puzzles on another day, and a line here shows how your rating moves.
progress-scale = On our own scale, puzzles run from 500 to 2300.
# $puzzles: how many are still needed
progress-settles-in = { $puzzles ->
    [one] It needs 1 more puzzle to settle.
   *[other] It needs { $puzzles } more puzzles to settle.
}
progress-at-counting = Your level: one number at a time.
progress-at-patterns = Your level: patterns such as 1-1 and 1-2.
progress-at-hidden-patterns = Your level: patterns that flags disguise.
progress-at-chains = Your level: chains and mine counts.
progress-about-rating = A right first answer raises your rating, a wrong one lowers it. The scale is this game's own: compare it with your past, not with other ratings.

## The patterns

progress-patterns = Patterns
progress-click-one = click one to drill it
progress-untried = not tried yet
progress-weak = needs work
progress-weak-in-games = missed in play
# $right: how many answers were right
# $all: how many of the latest answers count
progress-right = { $right } of { $all } right
progress-lesson-done = lesson done
progress-learning = getting there
progress-good = good
progress-mastered = mastered
# $title: the title of a pattern
progress-no-answers = { $title }: no answers yet.
# $title: the title of a pattern
# $right: how many answers were right
# $all: how many of the latest answers count
progress-answers = { $title }: { $right } of { $all } right lately.
# $seconds: whole seconds
progress-usual-time = You need about { $seconds } s.
progress-missed-in-games = You have also missed it in play.
progress-enter-drills = Enter drills it.

## The losses

progress-losses = Avoidable losses
progress-lower-is-better = lower is better
progress-no-games = Play a few games. This then shows by the week how many you lost to a mistake. Practice and coached games do not count.
# $losses: how many games were lost to a mistake
# $games: how many were finished
progress-this-week = { $games ->
    [one] Last 7 days: { $losses } of 1 game lost to a mistake.
   *[other] Last 7 days: { $losses } of { $games } games lost to a mistake.
}
progress-one-week = From your second week on, a line here compares the weeks.
# $weeks: at least 1
progress-weeks-ago = { $weeks ->
    [one] a week ago
   *[other] { $weeks } weeks ago
}
progress-last-seven-days = last 7 days
progress-about-losses = Each dot is a week: the share of your games that a mistake ended. Practice is left out.

## Whether the player is improving

progress-nothing-yet = Nothing to show yet. Every rated puzzle and every game adds to this page. Start with a button below.
# $done: how many lessons are done
progress-lessons-only = Lessons done: { $done }. Go on with them, or try puzzles: those give you a rating and fill the bars.
progress-too-early = It is too early to tell whether you are improving. That takes a week or two of daily puzzles.
# $from: the rating at the end of the first day
# $to: the rating now
progress-so-far = Your rating has gone from { $from } to { $to }. It is still finding your level; a trend shows after about 70 puzzles.
progress-steady = You are holding your level: the ups and downs of the last weeks may be chance.
# $from: a share, such as "40%"
# $to: a smaller share
progress-fewer-losses = You are improving: on your usual board, mistakes now end { $to } of your games, down from { $from }.
# $from: a share, such as "20%"
# $to: a larger share
progress-more-losses = On your usual board, mistakes now end { $to } of your games, up from { $from }. Take more time.
# $from: a rating
# $to: a higher rating
progress-rating-rose = You are improving: your puzzle rating has risen from { $from } to { $to }.
# $from: a rating
# $to: a lower rating
progress-rating-fell = Your puzzle rating has slipped from { $from } to { $to }. Take your time: speed does not count.
progress-only-games-better = Mistakes end fewer of your games than before, though your puzzle rating has slipped.
progress-only-puzzles-better = Your puzzle rating is up, but mistakes end more of your games. Play as calmly as you solve.
# $pattern: the name of a pattern
progress-work-on = Work on this next: { $pattern }.

progress-help =
    Click a chart, or use the up and down arrows, and the message explains that part.

    The rating counts your first answer to each mixed puzzle. Its scale is this game's own, and not measured against other players.

    A pattern's bar counts puzzles, drills and the mistakes in your games, the latest most.

    A loss is avoidable if you opened a provable mine, trusted a wrong flag, or guessed needlessly or poorly. Practice and imported games are left out.
