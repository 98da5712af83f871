figures-caption = Данные
show-live-figures = Данные в игре
clicks-and-path = Клики (лев. + прав. + аккорды): { $clicks } · Путь { $path }
time = Время
estimated-time = Расчётное время
clicks-by-kind = Лев. + прав. + аккорды
effective-clicks = Полезные клики
ioe = Эффективность (IOE)
path = Путь, пикс.
zini = ZiNi / людской ZiNi
openings-and-islands = Проёмы / острова
classic-beginner = Новичок из Windows XP: 9 × 9, 10
minesweeper = Сапёр
easy = Новичок
medium = Любитель
hard = Профи
custom = Особый
custom-board = Особое поле
level-title = Сапёр — { $level }
level-and-state-title = Сапёр — { $level } — { $state }
title-won = победа
title-lost = проигрыш
title-paused = пауза
title-replay = запись

choose-level = Выбор уровня
board-size = { $width } × { $height }, { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[many] { $mines } мин
}
largest-board = до { $side } × { $side }
custom-limits = Сторона — от { $least } до { $most ->
    [one] { $most } клетки
    [few] { $most } клеток
   *[many] { $most } клеток
}, на поле — до { $mines ->
    [one] { $mines } мины
    [few] { $mines } мин
   *[many] { $mines } мин
}.
width = Ширина
height = Высота
mines = Мины
width-range = Ширина должна быть числом от { $least } до { $most }.
height-range = Высота должна быть числом от { $least } до { $most }.
mines-range = Число мин на таком поле — от { $least } до { $most }.

flags = Флаги { $placed }/{ $mines }
no-guess = Без угадыв.
assisted = С помощью
auto-playing = Автоигра
practice = Практика
welcome =
    Левый клик открывает, правый ставит флаг.
    Латинская H — подсказка.
with-invitation = { $news } { $invitation }
practice-does-not-rank = Это практика, в зачёт она не идёт.
go-on-from-here = Играйте отсюда, это практика. Если застрянете, поможет Тренер > Намёк.
same-mines-again = Те же мины, для практики. Вы начинали с клетки с ✓, так что она безопасна.
paused = Пауза
how-to-resume = Пауза. Продолжить — латинская P или клик по полю.
won = Победа!
won-after-stops = { $count ->
    [1] Победа! Тренер остановил вас один раз. Сможете без этого?
   *[other] Победа! Тренер остановил вас { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    }. Сможете реже?
}
game-figures = { $time } · 3BV { $solved } · { $rate } 3BV/s · Клики { $clicks } · Эфф. { $efficiency }
time-and-share = { $time } · открыто { $share } клеток без мин
time-and-clicks = { $time } · { $clicks ->
    [one] { $clicks } клик
    [few] { $clicks } клика
   *[many] { $clicks } кликов
}
time-and-spare-clicks = { $time } · { $clicks ->
    [one] { $clicks } клик
    [few] { $clicks } клика
   *[many] { $clicks } кликов
}; без флагов хватит { $fewest }
mines-saved-later = Сохранить поле с минами или скопировать ссылку на него можно после игры.

no-guess-explained = На таком поле цифры всегда выдают безопасную клетку.
no-guess-off = Выкл.: бывает нужна удача
any-grade = Любой класс
no-guess-footnote = Трудный шаг требует трёх и более цифр или остатка мин. G включает и выключает такие поля.
no-guess-next = Со следующей игры угадывать не придётся. F2 начнёт её.
ordinary-next = Со следующей игры поля снова обычные.
dealing = Идёт поиск поля без угадывания…
no-fair-board-title = Поле не найдено
no-fair-board = При таком размере и числе мин не нашлось поля, которое решается одной логикой.
search-again = Искать ещё
play-ordinary-board = Играть на обычном поле
change-grade = Сменить класс…
change-board = Сменить поле…
no-board-of-grade = При таком размере и числе мин не нашлось поля класса { $grade }.

grade-badge = Класс { $grade }
grade-counting = Класс 1 из 4: по одной цифре
grade-two-numbers = Класс 2 из 4: две цифры вместе
grade-few-stalls = Класс 3 из 4: один-два трудных шага
grade-many-stalls = Класс 4 из 4: от трёх трудных шагов
first-real-game-begins = Настоящая игра! Кликните где угодно. Теперь все поля решаются подсчётом, без риска. Потруднее: Опции > Поля без угадывания.

days-board = Поле дня
days-board-title = Поле дня
days-board-begins =
    Сегодня это поле у всех, и угадывать на нём не нужно. Начните с клетки с ✓.
    { $grade }.
begin-on-marked-tile = Это поле начинается с клетки с ✓. Откройте её первой: она безопасна.
days-board-goes-on = Проходите поле дня ежедневно — будет серия. Безопасная клетка есть всегда, и можно переиграть.
days-board-cleared = { $days ->
    [1] Поле дня пройдено! Пройдите и завтрашнее — будет серия.
   *[other] Поле дня пройдено: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд!
}
earlier-days-board-cleared = Пройдено! Зачтено за день, когда вы его начали. Сегодня поле уже новое.
days-board-auto-played = Помогла автоигра, поэтому в серию это не идёт.
auto-play-forfeits = С автоигрой эта попытка в серию не идёт. Для зачётной: Игра > Переиграть поле.

coached-play = Игра с тренером
coached-play-is-on = Тренер остановит вас, если вы угадываете, когда есть безопасная клетка. Это практика вне зачёта.
coached-play-is-off = Игра с тренером выключена.
coached-play-in-short = Тренер включён.
coached-unproven = Стоп: здесь может быть мина, а на поле есть заведомо безопасная клетка.
coached-unproven-chord = Стоп: флаг у этой цифры стоит наугад, так что в клетке в рамке может быть мина.
coached-mine = Стоп: по цифрам видно, что здесь мина. Выберите другую клетку.
coached-mine-by-chord = Стоп: флаг у этой цифры стоит неверно, а в клетке в рамке — мина.
coached-flagged-safe = Осторожно: по цифрам видно, что мины здесь нет, так что флаг неверен.
coached-forced-guess = Риск оправдан: заведомо безопасных клеток не было.
coached-unavoidable-guess = Риск оправдан: никакая цифра не помогла бы различить эти клетки.
