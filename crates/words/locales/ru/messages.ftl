## Sides, turns and results

side = { $side ->
    [white] Белые
   *[black] Чёрные
}
turn = { $side ->
    [white] Ход белых
   *[black] Ход чёрных
}
turn-yours = Ваш ход
turn-thinking = Компьютер думает…
turn-round-over = Раунд окончен
turn-paused = Пауза
outcome = { $winner ->
    [white] Победа белых
    [black] Победа чёрных
   *[draw] Ничья
}
ending-resignation = { $winner ->
    [white] Чёрные сдались.
   *[black] Белые сдались.
}
ending-agreement = Игроки согласились на ничью.
ending-out-of-time = { $winner ->
    [white] У чёрных кончилось время.
   *[black] У белых кончилось время.
}
ending-no-pieces = { $winner ->
    [white] У чёрных не осталось шашек.
   *[black] У белых не осталось шашек.
}
ending-no-moves = { $winner ->
    [white] Чёрные заперты: у них нет ходов.
   *[black] Белые заперты: у них нет ходов.
}
ending-gave-all = { $winner ->
    [white] Белые отдали все шашки.
   *[black] Чёрные отдали все шашки.
}
ending-got-blocked = { $winner ->
    [white] У белых нет ходов, и они выигрывают.
   *[black] У чёрных нет ходов, и они выигрывают.
}
ending-repetition = Одна и та же позиция повторилась трижды.
ending-only-kings-moved = Уже { $moves } ходов ходят только дамки, и взятий не было.
ending-lone-king-escaped = Одинокую дамку не поймали за { $moves } ходов.
ending-one-piece-each = У каждой стороны осталось по одной шашке.
ending-balance-unchanged = У обеих сторон есть дамки, и за отведённые ходы не было ни взятий, ни новых дамок.
ending-main-road-held = Одинокая дамка 5 ходов удерживала большую дорогу.
ending-went-home = { $winner ->
    [white] Чёрные вернулись в свой дом после срока.
   *[black] Белые вернулись в свой дом после срока.
}
ending-full-house = { $winner ->
    [white] Белые первыми заняли чужой дом.
    [black] Чёрные первыми заняли чужой дом.
   *[draw] Обе стороны заняли чужой дом на одном ходу.
}
ending-stayed-home = { $winner ->
    [white] Чёрные не вышли из дома вовремя.
    [black] Белые не вышли из дома вовремя.
   *[draw] Ни одна сторона не вышла из дома вовремя.
}
ending-last-move = { $winner ->
    [white] Ходы кончились, и белые заняли больше полей чужого дома.
    [black] Ходы кончились, и чёрные заняли больше полей чужого дома.
   *[draw] Ходы кончились, а дома заполнены поровну.
}
ending-pushed-off = { $winner ->
    [white] Чёрные вытеснены с последней горизонтали.
   *[black] Белые вытеснены с последней горизонтали.
}
ending-round-won = { $winner ->
    [white] К концу раунда у белых осталось больше шашек.
   *[black] К концу раунда у чёрных осталось больше шашек.
}
ending-cleared = { $winner ->
    [white] Все чёрные шашки выбиты с доски.
   *[black] Все белые шашки выбиты с доски.
}

## Refusals in any game

off-board = { $square } — за пределами доски.
light-square = { $square } — светлое поле, а играют на тёмных.
dark-square = { $square } — тёмное поле, а игра идёт на светлых.
refusal-no-piece = На поле { $square } нет шашки.
refusal-turn = { $side ->
    [white] Это чёрная шашка, а сейчас ход белых.
   *[black] Это белая шашка, а сейчас ход чёрных.
}
refusal-occupied = Поле { $square } занято.
refusal-blocked-piece = У шашки на { $square } нет ходов.
refusal-ambiguous = Подходят несколько ходов: { $moves }. Выберите один, поле за полем.
refusal-nothing-fits = Хода «{ $text }» в этой позиции нет.
refusal-game-over = Партия окончена.

## Position text

position-no-turn = Позиция начинается с очереди хода, например W:Wc3:Bh8.
position-no-list = { $side ->
    [white] Нет списка белых шашек, он начинается с :W.
   *[black] Нет списка чёрных шашек, он начинается с :B.
}
book-no-list = { $side ->
    [white] Нет списка белых шашек.
   *[black] Нет списка чёрных шашек.
}
position-field-twice = Раздел { $field } указан дважды.
position-bad-field = Раздел «{ $field }» неизвестен, или его значение недопустимо.
position-not-a-square = «{ $text }» — не поле: в записи лишний или пропущенный знак.
position-square-twice = Поле { $square } указано дважды.
position-uncrowned = Простая не может стоять на дамочном поле { $square }. Дамка пишется как K{ $square }.

