nothing-to-open = Открывать больше нечего.
first-move = Начните здесь: первый ход всегда безопасен.
first-move-on-given-board = Наугад, риск { $risk }: на готовом поле мина бывает и в первой клетке.
safe-because = Безопасно: { $why }
safe-by = Безопасна клетка с ✓. Паттерн: { $pattern }.
named-step = { $pattern }: { $why }

a-flag-is-wrong = Один из флагов неверен.
a-tile-is-safe = Безопасная клетка есть, угадывать не нужно. Найдёте её?
no-tile-is-safe = Безопасных клеток нет: надо угадывать.
look-at-flags = Сосчитайте флаги вокруг цифр на синем. Один из этих флагов неверен.
look-at-numbers = { $count ->
    [1] Посмотрите на цифру на синем. Где её мины?
   *[other] Посмотрите на цифры на синем. Какие закрытые клетки у них общие?
}
look-at-purple-first = Сначала найдите мины у цифры на лиловом. Потом смотрите на синее.
look-at-total = Сосчитайте, сколько мин осталось на всём поле. Где они должны быть?
choose-a-tile = Кликните по клетке и узнаете, безопасна ли она и почему. Клик её не откроет.
no-layout-fits = К этим цифрам не подходит ни одна расстановка мин: о клетке ничего не сказать.
numbered-slide = ({ $number }/{ $slides }) { $sentence }

why-this-tile = Почему эта?
help-where = Где искать?
help-tile = Какая?
help-why = Почему?
help-back = Назад
help-next = Далее
help-done = Готово
help-cancel = Отмена

part-follows = { $often ->
    [never] не появится
    [hardly-ever] вряд ли появится
    [nearly-always] будет почти всегда
    [always] будет всегда
   *[fraction] будет в { $times ->
        [one] { $times } случае
       *[other] { $times } случаях
    } из { $all }
}
guess-prospect = Если мины нет, безопасный ход { part-follows }.
leading-guess = Наугад, риск { $risk }, зато безопасный ход { part-follows }.
safest-prospect = После клетки с { $least } он { part-follows }.
safest-guess = Наугад, риск { $risk }: это минимум.
coin-toss = Наугад, 50/50: яснее не станет, рискуйте сейчас.
twin-guess = Наугад, риск { $risk }: ни одна цифра тут не поможет, так что рискуйте сейчас.
telling-guess = Наугад, риск { $risk }: самая безопасная клетка ({ $least }) ничего не даст.
far-sighted-guess = Наугад, риск { $risk }: дальше угадывать легче, чем после самой безопасной ({ $least }).
endgame-guess = Наугад, риск { $risk }: ни одна клетка не лучше, даже самая безопасная ({ $least }).
estimated-guess = Наугад, риск около { $risk }: это лишь оценка.
with-win-chance = { $sentence } Шанс победы: { $chance }.
with-wrong-flag = Флаг неверен! { $sentence }
with-doubtful-flag = Этот флаг, похоже, неверен. { $sentence }
thinking = Думаю…

map-legend-with-rest = Мелкие числа — риск мины, ✓ — безопасно. У клеток без пометки риск { $risk }.
map-legend = Мелкие числа — риск мины, ✓ — безопасно. Наведите мышь для точного значения.
any-first-tile-is-safe = Для первого клика безопасна любая клетка. Риски появятся после него.
map-is-estimated = Риски примерные: позиция слишком запутанна для расчёта или известна не вся.
tile-is-safe = Клетка ({ $place }) точно безопасна.
tile-is-mine = В клетке ({ $place }) точно мина.
tile-risk = Риск мины ({ $place }): { $risk }
tile-estimate = Примерный риск мины ({ $place }): { $risk }
