### The pages of a server. A message here can have arguments and selectors, but cannot call a
### function or refer to another message, because a page words it by itself.

## The front page

html-description = Play a friend by link. There is nothing to install.
html-tagline = Play a friend, with nothing to install.
html-needs-script = This page needs JavaScript.
html-your-games = Your games
html-new-game = New game
html-game = Game
html-variant = Variant
html-you-play = You play
html-clock = Clock
html-clock-advice = Minutes each, and seconds added for each move.
html-name-optional = Your name (optional)
html-create = Get a link
page-either-side = Either
page-no-clock = None
page-against = Against { $opponent }
page-their-move = Their move

## A room

html-invitation = A friend invites you to a game. There is nothing to install.
html-front-page = All games
html-sound = Sound
html-menu = Menu
html-players = Players
html-board = Board
html-moves = Moves
html-step-back = Previous move
html-step-on = Next move
html-chances = Chances, move by move
html-change-name = Change your name
html-connecting = Connecting…

html-take-back = Take back
html-offer-draw = Offer draw
html-resign = Resign
html-rematch = Rematch
html-review = Review
html-download = Download
html-invite = Invite a friend
html-sit = Take the free seat
html-next-mistake = Next mistake
html-close = Close
html-try-again = Try again
html-accept = Accept
html-decline = Decline
html-withdraw = Withdraw
html-cancel-move = Cancel move

html-share-game = Share this game
html-games-here = Games in this room
html-move-seat = Move to another browser
html-free-own-seat = Give up your seat
html-free-other-seat = Free the other seat
html-how-to-play = How to play
html-controls = Tap the board to move, or use the arrow keys and Enter. If you close this page, the same link in this browser brings your seat back.
html-your-name = Your name
html-save = Save
html-cancel = Cancel
html-resign-question = Resign this game?
html-play-on = Play on
html-free-question = Free the other seat?
html-free-advice = Whoever has it will only watch, and the next person to open the link gets it.
html-free = Free the seat
html-link = Link
html-qr-code = The link as a QR code
html-share = Share
html-copy-link = Copy link

page-invite-title = Invite a friend
page-invite-advice = Send the link, or let your friend scan the code. Whoever opens it first plays you.
page-watch-title = Share this game
page-watch-advice = Both seats are taken, so whoever opens this link watches.
page-move-seat-title = Move to another browser
page-move-seat-advice = Open this link there within 15 minutes. It works once and hands over your seat, so keep it to yourself.
page-copied = Link copied.
page-copy-by-hand = The link is selected. Copy it from there.

## The players' cards

page-you = You
page-add-a-name = Add a name
page-connected = Connected
page-away = Away
page-gone = Has left
page-seat-is-free = Seat is free
page-wins = { $wins } won
page-accuracy = { $percent }% accurate
page-watchers = { $count } watching
page-time-left = Time left for { $player }

## How the game stands. $player is a name, or else a side.

page-title = { $status } · { $game }
page-connecting = Connecting…
page-no-answer-yet = The server does not answer yet.
page-cannot-join = Cannot join
page-disconnected = Disconnected
page-reconnecting = Reconnecting…
page-seat-is-kept = Your seat and the game are kept.
page-host-is-away = The host's computer does not answer. The game is kept until it does.
page-host-has-left = The host has left, and this room has closed.
page-connection-closed = The connection has closed.
page-your-move = Your move
page-to-move = { $side } to move
page-waiting = Waiting for a friend
page-you-play = You play { $side }.
page-clock-waits = The clocks start after the first move, once you are both here.
page-you-played = You played { $mv }.
page-played = { $player } played { $mv }.
page-you-passed = You had no move and passed.
page-passed = { $player } had no move and passed.
page-you-won = You won!
page-you-lost = You lost.
page-left = { $player } has left.
page-watching = { $why ->
   *[seats_taken] Both seats are taken, so you are watching.
    [seat_free] You are watching, and a seat is free.
    [freed] Your seat was freed, so you are watching.
    [moved] You moved your seat to another browser, so here you are watching.
}
page-sending = Sending your move…
page-unsent = { $mv } is not sent yet. You can still pick another move.

page-you-offer = { $offer ->
   *[draw] You offer a draw.
    [take_back] You ask to take back a move.
    [rematch] You offer a rematch.
}
page-offers = { $offer ->
   *[draw] { $player } offers a draw.
    [take_back] { $player } asks to take back a move.
    [rematch] { $player } offers a rematch.
}

## Passing remarks

page-joined = { $player } has joined.
page-back = { $player } is back.
page-is-disconnected = { $player } is disconnected.
page-freed = The seat of { $side } is free again.
page-taken-back = The move was taken back.
page-declined = { $offer ->
   *[draw] { $player } declined the draw.
    [take_back] { $player } declined the take-back.
    [rematch] { $player } declined the rematch.
}
page-withdrawn = { $offer ->
   *[draw] { $player } withdrew the offer of a draw.
    [take_back] { $player } no longer asks to take back a move.
    [rematch] { $player } withdrew the offer of a rematch.
}
page-not-your-turn = It is not your turn.
page-only-watching = You are only watching this game.
page-tap-again = Tap again to play there.
page-no-move-there = No move goes there.
page-piece-cannot-go = That piece cannot go there.
page-pick-a-piece = Pick a marked piece.
page-move-overtaken = The game went on before that move could be sent.
page-key-spent = That link for moving a seat has been used, or has expired.
page-unreachable = The server cannot be reached just now.

## Earlier moves and games, and the review

page-no-moves = No moves yet
page-at-the-start = The start
page-move-of = Move { $number } of { $count }
page-move-label = Move { $number }: { $mv }
page-game-heading = Game { $number }: { $first } against { $second }
page-game-and-result = { $heading }. { $result }.
page-sentences = { $first } { $second }
page-in-progress = In progress
page-reviewing = Going through the game…
page-review-share = { $percent }% done.
page-review-queue = { $ahead ->
    [one] One other review comes first.
   *[other] { $ahead } other reviews come first.
}

## What a screen reader says of a cell: a list, with commas between.

page-cell-in-column = column { $name }, row { $row }
page-cell-unused = unused
page-cell-empty = empty
page-cell-king = { $side } king
page-cell-last-move = last move
page-cell-selected = selected
page-cell-unsent = not sent yet
page-cell-playable = playable
