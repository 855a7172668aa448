## Lessons and puzzles

try-other-square = Это поле { $square }.
try-other-move = Так ходить можно, но здесь нужен другой ход.
try-not-there = { $moves ->
    [1] Этим ходом туда не попасть.
   *[other] Ходов было { $moves }, а шашка не дошла.
}
try-too-slow = Ходы кончились. Начните сначала.
try-flew-off = Ваша шашка сама вылетела за доску.
try-no-flicks-left = Щелчки кончились. Попробуйте ещё раз.
try-too-soft = Слишком слабо: оттяните дальше.
try-too-hard = Слишком сильно: оттяните меньше.
try-wide = Сила верная, но шашка ушла в сторону.
try-only-one = Упала только одна шашка.
try-stayed-on = Попадание есть, но шашка осталась на доске.
try-missed = Ваша шашка не задела чужую.
warn-of-losses = Предупреждать о ходе, который даром отдаёт шашку
odds-explained = Фора в шашках: без скольких шашек начинает каждая сторона.
ask-give-away = На этот ход последует { $reply }, и вы даром потеряете шашку.
think-again = Подумать ещё
lessons = Уроки
lessons-play = Всё пройдено! Играть
lesson-place = Шаг { $place } из { $count }
lesson-right = Верно!
lesson-again = Сначала
lesson-on = Дальше
lesson-moves = Сделано ходов: { $moves }
lesson-off-track = Подсказка знает один путь, а вы с него сошли. Начните сначала, чтобы пройти по нему.
race-finished = Дом занят! Ходов: { $moves }. Ваш рекорд — { $own }, лучший известный — { $best }.
puzzles = Комбинации
puzzle = Комбинация
puzzle-next = Следующая комбинация
puzzle-go-on = Пока верно. Продолжайте!
puzzle-rating = Ваш рейтинг: { $rating }. Решено с первой попытки: { $solved }.
puzzle-choose = Приём, сложность…
puzzle-any-grade = Любая
exercise = Задание
exercise-task = { $turn }. Найдите решение.{ $about }
exercise-wrong = В решении из файла здесь другой ход.
exercise-solved = Решено!
try-escapes = Тогда дамка ускользает.
try-does-not-win = Нет, не так. Посмотрите ещё раз.
try-same-again = Так вы и сыграли в партии. Попробуйте другой ход.
try-still-better = Есть ход лучше. Посмотрите ещё раз.
try-not-home = После этого ходов уже не хватит.
lessons-loading = Загружаем уроки…
lesson-your-turn = Теперь вы! { $tip }
lesson-show-again = Ещё раз
hint-piece = Ходите шашкой { $square }.
read-aloud = Читать уроки и подсказки вслух
puzzle-win = { $side ->
    [white] Ход белых. Найдите ход, который выигрывает.
   *[black] Ход чёрных. Найдите ход, который выигрывает.
}
puzzle-save = { $side ->
    [white] Ход белых. Спасайтесь! Только один ход ничего не теряет.
   *[black] Ход чёрных. Спасайтесь! Только один ход ничего не теряет.
}
puzzle-own = { $side ->
    [white] Ход белых. В своей партии вы сыграли здесь по красной стрелке. Найдите ход получше.
   *[black] Ход чёрных. В своей партии вы сыграли здесь по красной стрелке. Найдите ход получше.
}
puzzle-home = { $moves ->
    [one] Займите весь дом за { $moves } ход.
    [few] Займите весь дом за { $moves } хода.
   *[other] Займите весь дом за { $moves } ходов.
}
puzzle-saved = Спаслись! Любой другой ход что-нибудь теряет.
puzzle-solved-by = Решено! Приём: { $idea }.
puzzle-daily = Задача дня
puzzle-grade = Сложность { $grade } из { $top }
puzzle-any-theme = Любой приём
theme-win = Выигрыш
theme-save = Спасение
theme-home = Уголки: в дом
theme-own = Мои ошибки

## The path

