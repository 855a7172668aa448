## The title screen

title = Шашки
subtitle = Три игры на одной доске
name-checkers = Шашки
name-chapaev = Чапаев
name-corners = Уголки
name-halma = Халма
blurb-checkers = Русские шашки, поддавки и ещё десять видов.
blurb-chapaev = Щелчками выбейте шашки соперника с доски.
blurb-corners = Шагайте и прыгайте наперегонки в угол напротив.
settings = Настройки
keys = Клавиши
quit = Выход

## The new-game screen

easy-game = ★ Сыграть лёгкую партию
level-name = { $level ->
    [1] Цыплёнок
    [2] Мышка
    [3] Зайка
    [4] Лягушка
    [5] Кот
    [6] Панда
    [7] Лиса
    [8] Волк
    [9] Медведь
   *[10] Сова
}
style-checkers = { $name } { $level ->
    [1] ходит как вздумается.
    [2] жмётся к краям доски.
    [3] спешит в дамки.
    [4] меняется при каждом случае.
    [5] бережёт последний ряд.
    [6] держит шашки вместе.
    [7] ставит ловушки.
    [8] нападает при каждом случае.
    [9] занимает центр.
   *[10] ищет самый сильный ход.
}
style-corners = { $name } { $level ->
    [1] ведёт вперёд передние шашки.
    [2] больше шагает, чем прыгает.
    [3] прыгает, но редко дважды.
    [4] видит не все длинные прыжки.
    [5] выбирает самый длинный прыжок.
    [6] строит лесенки.
    [7] прыгает и через ваши шашки.
    [8] перекрывает ваши лесенки.
    [9] считает на несколько ходов.
   *[10] ищет самый сильный ход.
}
style-chapaev = { $name } { $level ->
    [1] едва достаёт до ваших шашек.
    [2] бьёт слабо и часто мимо.
    [3] часто не добивает.
    [4] целит в самую удобную шашку.
    [5] любит простой прямой удар.
    [6] бьёт осторожно и бережёт шашки.
    [7] целит сразу в две шашки.
    [8] выбирает надёжный удар.
    [9] сравнивает удары и редко мажет.
   *[10] продумывает весь ход.
}
level-tile = { $level } { $name }
easy-short = Лёгкая
opponents-who = Или выберите соперника:
opponents = Соперники
options = Параметры…
options-players = Игроки и часы
friend = Вдвоём
guest = Гость
odds-short = Фора
back = Назад
start = Начать
computer = Компьютер
computer-at-level = Компьютер, ур. { $level }
by-lot = Цвет по жребию
board-corners = Уголки, 8×8
board-halma = Халма, 16×16
halma-explained = Игра, от которой произошли уголки: по 19 шашек, шаги и прыжки во всех восьми направлениях.
jumps = Прыжки
jumps-symmetric = Симметричные
jumps-short = Короткие
jumps-symmetric-explained = Через шашку издали, и на столько же за неё.
jumps-short-explained = Только через соседнюю шашку.
house = Дом
house-size = { $ranks }×{ $files }
house-triangle = Треугольник
limit = Срок
limit-moves = { $moves } ходов
limit-off = Нет
diagonals = Шаги и прыжки также по диагонали
strict = Даже одна шашка дома — поражение
length = Матч
length-full = Полный
length-short = Короткий
length-round = Раунд
turns = Ходы
turns-fair = Поровну
turns-classic = Классика
turns-alternate = По одному
turns-classic-explained = Ход продолжается, пока каждый щелчок выбивает шашку.
steady-neither = Никто
steady-both = Оба

## The side panel

menu = Меню
player-computer = { $name }, ур. { $level }
tally-pieces = { $count ->
    [one] { $count } шашка
    [few] { $count } шашки
   *[many] { $count } шашек
}
tally-kings = { $count ->
    [one] { $count } дамка
    [few] { $count } дамки
   *[many] { $count } дамок
}
tally-rank = { tally-pieces }, с { $rank }-й горизонтали
tally-arrived = { $count } из { $size } в чужом доме
moves = Ходы
rules = Правила
undo = Ход назад
redo = Ход вперёд
hint = Подсказка
hint-thinking = Ищем подсказку…
hint-move = Попробуйте { $text }.
hint-flick = Оттяните шашку, как показывает рука, и она полетит по стрелке.
resign = Сдаться
offer-draw = Ничья?
offer-draw-short = Ничья
more = Ещё
rematch = Реванш
colours-swapped = Вы поменялись цветом.
fold = Свернуть панель
unfold = Показать панель
play-again = Ещё раз
next-level = Уровень выше
rematch-as = { $side ->
    [white] В реванше у вас будут белые.
   *[black] В реванше у вас будут чёрные.
}
rematch-swaps = В реванше вы поменяетесь цветом.
finale-win = Вы победили!
finale-loss = Хорошая попытка!
finale-draw = Ничья!
finale-named = Побеждает { $name }!
new-game = Новая партия
flip = Перевернуть доску
top-view = Вид сверху
reset-view = Исходный вид
sound-is-on = Выключить звук
sound-is-off = Включить звук
watch-best = Посмотреть лучший щелчок раунда
best-flick = Лучший щелчок
watch-again = Повторить щелчок
type-checkers = Введите ход, например { $example }, и нажмите Enter.
type-corners = Введите начало и конец, например c3-c4, и нажмите Enter.
type-chapaev = Введите поле, угол и скорость: d1 90 20, и нажмите Enter.

