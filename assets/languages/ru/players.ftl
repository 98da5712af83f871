me = Я
no-name = Без имени
new-games-taken-in = Новых игр из ваших папок с записями: { $games }.
new-files-refused = Не удалось прочитать новых файлов в папках записей: { $files }.
replay-folders = Папки записей
import-replays = Импорт записей
about-replay-folders = Новые записи из этих папок добавляются при каждом запуске и при открытии истории.
no-replay-folders = Папок нет. Папка, импортированная через Ctrl+O, появится здесь, и новые записи из неё будут добавляться.
forget-folder = Забыть
folder-is-remembered = Новые записи из этой папки будут добавляться при открытии истории.
are-these-yours = { $names ->
    [1] Это ваши игры?
   *[other] Все эти игры ваши? В них { $names ->
        [one] { $names } имя
        [few] { $names } имени
       *[many] { $names } имён
    }.
} Только ваши идут в рекорды истории и в тренировки.
they-are-mine = Да, мои
not-mine = Нет
games-are-yours = Теперь они ваши. Y покажет их и рекорды, F5 — куда ушло время.

players = Участники
players-menu = Участники
players-title = retromines — Участники
everyone = Все
player-column = Игрок
filter-by-player = Фильтр: игрок
imported-name-column = Имя в записях
counts-as-column = Кто это
claim-name = Это я
merge-name = Связать
separate-name = Отделить
show-their-games = Игры участника
count-of-names = Имён: { $count }
about-players = Выберите имя. «Это я» сделает его игры вашими, «Связать» добавит их к другому имени, «Отделить» отменит то и другое. Enter — список игр.
choose-name-to-merge-into = Теперь выберите, с кем связать «{ $name }».
no-imported-names = Импортированных игр нет. Сыгранное здесь всегда ваше.
no-game-of-mine = Таких игр у вас нет. Если импортированные — ваши, укажите это в «Участниках». Первый фильтр покажет других.
players-help =
    Сыгранное здесь — ваше. Импортированная игра числится за именем из её записи. Регистр, пробелы и знаки препинания в имени не важны.

    Только ваши игры идут в рекорды, разминку и прогресс. Любой игрок с пятью победами может стать эталоном в отчёте «Куда уходит время».

manage-menu = Правка
remove-game = Удалить игру
remove-shown = Удалить все из списка
restore-game = Вернуть игру
restore-shown = Вернуть все из списка
undo-removal = Отменить удаление
show-removed = Показать удалённые
remove-button = Удалить
restore-button = Вернуть
games-removed = { $count ->
    [1] Игра удалена. U вернёт её, X покажет все удалённые игры.
   *[other] Удалено игр: { $count }. U вернёт их, X покажет все удалённые игры.
}
games-restored = { $count ->
    [1] Игра возвращена.
   *[other] Возвращено игр: { $count }.
}
removed-shown = Удалённые игры: { $shown } из { $all }
about-removed-games = Эти игры не идут ни в рекорды, ни в отчёты, но их записи хранятся.
no-removed-games = Таких удалённых игр нет.

records-page = Рекорды
by-three-bv-page = По 3BV
wins-row = Победы
best-time-row = Рекорд
mean-of-last = Среднее за { $count } посл.
wins-under-row = Побед быстрее
wins-under = { $seconds } с: { $count }
sum-of-levels = Сумма рекордов на трёх уровнях: { $seconds }
no-sum-of-levels = Для суммы трёх уровней нужна победа на каждом.
about-records = Победы на обычных полях без помощи. Как в мировых рейтингах, нужно 3BV от 2 на Новичке, от 30 на Любителе и от 100 на Профи.
about-bests-by-three-bv = Лучшее время при каждом 3BV: так рекорд возможен и на трудном поле. Клик или Enter — разбор игры.
win-rate-without-imports = Доля побед без импортированных игр: их проигрыши почти не сохранялись
won-in-place = { $place ->
    [1] Победа! Ваше лучшее время из { $wins }.
   *[other] Победа: { $place }-я по времени из ваших { $wins }.
}
won-too-easily = Победа! Но поле с 3BV меньше { $least } слишком лёгкое для зачёта.
