## Lessons and puzzles

try-other-square = Это поле { $square }.
try-other-move = Так ходить можно, но здесь нужен другой ход.
try-not-there = { $moves ->
    [1] Этим ходом туда не попасть.
   *[other] Ходов было { $moves }, а шашка не дошла.
}
try-too-slow = Ходы кончились. Начните сначала.
try-flew-off = Ваша шашка сама вылетела за доску.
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
