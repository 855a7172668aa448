## Sides, turns and results

side = { $side ->
    [white] White
   *[black] Black
}
turn = { $side ->
    [white] White to move
   *[black] Black to move
}
turn-yours = Your move
turn-thinking = Thinking…
turn-round-over = The round is over
turn-paused = Paused
outcome = { $winner ->
    [white] White wins
    [black] Black wins
   *[draw] Draw
}
ending-resignation = { $winner ->
    [white] Black resigned.
   *[black] White resigned.
}
ending-agreement = The players agreed to a draw.
ending-out-of-time = { $winner ->
    [white] Black ran out of time.
   *[black] White ran out of time.
}
ending-no-pieces = { $winner ->
    [white] Black has no pieces left.
   *[black] White has no pieces left.
}
ending-no-moves = { $winner ->
    [white] Black is blocked and has no move.
   *[black] White is blocked and has no move.
}
ending-gave-all = { $winner ->
    [white] White has given every piece away.
   *[black] Black has given every piece away.
}
ending-got-blocked = { $winner ->
    [white] White has no move, and so wins.
   *[black] Black has no move, and so wins.
}
ending-repetition = The same position has come up three times.
ending-only-kings-moved = For { $moves } moves only kings moved, and nothing was captured.
ending-lone-king-escaped = The lone king was not caught in { $moves } moves.
ending-one-piece-each = Each side has only one piece left.
ending-balance-unchanged = Both sides have a king, and nothing was captured or crowned in the moves allowed.
ending-main-road-held = The lone king held the a1–h8 diagonal for 5 moves.
ending-went-home = { $winner ->
    [white] Black went back home after the limit.
   *[black] White went back home after the limit.
}
ending-full-house = { $winner ->
    [white] White filled the far house first.
    [black] Black filled the far house first.
   *[draw] Both sides filled the far house on the same move.
}
ending-stayed-home = { $winner ->
    [white] Black did not leave home in time.
    [black] White did not leave home in time.
   *[draw] Neither side left home in time.
}
ending-last-move = { $winner ->
    [white] The moves ran out, and White had filled more of the far house.
    [black] The moves ran out, and Black had filled more of the far house.
   *[draw] The moves ran out with the houses equally filled.
}
ending-pushed-off = { $winner ->
    [white] Black has been pushed off its last rank.
   *[black] White has been pushed off its last rank.
}
ending-round-won = { $winner ->
    [white] White ended the round with more discs on the board.
   *[black] Black ended the round with more discs on the board.
}
ending-cleared = { $winner ->
    [white] All of Black's discs have been knocked off.
   *[black] All of White's discs have been knocked off.
}

## Refusals in any game

off-board = { $square } is off the board.
light-square = { $square } is a light square, and play is on the dark ones.
dark-square = { $square } is a dark square, and play is on the light ones.
refusal-no-piece = There is no piece on { $square }.
refusal-turn = { $side ->
    [white] That piece is Black's, and it is White's turn.
   *[black] That piece is White's, and it is Black's turn.
}
refusal-occupied = There is already a piece on { $square }.
refusal-blocked-piece = The piece on { $square } has no move.
refusal-ambiguous = That fits several moves: { $moves }. Choose one, landing by landing.
refusal-nothing-fits = No legal move fits “{ $text }”.
refusal-game-over = The game is over.

## Position text

position-no-turn = A position begins with the side to move, as in W:Wc3:Bh8.
position-no-list = { $side ->
    [white] The list of White's pieces, which begins with :W, is missing.
   *[black] The list of Black's pieces, which begins with :B, is missing.
}
book-no-list = { $side ->
    [white] The list of White's pieces is missing.
   *[black] The list of Black's pieces is missing.
}
position-field-twice = The field { $field } is given twice.
position-bad-field = The field “{ $field }” is unknown, or its value is out of range.
position-not-a-square = “{ $text }” is not a square: it has a stray or a missing character.
position-square-twice = The square { $square } is used twice.
position-uncrowned = A man cannot stand on { $square }, its crowning row. Write K{ $square } for a king.

## Checkers