## Checkers

checkers-unreadable = «{ $text }» — не ход. Пишите так: c3-d4 или a3:c5.
checkers-must-capture = Бить обязательно: ходите шашкой { $squares }.
checkers-must-capture-backwards = Бить обязательно, и простые бьют также назад: ходите шашкой { $squares }.
checkers-capture-goes-on = Взятие не окончено: та же шашка должна бить дальше.
checkers-land-to-go-on = Дамка должна встать на поле, с которого можно бить дальше.
checkers-move-is-over = Ход заканчивается на { $square }.
checkers-take-most = Бить нужно наибольшее число шашек, а это { $count }: ходите шашкой { $squares }.
checkers-take-with-king = Бить нужно дамкой: ходите дамкой { $squares }.
checkers-take-most-kings = При равном числе шашек нужно бить больше дамок: ходите шашкой { $squares }.
checkers-take-king-first = При равных взятиях дамку нужно взять как можно раньше: ходите шашкой { $squares }.
checkers-men-capture-forward = По этим правилам простая шашка назад не бьёт.
checkers-men-spare-kings = По этим правилам простая шашка не может бить дамку.
checkers-no-turning-back = Между двумя прыжками нельзя разворачиваться назад.
checkers-straight-only = Шашки ходят только по вертикалям и горизонталям.
checkers-king-steps = По этим правилам дамка ходит на одно поле, если не бьёт.
checkers-men-never-go-back = Простая шашка назад не ходит.
checkers-diagonals-only = Шашки ходят только по диагонали.
checkers-way-blocked = На пути дамки стоит шашка.
checkers-men-go-forward = Простая ходит только вперёд, если не бьёт.
checkers-one-step = Простая ходит на одно поле, если не бьёт чужую шашку.
checkers-draw-near = { $moves ->
    [one] Ничья через { $moves } ход, если ничего не изменится.
    [few] Ничья через { $moves } хода, если ничего не изменится.
   *[many] Ничья через { $moves } ходов, если ничего не изменится.
}
checkers-rule-men = Простая ходит на одно поле вперёд по диагонали. { $backwards ->
    [0] Бьёт она прыжком, только вперёд.
   *[other] Бьёт она прыжком, вперёд или назад.
}
checkers-rule-captures = Бить обязательно. { $priorities ->
    [0] Взятие можно выбрать любое, но бить нужно до конца.
   *[other] Одни взятия важнее других, и бить нужно до конца.
}
checkers-rule-men-straight = Простая ходит на одно поле вперёд или вбок и так же бьёт прыжком.
checkers-rule-crowning = { $row ->
    [goes-on] На последнем ряду простая становится дамкой, даже посреди взятия.
    [passes] Простая, закончив ход на последнем ряду, становится дамкой.
   *[stops] На последнем ряду простая становится дамкой, и ход кончается.
}
checkers-rule-kings = { $fly ->
    [0] Дамка ходит на одно поле и бьёт вперёд и назад.
   *[other] Дамка ходит и бьёт на любое расстояние.
}
checkers-rule-end = Проигрывает тот, кому нечем ходить. Троекратное повторение или долгое окончание без перемен — ничья.
checkers-rule-end-giveaway = Выигрывает тот, кому нечем ходить: все его шашки отданы или заперты.

## Corners

