## Lessons and puzzles

try-other-square = That is { $square }.
try-other-move = That is a legal move, but not the one wanted here.
try-not-there = { $moves ->
    [one] That move does not get there.
   *[other] That did not get there in { $moves } moves.
}
try-too-slow = The moves ran out. Begin again.
try-flew-off = Your own disc flew off.
try-no-flicks-left = The flicks ran out. Try again.
try-too-soft = Too soft: pull back further.
try-too-hard = Too hard: pull back less.
try-wide = The power was right, but the disc went wide.
try-only-one = Only one disc fell.
try-stayed-on = A hit, but the disc stayed on the board.
try-missed = Your disc did not touch the other.
warn-of-losses = Warn before a checkers move that loses a piece for nothing
odds-explained = Odds at checkers: how many men each side starts without.
ask-give-away = After that move comes { $reply }, and you lose a piece for nothing.
think-again = Think again
lessons = Lessons
lessons-play = All done! Play a game
lesson-place = Step { $place } of { $count }
lesson-right = Well done!
lesson-again = Begin again
lesson-on = Next
lesson-moves = Moves so far: { $moves }
lesson-off-track = The hint knows one way, and you have left it. Begin again to follow it.
race-finished = Home in { $moves }! Your best is { $own }, and the best known is { $best }.
puzzles = Puzzles
puzzle = Puzzle
puzzle-next = Next puzzle
puzzle-go-on = Right so far. Go on!
puzzle-rating = Your rating: { $rating }. Solved at the first try: { $solved }.
puzzle-choose = Theme, grade…
puzzle-any-grade = Any grade
exercise = Exercise
exercise-task = { $turn }. Find the solution.{ $about }
exercise-wrong = The file’s solution has another move here.
exercise-solved = Solved!
try-escapes = Then the king slips away.
try-does-not-win = That is not it. Look again.
try-same-again = That is the move that you played in the game. Try another.
try-still-better = There is a better move than that. Look again.
try-not-home = After that, the moves are not enough.
lessons-loading = Loading the lessons…
lesson-your-turn = Your turn! { $tip }
lesson-show-again = Show again
hint-piece = Move the piece on { $square }.
read-aloud = Read lessons and hints aloud
puzzle-win = { $side ->
    [white] White to move. Find the move that wins.
   *[black] Black to move. Find the move that wins.
}
puzzle-save = { $side ->
    [white] White to move. Save yourself! Only one move loses nothing.
   *[black] Black to move. Save yourself! Only one move loses nothing.
}
puzzle-own = { $side ->
    [white] White to move. In one of your games you played the red arrow here. Find a better move.
   *[black] Black to move. In one of your games you played the red arrow here. Find a better move.
}
puzzle-home = { $moves ->
    [one] Fill the house in one move.
   *[other] Fill the house in { $moves } moves.
}
puzzle-saved = Saved! Every other move loses something.
puzzle-solved-by = Solved! The idea: { $idea }.
puzzle-daily = Puzzle of the day
puzzle-grade = Difficulty { $grade } of { $top }
puzzle-any-theme = Any theme
theme-win = Play and win
theme-save = Save yourself
theme-home = Corners: home
theme-own = My mistakes

## The path

path-next = Next step
path-stage = { $number }. { $title }
path-practice = Puzzles: { $idea }
path-home = { $moves ->
    [one] Home in one move
   *[other] Home in { $moves } moves
}
path-game = Play { $name }
path-shot = { $group } { $number }
path-test = Test
path-test-out = Skip by a test
test-passed = You have passed, with { $solved } of { $count }!
test-not-passed = You got { $solved } of { $count } at the first try. A test allows one slip. Take it again whenever you like.
certificate = Certificate
certificate-save = Certificate…
certificate-passed = has passed this stage of the path in { $game }:
certificate-unofficial = Made by the game Shashki. It is not an official grade.

## For a teacher

teacher = For a teacher
teacher-player = Player
teacher-game = Game
teacher-stage = Stage
teacher-lessons = Lessons done
teacher-weakest = Weakest ideas
teacher-finished = All passed
teacher-save = Save as CSV…
teacher-handouts = Hand-outs
teacher-handouts-explained = A hand-out is a PDF of up to twelve problems, with a line for the pupil’s name. The solutions are on a page of their own.
teacher-whole-stage = The whole stage
teacher-no-handouts = This game has no hand-outs, since its discs do not stand on squares.
sheet-name = Name:

## Trick shots

trick-shot = Trick shot
trick-shot-task = Knock all the black discs off.
trick-shot-test = Earn all three stars.
trick-shot-heavy = A tall disc is twice as heavy.
trick-shot-pegs = Pegs do not move.
trick-shot-rail = Discs bounce off a rail.
trick-shot-star-clear = Knock all off
trick-shot-star-par = { $par ->
    [one] In { $par } flick
   *[other] In { $par } flicks
}
trick-shot-star-safe = Lose none
trick-shot-star-earned = Earned
trick-shot-star-open = Still to be had
trick-shot-star-lost = Lost
trick-shot-stars = Stars: { $stars } of { $most }
trick-shot-flicks = Par: { $par }. Your flicks: { $flicks }.
trick-shot-perfect = Three stars!
trick-shot-under-par = Three stars, and under par!
trick-shot-over-par = { $par ->
    [one] Cleared! For another star, do it in { $par } flick.
   *[other] Cleared! For another star, do it in { $par } flicks.
}
trick-shot-lost-own = Cleared! For the last star, keep all your own discs on the board.
trick-shot-solution = Show me
trick-shot-make = Make a trick shot
trick-shot-edit = Edit
trick-shot-play = Play
trick-shot-send = Send to a friend
trick-shot-copied = The table is on the clipboard. Your friend can paste it into Shashki.
trick-shot-link-copied = The link to the table is on the clipboard.
trick-shot-help = Click the board to put things down. Then clear the table yourself, to set its par.
trick-shot-par-set = The par is { $par }, and the table has its solution. Changing the table clears both.
trick-shot-text = The table as text
trick-shot-no-discs = { $side ->
    [white] Put down a white disc to flick.
   *[black] Put down a black disc to knock off.
}
trick-shot-no-room = There is no room for that there.
trick-shot-too-many = A side has { $most } discs at most.
trick-shot-too-long = That is too long to be a table.
trick-shot-damaged = “{ $text }” is not a table's par or its solution. Some of the text may be missing.
trick-shot-refused = This table cannot be opened. { $cause }
brush-disc = { $side ->
    [white] White disc
   *[black] Black disc
}
brush-heavy = { $side ->
    [white] Heavy white disc
   *[black] Heavy black disc
}
brush-peg = Peg
rails = Rails
rail-left = Left
rail-right = Right
rail-near = Near
rail-far = Far
