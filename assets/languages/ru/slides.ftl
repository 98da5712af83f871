# A colour as in «на синем», as in «синей клетки», and as in «синих клеток» or «синих клетках».
part-ground = { $colour ->
    [purple] лиловом
    [teal] бирюзовом
    [orange] оранжевом
   *[blue] синем
}
part-colour = { $colour ->
    [purple] лиловой
    [teal] бирюзовой
    [orange] оранжевой
   *[blue] синей
}
part-colours = { $colour ->
    [purple] лиловых
    [teal] бирюзовых
    [orange] оранжевых
    [two] синих и лиловых
    [three] синих, лиловых и бирюзовых
   *[blue] синих
}
part-taker-touches = { $count ->
    [1] Цифра { $value } на оранжевом касается
   *[other] Цифры на оранжевом касаются
}
part-known = { $flagged ->
    [yes] { $known ->
        [one] { $known } флаг
        [few] { $known } флага
       *[many] { $known } флагов
    }
   *[no] { $known ->
        [one] { $known } известная мина
        [few] { $known } известные мины
       *[many] { $known } известных мин
    }
}
part-ticked = { $safe ->
    [1] клетка с ✓ безопасна
   *[other] клетки с ✓ безопасны
}
part-red = { $mines ->
    [1] красная клетка — мина
   *[other] { $mines ->
        [one] { $mines } красная клетка
        [few] { $mines } красные клетки
       *[many] { $mines } красных клеток
    } — мины
}
part-needed = { $needs ->
    [one] нужна ещё { $needs } мина
    [few] нужны ещё { $needs } мины
   *[many] нужно ещё { $needs } мин
}
part-gets = { $needs ->
    [one] { $needs } мину
    [few] { $needs } мины
   *[many] { $needs } мин
}
part-all-tiles = { $tiles ->
    [1] { part-colour } клетки
    [2] обеих { part-colours } клеток
   *[other] всех { part-colours } клеток
}
part-of-tiles = { $tiles ->
    [one] { $tiles } { part-colour } клетки
   *[other] { $tiles } { part-colours } клеток
}

number-is-blank = Пустая клетка — это 0: вокруг неё нет ни одной мины.
number-counts = Цифра { $value } на синем значит: в клетках вокруг неё ровно { $value ->
    [one] { $value } мина
    [few] { $value } мины
   *[many] { $value } мин
}.
number-lacks = У цифры { $value } на синем { $flags ->
    [one] { $flags } флаг
    [few] { $flags } флага
   *[many] { $flags } флагов
}. Если верить флагам, ей { $needs ->
    [0] больше не нужно мин
   *[other] { part-needed }
}.
number-has-too-many-flags = У цифры { $value } на синем { $flags ->
    [one] { $flags } флаг
    [few] { $flags } флага
   *[many] { $flags } флагов
}. Это слишком много: есть неверный флаг.

slide-verdict = { $is-safe ->
    [yes] Эта клетка безопасна.
   *[no] В этой клетке мина.
}
slide-reasons-follow = Докажем это по шагам.

slide-unproven-flags = { $flags ->
    [1] Флаг с «?» ещё не доказан. Считайте его обычной закрытой клеткой.
   *[other] Флаги с «?» ещё не доказаны. Считайте их обычными закрытыми клетками.
}
slide-reduced = У цифры { $value } на { part-ground } уже есть { part-known }, так что ей { part-needed }.
slide-blank = Синяя клетка пуста: мин рядом нет. Значит, { part-ticked }.
slide-has-its-mines = У цифры { $value } на синем уже есть { part-known }, больше ей не нужно. Значит, { part-ticked }.
slide-has-just-room = У цифры { $value } на синем всего { $value ->
    [1] 1 клетка для её мины. Значит, красная клетка — мина.
   *[other] { $value ->
        [one] { $value } клетка
        [few] { $value } клетки
       *[many] { $value } клеток
    } для её мин. Значит, красные клетки — мины.
}
slide-has-just-room-left = У цифры { $value } на синем { part-known }, { part-needed }. { $needs ->
    [1] Осталась лишь красная клетка: это мина.
   *[other] Остались лишь красные клетки: это мины.
}
slide-counted-mines = Сначала подсчёт: у каждой цифры на синем клеток ровно по числу мин. Все красные ({ $mines }) — мины.

slide-mines-lie-on = У цифры { $value } на { part-ground } { $value ->
    [1] мина лежит в одной
   *[other] { $value ->
        [one] { $value } мина
        [few] { $value } мины
       *[many] { $value } мин
    } — в { $value }
} из { part-of-tiles }.
slide-rest-lies-on = { $needs ->
    [1] Эта мина лежит в одной
   *[other] Эти мины лежат в { $needs }
} из { part-of-tiles }.

slide-at-least = Цифра { $value } на оранжевом касается их всех, кроме { $outside }. Значит, в { part-colours } клетках рядом с ней минимум { $least ->
    [one] { $least } мина
    [few] { $least } мины
   *[many] { $least } мин
}.
slide-gets-its-mines = Цифра { $value } на оранжевом касается { part-all-tiles }, так что там и { $reduced ->
    [yes] { $needs ->
        [1] её последняя мина
       *[other] её последние { $needs ->
            [one] { $needs } мина
            [few] { $needs } мины
           *[many] { $needs } мин
        }
    }
   *[no] { $needs ->
        [1] лежит её мина
       *[other] лежат её { $needs ->
            [one] { $needs } мина
            [few] { $needs } мины
           *[many] { $needs } мин
        }
    }
}.
slide-takes-no-more = Больше мин у цифры { $value } на оранжевом быть не может. Значит, { part-red }.
slide-needs-no-more = Цифре { $value } на оранжевом больше мин не нужно. { $safe ->
    [1] Другая её клетка безопасна
   *[other] Остальные её клетки безопасны
}: ✓.