checkers-unreadable = “{ $text }” is not a move. Write it like c3-d4 or a3:c5.
checkers-must-capture = Capturing is compulsory: play from { $squares }.
checkers-must-capture-backwards = Capturing is compulsory, and men capture backwards too: play from { $squares }.
checkers-capture-goes-on = The capture is not over: the same piece must jump again.
checkers-land-to-go-on = A king must land where it can go on capturing.
checkers-move-is-over = The move ends on { $square }.
checkers-take-most = You must take the most pieces, which is { $count }: play from { $squares }.
checkers-take-with-king = You must capture with a king: play from { $squares }.
checkers-take-most-kings = Of equal captures, you must take the most kings: play from { $squares }.
checkers-take-king-first = Of equal captures, you must take a king soonest: play from { $squares }.
checkers-men-capture-forward = In this variety a man does not capture backwards.
checkers-men-spare-kings = In this variety a man cannot capture a king.
checkers-no-turning-back = A piece may not turn straight back between two jumps.
checkers-straight-only = Pieces move only along ranks and files.
checkers-king-steps = In this variety a king moves one square, unless it jumps.
checkers-men-never-go-back = A man never moves backwards.
checkers-diagonals-only = Pieces move only along diagonals.
checkers-way-blocked = A piece stands in the king's way.
checkers-men-go-forward = A man moves only forward, unless it captures.
checkers-one-step = A man moves one square, unless it jumps an enemy piece.
checkers-draw-near = { $moves ->
    [one] Drawn in { $moves } move, unless something changes.
   *[other] Drawn in { $moves } moves, unless something changes.
}
checkers-rule-men = A man steps one square diagonally forward. { $backwards ->
    [0] It captures by jumping forwards.
   *[other] It captures by jumping, forwards or backwards.
}
checkers-rule-captures = Capturing is compulsory. { $priorities ->
    [0] Choose any capture, but play it to its end.
   *[other] Some captures come before others, and each is played to its end.
}
checkers-rule-men-straight = A man steps one square forward or sideways, and captures by jumping in the same ways.
checkers-rule-crowning = { $row ->
    [goes-on] On the far row a man becomes a king, even in mid-capture.
    [passes] A man that ends its move on the far row becomes a king.
   *[stops] On the far row a man becomes a king, and its move ends.
}
checkers-rule-kings = { $fly ->
    [0] A king moves one square and captures, forwards or backwards.
   *[other] A king moves and captures at any distance.
}
checkers-rule-end = A side with no move loses. A third repetition, or a long ending with no progress, is a draw.
checkers-rule-end-giveaway = You win when you have no move: all your pieces are taken, or blocked.

## Corners

corners-unreadable = “{ $text }” is not a move. Write its start and end, like c3-c4.
corners-piece-count = { $side ->
    [white] White's count of pieces is { $has }, and this house needs { $needs }.
   *[black] Black's count of pieces is { $has }, and this house needs { $needs }.
}
corners-no-pass = A side may pass only when it has no move.
corners-not-a-chain = Every leg of a chain must be a jump.
corners-back-to-start = A move may not end where it began.
corners-no-more-copies = Black has copied White's position { $count } times, and may not do so again.
corners-no-diagonals = Pieces move along ranks and files, not diagonals.
corners-no-symmetric-way = No step or chain leads from { $from } to { $to }. A jump lands as far beyond one piece as it started before it.
corners-no-short-way = No step or chain leads from { $from } to { $to }. A jump goes over a neighbour, to the empty square behind it.
corners-passed = { $side ->
    [white] White had no move, and passed.
   *[black] Black had no move, and passed.
}
corners-move = Move { $number }.
corners-countdown = { $left ->
    [one] Move { $number }: the last one for leaving home.
   *[other] Move { $number }: { $left } moves left to leave home.
}
corners-overtime = Move { $number } of { $last }. Going back home now loses.
corners-held = { $side ->
    [white] Black still holds { $count } of White's goal squares, which count for White.
   *[black] White still holds { $count } of Black's goal squares, which count for Black.
}
corners-rule-goal = Be the first to fill the opposite house with your pieces. Nothing is captured.
corners-rule-step = { $diagonals ->
    [0] Step to the next square along a rank or file, or make a chain of jumps.
   *[other] Step to any neighbouring square, diagonals included, or make a chain of jumps.
}
corners-rule-symmetric = A jump passes over one piece of either colour, and lands as far beyond it as it started before it.
corners-rule-short = A jump passes over a neighbour of either colour, to the empty square behind it.
corners-rule-limit = { $spare ->
    [0] After move { $limit }, you lose if any piece is at home or goes back there. The game ends at move { $last }.
   *[other] After move { $limit }, you lose if two pieces are at home or one goes back there. The game ends at move { $last }.
}
corners-rule-no-limit = There is no limit, but after move 40 a piece left at home counts for the other side.
ask-go-home = This move goes back home after the limit, and loses the game.
play-anyway = Play it anyway
pass = pass

## Chapaev

