## Checkers

lesson-man = The man
lesson-man-1 = An ordinary piece is called a man. It steps one square forward, on a slant. Move it!
lesson-man-2 = A man captures by jumping over an enemy piece to the empty square behind. Jump!
lesson-man-2-done = The piece you jumped leaves the board.
lesson-man-3 = Do not step where you can be jumped. Find the safe move.
lesson-man-3-wrong = There the black man jumps over yours.

lesson-king = The king
lesson-king-1 = A man that reaches the far row becomes a king. Take the last step.
lesson-king-1-done = A king is two discs, one on the other.
lesson-king-2 = A king slides as far as it likes, forwards or back. Fly to the far corner!
lesson-king-2-wrong = It can go further: all the way to h8.
lesson-king-3 = A king captures from far away, and lands on any empty square behind. Capture!

lesson-backwards = Capturing backwards
lesson-backwards-1 = Give your king away! Put it on c3, where Black has to jump it backwards.
lesson-backwards-1-wrong = From there the black man on d2 cannot take it. Try c3.
lesson-backwards-2 = Now your man can jump three pieces in one move, the last of them backwards.
lesson-backwards-2-done = One given, three taken.

lesson-choice = The capturer chooses
lesson-choice-1 = Offer a man on f4. Black will choose how to take it.
lesson-choice-1-wrong = That offers nothing. Play g3 to f4.
lesson-choice-2 = Now you choose. Jump to f6, and then go on to d8 or to d4.
lesson-choice-2-done = Either way was allowed, but you had to jump on to the end.

lesson-king-capture = A king’s capture
lesson-king-capture-1 = A king must land where it can capture again. Take five pieces with the king on f8, and finish on a1.
lesson-king-capture-1-wrong = There the black king would take yours. In the corner, on a1, nothing can jump it.
lesson-king-capture-1-done = After its last jump a king stops where it likes.

lesson-compulsory = Capture is compulsory
lesson-compulsory-1 = Whoever can capture, must. Play f2 to e3, and the black king has no choice.
lesson-compulsory-1-wrong = That forces nothing. Put the man from f2 in the king’s way, on e3.
lesson-compulsory-2 = You have twelve captures, and any is allowed. Find one that takes four pieces, touching each landing in turn.
lesson-compulsory-2-wrong = That is allowed, but it takes fewer. Try the king by way of a5, d8 and f6.
lesson-compulsory-2-done = Two of the twelve go from e1 to h8, so those are written with every landing.

lesson-king-waits = A new king waits
lesson-king-waits-1 = Step to d8 and become a king. It could capture from there, but a quiet move ends your turn.
lesson-king-waits-1-wrong = That is a king too, but for this lesson go to d8.
lesson-king-waits-2 = Black has had its move, and made a king too. Now you capture.
lesson-king-waits-3 = It is a trap, and you must capture again. Stop on c3, and watch.
lesson-king-waits-3-wrong = On d2 the king is taken as well. Stop on c3 to see how.
lesson-king-waits-3-done = The move that your king had to wait won Black the game.

lesson-king-goes-on = Crowned in a capture
lesson-king-goes-on-1 = Give a man on f4, to open a road for the other.
lesson-king-goes-on-1-wrong = Black need not capture after that. Play g3 to f4.
lesson-king-goes-on-2 = A man that touches the far row in a capture goes on at once as a king. Take all four!
lesson-king-goes-on-2-done = It was crowned on d8, and did not wait.

lesson-turkish-strike-1 = Jumped pieces stay until the move is over. Capture with the king, and see where it has to stop.
lesson-turkish-strike-2 = It could not jump d4, because c3 was still in the way. Now play for Black, and take the king.
lesson-turkish-strike-2-done = That is the Turkish strike.

lesson-not-twice = No piece is jumped twice
lesson-not-twice-1 = Take three pieces with the king. It then has to stop, as it may not jump d4 again.
lesson-not-twice-1-done = The jumped man on d4 shielded f2, and the king was caught.

lesson-crossing = Crossing a square twice
lesson-crossing-1 = An empty square may be crossed as often as you like. Take five pieces: the king passes b4 twice.
lesson-crossing-1-done = A fine trip, but Black’s last man was waiting at its end.

