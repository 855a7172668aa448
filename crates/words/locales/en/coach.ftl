## The coach


# An action finishes each of these sentences.

coach-allows = This move lets your opponent { $action }.
coach-ignored = Your opponent was threatening to { $action }, and this move does not stop it.
coach-bad-capture = You take { $taken }, but then your opponent can { $action }.
coach-missed = Here you could { $action }.
coach-you-can = Look: you can { $action }.
coach-found = Well played! You found a way to { $action }.
coach-defended = Well played! Your opponent was threatening to { $action }, and you saw it.

coach-only-move = Well played! This was the only good move here.
coach-loses-game = After this move your opponent can win the game.
coach-win-slips = You could have won the game from here, and this move makes that much harder.
coach-worse = Nothing is lost yet, but I think that another move was much better.
coach-went-home = After the limit, a piece may not go back into its own house.
coach-lent-ladder = This move builds a ladder for your opponent.
coach-could-build = Here you could build a ladder for your next move.
coach-could-hinder = Here you could leave your opponent a shorter jump.
coach-rear-first = Here it was better to move a piece from further back.
coach-could-go-further = Here another move went further.
coach-could-be-quicker = Here there was a quicker way.
coach-moves-lost = { $count ->
    [one] That costs you about one move.
   *[other] That costs you about { $count } moves.
}

## Actions

idea-action = { $idea ->
    [hanging-man] take a piece for nothing
    [threat] make a threat that cannot be stopped, and { $gain }
    [exchange] swap pieces and { $gain }
    [gaps] jump { $most } in one move
    [attack] attack and { $gain }
    [fork] step between two pieces and take one of them
    [two-for-one] give { $given } and take { $taken }
    [breakthrough] give { $given } and get a king
    [sacrifice] give pieces away to get a king
    [free-move] wait for a capture, hit back and { $gain }
    [deflection] pull a defender away and { $gain }
    [decoy] lure a piece into a trap and { $gain }
    [crowning-in-capture] jump into the far row, and go on jumping as a king
    [king-catch] catch a man as soon as it becomes a king
    [block] shut the last pieces in, and win the game
    [turkish-strike] make a king jump until it is stuck, and then take it
    [opposition] stand in the way of the last man, and win
    [cut-off] guard a diagonal with a king, and catch a man that crosses it
    [standstill] leave a king with no safe square, and take it
    [loop] give a king something to take, and catch it where it lands
    [crossroads] catch a man on whichever square it becomes a king
    [self-block] make a king be shut in by its own man, and { $gain }
    [petrov] trap the last king with a triangle of three
    [bind] leave no safe move to make, and { $gain }
   *[gain] { $gain }
}
corners-action = { $idea ->
    [long-jump] make a long jump
    [ladder] climb a ladder of { $jumps }
    [borrowed-ladder] use your opponent’s pieces to make { $jumps }
    [straggler] bring your last piece on, before it is left alone
    [blocking] block your opponent’s long chain of jumps
    [leaving-home] get a piece out of your house before the limit
   *[fill-from-back] fill the back of the house first
}
gain-pieces = win { $pieces }
gain-game = win the game
gain-king = get a king
gain-enemy-king = win a king

# These three are objects of a verb.

pieces-counted = { $count ->
    [1] one piece
    [2] two pieces
    [3] three pieces
    [4] four pieces
   *[other] { $count } pieces
}
number-in-words = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
   *[other] { $count }
}
jumps-counted = { $count ->
    [one] one jump
   *[other] { $count } jumps
}

## The moments of a game

coach = Coach
coach-moments = Ask the coach
coach-thinking = The coach is looking at your game…
coach-show-me = Show me
coach-whole-review = Graph and lines
moment-retry = { $side ->
    [white] On move { $number } you played the red arrow, with White. Can you find a better move?
   *[black] On move { $number } you played the red arrow, with Black. Can you find a better move?
}
moment-improved = Yes, that is better!
moment-none = I found nothing to go over in this game.

## Ideas