corners-unreadable = «{ $text }» — не ход. Укажите начало и конец: c3-c4.
corners-piece-count = { $side ->
    [white] Белых шашек: { $has }, а для этого дома нужно { $needs }.
   *[black] Чёрных шашек: { $has }, а для этого дома нужно { $needs }.
}
corners-no-pass = Пропустить ход можно, только когда ходов нет.
corners-not-a-chain = Каждое звено цепочки должно быть прыжком.
corners-back-to-start = Ход не может закончиться там, где начался.
corners-no-more-copies = Чёрные уже { $count } раз повторили позицию белых, больше нельзя.
corners-no-diagonals = Шашки ходят по горизонтали и вертикали, но не по диагонали.
corners-no-symmetric-way = С { $from } на { $to } не попасть. Прыгают через одну шашку на столько же полей за неё, сколько было до неё.
corners-no-short-way = С { $from } на { $to } не попасть. Прыгают через соседнюю шашку на свободное поле за ней.
corners-passed = { $side ->
    [white] У белых не было хода, и они его пропустили.
   *[black] У чёрных не было хода, и они его пропустили.
}
corners-move = Ход { $number }.
corners-countdown = { $left ->
    [one] Ход { $number }. На выход из дома остался { $left } ход.
    [few] Ход { $number }. На выход из дома осталось { $left } хода.
   *[many] Ход { $number }. На выход из дома осталось { $left } ходов.
}
corners-overtime = Ход { $number } из { $last }. Вернуться в свой дом теперь значит проиграть.
corners-held = { $side ->
    [white] Белым засчитаны и поля цели, на которых остались чёрные: { $count }.
   *[black] Чёрным засчитаны и поля цели, на которых остались белые: { $count }.
}
corners-rule-goal = Первым займите дом напротив своими шашками. Шашки не бьют.
corners-rule-step = { $diagonals ->
    [0] Шагните на соседнее поле по горизонтали или вертикали либо сделайте цепочку прыжков.
   *[other] Шагните на любое соседнее поле, в том числе по диагонали, либо сделайте цепочку прыжков.
}
corners-rule-symmetric = Прыгают через одну шашку любого цвета на столько же полей за неё, сколько было до неё.
corners-rule-short = Прыгают через соседнюю шашку любого цвета на свободное поле за ней.
corners-rule-limit = { $spare ->
    [0] После { $limit }-го хода проигрывает тот, у кого дома осталась шашка или кто туда вернулся. На { $last }-м ходу партия кончается.
   *[other] После { $limit }-го хода проигрывает тот, у кого дома две шашки или кто туда вернулся. На { $last }-м ходу партия кончается.
}
corners-rule-no-limit = Срока нет, но после 40-го хода шашка, оставшаяся дома, засчитывается сопернику.
ask-go-home = Этот ход возвращает шашку домой после срока и проигрывает партию.
play-anyway = Всё равно пойти
pass = пас

## Chapaev

chapaev-unreadable = «{ $text }» — не щелчок. Укажите поле шашки, угол и скорость: d1 90 20.
chapaev-bad-speed = Скорость должна быть больше 0 и не больше { $top }.
chapaev-no-disc = На «{ $text }» нет вашей шашки.
chapaev-bad-disc = «{ $text }» — не шашка. Укажите её букву и место: d3.5/0.5.
chapaev-disc-twice = Шашка «{ $text }» указана дважды.
chapaev-discs-overlap = Шашка «{ $text }» налезает на другую.
chapaev-how-to-flick = Нажмите на свою шашку, оттяните назад и отпустите.
chapaev-opens = { $side ->
    [white] Раунд начинают белые.
   *[black] Раунд начинают чёрные.
}
chapaev-flicks-again = { $side ->
    [white] Белые выбили шашку без потерь и бьют снова.
   *[black] Чёрные выбили шашку без потерь и бьют снова.
}
chapaev-missed = { $side ->
    [white] Белые ничего не выбили, ход переходит.
   *[black] Чёрные ничего не выбили, ход переходит.
}
chapaev-lost-own = { $side ->
    [white] Белые потеряли свою шашку, ход переходит.
   *[black] Чёрные потеряли свою шашку, ход переходит.
}
chapaev-neighbouring = Попадание, но на соседних горизонталях ход переходит всегда.
chapaev-alternating = Попадание, но в этом матче бьют строго по очереди.
chapaev-cleared = { $winner ->
    [white] Белые выиграли раунд и продвигаются вперёд.
    [black] Чёрные выиграли раунд и продвигаются вперёд.
   *[draw] Шашек не осталось. Раунд переигрывается, начинает другая сторона.
}
chapaev-counted = { $winner ->
    [white] За { $limit } щелчков ничего не упало. У белых больше шашек, раунд за ними.
    [black] За { $limit } щелчков ничего не упало. У чёрных больше шашек, раунд за ними.
   *[draw] За { $limit } щелчков ничего не упало, шашек поровну. Раунд переигрывается.
}
chapaev-quiet = { $left ->
    [one] До подсчёта шашек { $left } промах.
    [few] До подсчёта шашек { $left } промаха.
   *[many] До подсчёта шашек { $left } промахов.
}
chapaev-rule-again = Выбили чужую шашку и не потеряли свою — бейте снова. На соседних горизонталях ход переходит всегда.
chapaev-rule-alternate = Бьют строго по очереди, попал или нет.
chapaev-rule-round = Оставшись без шашек, сторона проигрывает раунд. Если за { $limit } щелчков ничего не упало, побеждает тот, у кого шашек больше.
chapaev-rule-match = Победитель раунда продвигается на горизонталь вперёд и теснит соперника. Вытесненный с доски проигрывает матч.
chapaev-rule-one-round = Матч решает один раунд.
chapaev-rule-winner-opens = Следующий раунд начинает победитель.
chapaev-rule-loser-opens = Следующий раунд начинает проигравший.
chapaev-rule-turns = Раунды начинают по очереди.
chapaev-wrong-way = Оттяните шашку назад, прочь от цели, как показывает рука.
chapaev-double = { $count ->
    [2] Дуплет!
   *[other] Сразу { $count }!
}
chapaev-round-over = { $winner ->
    [white] Раунд за белыми
    [black] Раунд за чёрными
   *[draw] Ничья в раунде
}
round-numbered = Раунд { $number }
next-round = Следующий раунд
flick-missed = мимо
flick-hit = выбито чужих: { $taken }
flick-lost = потеряно своих: { $lost }
flick-hit-and-lost = выбито { $taken }, потеряно { $lost }
list-flicks = { $count ->
    [one] { $count } щелчок
    [few] { $count } щелчка
   *[many] { $count } щелчков
}
opener = Начинает
opener-winner = Кто выиграл
opener-loser = Кто проиграл
opener-turns = По очереди
formation-infantry = Пехота
formation-cavalry = Конница
formation-tanks = Танки
formation-parade = Парад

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
level-tile = { $level } { $name }
easy-short = Лёгкая
opponents-who = Или выберите соперника:
opponents = Соперники
options = Параметры…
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
alternate = Бить строго по очереди
steady-explained = Твёрдая рука бьёт точно по прицелу. У кого она?
steady-neither = Никто
steady-both = Оба
number = { $number }
percent = { $number }%
verbatim = { $text }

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
draw-declined = Компьютер отказывается от ничьей.
play-on = Играть дальше
close = Закрыть

