### Names that a screen reader says, for controls and pictures that show no such words.

scroll-bar = Scroll bar
dialog-message = Message
dialog-question = Question
settings-set = Board and pieces
level-of = { $side ->
    [white] White’s level
   *[black] Black’s level
}
editor-position = The position as text
editor-brush = What to put down
pieces-taken = Pieces taken: { $count }
corners-race = White has come { $white }% of the way, and Black { $black }%.
lesson-done = { $title }, done
puzzle-theme = Theme
list-order = Sort by
reading-varieties = Variety
reading-encodings = Encoding
lobby-invitation = Invitation
lobby-qr-code = The link as a QR code
relay-address = The relay’s address
move-named = { $side ->
    [white] Move { $number }, White: { $text }
   *[black] Move { $number }, Black: { $text }
}
short-notation-name = Short notation
review-graph = White’s chances, move by move
print-remove = Remove position { $number }
chapaev-ranks = White stands on rank { $white }, and Black on rank { $black }.
corners-moves-to-leave = Moves left in which to leave home
