### What only a screen reader says about a game.

spoken-board = Board
spoken-board-help = Press Enter to type a move, or use the arrows and Space. 1 reads the position, 2 the last move, 3 the clocks, and 4 the possible moves.
spoken-move-box = Type a move
read-position = Read the position
read-last-move = Read the last move
read-clocks = Read the clocks
read-moves = Read the possible moves
spoken-players = { $side ->
    [white] You have White against { $opponent }.
   *[black] You have Black against { $opponent }.
}
spoken-move = { $from } to { $to }
spoken-checkers-move = { spoken-move }{ $count ->
    [0] {""}
   *[other] , taking { $taken }
}{ $crowns ->
    [0] {""}
   *[other] , and becomes a king
}
spoken-last-move = Last move, { $text }
spoken-no-moves = No move has been made.
spoken-empty = { $square }, empty
spoken-piece = { $square }, { $side ->
    [white] white
   *[black] black
} { $king ->
    [0] piece
   *[other] king
}
spoken-chosen = { $square } is chosen. It can go to { $landings }.
spoken-kings = kings on { $kings }
spoken-men-and-kings = { $men }, and kings on { $kings }
spoken-moves = Possible moves: { $moves }.
spoken-time = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
spoken-no-clocks = This game has no clocks.