## Settings

language = Язык
language-system = Как в системе
language-own-name = Русский
language-english = English
language-russian = Русский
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
keys-watch = Посмотреть последний щелчок ещё раз
keys-orbit = Вращать вид. Или тяните рядом с доской либо правой кнопкой
keys-zoom = Масштаб. Или колесом, или двумя пальцами
keys-browse = Листать ходы. В открытой партии это делают и стрелки
keys-view = Повернуть доску, вид сверху, исходный вид
keys-new = Новая партия, редактор позиции, анализ, звук
keys-write = В анализе: комментарий, сведения, соседние партии списка
keys-lines = В анализе: поднять вариант, заменить ход, удалить; с Shift — обрезать
keys-open = Открыть файл, вставить партию или позицию
keys-save = Сохранить или копировать партию; с Shift — позицию
keys-tab = Перейти по кнопкам: Enter нажимает, Esc возвращает к доске
keys-scroll = Прокрутить ходы или правила
keys-dialogs = Этот список, настройки

## Game files

file-unreadable = Не удаётся прочитать файл: { $cause }.
file-too-large = Файл больше предельного размера в 1 ГБ. Разделите его на части.
file-not-text = Это не текстовый файл. Если это архив, сначала распакуйте его. Резервную копию восстанавливают в настройках.
file-no-games = Здесь нет партий.
fault-in-game = Партия { $game }, строка { $line }: { $cause }
fault-in-move = Партия { $game }, строка { $line }, ход { $number } ({ $text }): { $cause }
pdn-stray = «{ $text }» — не ход.
pdn-stray-bracket = Скобка закрывает вариант, который не был открыт.
pdn-unclosed-variation = Вариант не закрыт скобкой.
pdn-unclosed-comment = Комментарий не закрыт скобкой или длиннее 1 МБ.
pdn-unknown-game = Игра «{ $text }» здесь не поддерживается.
pdn-unknown-option = Неизвестный параметр «{ $text }».
pdn-bad-rest = Из «{ $text }» неясно, где остановились шашки.
pdn-rest-overlaps = После удара одна шашка оказывается на другой.
pdn-misnumbered = Номера ходов расходятся с ходами: дальше стоит «{ $written }», а ожидается { $due }-й ход { $side ->
    [white] белых
   *[black] чёрных
}.
pdn-too-long = Партия длиннее предела в { $most } полуходов.
pdn-too-deep = Вложенность вариантов больше предела в { $most } уровней.
pdn-too-large = Партия превышает пределы: { $plies } полуходов, { $depth } уровней вариантов, всего { $words } слов или { $megabytes } МБ.
pdn-newer = Партия сохранена более новой версией программы.
save-cut-short = Запись обрывается, не дойдя до конца.
save-bad-tag = Тег { $name } отсутствует или неверен.
save-damaged = Сохранённая партия { $file } повреждена и оставлена как есть. { $cause }
save-newer = Партия { $file } сохранена более новой версией программы и оставлена как есть.
save-failed = Не удалось сохранить партию ({ $cause }). Можно играть дальше: попытка повторится после каждого хода.
save-no-room = Партия не сохранена: место закончилось. Сделайте резервную копию в настройках и удалите часть «Моих партий».
job-failed = Одно из действий игры прервалось из-за ошибки ({ $cause }).
continue = Продолжить
my-games = Мои партии
open-file = Открыть файл…
file = Файл
tag-name = { $name ->
    [Event] Турнир
    [Site] Место
    [Date] Дата
    [Time] Время
    [Round] Тур
    [White] Белые
    [Black] Чёрные
    [Result] Результат
    [Annotator] Комментатор
    [Opening] Дебют
    [TimeControl] Контроль времени
   *[other] { $name }
}
tag = { $name }: { $value }
save-game = Партию в файл…
copy-game = Партию в буфер
save-position = Позицию в файл…
copy-position = Позицию в буфер
paste = Вставить
pasted-text = Вставленный текст
copied-game = Партия скопирована в буфер обмена.
copied-position = Позиция скопирована в буфер обмена.
file-written = Сохранено в { $file }.
file-downloaded = Файл { $file } отправлен в загрузки.
page-no-storage = Этот браузер не даёт игре ничего сохранять, поэтому партии и успехи пропадут, когда страница закроется. Играть всё равно можно.
page-no-paste = Браузер не дал игре прочитать буфер обмена. Нажмите Ctrl+V или вставьте текст в поле ввода.
page-no-engine = Не удалось загрузить компьютерного соперника. Игра будет пробовать снова.
page-search-failed = Компьютер перестал думать из-за ошибки. Обновите страницу: партия сохранена.
page-file-too-large = В браузере открываются файлы до { $megabytes } МБ. Файлы крупнее открывает игра для компьютера.
page-file-unreadable = Браузер не смог прочитать этот файл.
file-unwritten = Не удалось записать { $file }. { $cause }
file-added = Партия добавлена в { $file }.
file-not-ordinary = Это не обычный файл.
file-unclosed = Одна из партий в нём оборвана и слилась бы со следующей. Сохраните партию в новый файл.
file-changed = После открытия его изменила другая программа, поэтому он оставлен как есть. Откройте его заново. Партия, которую вы правили, есть в «Моих партиях».
file-lacks-letter = Файл { $file } читается в кодировке { $encoding }, а в ней нет знака «{ $letter }», поэтому он не изменён. Копию с вашей правкой можно сохранить в UTF-8: там есть любые буквы. Если имена в файле выглядят неверно, сначала выберите его кодировку.
file-protected = Файл { $file } защищён от записи, поэтому он не изменён. Можно сохранить в другой файл.
file-save-copy = Сохранить копию…
file-copy-same = Дайте копии другое имя, чтобы исходный файл остался как есть.
file-added-by-guess = Добавлено в { $file }, в кодировке { $name }. Она угадана: чтобы выбрать другую, откройте файл.
file-own-notes = Это ваш разбор из «Моих партий».
file-old-not-kept = Не удалось сохранить прежнюю партию среди удалённых ({ $cause }).
file-undo = Отменить изменение файла
file-undone = Файл { $file } снова такой, каким был.
file-add-game = Добавить в { $file }
file-replace-game = Сохранить в { $file }
file-delete-game = Удалить партию { $number } из файла { $file }? Ещё { $days } дней она будет среди удалённых в «Моих партиях».
delete = Удалить
file-exists = { $games ->
    [0] Файл { $file } уже существует, и в нём не партии.
    [one] В файле { $file } уже есть { $games } партия.
    [few] В файле { $file } уже есть { $games } партии.
   *[many] В файле { $file } уже есть { $games } партий.
}
file-add = Добавить в файл
file-replace = Заменить файл
file-choosing = Выберите файл в другом окне.
file-refused = { $name }: { $cause }
variety-guessed = Вид игры не указан: открыто как { $name }.
variety-guessed-alone = Открыто как { $name }. Изменить это можно на вкладке «Файл».
encoding-guessed = Кодировка угадана: { $name }.
encoding-guessed-refused = Кодировка угадана: { $name }. Если это не так, сохраните файл в UTF-8.
encoding-guessed-alone = Кодировка угадана: { $name }. Изменить её можно на вкладке «Файл».
encoding-change = Изменить…
reading-open = Вид игры и кодировка…
reading-title = Как читать
reading-variety = Вид шашек.
reading-automatic = Автоматически
reading-encoding = Текст прочитан как { $name }. Если имена искажены, выберите другую кодировку.
encoding-name = { $languages ->
    [cyrillic] Кириллица, { $name }
    [dos] Кириллица, DOS
    [western] Западная, { $name }
    [central] Чешская, польская, { $name }
    [turkish] Турецкая, { $name }
    [baltic] Балтийская, { $name }
   *[any] { $name }
}
path-asked = В системе нет окна выбора файла, поэтому введите путь к файлу.
path-open = Открыть
path-save = Сохранить
both = { $first }{ "\u000A\u000A" }{ $second }
side-by-side = { $first } { $second }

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
editor-help = Щёлкайте по полям или введите позицию выше: в FEN либо как в книге.
editor-no-pieces = { $side ->
    [white] У белых нет шашек.
   *[black] У чёрных нет шашек.
}
editor-too-many = { $side ->
    [white] У белых
   *[black] У чёрных
} шашек: { $has }, а должно быть не больше { $most }.
editor-over = Партия уже была бы окончена. { $cause }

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

