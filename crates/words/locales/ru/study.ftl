## The study

open-in-study = Открыть в анализе
study-new = Новая
study-previous = Предыдущая партия списка
study-previous-short = Предыдущая партия
study-next-short = Следующая партия
study-next = Следующая партия списка
study-blank = Ходите шашками или нажмите Enter и введите запись партии.
type-sheet = Enter после каждого хода: cd4, ba5! Backspace убирает ход, Esc завершает ввод.
study-notes = Заметки
study-details = Партия
study-explorer = Поиск
study-print = Печать
study-comment = Комментарий к ходу
study-game-comment = Комментарий к позиции
study-date = Дата: 1947.05.21
study-promote = Поднять
study-substitute = Заменить ход
study-cut = Обрезать
study-undo = Отменить
study-redo = Вернуть
explorer-empty = Откройте файл с партиями, чтобы увидеть, в каких из них была эта позиция и как играли дальше.
explorer-games = Партий с этой позицией: { $found } из { $count }
explorer-own-games = Ваших партий с этой позицией: { $found } из { $count }
explorer-score = Очки белых
print-diagram = Диаграмма этой позиции
print-copy = В буфер
print-handout = Лист заданий; решения — ходы партии
print-add = Добавить позицию
print-save = В PDF ({ $count })…
print-clear = Убрать все
print-ask-clear = Убрать с листа все позиции ({ $count })? Партии, из которых они взяты, останутся.
print-unsaved = Не удалось сохранить лист заданий ({ $cause }).
print-failed = Не удалось нарисовать страницу.
copied-diagram = Диаграмма скопирована в буфер обмена.
diagram-impossible = Для «Чапаева» диаграмм нет.
sheet-solutions = Решения
sheet-too-long = В листе заданий может быть не больше { $most } диаграмм.
sheet-no-diagram = Партия { $game } — это «Чапаев», а для него диаграмм нет.
sheet-only-pdf = Лист заданий сохраняется в PDF или в PDN.

## The editor

set-up = Расставить…
edit-position = Изменить позицию
study = Анализ
brush-man = { $side ->
    [white] Белая простая
   *[black] Чёрная простая
}
brush-king = { $side ->
    [white] Белая дамка
   *[black] Чёрная дамка
}
brush-none = Убрать
editor-clear = Очистить
editor-reset = Начальная
editor-text = FEN или Белые: д. e1, пр. c3; Чёрные: h6
editor-help = Щёлкайте по полям или введите позицию ниже: в FEN либо как в книге.
editor-no-pieces = { $side ->
    [white] У белых нет шашек.
   *[black] У чёрных нет шашек.
}
editor-too-many = { $side ->
    [white] У белых
   *[black] У чёрных
} шашек: { $has }, а должно быть не больше { $most }.
editor-over = Партия уже была бы окончена. { $cause }

## Review and analysis

review = Разбор
review-begin = Разобрать партию
review-later = Разобрать партию можно, когда она окончена.
review-earlier = Предыдущий отмеченный ход
review-later-mark = Следующий отмеченный ход
review-retry = Переиграть отсюда
review-answer = Ответить на ошибку
review-yours = Ваш ход
review-summary = { $count ->
    [0] Отмечать нечего.
   *[other] Отмечено ходов: { $count }. Щёлкните по графику или по стрелкам.
}
review-good = { $text } — единственный хороший ход.
review-dubious = { $text } — сомнительный ход.
review-mistake = { $text } — ошибка.
review-blunder = { $text } — грубая ошибка.
review-better = Лучше: { $line } ({ $score })
review-punished = Опровержение: { $line } ({ $score })
cancel = Отмена
analysis = Анализ
analysis-at-depth = Анализ, глубина { $depth }

## Drawing on the board

study-pen = { $letter ->
    [G] Рисовать зелёным
    [R] Рисовать красным
    [B] Рисовать синим
   *[Y] Рисовать жёлтым
}
study-draw = Рисовать на доске
study-erase = Стереть
study-drawing = Проведите — будет стрелка, коснитесь — кольцо. Повторите, чтобы стереть.