## Questions

ask-resign = { $side ->
    [white] Сдать партию за белых?
   *[black] Сдать партию за чёрных?
}
ask-draw = { $side ->
    [white] Белые предлагают ничью. Чёрные согласны?
   *[black] Чёрные предлагают ничью. Белые согласны?
}
accept-draw = Принять ничью
computer-offers-draw = { $name } предлагает ничью: без ошибки соперника здесь уже не выиграть.
computer-offers-resignation = Отличная игра! { $name } не видит спасения и предлагает сдать партию.
accept-win = Принять победу
draw-declined = Компьютер отказывается от ничьей.
play-on = Играть дальше
close = Закрыть

## Settings

language = Язык
settings-look = Вид
settings-play = Игра и звук
settings-data = Ваши данные
backup-explained = Резервная копия — это один файл с партиями, успехами и настройками всех игроков.
language-system = Как в системе
language-own-name = Русский
set-walnut = Орех
set-club = Клубный
set-contrast = Контрастный
quality = Качество картинки
quality-auto = Авто
quality-full = Полное
quality-low = Низкое
interface-scale = Масштаб меню
animation-speed = Скорость анимации
volume = Громкость
mute = Без звука
reduced-motion = Меньше анимации
simple-panel = Простая панель с картинками во всех партиях
turn-board = Поворачивать доску к тому, чей ход, при игре вдвоём
document-damaged = { $name ->
    [progress] Файл с вашими успехами повреждён ({ $cause }), и счёт начат заново. Он сохранён как { $file }.
   *[settings] Файл настроек повреждён ({ $cause }), поэтому взяты обычные настройки. Он сохранён как { $file }.
}
document-unreadable = { $name ->
    [progress] Не удаётся прочитать ваши успехи из { $file } ({ $cause }); новые сохраняться не будут.
   *[settings] Не удалось прочитать настройки из { $file } ({ $cause }). Взяты обычные настройки, изменения не сохранятся.
}
document-newer = { $name ->
    [progress] Ваши успехи в { $file } записаны более новой версией игры и оставлены как есть. Новые сохраняться не будут.
   *[settings] Настройки в { $file } записаны более новой версией игры и оставлены как есть. Взяты обычные настройки, изменения не сохранятся.
}
document-unsaved = { $name ->
    [progress] Не удалось сохранить ваши успехи ({ $cause }).
   *[settings] Не удалось сохранить настройки ({ $cause }). Они действуют до выхода из игры.
}

## The list of keys

key-chord = { $modifier } + { $keys }
key-space = Пробел
key-escape = Esc, правая кнопка
keys-arrows = Курсор. В «Чапаеве»: выбор шашки, затем угла и силы
keys-space = Выбрать поле. В «Чапаеве»: прицел, щелчок, пропуск показа
keys-fine = Точная наводка
keys-type = Ввести ход текстом
keys-cancel = Поставить шашку обратно или отменить прицел
keys-undo = Ход назад, ход вперёд, подсказка, пауза
keys-watch = Посмотреть последний щелчок, а после раунда — лучший
keys-orbit = Вращать вид. Или тяните рядом с доской либо правой кнопкой
keys-zoom = Масштаб. Или колесом, или двумя пальцами
keys-browse = Листать ходы. В открытой партии это делают и стрелки
keys-view = Повернуть доску, вид сверху, исходный вид
keys-new = Новая партия, редактор позиции, анализ, звук
keys-write = В анализе: комментарий, сведения, соседние партии списка
keys-lines = В анализе: поднять вариант, заменить ход, удалить; с Shift — обрезать
keys-open = Открыть файл, вставить партию или позицию
keys-save = Сохранить или копировать партию; с Shift — позицию
keys-read = Для чтения с экрана: позиция, последний ход, часы, возможные ходы
keys-tab = Перейти по кнопкам: Enter нажимает, Esc возвращает к доске
keys-scroll = Прокрутить ходы или правила
keys-dialogs = Этот список, настройки

## Tournament play

tournament = Часы, фора…
tournament-title = Часы, фора и помощь
touch-move-short = Тронул — ходи
clock-summary = { $minutes } мин + { $seconds } с
clock = Часы
clock-none = Нет
clock-whole-game = На партию
clock-each-move = 5 мин на ход
clock-minutes = Минуты
clock-increment = Добавление, сек
clock-each-move-explained = Через пять минут объявляется «Время!», и остаётся ещё одна минута.
time-called = Время! На этот ход осталась одна минута.
pause = Пауза
turn-looking-back = Просмотр ходов
turn-saving = Сохранение…
back-to-game = Вернуться к игре
resume = Продолжить игру
touch-move = Тронул — ходи
touch-move-touched = Тронул — ходи: ходить нужно тронутой шашкой.
touch-move-stands = Тронул — ходи: сделанный ход назад не берётся.

## Endgame tables

tables-none = Таблицы окончаний есть только для шашек на 32 полях.
tables-of = { $game }: таблицы окончаний
tables-ready = { $game }: окончания до { $pieces } фигур
tables-building = { $game }: расчёт до { $pieces } фигур, { $percent }%
tables-build = До 6 фигур (долго)
tables-disk-full = На диске нет места, поэтому таблицы окончаний в { $folder } не достроены. Освободите место, и расчёт продолжится с того же шага.
tables-unwritten = Не удаётся записать таблицы окончаний в { $folder }: { $cause }.