lesson-take-all = Winning by taking everything
lesson-take-all-1 = You win when the other side has no pieces. Begin by giving one, on f4.
lesson-take-all-1-wrong = That sets nothing up. Play g3 to f4, so that Black must jump.
lesson-take-all-2 = Now take all five in one move.
lesson-take-all-2-wrong = That leaves three. From f4, go on to h6.
lesson-take-all-2-done = Black has nothing left. You win!

lesson-block = Winning by blocking
lesson-block-1 = You also win when the other side cannot move. Lure the king into the corner: play b2 to c3.
lesson-block-1-wrong = The king is still free. Offer it the man on c3.
lesson-block-2 = Give one more, on b4, to bring the black man to c3.
lesson-block-2-wrong = Then the king flies out. Play a3 to b4.
lesson-block-3 = Shut the door on b2.
lesson-block-3-wrong = The door is b2, next to the king.
lesson-block-4 = Take the last man.
lesson-block-4-done = The king cannot jump two pieces at once, so Black has no move. You win!

lesson-draws = Draws
lesson-draws-1 = The same position for the third time is a draw. This one has been seen twice: bring the king back to c1.
lesson-draws-1-wrong = That is a new position. The king came from c1.
lesson-draws-1-done = A draw by repetition.
lesson-draws-2 = Even three kings cannot catch one that holds the main road. Get onto it!
lesson-draws-2-wrong = That square is off the main road, and there the king can be caught.
lesson-draws-2-done = Five moves on the main road, and it is a draw.
lesson-draws-3 = It is also a draw after 15 moves by kings alone, or when both players agree. The panel warns when a draw is near.

lesson-board = The board
lesson-board-1 = Checkers is played on the dark squares. Touch the dark corner nearest to you: it is called a1.
lesson-board-1-wrong = Look at the near left corner.
lesson-board-2 = A square’s name is its letter and its number. Find e5.
lesson-board-2-wrong = Find the letter e at the edge, and go up to row 5.
lesson-board-3 = Now find c7 and h4.
lesson-board-3-wrong = First the letter, then the number.
lesson-board-4 = Rows 1 and 8 are the king rows, and columns a and h are the edges. Touch the four dark squares of the far king row.
lesson-board-4-wrong = You need the dark squares of row 8.
lesson-board-5 = A move is written as from and to. Play c3-d4: touch the piece, then the square.
lesson-board-5-wrong = That is another move. Take the piece on c3 and put it on d4.
lesson-board-5-done = In short, that move is cd4. A capture has a colon, like a3:c5.

lesson-diagonals = The named diagonals
lesson-diagonals-1 = The longest diagonal is the main road. Touch all eight of its squares.
lesson-diagonals-1-wrong = The main road runs from a1 to h8.
lesson-diagonals-2 = These two side by side are the doubles. Touch their four ends.
lesson-diagonals-2-wrong = The doubles are a7–g1 and b8–h2.
lesson-diagonals-3 = The triples lie on either side of the main road. Touch their four ends.
lesson-diagonals-3-wrong = The triples are a3–f8 and c1–h6.
lesson-diagonals-4 = This ring of four is the cross. Touch its corners.
lesson-diagonals-4-wrong = Its corners are e1, h4, d8 and a5.

lesson-marks = The marks
lesson-marks-1 = Books mark a weak move with “?” and a blunder with “??”. Play the blunder c3-d4?? and see.
lesson-marks-1-wrong = That is too good! This time play c3 to d4.
lesson-marks-1-done = Two men lost for nothing. A doubtful move gets “?!” and an interesting one “!?”.
lesson-marks-2 = A good move gets “!” and a brilliant one “!!”. Earn a “!” here: give one man, and win.
lesson-marks-2-wrong = That earns a “?”: Black gets a king. Offer a man instead.
lesson-marks-3 = After a line, “+” or “X” says that it wins, “=” that it draws, and “#” that it blocks. Now take everything.
lesson-marks-3-done = Take care: some books write “!?” for a doubtful move.

lesson-manners = At a real board
lesson-manners-1 = Colours are drawn by lot for the first game, and swapped after each. White always begins.
lesson-manners-2 = A piece once touched must move, and a move once let go stands. Say you have touched e3: move it.
lesson-manners-2-wrong = You touched e3, so no other piece may move.

lesson-petrov-1 = Three kings that hold the main road catch one. These stand in Petrov’s triangle. Begin with c3-e1, then trap it by giving your own kings away.
lesson-petrov-1-wrong = Keep a king on the main road, unless you have a trap ready.
lesson-petrov-1-done = Caught, against the best defence!
lesson-petrov-2 = Now do it all, within 15 moves. Keep the main road, and build the triangle; the hint shows where.
lesson-petrov-2-wrong = Keep a king on the main road, and waste no moves.

