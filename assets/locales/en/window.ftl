### The window. Every id starts with `ui-`, or with `browser-` if only a web page says it.

ui-program = Noughts
ui-window-title = Noughts: { $game }
# Each is a clause.
ui-no-display = there is no display
ui-no-gpu = there is no usable GPU
ui-window-failed = a window cannot be opened ({ $cause })

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first } ({ $more } more on standard error.)
}

## The top bar

ui-all-games = All games (Esc)
ui-mute = Mute (M)
ui-unmute = Turn sound on (M)
ui-more = More
ui-pause = Pause (T)
ui-close = Close (Esc)
ui-count = { $is_taken ->
    [true] { $count } taken
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] Pieces taken from { $side }: { $count }
   *[false] { $side }: { $count }
}

ui-computer = Computer
ui-your-turn = Your turn
ui-turn-of = { $name }’s turn
ui-thinking = { $name } is thinking…
ui-dealing = Dealing…
ui-working = Working it out…
ui-you-must-pass = You must pass
ui-must-pass = { $name } must pass
ui-move-of = Move { $number } of { $count }
ui-you-win = You win!
ui-wins = { $name } wins
ui-draw = It’s a draw
ui-practice = Practice: this game does not count
ui-score-puzzle = Solved { $solved }  ·  Lost { $lost }
ui-score-computer = You { $wins }  ·  Computer { $losses }  ·  Draws { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  Draws { $draws }

## The board

ui-tap-again = Tap it again to play there.
# As a Sudoku's hints write a cell: r4c7.
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

## The bottom bar

ui-picker = { $title }: { $choice }
ui-opponent = { $is_duel ->
    [true] Opponent (O)
   *[false] Level (O)
}
ui-starter = { $is_duel ->
    [true] Who starts (S)
   *[false] Mode (S)
}
ui-versus = vs { $level }
ui-graded = Graded { $grade }
ui-two-players = Two players
ui-you-start = You start
ui-it-starts = It starts
ui-computer-starts = Computer starts
ui-names = Names
ui-invite = Invite
ui-invite-tip = Play a friend by link (I)
ui-last-game = Last game
ui-last-game-tip = Review the game that has just ended (U)
ui-back-to-game = Back to the game
ui-undo = Undo (U)
ui-redo = Redo (Y)
ui-hint = Hint (H)
ui-hint-more = Tell me more
ui-analysis-tip = Show the value of every move (A)
ui-new-game = New game (N)

## The end of a game

ui-you-lost = You lost
ui-solved = Solved!
ui-result-after = { COUNT($result) ->
    [0] After
   *[other] { $result }, after
} { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
ui-time-taken = Time { $time }
ui-effort = { $clicks ->
    [one] 1 click
   *[other] { $clicks } clicks
}; it needs { $par } without chords (3BV)
ui-best-time = New best time: { $time }
ui-best-streak = New record: { $wins } wins in a row
ui-review = Review
ui-review-tip = See where the game turned (R)
ui-play-again = Play again
ui-try-level = Try { $level }

## The list of moves, and the review

ui-no-moves = No moves yet.
ui-listed-move = Move { $number }: { $mv }
ui-to-start = To the start (Home)
ui-move-back = One move back (Page Up)
ui-move-on = One move on (Page Down)
ui-to-end = To the end (End)

ui-reviewing = Going through the game…
ui-after-move = After move { $number }
ui-accuracy = accuracy
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

# $player is review-you, review-computer, a name or a side. $mv is a move's name, such as "cell 4".
ui-review-place = { $number ->
    [0] The start
   *[other] Move { $number }
}
ui-review-move = { $is_turning_point ->
    [true] Turning point, move
   *[false] Move
} { $number }: { $player } played { $mv }, { $verdict }
ui-review-verdict = { $mark ->
    [forced] the only move
    [find] a great find
    [best] the best move
    [good] a good move
    [inaccuracy] an inaccuracy
    [mistake] a mistake
   *[blunder] a blunder
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] It leads to { $value }. { $summary }
}
ui-review-unseen = { $has_idea ->
    [true] There was a chance here. Try again to find it.
   *[false] There was a better move, though no simple idea explains it. Show me plays what follows.
}
ui-review-rule = { $title }: { $rule }
ui-try-again = Try again
ui-show-me = Show me
ui-answer = Answer
ui-better-move = Better move
ui-next = Next
ui-back = Back
ui-retry-challenge = Move { $number }: find a better move than { $mv }
ui-retry-prompt = Play your move on the board. The game itself stays as it is.
ui-retry-best = Move { $number }: the best move was { $mv }
ui-retry-found = Move { $number }: you found { $mv }
ui-retry-play-on = Play it on the board to go on from here.
ui-what-if = What if…
ui-demo-played = Move { $number }: what follows { $mv }
ui-demo-better = Move { $number }: the better move, { $mv }
ui-demo-tried = Move { $number }: you try { $mv }, { $verdict }
ui-demo-step = On show is move { $number }: { $side } plays { $mv }.
ui-demo-note = { COUNT($step) ->
    [0] You can try any move on the board.
   *[other] { $step } You can try any move.
}

## Dialogs

ui-level-remark = { $level ->
    [random] Any move at all
    [easy] For beginners
    [medium] Sees the plain threats
    [hard] Rarely slips
   *[expert] As strong as it gets
}
ui-at-this-screen = At this screen
ui-by-link = By a link
ui-best = Best { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = You are { $side }
ui-names-advice = Player 1 starts. If you take turns, you swap sides after each game.
ui-take-turns = Take turns to start
ui-save = Save
ui-paste = Paste

ui-moves = List of moves
ui-analysis = Value of every move
ui-resign = Resign
ui-copy-game = Copy game
ui-copy-position = { $is_dealt ->
    [true] Copy puzzle code
   *[false] Copy position
}
ui-open-file = Open a file
ui-export = Export to a file
ui-print = Save a sheet to print
ui-zoom-in = Zoom in
ui-zoom-out = Zoom out
ui-help = { $has_keys ->
    [true] Rules and keys
   *[false] Rules
}

ui-how-to-play = How to play
ui-key-new = New game
ui-key-undo = Undo, redo
ui-key-hint = Hint
ui-key-choices = { $is_duel ->
    [true] Opponent, who starts
   *[false] Level, mode
}
ui-key-pause = Pause
ui-key-mute = Mute
ui-key-tab = Next button
ui-key-escape = Back, all games

ui-settings = Settings
ui-language = Language
ui-language-system = As the system
ui-text-size = Text size
ui-text-size-is = { $percent }%
ui-theme = Theme
ui-theme-system = System
ui-theme-light = Light
ui-theme-dark = Dark
ui-theme-contrast = High contrast
ui-volume = Volume
ui-volume-off = Off
ui-board = Board
ui-cell-numbers = Cell numbers
ui-reduce-motion = Reduce motion
ui-puzzles = Puzzles
ui-show-clock = Show the clock
ui-show-wrong = Show wrong digits
ui-question-marks = Question marks
ui-playing-a-friend = Playing a friend
ui-name-is = Your name: { COUNT($name) ->
    [0] none
   *[other] { $name }
}
ui-server-is = Server: { COUNT($server) ->
    [0] this computer
   *[other] { $server }
}

ui-paused = Paused
ui-go-on = Go on
ui-resign-question = Resign this game?
ui-play-on = Play on
ui-discard-question = Discard this game?
ui-discard-detail = { $game }, { $players }, { $progress }. It cannot be brought back.
ui-keep = Keep
ui-discard = Discard

## Screens

ui-back-tip = Back (Esc)
ui-row = { $title }, { $note }, { $result }, { $detail }
ui-no-match = No game matches.
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] In progress, move { $moves }
}

