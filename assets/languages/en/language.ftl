### The language itself: its name, and how it writes numbers.

own-name = English
decimal-mark = .
# $number: such as "12.5"
percent-of = { $number }%