lesson-giveaway = Giveaway
lesson-giveaway-1 = In giveaway the pieces move as before, but whoever is left with none wins. Black has to capture, so offer your last man.
lesson-giveaway-1-wrong = Black cannot take it there.
lesson-giveaway-1-done = You have no pieces left, and so you win!
lesson-giveaway-2 = Now give two away. A piece that has captured can be fed again, so lure Black’s man towards your other one.
lesson-giveaway-2-wrong = That offers nothing.
lesson-giveaway-3 = Feed it the last one.
lesson-giveaway-3-done = Won! Beware: Black will feed you in the same way. Choose Giveaway among the varieties to play it.

## Chapaev

lesson-power = Power
lesson-power-1 = Press on your disc, pull it back towards you, and let go. Make it stop inside the frame.
lesson-power-2 = The further you pull, the further it slides. Now reach the far frame, and do not fall off.

lesson-straight = A straight hit
lesson-straight-1 = Hit a disc right in the middle, and yours stops while the other flies. Knock the near one off, firmly.
lesson-straight-1-wrong = Point the cone at its very middle, and pull well back.
lesson-straight-1-done = A disc off and none of yours lost: in a game you flick again.

lesson-cut = A cut
lesson-cut-1 = A straight hit would knock your own disc off. Hit the black one on its left side, and it goes off to the right.
lesson-cut-1-wrong = Flick the near disc at the black one’s left rim, with about half power.
lesson-cut-1-done = A disc goes away from the point where it is hit.

lesson-double = A double
lesson-double-1 = Two discs side by side can go at once. Flick hard, right between them.
lesson-double-1-wrong = Aim at the gap, so that yours touches both.

lesson-ranks = How ranks advance
lesson-ranks-1 = A round is won by clearing the other side off the board. Knock off the last disc.
lesson-ranks-1-wrong = Hit it firmly, in the middle.
lesson-ranks-2 = For the next round, the winner lines up one rank further forward.
lesson-ranks-3 = Where the ranks meet, the winner pushes the loser back. Black is on its last rank: win this round, and the match is yours.
lesson-ranks-3-wrong = Hit it in the middle.
lesson-ranks-3-done = Black is pushed off the board. You win the match!

## Corners

lesson-step = The step
lesson-step-1 = A piece steps to the next square: forward, back or sideways, but not on a slant. Walk to the green ring in three steps.
lesson-step-1-wrong = Every step has to bring it nearer.

lesson-jump = The symmetric jump
lesson-jump-1 = A piece may jump over a neighbour, yours or not. Nothing is captured. Jump!
lesson-jump-1-wrong = That was a step. Go over the black piece, to d6.
lesson-jump-2 = It may also jump from further off, and lands just as far beyond. Jump over the black piece.
lesson-jump-2-wrong = That was a step. Two squares before it means two beyond: f4.
lesson-jump-3 = Now the longest jump of all.
lesson-jump-3-wrong = Three squares to the black piece, and three beyond it.

lesson-chain = Chains
lesson-chain-1 = After a jump the same piece may jump again, and may turn. Reach the green ring in one move.
lesson-chain-1-wrong = A chain may stop anywhere, but this one can go on: a4, c4, c8.

lesson-ladder = Building a ladder
lesson-ladder-1 = Pieces set in a staircase make a ladder for the rest. One rung is missing: step from d4 to c4.
lesson-ladder-1-wrong = The ladder still has a gap, on c4.
lesson-ladder-2 = Now climb it with the last piece, from a1 to the very top.
lesson-ladder-2-wrong = The piece on a1 can climb all the way to e7.
lesson-ladder-2-done = Ten squares in one move! Always send the hindmost piece up the ladder.

lesson-limit = The 40-move limit
lesson-limit-1 = This is move 40. After it, a side with two pieces still at home loses. Get one out now!
lesson-limit-1-wrong = Two pieces are still at home, so that loses. Move the one on c3 out.
lesson-limit-1-done = Safe! From now on, going back home loses too. The game ends at move 80.

lesson-race = The race
lesson-race-1 = Alone on the board, fill the far house in as few moves as you can. The best known is 18.