slide-gets-just = { part-taker-touches } { part-all-tiles }, но { $count ->
    [1] получает
   *[other] получают
} там лишь { part-gets }.
slide-at-most = { part-taker-touches } { $tiles } из них и { $count ->
    [1] получит
   *[other] получат
} от { part-colours } клеток максимум { part-gets }.
slide-falls-short = Но { $count ->
    [1] цифре { $value } на оранжевом
   *[other] цифрам на оранжевом вместе
} { $reduced ->
    [yes] нужно ещё { $needs }
   *[no] { $needs ->
        [one] нужна { $needs } мина
        [few] нужны { $needs } мины
       *[many] нужно { $needs } мин
    }
}, а других клеток всего { $mines }. Значит, { part-red }.
slide-takes-all = { $count ->
    [1] Цифре { $value }
   *[other] Цифрам
} на оранжевом { $others ->
    [yes] { $given ->
        [one] нужна ещё { $given } мина
        [few] нужны ещё { $given } мины
       *[many] нужно ещё { $given } мин
    }
   *[no] { $given ->
        [one] нужна { $given } мина
        [few] нужны { $given } мины
       *[many] нужно { $given } мин
    }
}. { $given ->
    [1] Она может
   *[other] Они могут
} быть только в { part-colours } клетках.
slide-givers-are-full = Тогда { $count ->
    [1] цифре { $value } на синем
   *[other] цифрам на { $colour ->
        [two] синем и лиловом
        [three] синем, лиловом и бирюзовом
       *[blue] синем
    }
} мин хватает. Значит, { part-ticked }.

slide-row = { $reduced ->
    [yes] Вычтите известные мины рядом, и эти цифры дадут { $shape }.
   *[no] Эти цифры образуют { $shape }.
} Начнём с одного конца.
slide-other-end = С другого конца то же самое: в синих клетках максимум 1 мина, так что и эта красная клетка — мина.
slide-ends-are-full = Теперь у каждой цифры на синем есть красная мина, больше не нужно. Значит, { part-ticked }.

slide-all-found = Все мины найдены. Значит, все остальные клетки безопасны: ✓.
slide-left = { $found ->
    [0] Теперь сосчитаем мины: на всём поле их только { $total }.
   *[other] Теперь сосчитаем мины: на поле их { $total }, уже найдено { $found }. Остаётся { $left }.
}
slide-left-fill-the-board = { $left ->
    [1] Осталась 1 мина и всего 1 клетка для неё. Значит, красная клетка — мина.
   *[other] Мин осталось { $left }, и клеток для них тоже { $left }. Значит, красные клетки — мины.
}
slide-many-groups = У каждой цифры на синем мины лежат в своей синей группе. Всего это { $given ->
    [one] { $given } мина
    [few] { $given } мины
   *[many] { $given } мин
}.
slide-groups-hold-all = Значит, в { part-colours } клетках { $left ->
    [1] последняя мина
    [2] обе мины
    [one] все мины ({ $left })
    [few] все { $left } мины
   *[many] все { $left } мин
}. Других мин нет: { part-ticked }.
slide-groups-hold-too-few = В { part-colours } клетках лишь { $given ->
    [one] { $given } мина
    [few] { $given } мины
   *[many] { $given } мин
} из { $left }. Значит, { part-red }.

slide-suppose = { $is-safe ->
    [yes] Проверим: допустим, в жёлтой клетке мина.
   *[no] Проверим: допустим, в жёлтой клетке нет мины.
}
slide-would-be-full = Тогда цифре { $value } на синем мин хватает, и { $tiles ->
    [1] её другая клетка безопасна: на ней кольцо
   *[other] её другие клетки безопасны: на них кольца
}.
slide-would-need-all = Тогда цифре { $value } на синем { $tiles ->
    [1] нужна мина в её последней клетке
   *[other] нужны мины в её последних { $tiles } клетках
}.
slide-total-would-decide = { $full ->
    [yes] Тогда мин на поле не остаётся, и все остальные клетки безопасны.
   *[no] Тогда мины должны быть во всех оставшихся клетках поля.
}
slide-breaks-number = Но тогда у цифры { $value } на оранжевом { $too-many ->
    [yes] слишком много мин.
   *[no] не хватает клеток для мин.
}
slide-breaks-total = Но тогда на поле { $too-many ->
    [yes] слишком много мин.
   *[no] слишком мало мин.
}
slide-no-layout = Тогда ни одна расстановка мин не подходит { $total ->
    [yes] и к цифрам на синем, и к остатку мин
   *[no] ко всем цифрам на синем
}. Это видно лишь перебором.
slide-so-the-opposite = { $is-safe ->
    [yes] Так не бывает. Значит, в клетке с ✓ мины нет: она безопасна.
   *[no] Так не бывает. Значит, красная клетка всё-таки мина.
}

slide-could-be = В клетке в рамке { $mined ->
    [yes] может быть мина
   *[no] может не быть мины
}: если мины лежат как на рисунке, все цифры на синем сходятся.
slide-risk = { $mined ->
    [yes] Но мины может и не быть
   *[no] Но может быть и мина
}, так что это ход наугад. Риск мины — { $risk }.
slide-no-number = Эта клетка не касается цифр: мина в ней может быть, а может и не быть. Риск — { $risk }.