chapaev-unreadable = “{ $text }” is not a flick. Write a disc's square, an angle and a speed, like d1 90 20.
chapaev-bad-speed = The speed must be above 0 and at most { $top }.
chapaev-no-disc = The side to move has no disc at “{ $text }”.
chapaev-bad-disc = “{ $text }” is not a disc. Write its letter and its place, like d3.5/0.5.
chapaev-disc-twice = The disc “{ $text }” is given twice.
chapaev-discs-overlap = The disc “{ $text }” overlaps another.
chapaev-how-to-flick = Press on one of your discs, pull back, and let go.
chapaev-opens = { $side ->
    [white] White opens the round.
   *[black] Black opens the round.
}
chapaev-flicks-again = { $side ->
    [white] White knocked a disc off and lost none, so flicks again.
   *[black] Black knocked a disc off and lost none, so flicks again.
}
chapaev-missed = { $side ->
    [white] White knocked nothing off, so the turn passes.
   *[black] Black knocked nothing off, so the turn passes.
}
chapaev-lost-own = { $side ->
    [white] White lost a disc of its own, so the turn passes.
   *[black] Black lost a disc of its own, so the turn passes.
}
chapaev-neighbouring = A hit, but on neighbouring ranks the turn always passes.
chapaev-alternating = A hit, but in this match the sides take one flick each.
chapaev-cleared = { $winner ->
    [white] White wins the round, and moves a rank forward.
    [black] Black wins the round, and moves a rank forward.
   *[draw] No discs are left. The round is played again, and the other side opens.
}
chapaev-counted = { $winner ->
    [white] Nothing fell in { $limit } flicks. White has more discs, and wins the round.
    [black] Nothing fell in { $limit } flicks. Black has more discs, and wins the round.
   *[draw] Nothing fell in { $limit } flicks, and the sides are equal. The round is played again.
}
chapaev-quiet = { $left ->
    [one] The discs are counted after { $left } more miss.
   *[other] The discs are counted after { $left } more misses.
}
chapaev-rule-again = Flick again if an enemy disc fell and none of yours did. From neighbouring ranks the turn always passes.
chapaev-rule-alternate = The sides take one flick each, hit or miss.
chapaev-rule-round = A side with no discs loses the round. After { $limit } flicks with nothing falling, the side with more discs wins it.
chapaev-rule-match = The round's winner moves a rank forward, pushing the loser back. A side pushed off the board loses the match.
chapaev-rule-one-round = One round decides the match.
chapaev-rule-winner-opens = The winner opens the next round.
chapaev-rule-loser-opens = The loser opens the next round.
chapaev-rule-turns = The sides open the rounds in turn.
chapaev-wrong-way = Pull the disc back, away from where it should go, as the hand shows.
chapaev-double = { $count ->
    [2] Double!
   *[other] { $count } at once!
}
chapaev-round-over = { $winner ->
    [white] White wins the round
    [black] Black wins the round
   *[draw] The round is drawn
}
round-numbered = Round { $number }
next-round = Next round
flick-missed = missed
flick-hit = knocked off { $taken }
flick-lost = lost { $lost } of its own
flick-hit-and-lost = knocked off { $taken }, lost { $lost }
list-flicks = { $count ->
    [one] { $count } flick
   *[other] { $count } flicks
}
opener = Opens
opener-winner = Winner
opener-loser = Loser
opener-turns = In turn
formation-infantry = Infantry
formation-cavalry = Cavalry
formation-tanks = Tanks
formation-parade = Parade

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
level-tile = { $level } { $name }
easy-short = Easy game
opponents-who = Or choose who to play:
opponents = Opponents
options = Options…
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
alternate = One flick each, hit or miss
steady-explained = A steady hand flicks exactly where it aims. Who has one?
steady-neither = Neither
steady-both = Both
number = { $number }
percent = { $number }%
verbatim = { $text }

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
draw-declined = The computer declines the draw.
play-on = Play on
close = Close

## Settings

language = Language
language-system = As the system
language-own-name = English
language-english = English
language-russian = Русский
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
keys-watch = Watch the last flick again
keys-orbit = Orbit. Or drag beside the board, or with the right button
keys-zoom = Zoom. Or use the wheel, or two fingers
keys-browse = Step through the moves. In an opened game the arrows do too
keys-view = Turn the board round, view from above, reset the view
keys-new = New game, edit the position, analysis, sound
keys-write = In the study: comment, game details, previous and next game
keys-lines = In the study: promote, replace a move, delete; with Shift, what follows
keys-open = Open a file, paste a game or a position
keys-save = Save or copy the game; with Shift, the position
keys-tab = Go through the buttons: Enter presses one, and Esc leaves them
keys-scroll = Scroll the moves or the rules
keys-dialogs = This list, the settings

## Game files

