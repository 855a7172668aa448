### Что говорит о партии только программа чтения с экрана.

spoken-board = Доска
spoken-board-help = Нажмите Enter, чтобы набрать ход, или ходите стрелками и пробелом. 1 читает позицию, 2 — последний ход, 3 — часы, 4 — возможные ходы.
spoken-move-box = Наберите ход
read-position = Прочитать позицию
read-last-move = Прочитать последний ход
read-clocks = Прочитать время на часах
read-moves = Прочитать возможные ходы
spoken-players = { $side ->
    [white] Вы играете белыми. Соперник: { $opponent }.
   *[black] Вы играете чёрными. Соперник: { $opponent }.
}
spoken-move = с { $from } на { $to }
spoken-checkers-move = { spoken-move }{ $count ->
    [0] {""}
   *[other] , бьют { $taken }
}{ $crowns ->
    [0] {""}
   *[other] , проходят в дамки
}
spoken-last-move = Последний ход. { $text }
spoken-no-moves = Ходов ещё не было.
spoken-empty = { $square }, пусто
spoken-piece = { $square }, { $side ->
    [white] белая
   *[black] чёрная
} { $king ->
    [0] шашка
   *[other] дамка
}
spoken-chosen = Выбрана шашка { $square }. Она может пойти на { $landings }.
spoken-kings = дамки на { $kings }
spoken-men-and-kings = { $men }, дамки на { $kings }
spoken-moves = Возможные ходы: { $moves }.
spoken-time = { $minutes ->
    [one] { $minutes } минута
    [few] { $minutes } минуты
   *[other] { $minutes } минут
} { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
}
spoken-no-clocks = В этой партии нет часов.
