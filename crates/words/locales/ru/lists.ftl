## Lists of games and moves

search = Игрок или турнир
game-list = Партии
list-loading = Идёт чтение… Прочитано партий: { $count }.
list-count = { $count ->
    [one] { $count } партия.
    [few] { $count } партии.
   *[other] { $count } партий.
}
list-found = Найдено { $shown } из { $count }.
list-filters = Отбор и действия
list-any-colour = Оба цвета
list-colour = { $side ->
    [white] Белыми
   *[black] Чёрными
}
list-any-result = Все
list-result = { $winner ->
    [white] Победы белых
    [black] Победы чёрных
   *[draw] Ничьи
}
list-years = Годы
list-number = №
list-length = Длина
list-position = Только партии с выбранной позицией  ×
list-score = { $name }: { $points }. { $results }
tally-points = { $points } из { $games }
list-sheet = Лист заданий в PDF…
list-solve = Решать как задания
list-choose = Нажмите на партию, чтобы увидеть её, и ещё раз, чтобы открыть.
list-delete = Удалить…
list-none-saved = Здесь пока пусто. Каждая партия сохраняется по ходу игры.
list-total = { $name } против компьютера: { $results }
list-by-level = По уровням…
tally-results = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
}, { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
   *[many] { $draws } ничьих
}, { $losses ->
    [one] { $losses } поражение
    [few] { $losses } поражения
   *[many] { $losses } поражений
}
person-numbered = Игрок { $number }
people-who = Кто играет?
people-add = + Новый
people-name = Введите имя
people-stars = Звёзды за уроки: { $stars } из { $count }
people-no-games = Законченных партий в этой игре пока нет.
people-done = Готово
list-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}
list-set-up = Расставлена новая позиция
no-result = Не окончена
browse-start = В начало
browse-back = На ход назад
browse-forward = На ход вперёд
browse-end = В конец
short-notation = Кратко
opening-named = Дебют: { $name }
play-from-here = Играть отсюда

## My games, and deleting

my-games-all = Все
my-games-everyone = Все игроки
my-games-whose = Чьи партии?
my-games-of = { $name } ▾
my-games-file = К файлу { $file }
my-games-select = Выбрать и удалить…
my-games-select-all = Выбрать все
my-games-study = Разбор
my-games-practice = Тренировка
when-today = Сегодня, { $time }
when-yesterday = Вчера, { $time }
when-date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
deleted-title = Удалённые
deleted-explained = Удалённая партия не идёт в счёт. Её можно вернуть в течение { $days } дней, а потом она стирается.
deleted-just-now = { $count ->
    [one] Удалена { $count } партия.
    [few] Удалены { $count } партии.
   *[other] Удалено { $count } партий.
}
deleted-days-left = { $days ->
    [one] Ещё { $days } день
    [few] Ещё { $days } дня
   *[other] Ещё { $days } дней
}
deleted-bring-back = Вернуть
deleted-erase-ask = Стереть…
deleted-erase = Стереть навсегда
deleted-ask-erase = Стереть выбранные партии ({ $count })? Вернуть их можно будет только из резервной копии.
deleted-no-room = Места нет даже для удалённых. Стереть выбранные партии ({ $count }) сразу? Вернуть их можно будет только из резервной копии.
deleted-failed = Это удалось не со всеми партиями ({ $cause }).
people-now = Сейчас играет { $name }.
people-delete = Удалить игрока…
people-deleted = Удалённые игроки
people-ask-delete = Удалить игрока «{ $name }»? Вернуть его можно в течение { $days } дней.{ $games ->
    [0] {""}
   *[other] {" "}Что сделать с его партиями ({ $games })? Если их оставить, они сохранятся под его именем.
}
people-keep-games = Оставить партии
people-delete-games = Удалить и партии
