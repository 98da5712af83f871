### Hints, nudges and the map.

nothing-to-open = Nothing is left to open.
first-move = Start here: the first tile is never a mine.
# $risk: the risk of a mine, such as "25%"
first-move-on-given-board = A guess, { $risk } risk: on a given board even the first tile can be a mine.
# $why: whole sentences that give the reason
safe-because = Safe: { $why }
# $pattern: the name of a pattern
safe-by = Safe: the ✓ tile. Pattern: { $pattern }.
# $pattern: the name of a pattern
# $why: whole sentences that give the reason
named-step = { $pattern }: { $why }

a-flag-is-wrong = One of your flags is wrong.
a-tile-is-safe = There is a safe tile, so you need not guess. Can you find it?
no-tile-is-safe = No tile is safe: you have to guess.
look-at-flags = Count the flags around the numbers on blue. One of those flags is wrong.
# $count: how many numbers
look-at-numbers = { $count ->
    [1] Look at the number on blue. Where are its mines?
   *[other] Look at the numbers on blue. Which covered tiles do they share?
}
look-at-purple-first = First find the mines next to the number on purple. Then look at blue.
look-at-total = Count the mines that are left on the whole board. Where must they be?
choose-a-tile = Click any tile to learn whether it is safe, and why. The click opens nothing.
no-layout-fits = No layout of mines fits these numbers, so nothing can be said of this tile.
# $number: its number, from 1
# $slides: how many there are
# $sentence: a whole sentence
numbered-slide = ({ $number }/{ $slides }) { $sentence }

why-this-tile = Why this tile?
help-where = Show where
help-tile = Show the tile
help-why = Why?
help-back = Back
help-next = Next
help-done = Done
help-cancel = Cancel

part-follows = { $often ->
    [never] never follows
    [hardly-ever] hardly ever follows
    [nearly-always] nearly always follows
    [always] always follows
   *[fraction] follows { $times ->
        [one] { $times } time in { $all }
       *[other] { $times } times in { $all }
    }
}
# How often a guess leads to a safe move.
# $often: "never", "hardly-ever", "nearly-always", "always", or a "fraction"
# $times: the fraction's numerator
# $all: its denominator
guess-prospect = If it is free, a safe move { part-follows }.
# $risk: the risk of a mine, such as "25%"
# $often: "never", "hardly-ever", "nearly-always", "always", or a "fraction"
# $times: the fraction's numerator
# $all: its denominator
leading-guess = A guess, { $risk } risk, but a safe move { part-follows }.
# Comes after leading-guess, which is riskier but leads on more often.
# $least: the risk of the safest tile
# $often: "never", "hardly-ever", "nearly-always", "always", or a "fraction"
# $times: the fraction's numerator
# $all: its denominator
safest-prospect = After the { $least } tile, one { part-follows }.
# $risk: the risk of a mine, such as "25%"
safest-guess = A guess, { $risk } risk: no tile is safer.
coin-toss = A guess, 50/50: nothing will ever settle it, so take it now.
# $risk: the risk of a mine, such as "25%"
twin-guess = A guess, { $risk } risk: no number will ever settle it, so take it now.
# $risk: the risk of a mine, such as "25%"
# $least: the risk of the safest tile
telling-guess = A guess, { $risk } risk: the safest tile ({ $least }) would tell you nothing.
# $risk: the risk of a mine, such as "25%"
# $least: the risk of the safest tile
far-sighted-guess = A guess, { $risk } risk: it leaves better guesses than the safest tile ({ $least }).
# $risk: the risk of a mine, such as "25%"
# $least: the risk of the safest tile
endgame-guess = A guess, { $risk } risk: no tile wins more often, not even the safest ({ $least }).
# $risk: the risk of a mine, such as "25%"
estimated-guess = A guess, roughly { $risk } risk: these odds are estimates.
# $sentence: one or more whole sentences
# $chance: a percentage
with-win-chance = { $sentence } Chance to win: { $chance }.
# $sentence: one or more whole sentences
with-wrong-flag = Wrong flag! { $sentence }
# $sentence: one or more whole sentences
with-doubtful-flag = This flag is probably wrong. { $sentence }
thinking = Thinking…

# $risk: the risk of a mine, such as "25%"
map-legend-with-rest = The small figures are the risk of a mine; ✓ is safe. Every unmarked tile has { $risk }.
map-legend = The small figures are the risk of a mine; ✓ is safe. Point at one for the exact figure.
any-first-tile-is-safe = Every tile is safe for the first click. The risks follow after it.
map-is-estimated = These risks are estimates: the position is too tangled to count, or not wholly known.
# $place: such as "column 3, row 5"
tile-is-safe = The tile in { $place } is certainly safe.
# $place: such as "column 3, row 5"
tile-is-mine = The tile in { $place } is certainly a mine.
# $place: such as "column 3, row 5"
# $risk: the risk of a mine, such as "25%"
tile-risk = Risk of a mine in { $place }: { $risk }
# $place: such as "column 3, row 5"
# $risk: the risk of a mine, such as "25%"
tile-estimate = Estimated risk of a mine in { $place }: { $risk }
