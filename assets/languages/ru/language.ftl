### Russian, translated by a model. The player is addressed as вы.
###
### tile = клетка, covered = закрытая, safe = безопасная, number = цифра, board = поле,
### mine = мина, flag = флаг, chord = аккорд, opening = проём, guess = ход наугад,
### no-guess = без угадывания, level = уровень, grade = класс, pattern = паттерн,
### counting = подсчёт, hole = дыра, overlap = пересечение, chain = цепочка,
### mine count = остаток мин, coach = тренер, hint = подсказка, nudge = намёк, review = разбор,
### replay = запись, practice = практика, puzzle = задача, workout = разминка, drill = отработка,
### streak = серия, yardstick = эталон, stall = заминка, purple = лиловый, disc = фишка,
### column = столбец, row = ряд, speed drill = спринт, efficiency = эффективность,
### part (of a game's time) = категория. "Drill" on a button or menu is Учить.

decimal-mark = ,
percent-of = { $number }%
seconds-of = { $number } с

two-sentences = { $first } { $second }
list-goes-on = { $list }, { $entry }
list-ends = { $list } и { $entry }
