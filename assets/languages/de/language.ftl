own-name = Deutsch
decimal-mark = ,
percent-of = { $number } %
