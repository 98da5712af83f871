history = История
history-title = retromines — История
view-menu = Вид
games-page = Игры
bests-page = Лучшие
trends-page = Тренды
losses-page = Проигрыши
next-page = След. вкладка
open-game = Разобрать игру
filter-by-level = Фильтр: уровень
filter-by-outcome = Фильтр: итог
filter-by-flags = Фильтр: флаги
filter-by-source = Фильтр: источник
sort-by-next = Сортировать по след. столбцу
reverse-order = Обратный порядок
all-levels = Все уровни
all-outcomes = Любой итог
any-flags = Любой стиль
with-flags = С флагами
without-flags = Без флагов
all-sources = Отовсюду
played-here = Сыграно тут
imported-games = Импорт
lost-games = Проиграно
drawn-games = Вничью
given-up-games = Брошено
date-column = Дата
board-column = Поле
outcome-column = Итог
win-rate = Доля побед
time-of-wins = Время побед
games-shown = Игры: { $shown } из { $all }
no-games = Подходящих игр нет. Ctrl+O импортирует записи из других программ.
how-to-browse = Клик или Enter — разбор игры. Клик по заголовку сортирует. Наведите на 3BV, 3BV/s или IOE для пояснения.
speed-of-wins = Скорость побед (3BV/s; больше — лучше)
about-bests = Победы на обычных полях без помощи. Клик или Enter — разбор игры.
time-span = С { $first } по { $last }, группами с равным числом игр. Для честного сравнения выберите один уровень.
nothing-to-chart = Для графиков нужны выигранные или проигранные игры в «Сапёра», кроме практики.
history-help =
    Здесь все игры, которые вы сыграли или импортировали. Кнопки вверху выбирают вкладку и фильтруют игры. Пока игрок не выбран, в списке игры всех, а на других вкладках — ваши.

    Список листают колесо мыши, стрелки, Page Up и Page Down.

open = Открыть
file-name = Имя:
import = Импорт
import-folder = Импорт записей из папки
imported = Добавлено в историю: { $added }. Уже было: { $known }. Отклонено: { $refused }.
