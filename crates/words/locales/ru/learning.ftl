## Lessons and puzzles

try-other-square = Это поле { $square }.
try-other-move = Так ходить можно, но здесь нужен другой ход.
try-not-there = { $moves ->
    [1] Этим ходом туда не попасть.
   *[other] Ходов было { $moves }, а шашка не дошла.
}
try-escapes = Тогда дамка ускользает: { $reply }.
try-too-slow = Ходы кончились. Начните сначала.
try-flew-off = Ваша шашка сама вылетела за доску.
try-too-soft = Слишком слабо: оттяните дальше.
try-too-hard = Слишком сильно: оттяните меньше.
try-wide = Сила верная, но шашка ушла в сторону.
try-only-one = Упала только одна шашка.
try-stayed-on = Попадание есть, но шашка осталась на доске.
try-missed = Ваша шашка не задела чужую.
try-loses = Так можно и проиграть: чёрные ответят { $reply }.
try-does-not-win = Это не выигрывает: чёрные спасаются ходом { $reply }.
puzzle-task = Белые начинают и выигрывают. Найдите комбинацию.
theme = { $theme ->
    [quiet-move] тихий ход
    [sacrifice] подстановка под удар
    [turkish-strike] турецкий удар
    [crowning-in-capture] превращение при взятии
    [block] запирание
   *[breakthrough] прорыв в дамки
}
warn-of-losses = Предупреждать о ходе, который даром отдаёт шашку
odds-explained = Фора в шашках: без скольких шашек начинает каждая сторона.
ask-give-away = На этот ход последует { $reply }, и вы даром потеряете шашку.
think-again = Подумать ещё
lessons = Уроки
lessons-begin = Начать следующий урок
lessons-play = Всё пройдено! Играть
lesson-place = Шаг { $place } из { $count }
lesson-right = Верно!
lesson-again = Сначала
lesson-on = Дальше
lesson-next = Готово! Следующий урок
lesson-moves = Сделано ходов: { $moves }
lesson-off-track = Подсказка знает один путь, а вы с него сошли. Начните сначала, чтобы пройти по нему.
race-finished = Дом занят! Ходов: { $moves }. Ваш рекорд — { $own }, лучший известный — { $best }.
puzzles = Комбинации
puzzle = Комбинация
puzzle-next = Следующая комбинация
puzzle-go-on = Пока верно. Продолжайте!
puzzle-solved = Решено! У белых решающий перевес. Приём: { $themes }.
puzzle-rating = Ваш рейтинг: { $rating }. Решено с первой попытки: { $solved }.
puzzle-choose = Приём, сложность…
puzzle-any-theme = любой приём
puzzle-any-grade = Любая
exercise = Задание
exercise-task = { $turn }. Найдите решение.{ $about }
exercise-wrong = В решении из файла здесь другой ход.
exercise-solved = Решено!
