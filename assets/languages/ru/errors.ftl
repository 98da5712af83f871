system-error = система сообщает: «{ $words }»
not-a-file = это не обычный файл
file-empty = файл пуст
file-of-unknown-kind = это не запись, не расстановка, не позиция и не изображение PNG, JPEG, BMP, GIF или WebP
impossible-width = ширина должна быть от { $least } до { $most }
impossible-height = высота должна быть от { $least } до { $most }
impossible-total = на таком поле может быть от { $least } до { $most ->
    [one] { $most } мины
    [few] { $most } мин
   *[many] { $most } мин
}

error-on-line = строка { $line }: { $cause }
line-too-long = слишком длинная: в строке может быть не больше { $limit ->
    [one] { $limit } байта
    [few] { $limit } байт
   *[many] { $limit } байт
}
position-only-filler = больше { $limit ->
    [one] { $limit } строки
    [few] { $limit } строк
   *[many] { $limit } строк
} не содержат ничего от позиции
position-not-found = позиция не найдена: она начинается с заголовка ШИРИНАxВЫСОТАxМИНЫ, например 30x16x99
position-without-total = в заголовке нет числа мин: напишите ШИРИНАxВЫСОТАxМИНЫ, например 30x16x99
position-missing-rows = позиция обрывается после { $found ->
    [one] { $found } ряда
    [few] { $found } рядов
   *[many] { $found } рядов
} из { $height }
position-extra-row = этот ряд лишний: по заголовку их { $height }
position-row-length = в ряду { $found ->
    [one] { $found } клетка
    [few] { $found } клетки
   *[many] { $found } клеток
}, а ширина поля — { $width }
position-unknown-symbol = { $symbol } — не клетка: пишите 0–8 для цифр, H для закрытых клеток и F для флагов
position-reduced = { $symbol } бывает в файлах, где из цифр вычтены флаги; сохраните файл с полными цифрами
position-unclear-dot = «.» здесь может значить и 0, и закрытую клетку: пишите 0 для первого или H для второго
position-without-header = у рядов нет заголовка: добавьте над ними ШИРИНАxВЫСОТАxМИНЫ или укажите --mines
position-second = здесь начинается вторая позиция, а ожидалась только одна
shared-too-large = слишком много данных: предел для переданного поля — { $limit } КБ
shared-not-dealt = в этом ID игры нет мин: сделайте первый клик и скопируйте ID из Game > Specific
shared-length = для мин на таком поле нужно букв: { $expected }, а здесь их { $found }
shared-letter = { $letter } не может стоять среди букв, задающих мины
shared-size = b= в ссылке — не 1, 2 или 3 и не ширина с высотой
shared-first-tile = первая клетка в ID игры — мина или лежит вне поля
shared-symbol = { $symbol } — не клетка
shared-header = ряды, столбцы или мины не соответствуют заголовку
shared-number = цифра ({ $place }) не сходится с минами вокруг неё

first-of-set = В файле { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[many] { $games } игр
}, это первая. Импортируйте его, чтобы получить все.
own-replay-damaged = это запись retromines, но она повреждена, обрезана или слишком велика
own-replay-newer = это запись из более новой версии retromines
replay-too-large = файл слишком велик для записи: предел — { $limit } МБ
replay-of-unknown-kind = это не запись известного формата (EVF, AVF, RMV, MVF, RAWVF или нашего), либо она повреждена
replay-broken = похоже на { $format }, но { $cause }
replay-broken-in-set = игра { $game } из набора не читается: { $cause }
part-of-replay = { $part ->
    [width] ширина
    [height] высота
    [mines] число мин
    [tile-size] размер клетки
    [layout] расстановка
    [events] список событий
   *[header] заголовок
}
replay-cut-short = запись обрывается в разделе «{ part-of-replay }»
replay-damaged = раздел «{ part-of-replay }» отсутствует или повреждён
replay-unknown-version = версия { $version } неизвестна
replay-unknown-event = событие { $code } неизвестно
replay-impossible-board = поле в записи невозможно: { $cause }
replay-wrong-mines = мины повторяются, лежат вне поля или их не столько, сколько указано
replay-recursive = игра шла с рекурсивными аккордами или флагами, а их нельзя воспроизвести
replay-too-many-clicks = в записи слишком много кликов: предел — { $limit } за игру
replay-too-many-samples = в записи слишком много положений мыши: предел — { $limit }
replay-too-long = запись слишком длинная: предел — { $limit ->
    [one] { $limit } день
    [few] { $limit } дня
   *[many] { $limit } дней
}
replay-without-move = в записи не открыта ни одна клетка
