## The title screen

title = Shashki
subtitle = Three games on one board
name-checkers = Checkers
name-chapaev = Chapaev
name-corners = Corners
name-halma = Halma
blurb-checkers = Russian rules, giveaway, or ten other varieties.
blurb-chapaev = Flick your discs, and knock the others off the board.
blurb-corners = Step and jump in a race to the opposite corner.
settings = Settings
keys = Keys
quit = Quit

## The new-game screen

easy-game = ★ Play an easy game now
level-name = { $level ->
    [1] Chick
    [2] Mouse
    [3] Bunny
    [4] Frog
    [5] Cat
    [6] Panda
    [7] Fox
    [8] Wolf
    [9] Bear
   *[10] Owl
}
style-checkers = { $name } { $level ->
    [1] moves whatever catches its eye.
    [2] hugs the edges.
    [3] races for a king.
    [4] trades at every chance.
    [5] keeps its back row at home.
    [6] keeps its men together.
    [7] sets traps.
    [8] attacks whatever it can.
    [9] takes the centre.
   *[10] plays the best move it can find.
}
style-corners = { $name } { $level ->
    [1] sends its front pieces on ahead.
    [2] mostly walks.
    [3] hops, but seldom twice.
    [4] misses some of the long jumps.
    [5] takes the longest jump it sees.
    [6] builds ladders.
    [7] uses your pieces too.
    [8] blocks your ladders.
    [9] plans several moves ahead.
   *[10] plays the best move it can find.
}
style-chapaev = { $name } { $level ->
    [1] can barely reach your discs.
    [2] flicks softly, and often wide.
    [3] often falls short.
    [4] goes for the easiest disc.
    [5] likes a plain, straight hit.
    [6] flicks with care, to keep its discs.
    [7] goes for two discs at once.
    [8] picks the shot that it can trust.
    [9] weighs many shots, and seldom misses.
   *[10] plans its whole turn.
}
level-tile = { $level } { $name }
easy-short = Easy game
opponents-who = Or choose who to play:
opponents = Opponents
options = Options…
options-players = Players and clocks
friend = A friend
guest = Guest
odds-short = Odds
back = Back
start = Start
computer = Computer
computer-at-level = Computer, level { $level }
by-lot = Draw the colours by lot
board-corners = Corners, 8×8
board-halma = Halma, 16×16
halma-explained = The game that corners comes from: 19 men a side, which step and jump in all eight directions.
jumps = Jumps
jumps-symmetric = Symmetric
jumps-short = Short
jumps-symmetric-explained = Over a piece at any distance, and as far again.
jumps-short-explained = Over a neighbouring piece only.
house = House
house-size = { $ranks }×{ $files }
house-triangle = Triangle
limit = Limit
limit-moves = { $moves } moves
limit-off = None
diagonals = Steps and jumps along diagonals too
strict = Even one piece left at home loses
length = Match
length-full = Full
length-short = Short
length-round = One round
turns = Turns
turns-fair = Fair
turns-classic = Classic
turns-alternate = One each
turns-classic-explained = A turn goes on for as long as every flick knocks a disc off.
steady-neither = Neither
steady-both = Both

## The side panel

menu = Menu
player-computer = { $name }, level { $level }
tally-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
tally-kings = { $count ->
    [one] { $count } king
   *[other] { $count } kings
}
tally-rank = { tally-pieces }, from rank { $rank }
tally-arrived = { $count } of { $size } in the far house
moves = Moves
rules = Rules
undo = Undo
redo = Redo
hint = Hint
hint-thinking = Looking for a hint…
hint-move = Try { $text }.
hint-flick = Pull the disc back as the hand shows, and it flies along the arrow.
resign = Resign
offer-draw = Offer a draw
offer-draw-short = Draw
more = More
rematch = Rematch
colours-swapped = The colours are swapped.
fold = Fold the panel away
unfold = Show the panel
play-again = Play again
next-level = Next level
rematch-as = { $side ->
    [white] Play again, and you have White.
   *[black] Play again, and you have Black.
}
rematch-swaps = Play again, and you swap colours.
finale-win = You win!
finale-loss = Good try!
finale-draw = A draw!
finale-named = { $name } wins!
new-game = New game
flip = Turn the board round
top-view = View from above
reset-view = Reset the view
sound-is-on = Turn the sound off
sound-is-off = Turn the sound on
watch-best = Watch the round’s best flick
best-flick = Best flick
watch-again = Watch the flick again
type-checkers = Type a move, like { $example }, and press Enter.
type-corners = Type a start and an end, like c3-c4, and press Enter.
type-chapaev = Type a square, an angle and a speed, like d1 90 20, and press Enter.

