order-to-open = Откройте клетку ({ $place }).
order-to-chord = Сделайте аккорд ({ $place }).
order-to-flag = Поставьте флаг ({ $place }).
order-to-unflag = Снимите флаг ({ $place }).
order-to-unflag-safe-tile = Снимите флаг ({ $place }): клетка безопасна.
flag-is-for-chord = Это нужно для аккорда ({ $place }).
click-opens = Это откроет клетку ({ $place }).
safe-by-these-steps = Безопасно:
odds-are-estimates = Вероятности примерные.
with-full-stop = { $remark }.
best-guesses-heading = лучшие ходы наугад
risk-heading = риск
safe-move-next-heading = будет безопасный ход
wins-heading = победа
places-go-on = { $list }; { $place }
fifty-fifty-at = Неразрешимые 50/50: { $places }.
dead-tiles-at = Клетки, которые не дадут ничего нового: { $places }.
tile-is-already-open = Клетка ({ $place }) уже открыта.
layout-with-mine-there = Эта расстановка подходит ко всем цифрам, и в ней там мина [*]:
mines-are-laid-later = Обычно мины расставляются после первого клика, поэтому он безопасен.

game-was-won = Победа.
game-is-unfinished = Игра не окончена.
wasted-clicks-heading = Лишние клики, по ходам:
chord-would-save = Аккорд здесь открывает { $tiles ->
    [one] { $tiles } клетку
    [few] { $tiles } клетки
   *[many] { $tiles } клеток
}, а вы кликали по каждой. Он экономит { $clicks ->
    [one] { $clicks } клик
    [few] { $clicks } клика
   *[many] { $clicks } кликов
}.

wins-on-board = { $player }, поле { $board }. Побед: { $games }.
mean-three-bv-is = Среднее 3BV: { $three-bv }.
measured-against-best = Эталон: { $games ->
    [one] { $games } лучшая
    [few] { $games } лучшие
   *[many] { $games } лучших
} из них, при том же 3BV.
measured-against-past = Эталон: { $games ->
    [one] { $games } победа
    [few] { $games } победы
   *[many] { $games } побед
} до них, при том же 3BV.
measured-against-faster = Эталон: { $games ->
    [one] { $games } более быстрая победа
    [few] { $games } более быстрые победы
   *[many] { $games } более быстрых побед
} других игроков, при том же 3BV.
measured-against-player = Эталон: { $games ->
    [one] { $games } победа
    [few] { $games } победы
   *[many] { $games } побед
} ({ $player }), при том же 3BV.
per-game-heading = за игру
seconds-heading = секунды
clicks-heading = клики
yardstick-heading = эталон
all-parts-row = Всего
slow-move-in = { $file }, ход { $move }: { $time }