## Varieties of checkers

variety-name = { $variety ->
    [english] Английские
    [brazilian] Бразильские
    [pool] Пул
    [italian] Итальянские
    [spanish] Испанские
    [portuguese] Португальские
    [czech] Чешские
    [turkish] Турецкие
    [international] Международные
    [canadian] Канадские
    [giveaway] Поддавки
   *[russian] Русские
}
variety-in-full = { $variety ->
    [english] английские
    [brazilian] бразильские
    [pool] пул
    [italian] итальянские
    [spanish] испанские
    [portuguese] португальские
    [czech] чешские
    [turkish] турецкие
    [international] международные
    [canadian] канадские
    [giveaway] поддавки
   *[russian] русские
} шашки
variety-differences = { $variety ->
    [english] Их называют и американскими. Начинают чёрные. Простые бьют только вперёд, дамка ходит на одно поле, превращение завершает ход. Ничья после 40 ходов одними дамками.
    [brazilian] Бить нужно наибольшее число шашек. Простая, проходя при взятии через последний ряд, остаётся простой, если ход не кончается там.
    [pool] Начинают чёрные. Простая, проходя при взятии через последний ряд, остаётся простой. Трём дамкам даётся 13 ходов на поимку одной; 30 ходов одними дамками — ничья.
    [italian] Простые бьют только вперёд и не бьют дамок. Дамка ходит на одно поле. Бить нужно больше шашек; затем дамкой; затем больше дамок; затем дамку раньше.
    [spanish] Игра идёт на светлых полях. Простые бьют только вперёд, превращение завершает ход. Бить нужно больше шашек, затем больше дамок. Ничья после 20 ходов одними дамками.
    [portuguese] Тёмный угол — справа. Простые бьют только вперёд, превращение завершает ход. Бить нужно больше шашек, затем больше дамок. Ничья после 20 ходов одними дамками.
    [czech] Простые бьют только вперёд, превращение завершает ход. Если может бить дамка, бить нужно ею. Ничья после 15 ходов одними дамками.
    [turkish] Играют на всех полях, по вертикалям и горизонталям. Простые ходят вперёд и вбок. Бить нужно больше шашек; их снимают сразу, разворот запрещён. Одна против одной — ничья.
    [international] Доска 10×10, по 20 шашек. Бить нужно наибольшее число шашек. Простая, проходя при взятии через последний ряд, остаётся простой. Ничья после 25 ходов одними дамками.
    [canadian] Доска 12×12, по 30 шашек. Бить нужно наибольшее число шашек. Простая, проходя при взятии через последний ряд, остаётся простой. Ничья после 25 ходов одними дамками.
    [giveaway] Ходят как в русских шашках, но цель обратная: отдать все свои шашки или запереть их. Ничья после 15 ходов одними дамками.
   *[russian] Простые бьют назад, дамки дальнобойные, выбирать можно любое взятие. Простая, попав при взятии на последний ряд, бьёт дальше как дамка.
}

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
listed = { $first }, { $second }
alternatives = { $others } или { $last }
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
counted = { $name } ({ $count })
exercise = Задание
exercise-task = { $turn }. Найдите решение.{ $about }
exercise-wrong = В решении из файла здесь другой ход.
exercise-solved = Решено!

