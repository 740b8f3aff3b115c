### Stored games and settings.

unreadable-io = cannot be read ({ $cause })
unreadable-damaged = is damaged ({ $cause })
unreadable-newer = is from a newer version of Noughts (format { $version })
unreadable-no-result = is damaged (the result is missing)
# Each is a $cause.
disk-not-a-file = it is not a file
disk-too-large = it is larger than { $mib } MiB

warning-unreadable = { $file } { $fault }. It is kept as it is.
warning-more-unreadable = More stored files cannot be read. They are kept as they are.
warning-unsaved = Games and settings cannot be saved: { $file }: { $cause }. Play goes on.
warning-no-home = Games and settings cannot be saved: there is no home folder (set NOUGHTS_HOME). Play goes on.

players-pair = { $first } against { $second }
players-custom = Custom
players-own = Your own, graded { $grade }
players-friend = Friend
players-numbered = Player { $number }
players-level-and-mode = { $level }, { $mode }
# These words are typed, and so are the same in every language.
players-no-such-seat = expected human, random, easy, medium, hard, expert or adaptive

## The session

session-with-a-friend = that is not possible in a game with a friend
session-no-help = there is no help during a game with a friend
session-go-to-last-move = go to the last move first
session-puzzle-is-on = an unfinished puzzle goes on only from its last move
    .advice = redo leads there
session-nobody-to-resign-to = you can resign only against the computer
session-no-such-game = that game is no longer here
session-in-play-elsewhere = that game is open in another window or terminal
session-no-mistake = you made no mistake to try again
session-nothing-to-show = there is no line to show here
