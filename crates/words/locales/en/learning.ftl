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
exercise = Exercise
exercise-task = { $turn }. Find the solution.{ $about }
exercise-wrong = The file’s solution has another move here.
exercise-solved = Solved!