lesson-halma = Halma
lesson-halma-1 = Corners comes from Halma: 19 men a side, on 16×16. They step and jump along diagonals too. Jump from c3 over d3 or c4.
lesson-halma-1-wrong = Take the man on c3, and jump to e3 or c5.
lesson-halma-2 = The board is wide, so long chains decide the game. Men of either colour will do: take b2 all the way to l14.
lesson-halma-2-wrong = The man on b2 can jump six times, as far as l14.
lesson-halma-3 = A man who stays at home, like Black's on p16, counts for you. Only m14 is empty: fill it and win.
lesson-halma-3-wrong = The square m14 is still empty. Step there from l13, or jump from k12.
lesson-halma-3-done = The house is full. In Halma that wins at once: Black gets no last move.

## Stages

lesson-stage-rules = The rules
lesson-stage-safety = Staying safe
lesson-stage-shots = Simple shots
lesson-stage-combinations = Combinations
lesson-stage-endings = Kings and endings
lesson-stage-position = Positional play
lesson-stage-openings = Openings
lesson-stage-power = Power
lesson-stage-power-tip = The further a disc is from the edge, the harder you have to flick.
lesson-stage-straight = Straight
lesson-stage-straight-tip = Hit the very middle, and your disc stops where the other stood.
lesson-stage-cut = Cuts
lesson-stage-cut-tip = When the straight way is shut, come at the disc from one side.
lesson-stage-double = Doubles
lesson-stage-double-tip = Touch two discs with one flick, and both can go.
lesson-stage-chain = Chains
lesson-stage-chain-tip = A disc that you hit can knock off the next one.
lesson-stage-safe = Safety
lesson-stage-safe-tip = Before you flick, look where your own discs will go.
lesson-stage-jumping = Steps and jumps
lesson-stage-ladders = Ladders
lesson-stage-racing = Winning the race

## Questions of the first tests

lesson-ask-safe = Make the move after which your man cannot be jumped.
lesson-ask-safe-wrong = There it can be jumped.
lesson-ask-ring = Get to the green ring in one move.
lesson-ask-capture = Capture!
lesson-ask-most = Take as many pieces as you can.
lesson-ask-most-wrong = That is allowed, but another way takes more.
lesson-ask-block = Leave Black with no move.
lesson-ask-block-wrong = Black can still move.
lesson-ask-walk = Get to the green ring in two moves.
lesson-ask-frame = Make the disc stop inside the frame.
lesson-ask-knock = Knock a black disc off, and keep your own.
lesson-ask-double = Knock two black discs off with one flick.

## The ideas of checkers

