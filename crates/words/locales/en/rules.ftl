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
ending-main-road-held = The lone king held the long diagonal for 5 moves.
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
book-not-understood = “{ $text }” is not understood in a list of pieces.
book-no-square = No square follows “{ $text }”.
book-wrong-count = The count { $text } does not agree with its list, which has { $listed }.
book-unclear-turn = It is not clear from “{ $text }” whose turn it is. Write “White to move” or “Black to move”.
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

## Halma

ending-most-men-arrived = { $winner ->
    [white] The moves ran out, and White had more men in the far house.
    [black] The moves ran out, and Black had more men in the far house.
   *[draw] The moves ran out with as many men in each far house.
}
halma-rule-goal = Be the first to fill the opposite house. A man who stays at home counts for the other side, once one of its own has arrived.
halma-rule-limit = After move { $last }, the side with more of its own men in the far house wins.

## Chapaev

chapaev-unreadable = “{ $text }” is not a flick. Write a disc's square, an angle and a speed, like d1 90 20.
chapaev-bad-speed = The speed must be above 0 and at most { $top }.
chapaev-no-disc = The side to move has no disc at “{ $text }”.
chapaev-bad-disc = “{ $text }” is not a disc. Write its letter and its place, like d3.5/0.5.
chapaev-disc-twice = The disc “{ $text }” is given twice.
chapaev-discs-overlap = The disc “{ $text }” overlaps another.
chapaev-disc-on-obstacle = The disc “{ $text }” overlaps a peg or a rail.
chapaev-heavy-missing = The disc “{ $text }” is called heavy, but is not on the board.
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
chapaev-quota-met = A hit, and the turn has taken its share of discs, so it passes.
chapaev-quota = { $left ->
    [1] The next disc ends this turn.
   *[other] This turn ends at { $left } discs.
}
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
chapaev-rule-fair = A turn ends at two discs, and a round’s first turn at one.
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
formation-name = { $name ->
   *[infantry] Infantry
    [cavalry] Cavalry
    [tanks] Tanks
    [artillery] Artillery
    [aircraft] Aircraft
    [fortress] Fortress
    [scouts] Scouts
    [fleet] Fleet
    [parade] Parade
}
opener = Opens
opener-winner = Winner
opener-loser = Loser
opener-turns = In turn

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
