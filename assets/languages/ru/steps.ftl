# The numbers' places follow the word «цифра», which the next parts give in each case that is needed.
part-places = { $mark ->
    [many] (всего { $count }, первая — { $numbers })
   *[listed] { $numbers }
}
part-numbers = { $count ->
    [1] цифра
   *[other] цифры
} { part-places }
part-numbers-capital = { $count ->
    [1] Цифра
   *[other] Цифры
} { part-places }
part-of-numbers = { $count ->
    [1] цифры
   *[other] цифр
} { part-places }
part-to-numbers = { $count ->
    [1] цифре
   *[other] цифрам
} { part-places }
part-numbers-need = { $count ->
    [1] Цифре { part-places }
   *[other] Цифрам { part-places } вместе
}
part-allow = { $count ->
    [1] допускает
   *[other] допускают
} лишь { $needs ->
    [one] { $needs } мину
    [few] { $needs } мины
   *[many] { $needs } мин
}
part-mines = { $reduced ->
    [yes] { part-needed }
   *[no] { $needs ->
        [one] нужна { $needs } мина
        [few] нужны { $needs } мины
       *[many] нужно { $needs } мин
    }
}
part-others-are-safe = { $count ->
    [1] { $safe ->
        [1] её другая клетка безопасна
       *[other] её другие клетки безопасны
    }
   *[other] их другие клетки безопасны
}

pattern-name = { $code ->
    [counting] подсчёт
    [hole] дыра
    [overlap] пересечение
    [chain] цепочка
    [mine-count] остаток мин
   *[shape] { $code }
}
pattern-heading = { $code ->
    [counting] Подсчёт
    [hole] Дыра
    [overlap] Пересечение
    [chain] Цепочка
    [mine-count] Остаток мин
   *[shape] { $code }
}
column-and-row = столбец { $column }, ряд { $row }
number-in = { $number } ({ $place })

step-zero = { part-numbers-capital } не касается мин, значит, её клетки безопасны.
step-has-its-mines = У { part-of-numbers } уже есть { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[many] { $mines } мин
}, значит, { part-others-are-safe }.
step-has-just-room = { part-numbers-need } { part-mines }, { $needs ->
    [1] а клетка осталась одна, значит, это мина.
   *[other] и клеток осталось { $needs }, значит, это мины.
}

step-row = { $reduced ->
    [yes] За вычетом известных мин { part-numbers } образуют { $shape }.
   *[no] { part-numbers-capital } образуют { $shape } вдоль ровного края.
}
step-one-two-one = Средней нужны 2 мины, а каждая крайняя допускает лишь 1 в двух общих с ней клетках. Значит, мины стоят напротив крайних, а остальное безопасно.
step-one-two-two-one = Каждой внутренней нужны 2 мины, а соседняя крайняя допускает лишь 1 в двух общих с ней клетках. Значит, мины стоят напротив внутренних, а остальное безопасно.

step-needs-within = { part-numbers-need } { part-mines } в { $count ->
    [1] её
   *[other] их
} закрытых клетках.
step-needs-no-more = { part-numbers-capital } { $count ->
    [1] касается их всех, и ей
   *[other] касаются их всех, и им вместе
} тоже { part-mines }, значит, { part-others-are-safe }.

step-needs = { part-numbers-need } { part-mines }.
step-allows = { part-numbers-capital } { part-allow } в общих клетках.
step-outside-is-mined = { $mines ->
    [1] Значит, клетка вне общих — мина.
   *[other] Значит, { $mines ->
        [one] { $mines } клетка
        [few] { $mines } клетки
       *[many] { $mines } клеток
    } вне общих — мины.
}
step-leaves-enough = В общих клетках остаётся { $needs }, и { part-to-numbers } этого хватает, значит, { part-others-are-safe }.

step-all-found = Все мины найдены, значит, все остальные клетки безопасны.
step-left = На всём поле { $left ->
    [one] осталась { $left } мина
    [few] осталось { $left } мины
   *[many] осталось { $left } мин
}.
step-left-fill-the-board = { $left ->
    [1] Клетка для неё всего одна, значит, это мина.
   *[other] Клеток осталось столько же, значит, все они — мины.
}
step-needs-all-left = { $left ->
    [1] Она нужна
   *[other] Все они нужны
} { part-to-numbers } в соседних клетках. Значит, все остальные клетки безопасны.
step-allows-too-few = { part-numbers-capital } { part-allow } в соседних клетках. { $mines ->
    [1] Значит, единственная другая клетка — мина.
   *[other] Значит, все остальные клетки — мины.
}

step-suppose = { $safe ->
    [yes] Допустим, в клетке (столбец { $column }, ряд { $row }) мина.
   *[no] Допустим, в клетке (столбец { $column }, ряд { $row }) нет мины.
}
step-count-on = Продолжим подсчёт по { part-to-numbers }.
step-breaks-number = { $too-many ->
    [yes] Тогда у { part-of-numbers } слишком много мин.
   *[no] Тогда у { part-of-numbers } слишком мало мин.
}
step-breaks-total = { $too-many ->
    [yes] Тогда на поле слишком много мин.
   *[no] Тогда на поле слишком мало мин.
}
step-no-layout = Тогда ни одна расстановка мин не подходит к { part-to-numbers }.
step-so-the-opposite = { $safe ->
    [yes] Значит, клетка безопасна.
   *[no] Значит, в клетке мина.
}