file-unreadable = The file cannot be read: { $cause }.
file-too-large = The file is larger than the limit of 1 GB. Split it into smaller ones.
file-not-text = This is not a text file. If it is an archive, unpack it first. A backup is restored from the settings.
file-no-games = There are no games here.
fault-in-game = Game { $game }, line { $line }: { $cause }
fault-in-move = Game { $game }, line { $line }, move { $number } ({ $text }): { $cause }
pdn-stray = “{ $text }” is not a move.
pdn-stray-bracket = A bracket closes a variation that was never opened.
pdn-unclosed-variation = A variation is never closed.
pdn-unclosed-comment = A comment is never closed, or is longer than 1 MB.
pdn-unknown-game = The game “{ $text }” is not played here.
pdn-unknown-option = The option “{ $text }” is unknown.
pdn-bad-rest = “{ $text }” does not say where the discs stopped.
pdn-rest-overlaps = The flick leaves one disc on another.
pdn-misnumbered = The move numbers stop agreeing with the moves: the text goes on with “{ $written }”, where { $side ->
    [white] White's
   *[black] Black's
} move { $due } is due.
pdn-too-long = The game is longer than the limit of { $most } plies.
pdn-too-deep = The variations go deeper than the limit of { $most }.
pdn-too-large = The game is past the limits: { $plies } plies, variations { $depth } deep, and in all { $words } words or { $megabytes } MB.
pdn-newer = The game was saved by a newer version of Shashki.
save-cut-short = It breaks off before its end.
save-bad-tag = Its tag { $name } is missing or wrong.
save-damaged = The saved game { $file } is damaged, and is left as it is. { $cause }
save-newer = The saved game { $file } is from a newer version of Shashki, and is left as it is.
save-failed = The game could not be saved ({ $cause }). You can play on, and each move will try again.
save-no-room = The game could not be saved: the storage is full. Back up in the settings, and delete some of My games.
job-failed = Something that the game was doing has stopped after an error ({ $cause }).
continue = Continue
my-games = My games
open-file = Open a file…
file = File
tag-name = { $name ->
    [TimeControl] Time control
   *[other] { $name }
}
tag = { $name }: { $value }
save-game = Save game…
copy-game = Copy game
save-position = Save position…
copy-position = Copy position
paste = Paste
pasted-text = Pasted text
copied-game = The game is on the clipboard.
copied-position = The position is on the clipboard.
file-written = Saved as { $file }.
file-downloaded = { $file } has gone to your downloads.
page-no-storage = This browser lets the game keep nothing, so games and progress will be lost when the page is closed. You can still play.
page-no-paste = The browser has not let the game read the clipboard. Press Ctrl+V, or paste into a text field.
page-no-engine = The computer opponent could not be loaded. The game will keep trying.
page-search-failed = The computer has stopped thinking after an error. Reload the page: the game is saved.
page-file-too-large = A browser opens files of up to { $megabytes } MB. The desktop game opens larger ones.
page-file-unreadable = The browser could not read that file.
file-unwritten = { $file } could not be written. { $cause }
file-added = Added to { $file }.
file-not-ordinary = It is not an ordinary file.
file-unclosed = A game in it breaks off, and would run into the next. Save to a new file instead.
file-changed = Another program has changed it since it was opened, so it is left alone. Open it again. A game that you edited is kept in My games.
file-lacks-letter = { $file } is read as { $encoding }, which has no “{ $letter }”, so it is left as it is. A copy with your change can be saved in UTF-8, which has every letter. If the names in the file look wrong, choose its encoding first.
file-protected = { $file } is write-protected, so it is left as it is. You can save to another file.
file-save-copy = Save a copy…
file-copy-same = The copy needs a name of its own, so that the original stays as it is.
file-added-by-guess = Added to { $file }, in the encoding { $name }. That is a guess: open the file to choose another.
file-own-notes = These are your notes on it, from My games.
file-old-not-kept = The game that would leave it could not be kept among the deleted ones ({ $cause }).
file-undo = Undo the change to the file
file-undone = { $file } is as it was before.
file-add-game = Add to { $file }
file-replace-game = Save in { $file }
file-delete-game = Delete game { $number } from { $file }? My games keeps it among the deleted ones for { $days } days.
delete = Delete
file-exists = { $games ->
    [0] { $file } exists already, and holds something other than games.
    [one] { $file } holds { $games } game already.
   *[other] { $file } holds { $games } games already.
}
file-add = Add to the file
file-replace = Replace the file
file-choosing = Choose a file in the other window.
file-refused = { $name }: { $cause }
variety-guessed = With no GameType given, it is read as { $name }.
variety-guessed-alone = It is read as { $name }. The File tab can change that.
encoding-guessed = The encoding is guessed to be { $name }.
encoding-guessed-refused = The encoding is guessed to be { $name }. If that is wrong, save the file as UTF-8.
encoding-guessed-alone = The encoding is guessed to be { $name }. The File tab can change that.
encoding-change = Change…
reading-open = Variety and encoding…
reading-title = How to read it
reading-variety = The variety of checkers.
reading-automatic = Automatic
reading-encoding = The text is read as { $name }. If names look wrong, choose another encoding.
encoding-name = { $languages ->
    [cyrillic] Cyrillic, { $name }
    [dos] Cyrillic, DOS
    [western] Western, { $name }
    [central] Czech, Polish, { $name }
    [turkish] Turkish, { $name }
    [baltic] Baltic, { $name }
   *[any] { $name }
}
path-asked = This system has no file dialog, so type the file's path.
path-open = Open
path-save = Save
both = { $first }{ "\u000A\u000A" }{ $second }
side-by-side = { $first } { $second }