idea-name = { $idea ->
    [hanging-man] A free piece
    [threat] Threats
    [exchange] The exchange
    [gaps] Gaps
    [attack] The attack
    [fork] The fork
    [two-for-one] Two for one
    [breakthrough] The breakthrough
    [free-move] The free move
    [deflection] Deflection
    [decoy] The decoy
    [crowning-in-capture] A king in mid-jump
    [king-catch] Catching a king
    [block] The block
    [turkish-strike] The Turkish strike
    [opposition] The opposition
    [cut-off] Cutting off
    [standstill] The standstill
    [loop] The loop
    [crossroads] The crossroads
    [self-block] The self-block
    [petrov] Petrov’s triangle
    [centre] The centre
    [column] The column
    [golden-man] The golden man
    [backward-man] The backward man
    [stake] The stake
    [poke] The poke
    [bind] The bind
    [development] Development
    [named-opening] Named openings
    [opening-trap] Opening traps
    [long-jump] The long jump
    [ladder] The ladder
    [borrowed-ladder] A borrowed ladder
    [straggler] The straggler
    [blocking] Blocking
    [leaving-home] Leaving home
   *[fill-from-back] Filling from the back
}
idea-tip = { $idea ->
    [hanging-man] Capture so that your own piece cannot be taken back.
    [threat] Your opponent is threatening something. What would they play next?
    [exchange] Look for a way to give one piece and take one back.
    [gaps] Look for enemy pieces with empty squares between them.
    [attack] Attack a piece that has no way to be safe.
    [fork] Look for a square between two enemy pieces.
    [two-for-one] Give one piece away, so that you can take two.
    [breakthrough] Give a piece away to get a king.
    [free-move] Your opponent is about to capture. Let them, and get ready for it.
    [deflection] One enemy piece is in your way. Give it something to take.
    [decoy] Feed one enemy piece until it stands where you want it.
    [crowning-in-capture] Look for a jump that reaches the far row and goes on.
    [king-catch] Let a man become a king where you can catch it.
    [block] Leave the other side with no move at all.
    [turkish-strike] Make the enemy king jump until a piece that it has jumped stops it.
    [opposition] Stand in the way, so that the last man cannot get past.
    [cut-off] Put your king on a diagonal that the enemy has to cross.
    [standstill] Face the enemy king, so that any move of it loses it.
    [loop] Offer the king a piece, with another of yours waiting behind.
    [crossroads] The man can be crowned on two squares. Be ready for both.
    [self-block] Leave the enemy one safe move, which shuts their own king in.
    [petrov] Build the triangle, and then set a trap for the king.
    [centre] Bring a man into the middle of the board.
    [column] Line three men up on one diagonal.
    [golden-man] Bring a man off your back row, but leave the one in its middle.
    [backward-man] One man has been left behind at the edge. Bring it out.
    [stake] Plant a man in the enemy’s half, with a friend behind it.
    [poke] An enemy man has run ahead with no help. Attack it.
    [bind] Find the quiet move after which every reply loses a piece.
    [development] Bring a man nearer to the middle.
    [named-opening] Follow a well-known opening.
    [opening-trap] The last move looked natural, but it allows a shot.
    [long-jump] Look for a piece to jump from far away.
    [ladder] Look for three jumps or more in a row.
    [borrowed-ladder] Your opponent’s pieces can be jumped too.
    [straggler] Move your last piece while it still has something to jump.
    [blocking] Stand in the way of your opponent’s longest chain.
    [leaving-home] The limit is near. Get a piece out of your house.
   *[fill-from-back] Fill the far corner first, and leave the door open.
}

## What the coach thinks, but cannot prove

coach-may-allow = I think that this move lets your opponent { $action }. Watch how it could go.
coach-may-lose = I think that this move ends in your losing { $pieces }. Watch how it could go.
coach-may-have-missed = I think that here you could { $action }. Watch how it could go.
coach-better-plan = I think it was better to { $action }.
coach-allows-plan = This move lets your opponent { $action }. I think that another was better.
idea-plan = { $idea ->
    [exchange] swap pieces
    [threat] make a threat
    [poke] attack a man that has run ahead alone
    [stake] plant a man in the other half, with a friend behind it
    [backward-man] bring out the man that is left behind
    [golden-man] bring out another man from the back row, and keep the middle one
    [centre] take the middle of the board
    [column] line three men up, so that they guard each other
   *[development] bring a man towards the middle
}
coach-weakness = { $idea ->
    [poke] This leaves a man far ahead with no help. I think that it is in danger there.
    [golden-man] This moves the best guard of your back row. I think that it is too soon.
    [centre] This gives your opponent the middle of the board. I think that you needed it.
   *[backward-man] This puts a man away at the edge. I think that it can do little there.
}