path-next = Следующий шаг
path-stage = { $number }. { $title }
path-practice = Задачи: { $idea }
path-home = { $moves ->
    [one] Домой за { $moves } ход
    [few] Домой за { $moves } хода
   *[other] Домой за { $moves } ходов
}
path-game = Партия: { $name }
path-shot = { $group } { $number }
path-test = Зачёт
path-test-out = Сдать сразу
test-passed = Зачёт сдан: { $solved } из { $count }!
test-not-passed = С первой попытки решено { $solved } из { $count }. В зачёте можно ошибиться один раз. Его можно пересдать когда угодно.
certificate = Грамота
certificate-save = Грамота…
certificate-passed = за пройденную ступень в игре «{ $game }»:
certificate-unofficial = Выдана игрой Shashki. Не является спортивным разрядом.

## For a teacher

teacher = Учителю
teacher-player = Игрок
teacher-game = Игра
teacher-stage = Ступень
teacher-lessons = Пройдено уроков
teacher-weakest = Слабые места
teacher-finished = Всё сдано
teacher-save = Сохранить CSV…
teacher-handouts = Листки
teacher-handouts-explained = Листок — это PDF: до двенадцати задач и строка для имени ученика. Решения напечатаны на отдельной странице.
teacher-whole-stage = Вся ступень
teacher-no-handouts = Для этой игры листков нет: её шашки стоят не на полях.
sheet-name = Имя:

## Trick shots

trick-shot = Трюк
trick-shot-task = Выбейте все чёрные шашки.
trick-shot-test = Заработайте все три звезды.
trick-shot-heavy = Высокая шашка вдвое тяжелее.
trick-shot-pegs = Штырьки не сдвигаются.
trick-shot-rail = От бортика шашки отскакивают.
trick-shot-star-clear = Выбить все
trick-shot-star-par = { $par ->
    [one] За { $par } щелчок
    [few] За { $par } щелчка
   *[many] За { $par } щелчков
}
trick-shot-star-safe = Без потерь
trick-shot-star-earned = Получена
trick-shot-star-open = Ещё можно получить
trick-shot-star-lost = Упущена
trick-shot-stars = Звёзд: { $stars } из { $most }
trick-shot-flicks = Норма: { $par }. Ваших щелчков: { $flicks }.
trick-shot-perfect = Три звезды!
trick-shot-under-par = Три звезды, и лучше нормы!
trick-shot-over-par = { $par ->
    [one] Готово! Ещё одна звезда будет, если справитесь за { $par } щелчок.
    [few] Готово! Ещё одна звезда будет, если справитесь за { $par } щелчка.
   *[many] Готово! Ещё одна звезда будет, если справитесь за { $par } щелчков.
}
trick-shot-lost-own = Готово! Для последней звезды сохраните на доске все свои шашки.
trick-shot-solution = Показать
trick-shot-make = Придумать трюк
trick-shot-edit = Изменить
trick-shot-play = Играть
trick-shot-send = Отправить другу
trick-shot-copied = Трюк скопирован в буфер обмена. Друг может вставить его в свою игру.
trick-shot-link-copied = Ссылка на трюк скопирована в буфер обмена.
trick-shot-help = Щёлкайте по доске, чтобы расставить шашки. Потом выбейте их сами: так вы зададите норму.
trick-shot-par-set = Норма — { $par }, решение записано. Если изменить расстановку, они сотрутся.
trick-shot-text = Запись трюка
trick-shot-no-discs = { $side ->
    [white] Поставьте белую шашку, которой будете бить.
   *[black] Поставьте чёрную шашку, которую надо выбить.
}
trick-shot-no-room = Здесь для этого нет места.
trick-shot-too-many = У каждой стороны не больше { $most } шашек.
trick-shot-too-long = Для трюка этот текст слишком длинный.
trick-shot-damaged = «{ $text }» — не норма и не решение трюка. Возможно, часть текста потерялась.
trick-shot-refused = Этот трюк не открывается. { $cause }
brush-disc = { $side ->
    [white] Белая шашка
   *[black] Чёрная шашка
}
brush-heavy = { $side ->
    [white] Тяжёлая белая шашка
   *[black] Тяжёлая чёрная шашка
}
brush-peg = Штырёк
rails = Бортики
rail-left = Слева
rail-right = Справа
rail-near = Спереди
rail-far = Сзади
