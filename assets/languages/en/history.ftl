### The history browser, and the Open dialog.

history = History
history-title = retromines - History
view-menu = View
games-page = Games
bests-page = Bests
trends-page = Trends
losses-page = Losses
next-page = Next page
open-game = Review the game
filter-by-level = Filter by level
filter-by-outcome = Filter by outcome
filter-by-flags = Filter by flags
filter-by-source = Filter by source
sort-by-next = Sort by the next column
reverse-order = Reverse the order
all-levels = All levels
all-outcomes = Won or lost
any-flags = Any flags
with-flags = With flags
without-flags = No flags
all-sources = All sources
played-here = Played here
imported-games = Imported
lost-games = Lost
drawn-games = Drawn
given-up-games = Given up
date-column = Date
board-column = Board
outcome-column = Outcome
win-rate = Win rate
time-of-wins = Time of wins
# $shown: how many are shown
# $all: how many there are in all
games-shown = Games: { $shown } of { $all }
no-games = No game fits. Ctrl+O imports replays from other programs.
how-to-browse = A click or Enter reviews a game. A column's title sorts by it. Point at 3BV, 3BV/s or IOE to see what it means.
speed-of-wins = Speed of wins (3BV/s; more is better)
about-bests = Wins on ordinary boards without help. A click or Enter reviews the game.
# $first: a date
# $last: a date
time-span = From { $first } to { $last }, in groups of equally many games. Choose one level to compare like with like.
nothing-to-chart = The charts need Minesweeper games that were won or lost, and were no practice.
history-help =
    Every game that you have played or imported is here. The buttons at the top choose a page, and narrow it to some of the games. Until you choose a player, the list has everyone's games and the other pages have yours.

    The wheel, the arrows, Page Up and Page Down move through the list.

open = Open
file-name = Name:
import = Import
import-folder = Import the folder's replays
# $added: how many were added
# $known: how many were there already
# $refused: how many were refused
imported = Added to the history: { $added }. Already there: { $known }. Refused: { $refused }.
