red = Красн.
yellow = Жёлт.
blue = Синий
green = Зелён.
column = Столбец { $column }
column-is-full = Столбец { $column } полон. Выберите другой.
how-to-go-on = V покажет, где был перелом. F2 — реванш, U — ход назад.
in-moves = за { $length }
columns-being-rated = Исход каждого столбца при идеальной игре. «?» — ещё не доказано. H скроет оценки.
best-wins = Столбец { $column } выигрывает за { $length ->
    [one] { $length } ход
    [few] { $length } хода
   *[many] { $length } ходов
} при любой защите. Лучшие столбцы — в рамках.
best-draws = Верного выигрыша нет, но столбец { $column } держит ничью. Лучшие столбцы — в рамках.
best-defends = От идеальной игры не спастись. Дольше всех держится столбец { $column }: { $length ->
    [one] { $length } ход
    [few] { $length } хода
   *[many] { $length } ходов
}.
review-this-game = Разобрать партию
grading = Оценка ходов, начиная с конца: { $done } из { $moves }…
thrown-away = Ходов, упустивших победу или ничью: { $count }.
with-oversights = { $sentence } Не замечено побед и угроз: { $count }.
overlooked-win = Столбец { $column } упускает победу: столбец { $needed } выигрывал сразу.
overlooked-block = Столбец { $column } не снимает угрозу: надо было закрыть столбец { $needed }.
keeps-win = Столбец { $column } держит выигрыш.
keeps-draw = Столбец { $column } держит ничью.
was-lost = Столбец { $column }. От идеальной игры тут не спасёт ни один.
win-to-draw = Столбец { $column }: ничья вместо победы.
win-to-loss = Столбец { $column }: проигрыш вместо победы.
draw-to-loss = Столбец { $column }: проигрыш вместо ничьей.
with-better-column = { $sentence } Лучше { $better }, с вариантом { $line }.
four-review-legend =
    Поле показано перед ходом. Над сыгранным столбцом написано, чем после него кончится партия при идеальной игре.

    После ошибки лучший столбец обведён рамкой, а кольца с номерами показывают возможное продолжение.

    Высокий столбик на шкале — упущенная победа или ничья. Серые столбики — ходы компьютера.

    T — играть с показанной позиции.
puzzles = Задачи
win-in = Победа в { $length ->
    [one] { $length } ход
    [few] { $length } хода
   *[many] { $length } ходов
}
missed-wins = Мои упущенные победы
no-missed-wins = В последних партиях вы не упускали быстрых побед.
puzzle-task = Вы за красных. Соберите четыре в ряд за { $length ->
    [one] { $length } ход
    [few] { $length } хода
   *[many] { $length } ходов
} при любой игре жёлтых.
last-puzzle-move = Вы за красных. Соберите четыре в ряд.
puzzle-slip = Столбец { $wrong } не даёт победы за { $length ->
    [one] { $length } ход
    [few] { $length } хода
   *[many] { $length } ходов
}, а столбец { $better } даёт: сыграйте и убедитесь.
puzzle-solved = Решено! Клик или Enter — следующая.
another-puzzle = Другая задача
harder-puzzle = Сложнее
connect-four = 4 в ряд
puzzles-title = Четыре в ряд — Задачи
four-replay-title = Четыре в ряд — запись
four-title = Четыре в ряд!
versus-computer-title = Игра с компьютером
multiplayer-title = Игра вдвоём
two-players = Два игрока
single-player = Один игрок
title-screen = Заставка
rematch = Реванш
drop-disc = Бросить фишку
move-menu = Фишка
rate-columns = Оценить столбцы

player = Игрок { $number }
computer = Компьютер
colour-of = { $player }: цвет
strength = Сила компьютера
random = Наугад
easy-opponent = Легко
medium-opponent = Средне
hard-opponent = Трудно
perfect = Макс.
computer-begins = Начинает компьютер
start = Старт

turn-of = Ходит { $player }
winner = Победа: { $player }!
computer-wins = Компьютер победил!
drawn = Ничья!
game-over = Конец игры
wins-of = { $player }: { $wins }
draws = Ничьи: { $count }
four-welcome = Соберите четыре в ряд раньше соперника. Играете впервые? Уроки всему научат.
way-back = F4 — назад в «Сапёр».
how-to-drop =
    Клик по столбцу или клавиши 1–7.
    Латинская H — оценка столбцов, U — ход назад.
computer-thinks = Компьютер думает…
column-wins = Поб.
column-draws = Ничья
column-loses = Пор.
four-rules =
    По очереди бросайте фишки в один из семи столбцов. Фишка падает на нижнее свободное место.

    Побеждают четыре ваши фишки в ряд: по горизонтали, вертикали или диагонали. Полное поле без такого ряда — ничья.

    При идеальной игре побеждает тот, кто начинает.