## Questions

ask-resign = { $side ->
    [white] Resign the game for White?
   *[black] Resign the game for Black?
}
ask-draw = { $side ->
    [white] White offers a draw. Does Black accept?
   *[black] Black offers a draw. Does White accept?
}
accept-draw = Accept the draw
computer-offers-draw = { $name } offers a draw: neither side can win from here without a slip.
computer-offers-resignation = Well played! { $name } sees no way out, and offers to resign.
accept-win = Take the win
draw-declined = The computer declines the draw.
play-on = Play on
close = Close

## Settings

language = Language
settings-look = Look
settings-play = Play and sound
settings-data = Your data
backup-explained = A backup is one file with everybody’s games, progress and settings.
language-system = As the system
language-own-name = English
set-walnut = Walnut
set-club = Club
set-contrast = High contrast
quality = Picture quality
quality-auto = Automatic
quality-full = Full
quality-low = Low
interface-scale = Interface scale
animation-speed = Animation speed
volume = Volume
mute = No sound
reduced-motion = Reduced motion
simple-panel = A simple panel of pictures, in every game
turn-board = Turn the board to the side to move, when two people play
document-damaged = { $name ->
    [progress] The file of your progress is damaged ({ $cause }), so it begins afresh. It has been kept as { $file }.
   *[settings] The settings file is damaged ({ $cause }), so the usual settings are in use. The file has been kept as { $file }.
}
document-unreadable = { $name ->
    [progress] Your progress in { $file } cannot be read ({ $cause }), and new progress will not be saved.
   *[settings] The settings in { $file } cannot be read ({ $cause }). The usual settings are in use, and changes will not be saved.
}
document-newer = { $name ->
    [progress] Your progress in { $file } is from a newer version of the game, and is left as it is. New progress will not be saved.
   *[settings] The settings in { $file } are from a newer version of the game, and are left as they are. The usual settings are in use, and changes will not be saved.
}
document-unsaved = { $name ->
    [progress] Your progress could not be saved ({ $cause }).
   *[settings] The settings could not be saved ({ $cause }). They will last until the game is closed.
}

## The list of keys

key-chord = { $modifier } + { $keys }
key-space = Space
key-escape = Esc, right button
keys-arrows = Move the cursor. In Chapaev: pick a disc, then the angle and power
keys-space = Choose the square. In Chapaev: take aim, flick, or skip a flick
keys-fine = Aim finely
keys-type = Type a move
keys-cancel = Put the piece down, or cancel the aim
keys-undo = Undo, redo, hint, pause
keys-watch = Watch the last flick again, or after a round its best one
keys-orbit = Orbit. Or drag beside the board, or with the right button
keys-zoom = Zoom. Or use the wheel, or two fingers
keys-browse = Step through the moves. In an opened game the arrows do too
keys-view = Turn the board round, view from above, reset the view
keys-new = New game, edit the position, analysis, sound
keys-write = In the study: comment, game details, previous and next game
keys-lines = In the study: promote, replace a move, delete; with Shift, what follows
keys-open = Open a file, paste a game or a position
keys-save = Save or copy the game; with Shift, the position
keys-read = With a screen reader: read the position, the last move, the clocks, the possible moves
keys-tab = Go through the buttons: Enter presses one, and Esc leaves them
keys-scroll = Scroll the moves or the rules
keys-dialogs = This list, the settings

## Tournament play

tournament = Clocks, odds…
tournament-title = Clocks, odds and help
touch-move-short = Touch-move
clock-summary = { $minutes } min + { $seconds } s
clock = Clock
clock-none = None
clock-whole-game = For the game
clock-each-move = 5 min a move
clock-minutes = Minutes
clock-increment = + s a move
clock-each-move-explained = After five minutes “Time” is called, and one more minute is left.
time-called = Time! One more minute for this move.
pause = Pause
turn-looking-back = Looking back
turn-saving = Saving…
back-to-game = Back to the game
resume = Resume
touch-move = Touch-move: a touched piece must move
touch-move-touched = Touch-move: the piece you touched has to move.
touch-move-stands = Touch-move: a move once made stands.

## Endgame tables

tables-none = There are endgame tables only for checkers on 32 squares.
tables-of = { $game }: endgame tables
tables-ready = { $game }: exact endings to { $pieces } pieces
tables-building = { $game }: solving { $pieces } pieces, { $percent }%
tables-build = Solve 6 pieces (slow)
tables-disk-full = The disk is full, so the endgame tables in { $folder } are not finished. Make room, and they will go on from where they stopped.
tables-unwritten = The endgame tables cannot be written to { $folder }: { $cause }.