## Lists of games and moves

search = Player or event
game-list = Games
list-loading = Reading… { $count } so far.
list-count = { $count ->
    [one] { $count } game.
   *[other] { $count } games.
}
list-found = Found { $shown } of { $count }.
list-filters = Filters and tools
list-any-colour = Any colour
list-colour = { $side ->
    [white] As White
   *[black] As Black
}
list-any-result = Any result
list-result = { $winner ->
    [white] White won
    [black] Black won
   *[draw] Drawn
}
list-years = Years
list-number = No.
list-length = Length
list-position = Only games through the chosen position  ×
list-score = { $name }: { $points }. { $results }
tally-points = { $points } of { $games }
list-sheet = Hand-out as PDF…
list-solve = Solve as puzzles
list-choose = Click a game to preview it, and again to open it.
list-delete = Delete…
list-none-saved = No games here yet. Each is saved as you play it.
list-total = { $name } against the computer: { $results }
list-by-level = By level…
tally-results = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}, { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
}, { $losses ->
    [one] { $losses } loss
   *[other] { $losses } losses
}
person-numbered = Player { $number }
people-who = Who is playing?
people-add = + New
people-name = Type a name
people-stars = Lesson stars: { $stars } of { $count }
people-no-games = No game of this kind has been finished yet.
people-done = Done
list-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
list-set-up = A new position is set up
no-result = Not finished
browse-start = To the start
browse-back = One move back
browse-forward = One move forward
browse-end = To the end
short-notation = Short
opening-named = Opening: { $name }
play-from-here = Play from here

## The editor

set-up = Set up…
edit-position = Edit the position
study = Study
brush-man = { $side ->
    [white] White piece
   *[black] Black piece
}
brush-king = { $side ->
    [white] White king
   *[black] Black king
}
brush-none = Remove
editor-clear = Clear
editor-reset = Reset
editor-text = FEN, or White: K e1, c3; Black: h6
editor-help = Click squares, or type or paste a position above, as FEN or as a book lists it.
editor-no-pieces = { $side ->
    [white] White has no pieces.
   *[black] Black has no pieces.
}
editor-too-many = { $side ->
    [white] White
   *[black] Black
} has { $has } pieces, and a side has at most { $most }.
editor-over = The game would be over already. { $cause }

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

## Varieties of checkers

variety-name = { $variety ->
    [english] English
    [brazilian] Brazilian
    [pool] Pool
    [italian] Italian
    [spanish] Spanish
    [portuguese] Portuguese
    [czech] Czech
    [turkish] Turkish
    [international] International
    [canadian] Canadian
    [giveaway] Giveaway
   *[russian] Russian
}
variety-in-full = { $variety ->
    [english] English
    [brazilian] Brazilian
    [pool] Pool
    [italian] Italian
    [spanish] Spanish
    [portuguese] Portuguese
    [czech] Czech
    [turkish] Turkish
    [international] International
    [canadian] Canadian
    [giveaway] Giveaway
   *[russian] Russian
} checkers
variety-differences = { $variety ->
    [english] Also called American. Black moves first. Men capture only forwards, a king moves one square, and crowning ends the move. Drawn after 40 moves of kings alone.
    [brazilian] You must take the most pieces. A man that passes the far row in a capture stays a man, unless the move ends there.
    [pool] Black moves first. A man that passes the far row in a capture stays a man. Three kings have 13 moves to catch one, and 30 moves of kings alone draw.
    [italian] Men capture only forwards, and never a king. A king moves one square. Take the most pieces; then with a king; then the most kings; then a king soonest.
    [spanish] Play is on the light squares. Men capture only forwards, and crowning ends the move. Take the most pieces, and then the most kings. Drawn after 20 moves of kings alone.
    [portuguese] The dark corner is at your right. Men capture only forwards, and crowning ends the move. Take the most pieces, and then the most kings. Drawn after 20 moves of kings alone.
    [czech] Men capture only forwards, and crowning ends the move. If a king can capture, it must, before any man. Drawn after 15 moves of kings alone.
    [turkish] Play is on all squares, along ranks and files. Men go forwards and sideways. Take the most pieces; each leaves at once, and you may not turn straight back. One piece each is a draw.
    [international] A 10×10 board, with 20 men a side. You must take the most pieces. A man that passes the far row in a capture stays a man. Drawn after 25 moves of kings alone.
    [canadian] A 12×12 board, with 30 men a side. You must take the most pieces. A man that passes the far row in a capture stays a man. Drawn after 25 moves of kings alone.
    [giveaway] The moves of Russian checkers, with the goal reversed: give all your pieces away, or get them blocked. Drawn after 15 moves of kings alone.
   *[russian] Men capture backwards, kings fly, and any capture may be chosen. A man that touches the far row in a capture goes on as a king.
}

## Lessons and puzzles

