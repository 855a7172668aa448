## The study

open-in-study = Open in the study
study-new = New
study-previous = The previous game of the list
study-previous-short = Previous game
study-next-short = Next game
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
editor-help = Click squares, or type or paste a position below, as FEN or as a book lists it.
editor-no-pieces = { $side ->
    [white] White has no pieces.
   *[black] Black has no pieces.
}
editor-too-many = { $side ->
    [white] White
   *[black] Black
} has { $has } pieces, and a side has at most { $most }.
editor-over = The game would be over already. { $cause }

## Review and analysis

review = Review
review-begin = Review the game
review-later = A game can be reviewed once it is over.
review-earlier = The marked move before
review-later-mark = The next marked move
review-retry = Try again from here
review-answer = Answer this mistake
review-yours = Your move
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

## Drawing on the board

study-pen = { $letter ->
    [G] Draw in green
    [R] Draw in red
    [B] Draw in blue
   *[Y] Draw in yellow
}
study-draw = Draw on the board
study-erase = Erase
study-drawing = Drag for an arrow, or tap for a ring. Draw it again to rub it out.