ui-unfinished = Unfinished games
ui-unfinished-count = Unfinished ({ $count })
ui-no-unfinished = There is no unfinished game.
ui-progress = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}{ $is_practice ->
    [true] , practice
   *[false] {""}
}

ui-history = History
ui-no-history = The games that you finish will be listed here.
ui-history-note = { $is_practice ->
    [true] { $players }, practice
   *[false] { $players }
}
ui-won = Won
ui-lost = Lost
ui-drawn = Drawn
ui-you-won = You won
ui-solved-in = Solved in { $time }

ui-statistics = Statistics
ui-no-statistics = Finish a game, and it will be counted here.
ui-standing-duel = { $wins } won  ·  { $draws } drawn  ·  { $losses } lost
ui-standing-puzzle = { $wins } solved  ·  { $losses } lost
ui-standing-records = { COUNT($time) ->
    [0] Streak { $streak }, best { $best_streak }
   *[other] Best time { $time }  ·  Streak { $streak }, best { $best_streak }
}

ui-archive = Games in the file
ui-search = Search
ui-search-advice = Search { $count } games by player, event, date or result
ui-game-number = Game { $number }
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] Game { $number }
   *[other] Game { $number }, { $moves } moves
}
ui-not-finished = Unfinished
ui-not-read = Not read