try-other-square = That is { $square }.
try-other-move = That is a legal move, but not the one wanted here.
try-not-there = { $moves ->
    [one] That move does not get there.
   *[other] That did not get there in { $moves } moves.
}
try-escapes = Then the king slips away by { $reply }.
try-too-slow = The moves ran out. Begin again.
try-flew-off = Your own disc flew off.
try-too-soft = Too soft: pull back further.
try-too-hard = Too hard: pull back less.
try-wide = The power was right, but the disc went wide.
try-only-one = Only one disc fell.
try-stayed-on = A hit, but the disc stayed on the board.
try-missed = Your disc did not touch the other.
try-loses = That even loses, to { $reply }.
try-does-not-win = That does not win: Black holds with { $reply }.
puzzle-task = White plays and wins. Find the combination.
theme = { $theme ->
    [quiet-move] a quiet move
    [sacrifice] a sacrifice
    [turkish-strike] the Turkish strike
    [crowning-in-capture] crowning in mid-capture
    [block] a block
   *[breakthrough] a run to the king row
}
warn-of-losses = Warn before a checkers move that loses a piece for nothing
odds-explained = Odds at checkers: how many men each side starts without.
ask-give-away = After that move comes { $reply }, and you lose a piece for nothing.
think-again = Think again
listed = { $first }, { $second }
alternatives = { $others }, { $last }
lessons = Lessons
lessons-begin = Begin the next lesson
lessons-play = All done! Play a game
lesson-place = Step { $place } of { $count }
lesson-right = Well done!
lesson-again = Begin again
lesson-on = Next
lesson-next = Done! Next lesson
lesson-moves = Moves so far: { $moves }
lesson-off-track = The hint knows one way, and you have left it. Begin again to follow it.
race-finished = Home in { $moves }! Your best is { $own }, and the best known is { $best }.
puzzles = Puzzles
puzzle = Puzzle
puzzle-next = Next puzzle
puzzle-go-on = Right so far. Go on!
puzzle-solved = Solved! White comes out ahead. The idea: { $themes }.
puzzle-rating = Your rating: { $rating }. Solved at the first try: { $solved }.
puzzle-choose = Theme, grade…
puzzle-any-theme = any theme
puzzle-any-grade = Any grade
counted = { $name } ({ $count })
exercise = Exercise
exercise-task = { $turn }. Find the solution.{ $about }
exercise-wrong = The file’s solution has another move here.
exercise-solved = Solved!

## Review and analysis

review = Review
review-begin = Review the game
review-later = A game can be reviewed once it is over.
review-earlier = The marked move before
review-later-mark = The next marked move
review-retry = Try again from here
review-summary = { $count ->
    [0] No move needs a mark.
   *[other] Marked moves: { $count }. Click the graph, or use the arrows.
}
review-good = { $text } was the one good move.
review-dubious = { $text } is doubtful.
review-mistake = { $text } is a mistake.
review-blunder = { $text } is a blunder.
review-better = Better: { $line } ({ $score })
review-punished = Punished by: { $line } ({ $score })
cancel = Cancel
analysis = Analysis
analysis-at-depth = Analysis, depth { $depth }

## Halma

ending-most-men-arrived = { $winner ->
    [white] The moves ran out, and White had more men in the far house.
    [black] The moves ran out, and Black had more men in the far house.
   *[draw] The moves ran out with as many men in each far house.
}
halma-rule-goal = Be the first to fill the opposite house. A man who stays at home counts for the other side, once one of its own has arrived.
halma-rule-limit = After move { $last }, the side with more of its own men in the far house wins.

## Playing a friend on another machine