## Review and analysis

review = Разбор
review-begin = Разобрать партию
review-later = Разобрать партию можно, когда она окончена.
review-earlier = Предыдущий отмеченный ход
review-later-mark = Следующий отмеченный ход
review-retry = Переиграть отсюда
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

## Halma

ending-most-men-arrived = { $winner ->
    [white] Ходы кончились, и у белых больше шашек в чужом доме.
    [black] Ходы кончились, и у чёрных больше шашек в чужом доме.
   *[draw] Ходы кончились, а шашек в чужих домах поровну.
}
halma-rule-goal = Первым заполните дом напротив. Шашка, оставшаяся дома, засчитывается сопернику, если туда дошла хоть одна его шашка.
halma-rule-limit = После { $last }-го хода побеждает тот, у кого больше своих шашек в чужом доме.

## Playing a friend on another machine

play-a-friend = С другом по сети
online-short = По сети
online-friend = Друг
turn-friend = Ход друга
labelled = { $label }: { $value }
formation = Строй
steady = Твёрдая рука
clock-summary-seconds = { $base } с + { $seconds } с
lobby-invite-tab = Я приглашаю
lobby-join-tab = Меня пригласили
lobby-invite = Пригласить
lobby-join = Присоединиться
lobby-continue = Продолжить партию с другом
lobby-colour = Ваш цвет
lobby-by-lot = По жребию
lobby-hints = Разрешить подсказки и анализ
lobby-agree-to-hints = Разрешить обоим подсказки и анализ
lobby-no-hints = Во время партии нет подсказок и анализа.
lobby-how-to-join = Скопируйте приглашение, которое прислал друг, и вставьте его сюда.
lobby-paste = Вставить приглашение
lobby-type-here = Или введите его: shashki…
lobby-preparing = Готовим приглашение…
lobby-calling = Связываемся с другом…
lobby-send = Отправьте это другу
lobby-how-to-send = Приглашение уже скопировано. Вставьте его в любой мессенджер и не закрывайте этот экран. Оно рассчитано на одного друга и содержит ваши сетевые адреса.
lobby-copy = Скопировать ещё раз
lobby-how-to-send-link = Покажите другу код или отправьте ссылку в любом мессенджере и не закрывайте эту страницу. Ссылка — для одного друга.
lobby-copy-link = Скопировать ссылку
lobby-waiting = Ждём друга…
lobby-looking = Друг читает приглашение…
lobby-invited = Друг приглашает вас сыграть
lobby-invited-by = { $name } приглашает вас сыграть
lobby-lots-decide = Цвет решит жребий.
lobby-you-play = { $side ->
    [white] Вы играете белыми.
   *[black] Вы играете чёрными.
}
lobby-own-start = Партия начнётся не с обычной расстановки, а с той, что на доске.
relay = Сервер
relay-public = Общий
relay-own = Свой
relay-none = Нет
relay-public-explained = Два дома соединяет бесплатный сервер-посредник создателей iroh. Саму партию он не видит.
relay-none-explained = Для двух машин в одной сети. Ни с кем больше игра не связывается.
relay-url = Его адрес, например http://192.168.1.5:3340
saying-hello = Привет!
saying-good-luck = Удачи!
saying-well-played = Отличный ход!
saying-oops = Ой!
saying-thanks = Спасибо!
saying-bye = Пока!
online-say = Сказать
online-sign-here = На связи
online-sign-away = Нет связи
online-connected = Друг на связи.
online-away = Ждём, когда друг снова подключится. Партия сохранена.
online-accept = Принять
online-decline = Отказаться
online-offers-draw = Друг предлагает ничью.
online-offers-takeback = Друг просит вернуть ход.
online-offers-rematch = Друг предлагает реванш.
online-offered-draw = Вы предложили ничью.
online-offered-takeback = Вы попросили вернуть ход.
online-offered-rematch = Вы предложили реванш.
online-no-draw = Друг хочет играть дальше.
online-no-takeback = Друг просит оставить ход.
online-no-rematch = Друг пока не хочет реванша.
online-claim-in = Друг пропал, часы остановлены. Через { $seconds } с можно потребовать победу или ничью.
online-can-claim = Друг не вернулся. Подождите ещё или потребуйте:
online-claim-win = Победу
online-claim-draw = Ничью
online-claimed = Партия закончена по требованию, так как связь пропала.
online-strange-rest = После щелчка друга шашки легли далеко от расчётных мест. Обе доски продолжают с его расстановки.
online-local-only = Общие серверы не ответили, поэтому приглашение работает только в вашей сети.
online-stranded = Продолжить эту партию можно только там, где она начата. Здесь её можно посмотреть.
online-retry = Повторить
online-declined = Друг отклонил приглашение.
online-withdrawn = Это приглашение отозвано. Попросите новое.
online-taken = По этому приглашению уже пришёл другой гость. Попросите новое.
online-elsewhere = Эта партия открыта в другом окне.
online-update = У друга более новая версия игры. Обновите свою, чтобы сыграть.
online-friend-must-update = У друга старая версия игры, её нужно обновить.
online-no-invitation = Это не приглашение. Приглашение — длинное слово, которое начинается с «shashki».
online-mistyped = В приглашении опечатка, или оно обрезано. Скопируйте его целиком ещё раз.
online-no-route = Нет адреса для связи. Проверьте сеть и выбор сервера.
online-host-unreachable = Не удаётся связаться с другом. Приглашение действует, только пока оно открыто у него на экране.
online-relay-unreachable = Сервер { $url } недоступен.
online-bad-relay = «{ $url }» — не адрес сервера: он начинается с http:// или https://.
online-network = Не удаётся воспользоваться сетью: { $cause }
online-unsaved = Партия остановлена, так как её не удаётся сохранить: { $cause }
online-unreadable = Партию не продолжить, так как файл { $file } не читается: { $cause }
online-nothing-to-resume = На этой машине нет такой партии с другом.
online-not-built = Эта сборка не играет по сети: соберите её с опцией 'online'.
online-fault-theirs = Программа друга прислала { $fault }. Сыгранное сохранено.
online-fault-ours = Программа друга сообщает, что наша прислала { $fault }. Сыгранное сохранено.
online-too-large = сообщение больше { $kilobytes } КБ
online-too-many = слишком много сообщений
online-damaged = повреждённое сообщение
online-illegal-move = невозможный ход
online-broken-seal = не тот жребий или разброс, который обещала
online-false-clock = требование, которое часы не подтверждают
online-out-of-step = запись партии, которая не сходится с сохранённой

