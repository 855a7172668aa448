## Game files

file-unreadable = The file cannot be read: { $cause }.
file-too-large = The file is larger than the limit of 1 GB. Split it into smaller ones.
file-not-text = This is not a text file, or it is UTF-16 with no byte-order mark. If it is an archive, unpack it first. A backup is restored from the settings.
file-empty = It is empty.
file-holds-no-game = There are no games here.
file-no-games = There are no games here. Line { $line } has “{ $text }”, which begins neither a game nor a position.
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
pdn-results-differ = The result is given twice: “{ $text }” does not agree with the other.
book-unaccounted = “{ $text }” looks like part of a game or a position, but has no place in this one. If it is a comment, put it in braces.
book-unsure = It is not clear whether “{ $text }” was played or is only mentioned. Start a new sentence with it if it was played, or put its sentence in braces.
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
    [Event] Event
    [Site] Site
    [Date] Date
    [Time] Time
    [Round] Round
    [White] White
    [Black] Black
    [Result] Result
    [Annotator] Annotator
    [Opening] Opening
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
launch-no-graphics = The game cannot start, because this computer has no usable graphics driver. Install or update the driver of its graphics card, or play in a browser.
launch-stopped = The game has stopped after an error. Start it again to go on from your last move.
page-no-storage = This browser lets the game keep nothing, so games and progress will be lost when the page is closed. You can still play.
page-no-paste = The browser has not let the game read the clipboard. Press { $key }+V, or paste into a text field.
page-no-engine = A part of the game could not be loaded. Check the connection: the game will keep trying.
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
variety-or-rival = { $name } (it may also be { $rival })
misread-board = The board shows the game as far as it was read.
misread-correct = Correct the text…
misread-keep = Open as it is
misread-again = Read again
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