play-a-friend = Play a friend
online-short = Online
online-friend = Your friend
turn-friend = Your friend’s move
labelled = { $label }: { $value }
formation = Formation
steady = A steady hand
clock-summary-seconds = { $base } s + { $seconds } s
lobby-invite-tab = I invite
lobby-join-tab = I am invited
lobby-invite = Invite
lobby-join = Join
lobby-continue = Continue the game with your friend
lobby-colour = You play
lobby-by-lot = By lot
lobby-hints = Allow hints and analysis
lobby-agree-to-hints = Agree to hints and analysis for both
lobby-no-hints = No hints and no analysis during the game.
lobby-how-to-join = Copy the invitation that your friend has sent you, and paste it here.
lobby-paste = Paste the invitation
lobby-type-here = Or type it: shashki…
lobby-preparing = Making the invitation…
lobby-calling = Calling your friend…
lobby-send = Send this to your friend
lobby-how-to-send = The invitation has been copied. Paste it into any messenger, and keep this screen open. It is for one friend, and holds your network addresses.
lobby-copy = Copy it again
lobby-how-to-send-link = Let your friend scan the code, or send the link by any messenger, and keep this page open. It is for one friend.
lobby-copy-link = Copy the link
lobby-waiting = Waiting for your friend…
lobby-looking = Your friend is reading the invitation…
lobby-invited = A friend invites you to play
lobby-invited-by = { $name } invites you to play
lobby-lots-decide = The colours are drawn by lot.
lobby-you-play = { $side ->
    [white] You play White.
   *[black] You play Black.
}
lobby-own-start = It starts from the position on the board, which is not the usual one.
relay = Relay
relay-public = Public
relay-own = My own
relay-none = None
relay-public-explained = A free relay run by iroh’s makers brings two homes together. It cannot read the game.
relay-none-explained = For two machines on one network. Nobody else is contacted.
relay-url = Its address, such as http://192.168.1.5:3340
saying-hello = Hello!
saying-good-luck = Good luck!
saying-well-played = Well played!
saying-oops = Oops!
saying-thanks = Thank you!
saying-bye = Bye!
online-say = Say something
online-sign-here = Connected
online-sign-away = Not connected
online-connected = Your friend is connected.
online-away = Waiting for your friend to connect again. The game is saved.
online-accept = Accept
online-decline = No, thanks
online-offers-draw = Your friend offers a draw.
online-offers-takeback = Your friend asks to take back a move.
online-offers-rematch = Your friend offers a rematch.
online-offered-draw = You have offered a draw.
online-offered-takeback = You have asked to take back your move.
online-offered-rematch = You have offered a rematch.
online-no-draw = Your friend wants to play on.
online-no-takeback = Your friend wants the move to stand.
online-no-rematch = Your friend does not want a rematch now.
online-claim-in = Your friend has gone, and the clocks are stopped. In { $seconds } s you can claim a win or a draw.
online-can-claim = Your friend has not come back. Wait on, or claim:
online-claim-win = A win
online-claim-draw = A draw
online-claimed = The game was ended by a claim, as the link was lost.
online-strange-rest = Your friend’s flick left the discs far from where they should lie. Both boards go on from your friend’s.
online-local-only = No public relay has answered, so this invitation works only on your own network.
online-stranded = This game can go on only where it was begun. Here you can look through it.
online-retry = Try again
online-declined = Your friend has declined the invitation.
online-withdrawn = This invitation has been withdrawn. Ask for a new one.
online-taken = This invitation already has a guest. Ask for a new one.
online-elsewhere = This game has been opened in another window.
online-update = Your friend has a newer version of Shashki. Update yours to play.
online-friend-must-update = Your friend has an older version of Shashki, and needs to update it.
online-no-invitation = That is not an invitation. One is a long word that begins with “shashki”.
online-mistyped = The invitation is mistyped or cut short. Copy all of it again.
online-no-route = There is no address to play by. Check the network and the choice of relay.
online-host-unreachable = The host cannot be reached. The invitation works only while the host keeps it open.
online-relay-unreachable = The relay { $url } cannot be reached.
online-bad-relay = “{ $url }” is not a relay’s address, which begins with http:// or https://.
online-network = The network cannot be used: { $cause }
online-unsaved = The game has stopped, because it cannot be saved: { $cause }
online-unreadable = The game cannot go on, because { $file } cannot be read: { $cause }
online-nothing-to-resume = No such game with a friend is kept on this machine.
online-not-built = This build cannot play over a network: build it with the 'online' feature.
online-fault-theirs = Your friend’s program sent { $fault }. The game so far is kept.
online-fault-ours = Your friend’s program says that this one sent { $fault }. The game so far is kept.
online-too-large = a message of more than { $kilobytes } KB
online-too-many = too many messages
online-damaged = a damaged message
online-illegal-move = an illegal move
online-broken-seal = a lot or a stray other than the one that it had sealed
online-false-clock = a claim that the clocks do not bear out
online-out-of-step = a record of the game that does not fit the one that is kept

## The study

open-in-study = Open in the study
study-new = New
study-previous = The previous game of the list
study-next = The next game of the list
study-blank = Move the pieces, or press Enter and type a score sheet.
type-sheet = Enter after each move, such as cd4 or ba5! Backspace takes one back, and Esc ends.
study-notes = Notes
study-details = Details
study-explorer = Search
study-print = Print
study-comment = Comment on the move
study-game-comment = Comment on the position
study-date = Date: 1947.05.21
study-promote = Promote
study-substitute = Replace move
study-cut = Cut the rest
study-undo = Undo
study-redo = Redo
explorer-empty = Open a file of games to see which of them reach this position, and what was played next.
explorer-games = Games with this position: { $found } of { $count }
explorer-own-games = Your games with this position: { $found } of { $count }
explorer-score = White’s score
print-diagram = A diagram of this position
print-copy = Copy
print-handout = A hand-out, with what follows as the solutions
print-add = Add position
print-save = Save PDF ({ $count })…
print-clear = Remove all
print-ask-clear = Remove all the positions from the hand-out ({ $count })? The games that they are from stay.
print-unsaved = The hand-out could not be saved ({ $cause }).
print-failed = The page could not be drawn.
copied-diagram = The diagram is on the clipboard.
diagram-impossible = Chapaev has no diagrams.
sheet-solutions = Solutions
sheet-too-long = A hand-out holds at most { $most } diagrams.
sheet-no-diagram = Game { $game } is of Chapaev, which has no diagrams.
sheet-only-pdf = A hand-out is saved as PDF, or as PDN.