## The study

open-in-study = Открыть в анализе
study-new = Новая
study-previous = Предыдущая партия списка
study-next = Следующая партия списка
study-blank = Ходите шашками или нажмите Enter и введите запись партии.
type-sheet = Enter после каждого хода: cd4, ba5! Backspace убирает ход, Esc завершает ввод.
study-notes = Ход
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

## Endgame tables

tables-none = Таблицы окончаний есть только для шашек на 32 полях.
tables-of = { $game }: таблицы окончаний
tables-ready = { $game }: окончания до { $pieces } фигур
tables-building = { $game }: расчёт до { $pieces } фигур, { $percent }%
tables-build = До 6 фигур (долго)
tables-disk-full = На диске нет места, поэтому таблицы окончаний в { $folder } не достроены. Освободите место, и расчёт продолжится с того же шага.
tables-unwritten = Не удаётся записать таблицы окончаний в { $folder }: { $cause }.

## Мои партии и удаление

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

## Резервные копии и хранилище

backup-make = Резервная копия…
backup-restore = Восстановить из копии…
backup-done = В копии { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
} и { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[other] { $players } игроков
}.{ $unreadable ->
    [0] {""}
   *[other] {" "}Повреждённые файлы и файлы более новой версии лежат в её папке «unreadable»: { $unreadable }.
}
backup-no-storage = Здесь игре негде хранить данные.
backup-not-zip = Это не архив zip.
backup-not-ours = Это не резервная копия игры: в архиве нет файла backup.toml.
backup-damaged = Резервная копия повреждена: { $cause }
backup-newer = Копия сделана более новой версией игры. Чтобы восстановить её, обновите игру.
backup-too-large = Превышены пределы резервной копии: { $megabytes } МБ в сжатом или распакованном виде, { $files } файлов и { $each } МБ на файл.
backup-leads-outside = Путь «{ $path }» ведёт за пределы архива.
backup-wrong-size = размер не совпадает с указанным в архиве.
backup-odd-name = такого имени файла или номера игрока игра не записывает.
restore-working = Идёт восстановление…
restore-done = Восстановлено то, чего здесь не было: { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[other] { $games } партий
} и { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[other] { $players } игроков
}.{ $advanced ->
    [0] {""}
   *[other] {" "}Дополнены партии, которые в копии зашли дальше: { $advanced }.
}{ $unreadable ->
    [0] {""}
   *[other] {" "}Файлы, которые не читались уже при её создании, остались в ней: { $unreadable }.
}
restore-refused = Ничего не восстановлено. { $cause }
restore-failed = Не удалось восстановить копию целиком ({ $cause }). Ничего не потеряно, можно попробовать ещё раз.
storage-full = Место закончилось, и ничего нового сохранить нельзя. Сделайте резервную копию, а затем удалите партии, которые здесь не нужны. Несохранённые партии не пропадут, пока игра открыта, и попадут в копию.
storage-delete-games = Удалить партии…
page-may-erase = Этот браузер не обещает хранить ваши партии и звёзды. Он может стереть их, если ему не хватит места или если неделю не заходить в игру.
page-home-screen = Надёжнее добавить игру на главный экран: откройте «Поделиться» или меню браузера и выберите «На экран „Домой“». А резервная копия сохранит всё в любом случае и поможет перенести туда.
page-install = Добавить на главный экран
