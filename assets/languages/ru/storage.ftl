date-format = %d.%m.%Y
rankings = Чемпионы
without-help = Без помощи
no-times-yet = Рекордов пока нет.
imports-rank-in-history = Рекорды импортированных игр — в истории.
new-best-time = Новый рекорд
name-question = { $time } — вы в таблице чемпионов! Как вас зовут?
anonymous = Аноним

statistics = Статистика
played = Сыграно
won-count = Выиграно
streak = Серия
best-streak = Лучшая серия
recent-times = Время последних побед

work-failed = В retromines произошёл сбой, и выполнить это не удалось.
saved = Сохранено
saved-as =
    Сохранено как
    { $path }
not-saved = Не сохранено
time-not-saved = Не удалось сохранить ваше время. { $why }
time-not-saved-yet = Вашего времени пока нет в таблице. { $why } Не закрывайте retromines: время будет внесено при первой возможности.
not-saved-yet = { $why } Играйте дальше: сохраним позже.
all-saved = Всё снова сохранено.
folder-is-busy = Папка данных занята другой копией retromines.
games-left-to-review = Осталось разобрать игр для отработки: { $count }.
rebuilt = Ваши рекорды были повреждены и восстановлены по истории. Старый файл сохранён как { $path }
no-folder = Нет папки данных; задайте RETROMINES_DATA_DIR.
damaged = Файл { $path } повреждён, обрезан, слишком велик или другого типа.
kept-aside = Повреждённый файл сохранён как { $path }
newer = Файл { $path } — от более новой версии и оставлен как есть.
unreadable = Не читается { $path }: { $cause }.
unwritable = Не удаётся записать { $path }: { $cause }.
missing = нет такого файла или папки
disk-full = диск заполнен
wrong-kind = на месте папки файл или наоборот
not-allowed = нет доступа