## Endgame tables

tables-none = There are endgame tables only for checkers on 32 squares.
tables-of = { $game }: endgame tables
tables-ready = { $game }: exact endings to { $pieces } pieces
tables-building = { $game }: solving { $pieces } pieces, { $percent }%
tables-build = Solve 6 pieces (slow)
tables-disk-full = The disk is full, so the endgame tables in { $folder } are not finished. Make room, and they will go on from where they stopped.
tables-unwritten = The endgame tables cannot be written to { $folder }: { $cause }.

## My games, and deleting

my-games-all = All
my-games-everyone = Everyone
my-games-whose = Whose games?
my-games-of = { $name } ▾
my-games-file = Back to { $file }
my-games-select = Select to delete…
my-games-select-all = Select all
my-games-study = Study
my-games-practice = Practice
when-today = Today, { $time }
when-yesterday = Yesterday, { $time }
when-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
deleted-title = Deleted
deleted-explained = A deleted game counts in no score. It can be brought back for { $days } days, and is then erased.
deleted-just-now = { $count ->
    [one] { $count } game is deleted.
   *[other] { $count } games are deleted.
}
deleted-days-left = { $days ->
    [one] { $days } day left
   *[other] { $days } days left
}
deleted-bring-back = Bring back
deleted-erase-ask = Erase…
deleted-erase = Erase for good
deleted-ask-erase = { $count ->
    [one] Erase this game? It can then not be brought back, except from a backup.
   *[other] Erase these { $count } games? They can then not be brought back, except from a backup.
}
deleted-no-room = There is no room even to keep them as deleted. { $count ->
    [one] Erase this game now? Only a backup could bring it back.
   *[other] Erase these { $count } games now? Only a backup could bring them back.
}
deleted-failed = That could not be done to all of the games ({ $cause }).
people-now = { $name } is playing now.
people-delete = Delete player…
people-deleted = Deleted players
people-ask-delete = Delete { $name }? You can bring them back for { $days } days.{ $games ->
    [0] {""}
    [one] {" "}What becomes of their game? If it is kept, it stays under their name.
   *[other] {" "}What becomes of their { $games } games? If they are kept, they stay under that name.
}
people-keep-games = Keep the games
people-delete-games = Delete the games too

## Backups and storage

backup-make = Back up…
backup-restore = Restore a backup…
backup-done = The backup has { $games ->
    [one] { $games } game
   *[other] { $games } games
} and { $players ->
    [one] { $players } player
   *[other] { $players } players
}.{ $unreadable ->
    [0] {""}
   *[other] {" "}Files that are damaged, or from a newer version, are in its folder “unreadable”: { $unreadable }.
}
backup-no-storage = The game has nowhere to keep things here.
backup-not-zip = It is not a zip archive.
backup-not-ours = It is not a backup of Shashki: it has no backup.toml.
backup-damaged = The backup is damaged: { $cause }
backup-newer = The backup is from a newer version of Shashki. Update the game to restore it.
backup-too-large = It is past the limits of a backup: { $megabytes } MB packed or unpacked, { $files } files, and { $each } MB a file.
backup-leads-outside = The path “{ $path }” leads outside the archive.
backup-wrong-size = its size is not what the archive says.
backup-odd-name = its name, or the number of its player, is not one that the game writes.
restore-working = Restoring…
restore-done = Restored { $games ->
    [one] { $games } game
   *[other] { $games } games
} and { $players ->
    [one] { $players } player
   *[other] { $players } players
} that were not here.{ $advanced ->
    [0] {""}
   *[other] {" "}Games that had gone further in the backup are brought up to date: { $advanced }.
}{ $unreadable ->
    [0] {""}
   *[other] {" "}Files that were unreadable when it was made stay in it: { $unreadable }.
}
restore-refused = Nothing has been restored. { $cause }
restore-failed = The backup could not be restored in full ({ $cause }). Nothing is lost, and it is safe to try again.
storage-full = The storage is full, so nothing new can be saved. Make a backup, and then delete the games that you do not need here. Games that could not be saved are kept while this stays open, and go into the backup.
storage-delete-games = Delete games…
page-may-erase = This browser has not promised to keep your games and stars. It may erase them if it runs short of room, or after a week with no visit.
page-home-screen = They are safer with the game on the home screen: choose Share or the browser’s menu, and then “Add to Home Screen”. A backup keeps them in any case, and can take them there.
page-install = Add to the home screen