## The clipboard and files

ui-game-copied = Game copied.
ui-position-copied = Position copied.
ui-code-copied = Puzzle code copied.
ui-link-copied = Link copied.
ui-no-code-yet = The puzzle has no code until it has begun.
ui-nothing-to-print = Start the puzzle first.
ui-not-copied = Nothing was copied: { $cause }.
ui-nothing-to-paste = There is no text to paste.
browser-link = Open that link in a tab of its own to join your friend.
browser-no-invite = This page cannot host a game. To play a friend, open the address of a Noughts server, or install the game.
browser-copy-by-hand = The browser would not copy this, so copy it from here.
browser-paste-by-hand = Paste a game, a position or a code here.
browser-no-language = { $language } could not be fetched. Try again when you are online.
browser-close = Close
browser-no-storage = the browser’s storage is full or switched off

ui-path = Path
ui-path-advice = Type or paste the path of a file of games or puzzles.
ui-open = Open
ui-cannot-read = cannot read { $path }: { $cause }
ui-unread = Not read: { $cause }.
ui-some-unread = { $refused } of { $count } games could not be read. The first: { $first }.
ui-only-the-first = Only the first { $count } games are listed.
ui-read-with-remarks = { CAPITAL(JOIN($remarks, between: "; ")) }.
ui-saved-as = Saved as { $place }
ui-not-exported = The game was not exported: { $cause }.
browser-no-download = the browser refused the download

## With a friend

ui-invite-title = Invite a friend
ui-link-advice = { $is_loopback ->
    [true] This link works only on this computer.
   *[false] Your friend scans the code or opens the link, in any browser. A link to this computer works on the same network; for the Internet, name a server in the settings.
}
ui-copy-link = Copy link
ui-link = Link
ui-leave = Leave
ui-join-title = Join a friend
ui-join-advice = Paste or type the link that your friend sent.
ui-join = Join
ui-rejoin = Rejoin your friend
ui-rejoin-now = Rejoin
ui-game-is-open = Your game of { $game } with a friend is still open.
ui-withdraw = Withdraw
ui-sit = Take the free seat
ui-free-seat = Free the other seat
ui-clock = { COUNT($clock) ->
    [0] No clock
   *[other] { $clock }
}
ui-name-title = Your name
ui-name-advice = Friends see it when you play them.
ui-server-title = Server
ui-server-advice = The address of a shared server, for play across the Internet. Leave it empty to host on this computer.
ui-no-home = there is no home folder to keep the game in
ui-no-seat = that game is no longer here

ui-connecting = Connecting…
ui-reconnecting = Reconnecting…
ui-not-connected = Not connected
ui-waiting = Waiting for a friend
ui-send-the-link = Send them the link
ui-had-to-pass = { $player } had to pass.
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name } (left) { $wins }
       *[false] { $name } (away) { $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  Draws { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  { $watchers } watching
}
ui-offer = { $offer ->
    [draw] Offer a draw
    [take-back] Take back
   *[rematch] Rematch
}
ui-accept = Accept
ui-decline = Decline

## For screen readers

ui-announcement = { JOIN($parts, between: ". ") }
ui-plays = { $side } plays { $mv }
ui-entered = { $mv }. { $cell }
ui-board-of = { $game } board
ui-cell = { $place }, { $content }{ $is_wrong ->
    [true] , wrong
   *[false] {""}
}{ $is_playable ->
    [true] , playable
   *[false] {""}
}
ui-covered = covered
ui-empty = { COUNT($notes) ->
    [0] empty
   *[other] notes { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = flag
ui-question = question mark
ui-mine = mine
ui-pins = { $exact } exact, { $misplaced } misplaced
ui-disc = { $ink ->
    [black] black
    [red] red
    [blue] blue
    [yellow] yellow
    [green] green
    [purple] purple
    [orange] orange
    [teal] teal
    [pink] pink
   *[white] white
}{ $is_king ->
    [true] {" "}king
   *[false] {""}
}

## Variants

ui-variant = Variant…
ui-any-board = Any board
ui-own-board = Or a board of your own
ui-width = Width
ui-height = Height
ui-line = In a row
ui-less = { $name }: less
ui-greater = { $name }: more
ui-rule = Rule: { $rule }
ui-play = Play
