### Названия, которые произносит программа чтения с экрана, если на самом элементе их нет.

scroll-bar = Полоса прокрутки
dialog-message = Сообщение
dialog-question = Вопрос
settings-set = Доска и шашки
level-of = { $side ->
    [white] Уровень белых
   *[black] Уровень чёрных
}
editor-position = Запись позиции
editor-brush = Что ставить
pieces-taken = Взято шашек: { $count }
corners-race = Белые прошли { $white }% пути, чёрные — { $black }%.
lesson-done = { $title }, урок пройден
puzzle-theme = Приём
list-order = Сортировка
reading-varieties = Вид игры
reading-encodings = Кодировка
lobby-invitation = Приглашение
lobby-qr-code = Ссылка в виде QR-кода
relay-address = Адрес сервера
move-named = { $side ->
    [white] Ход { $number }, белые: { $text }
   *[black] Ход { $number }, чёрные: { $text }
}
short-notation-name = Краткая запись ходов
review-graph = Шансы белых по ходу партии
print-remove = Убрать позицию { $number }
chapaev-ranks = Белые стоят на { $white }-й горизонтали, чёрные — на { $black }-й.
corners-moves-to-leave = Осталось ходов на выход из дома
