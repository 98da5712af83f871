progress-title = Прогресс
progress-practise-menu = Тренинг
progress-drill-button = Учить
progress-lessons = Уроки: { $done } из { $all }
progress-streak = { $days ->
    [0] Серии разминок нет
   *[other] Серия разминок: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
}
progress-about-lessons = Уроки ведут от первого клика к логике профи. Enter откроет следующий.
progress-about-streaks = Серия — это дни подряд. Разминка: { $workouts }. Поле дня: { $boards }.
progress-cards-due = Повторить { $due ->
    [one] { $due } ошибку
    [few] { $due } ошибки
   *[many] { $due } ошибок
}

progress-rating = Рейтинг задач
progress-rated = Рейтинг задач: { $rating }
progress-provisional = неточный
progress-puzzles = { $puzzles ->
    [one] { $puzzles } задача
    [few] { $puzzles } задачи
   *[many] { $puzzles } задач
}
progress-no-rating = Первая же задача даст вам рейтинг. Затем сложность подстроится так, чтобы вы решали примерно три из четырёх.
progress-one-day = Начало положено. Порешайте задачи в другой день, и здесь появится график рейтинга.
progress-scale = Сложность задач по нашей шкале — от 500 до 2300.
progress-settles-in = Для точности { $puzzles ->
    [one] нужна ещё { $puzzles } задача
    [few] нужны ещё { $puzzles } задачи
   *[many] нужно ещё { $puzzles } задач
}.
progress-at-counting = Ваш уровень: по одной цифре.
progress-at-patterns = Ваш уровень: паттерны вроде 1-1 и 1-2.
progress-at-hidden-patterns = Ваш уровень: паттерны, скрытые флагами.
progress-at-chains = Ваш уровень: цепочки, остаток мин.
progress-about-rating = Верный первый ответ повышает рейтинг, неверный — понижает. Шкала у игры своя: сравнивайте со своим прошлым, а не с чужими рейтингами.

progress-patterns = Паттерны
progress-click-one = кликните, чтобы учить
progress-untried = не начато
progress-weak = слабо
progress-weak-in-games = ошибки в игре
progress-right = верно { $right } из { $all }
progress-lesson-done = урок пройден
progress-learning = уже лучше
progress-good = хорошо
progress-mastered = освоено
progress-no-answers = { $title }: ответов пока нет.
progress-answers = { $title }: верно { $right } из { $all } последних.
progress-usual-time = На ответ — около { $seconds } с.
progress-missed-in-games = В игре тоже были ошибки.
progress-enter-drills = Enter — учить.

progress-losses = Проигрыши из-за ошибок
progress-lower-is-better = ниже — лучше
progress-no-games = Сыграйте несколько игр: тут будет видно по неделям, сколько проиграно из-за ошибок. Практика и игра с тренером не в счёт.
progress-this-week = За 7 дней из-за ошибок проиграно { $losses } из { $games ->
    [one] { $games } игры
    [few] { $games } игр
   *[many] { $games } игр
}.
progress-one-week = Со второй недели здесь будет график по неделям.
progress-weeks-ago = { $weeks ->
    [1] неделю назад
   *[other] { $weeks ->
        [one] { $weeks } неделю
        [few] { $weeks } недели
       *[many] { $weeks } недель
    } назад
}
progress-last-seven-days = за 7 дней
progress-about-losses = Каждая точка — неделя: доля ваших игр, проигранных из-за ошибки. Практика не в счёт.

progress-nothing-yet = Пока здесь пусто. Страницу пополняет каждая задача на рейтинг и каждая игра. Начните с кнопок внизу.
progress-lessons-only = Пройдено уроков: { $done }. Продолжайте или попробуйте задачи: они дают рейтинг и заполняют полоски.
progress-too-early = Судить о прогрессе ещё рано. Для этого нужна неделя-другая ежедневных задач.
progress-so-far = Рейтинг изменился с { $from } до { $to }. Он ещё уточняется: тенденция видна примерно после 70 задач.
progress-steady = Вы держите уровень: колебания последних недель могут быть случайными.
progress-fewer-losses = Вы растёте: на привычном поле ошибкой кончается { $to } игр, а было { $from }.
progress-more-losses = На привычном поле ошибкой кончается уже { $to } игр, а было { $from }. Не спешите.
progress-rating-rose = Вы растёте: рейтинг задач поднялся с { $from } до { $to }.
progress-rating-fell = Рейтинг задач снизился с { $from } до { $to }. Не спешите: скорость не учитывается.
progress-only-games-better = Игры реже кончаются ошибкой, чем раньше, хотя рейтинг задач снизился.
progress-only-puzzles-better = Рейтинг задач вырос, но игры чаще кончаются ошибкой. Играйте так же спокойно, как решаете.
progress-work-on = Стоит отработать: { $pattern }.

progress-help =
    Кликните по графику или выберите его стрелками вверх и вниз — появится пояснение.

    Рейтинг учитывает первый ответ на каждую задачу без темы. Шкала у игры своя и с другими игроками не сверялась.

    Полоска паттерна учитывает задачи, отработку и ошибки в играх, свежие — сильнее.

    Проигрыш из-за ошибки — если вы открыли доказуемую мину, поверили неверному флагу или угадывали зря либо плохо. Практика и импорт не в счёт.
