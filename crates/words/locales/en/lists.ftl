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
