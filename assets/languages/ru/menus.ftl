game-menu = Игра
coach-menu = Тренер
options-menu = Опции
help-menu = Справка
replay-menu = Запись

new-game = Новая
retry = Переиграть поле
drill-this-button = Учить
why-not-button = Почему нет?
new-game-button = Новая игра
review-button = Разбор
try-again-button = Ещё раз
pause = Пауза
undo = Ход назад
with-dialog = { $label }…
no-guess-boards = Поля без угадывания
no-guess-on-or-off = Без угадывания: да/нет
position-transfer = Буфер обмена и файлы
look-choice = Цвета и язык
with-key = { $label } ({ $key })
exit = Выход
show-hint = Подсказка
probability-map = Карта рисков
auto-play = Автоигра
open-at-cursor = Открыть под курсором
mark-at-cursor = Метка под курсором
review-last-game = Разбор последней игры
watch-last-game = Запись последней игры
save-position = Сохранить позицию (.mine)
save-board = Сохранить поле (.mbf)
question-marks = Метки (?)
zero-opening = Начинать с пустой клетки
zoom-in = Увеличить
zoom-out = Уменьшить
zoom-to-screen = По размеру экрана
classic-theme = Классика
dark-theme = Тёмная
high-contrast-theme = Контрастная
rules-and-keys = Правила и клавиши
about = Об игре
play-or-pause = Пуск или пауза
step-back = Шаг назад
step-forward = Шаг вперёд
to-start = В начало
to-end = В конец
next-mistake = К след. ошибке
back-to-game = Вернуться к игре

back = Назад
next = Далее
review = Разбор
try-from-here = Переиграть отсюда
right-of = Верно: { $right } из { $all }
ok = ОК
cancel = Отмена
close = Закрыть

up-key = Вверх
down-key = Вниз
nudge = Намёк
faster = Быстрее
slower = Медленнее
next-pause = К след. долгой паузе
save-replay = Сохранить запись (.evf)
ctrl-key = Ctrl
delete-key = Del
enter-key = Enter
space-key = Пробел
home-key = Home
end-key = End
arrow-keys = Стрелки
move-cursor = Двигать курсор
open-menus = Меню

rules-page = Правила
mouse-page = Мышь
keys-page = Клавиши
other-keys = Другие клавиши
sheet-of = { $number }/{ $all }, буквы латинские
mines-rules =
    Откройте все клетки без мин — и вы победили. Откроете мину — проиграете. В первой клетке мины не бывает.

    Цифра показывает, сколько мин в восьми клетках вокруг неё. Флаги нужны лишь для памяти.

    Победа с подсказками или картой рисков идёт в зачёт с пометкой «С помощью». Ход назад, переигровка и автоигра делают игру практикой вне зачёта.
mines-mouse =
    Левый клик открывает клетку.

    Правый клик (или левый с Ctrl) ставит флаг, затем знак вопроса.

    Клик по цифре, у которой стоят все флаги, открывает остальных её соседей: это аккорд. То же делает средняя кнопка или левая с правой вместе.

    Смайлик начинает новую игру.
about-text =
    retromines { $version }

    Классический «Сапёр» с тренером, который объясняет свои ходы, и «Четыре в ряд».