lesson-hanging-man-show = A piece that can be taken for nothing is a gift. Watch: White jumps, and Black cannot jump back.
lesson-threat-show = Before each move, ask what your opponent wants. Black is about to jump a man, so White gets it out of the way.
lesson-threat-ask = Your turn! Black is threatening something. Find the only safe move.
lesson-exchange-show = One piece for one is an exchange, and nobody loses by it. When you are ahead, it brings the win nearer. Watch.
lesson-gaps-show = Pieces with empty squares between them can all be jumped at once. Watch, and keep your own pieces close together.
lesson-attack-show = Step up to a piece so that you could jump it next. If it cannot run and nobody can help it, it is yours. Watch.
lesson-fork-show = Step between two enemy pieces, and you attack both. Only one of them can run away. Watch.
lesson-two-for-one-show = Whoever can capture, must. So you can give one piece away on purpose, and then take two. Watch.
lesson-breakthrough-show = A king is worth more than a man or two. Give a man to pull the guard aside, and walk in. Watch.
lesson-free-move-show = Black has attacked a man, and will have to take it. So White has one move to spare, and sets a trap with it. Watch.
lesson-deflection-show = One black piece stands just where White wants to land. White gives it something to take, and it has to leave. Watch.
lesson-decoy-show = Feed one enemy piece again and again, and it walks wherever you lead it. Then comes your turn. Watch.
lesson-crowning-in-capture-show = A man that jumps into the far row goes on at once as a king, so it can reach pieces far away. Watch.
lesson-king-catch-show = A new king has to capture too. Let the man through, give the king something to take, and catch it. Watch.
lesson-shut-in = Shutting in
lesson-shut-in-show = You need not take every piece. A side that has no move loses, and a man at the edge is the easiest to shut in. Watch.
lesson-turkish-strike-show = You can set the Turkish strike as a trap: give the king a capture that ends where you can take it. Watch.
lesson-opposition-show = One man each. Stand facing the other with one square between, and it has to step where you can jump it. Watch.
lesson-cut-off-show = A king guards a whole diagonal. Men that have to cross it are taken as they step on it. Watch.
lesson-standstill-show = Two kings face each other on one diagonal. The one that has to move cannot leave it, and is taken. Watch.
lesson-loop-show = Put two pieces on the enemy king’s diagonal. It has to take the first, and wherever it lands the second takes it. Watch.
lesson-crossroads-show = The black man can become a king on either of two squares. White gets a trap ready for each. Watch one of them.
lesson-self-block-show = Black’s king cannot move safely, so the man has to. It takes the king’s last way out. Watch.
lesson-petrov-show = Three kings catch one that is off the main road. They stand in a triangle, and then two are given away. Watch.
lesson-centre-show = The four marked squares are the centre. A man there can go either way, and one at the edge only one way. Watch White take it.
lesson-centre-wrong = That does not give you more men than Black on the four middle squares.
lesson-column-show = Men in a row on one diagonal are a column. The front one can be offered, since the next will take back. Watch.
lesson-column-wrong = That makes no new row of three.
lesson-golden-man-show = The man on e1 guards the most ways to your back row, and can help either wing. Move the others first. Watch.
lesson-golden-man-wrong = Move the other man on the back row, and keep e1 at home.
lesson-backward-man-show = A man left on a1 or h2 takes no part in the game, so you are playing a man short. Bring it out in time. Watch.
lesson-backward-man-wrong = The backward man is still where it was.
lesson-stake-show = A man on c5, with a friend on d4 or e3 to help it, is a stake. It cramps Black’s whole wing. Watch.
lesson-stake-wrong = A stake is a man on c5, with another on d4 or e3.
lesson-poke-show = A man that runs ahead with no help is a poke. Black has one on f4. It can be attacked again and again. Watch.
lesson-poke-wrong = That does not attack the man on f4.
lesson-bind-show = Men that stand well can tie the enemy down. After this quiet move, every move that Black has loses a piece. Watch.
lesson-development-show = At the start, bring your men towards the middle, each with a friend behind it. Do not forget the one on a1. Watch.
lesson-development-ask = Your turn! Bring out the man in the corner.
lesson-development-question = Bring out the man in the corner.
lesson-development-wrong = The man on a1 is still in its corner.
lesson-named-opening-show = The best-known beginnings have names. This is the Old Game, in which both sides fight for the centre.
lesson-named-opening-stake = Black has gone to the edge. Play the Stake: push your centre man on to c5.
lesson-named-opening-poke = Play the Poke: push your man on to c5 at once, before it has any help.
lesson-named-opening-old = Follow the Old Game: back your centre man up from b2.
lesson-named-opening-wrong = That is another opening.
lesson-opening-trap-show = Shots can come in the very first moves. Here Black makes a natural move, and loses a man by it. Watch.

## The ideas of corners

lesson-long-jump-show = The further off a piece stands, the further it carries you, as long as the way is empty. Watch.
lesson-long-jump-ask = Your turn! Reach the green ring in one move, by two long jumps.
lesson-ladder-show = Pieces set like stairs make a ladder. The last piece climbs all of it in one move. Watch.
lesson-borrowed-ladder-show = Your opponent’s pieces make a ladder as good as your own. Take care: yours will do for them too. Watch.
lesson-borrowed-ladder-ask = Your turn! Use both colours to reach the green ring in one move.
lesson-straggler-show = A piece that is left alone has to walk all the way. So move the last one first, while it has friends to jump. Watch.
lesson-straggler-ask = Your turn! Take your last piece as far as it can go.
lesson-straggler-question = Take your last piece as far as it can go.
lesson-straggler-wrong = The last piece can jump both of its neighbours.
lesson-blocking-show = Black is about to climb this ladder. One step onto a landing square spoils it. Watch.
lesson-blocking-ask = Your turn! Black has a long chain ready. Stand in its way.
lesson-blocking-question = Black has a long chain ready. Stand in its way.
lesson-blocking-wrong = Black’s last piece can still climb the ladder.
lesson-limit-show = You may not sit at home to keep the other side out. As move 40 comes near, your pieces have to leave. Watch.
lesson-limit-wrong = Two pieces are still at home, so that loses.
lesson-fill-from-back-show = A house that is filled from the front has no way in. Send pieces to the far corner first. Watch.
lesson-fill-from-back-ask = Your turn! Fill the house in two moves, the far end first.
