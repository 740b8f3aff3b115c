### Games over a network.

## Why a server or a client cannot start. These are clauses; $cause is in the system's words.

net-not-for-two = { $game } is for one player, so there is nobody to invite
net-listen = cannot listen on { $address }: { $cause }
net-folder = cannot write in { $path }: { $cause }
net-database = cannot open the database { $path }: { $cause }
net-database-in-use = another server is using the database { $path }
net-database-damaged = the database { $path } is damaged ({ $cause }), and is kept as it is
    .advice = put a backup in its place, or move it away to start afresh
net-no-database = there is no database { $path }
    .advice = name one with --database
net-backup-exists = { $path } exists already, and a backup replaces no file
# $fault is such as "is damaged (...)".
net-ticket = the ticket { $path } { $fault }, so its seat cannot be taken back
    .advice = move it away to come in as a newcomer
net-seat-in-use = that game is open in another window or terminal
net-runtime = cannot start the network: { $cause }
net-no-home = there is no home folder to keep the game in
    .advice = set NOUGHTS_HOME
# A place, in front of what is wrong with the address there.
net-server-setting = the server in the settings
host-resuming = going back to your unfinished game (--new makes another room)

## Links and names. These are clauses too.

link-not-an-address = { $text } is not a web address
    .advice = such as https://example.org or 192.168.1.5:3339
link-no-room = the link names no room
    .advice = it should end in /r/ and 20 characters
# In front of secret-letters.
link-cut = the end of the link is cut or mistyped
secret-letters = expected { $length } digits and letters, without i, l, o and u
name-control = a name cannot hold control characters
name-too-long = a name may have { $most } characters at most, and this has { $length }
name-blank = the name is blank
clock-not-a-clock = { $text } is not a clock
    .advice = write minutes+seconds, such as 5+3
clock-out-of-range = a clock starts with half a second to { $most } minutes, and adds { $most } seconds at most

## What happens in a room. $player and $old are each a room-player.

# The side comes first, so that a name cannot pose as another message.
room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
room-joined = { $player } has joined.
room-renamed = { $old } is now { $player }.
room-back = { $player } is back.
room-disconnected = { $player } is disconnected.
room-left = { $player } has left.
room-freed = The seat of { $side } is free again.
room-watching = { $why ->
   *[seats-taken] Both seats are taken, so you are watching.
    [seat-free] You are watching, and a seat is free.
    [freed] Your seat was freed, so you are watching.
    [moved] Your seat has moved to a browser, so you are watching.
}
room-taken-back = The move is taken back.
room-you-offer = { $offer ->
   *[draw] You offer a draw.
    [take-back] You ask to take back a move.
    [rematch] You offer a rematch.
}
room-offers = { $offer ->
   *[draw] { $player } offers a draw.
    [take-back] { $player } asks to take back a move.
    [rematch] { $player } offers a rematch.
}
room-you-decline = { $offer ->
   *[draw] You decline the draw.
    [take-back] You decline the take-back.
    [rematch] You decline the rematch.
}
room-declines = { $offer ->
   *[draw] { $player } declines the draw.
    [take-back] { $player } declines the take-back.
    [rematch] { $player } declines the rematch.
}
room-you-withdraw = { $offer ->
   *[draw] You withdraw the offer of a draw.
    [take-back] You no longer ask to take back a move.
    [rematch] You withdraw the offer of a rematch.
}
room-withdraws = { $offer ->
   *[draw] { $player } withdraws the offer of a draw.
    [take-back] { $player } no longer asks to take back a move.
    [rematch] { $player } withdraws the offer of a rematch.
}

## Why a room refuses a request. These are clauses.

room-board-changed = the board changed before that move arrived
room-not-over = the game is not over yet
room-no-such-offer = there is no such offer to answer
room-no-opponent = nobody has taken the other seat yet
room-nothing-to-withdraw = you have no such offer to withdraw
room-opponent-left = the other player has left
room-no-free-seat = both seats are taken
room-already-seated = you have a seat already
room-seat-has-moved = a seat can be freed only before its first move
room-not-the-host = only the player who made the room can do that
room-clock-is-agreed = the clock cannot be changed once both seats are taken
room-nothing-to-take-back = you have no move to take back

## What the client says of its connection.

# A sentence that came from a server.
client-server-says = { $text }
client-unconnected = There is no connection to the game.
client-not-a-move = { $text } is not a move.
client-no-answer = The server does not answer.
client-closed = The server closed the connection.
client-no-variants = That server is too old to play this variant. Update it, or host the game on this computer.
client-cannot-follow = This program cannot follow the game ({ $cause }). Open the link in a browser.
# $cause is one of the four clauses below, or in the system's words.
client-unreachable = Cannot reach { $server }: { $cause }.
client-busy = it is too busy
client-down = its game server is down
client-foreign = it answers { $status }, not as a Noughts server
client-timeout = it does not answer

## What the server says.

# Scripts read this line.
server-listening = Listening on { $address }
server-no-game-here = No game here
server-start-a-game = Start a game
server-too-busy = Too busy
server-try-again = Try again
server-no-front-page = This is a player's own computer, and it hosts only their game. Ask them for its link.
server-cut-link = This link is cut or mistyped: it should end in 20 digits and letters. Ask for it again.
server-not-found = There is nothing here. Check that the link is whole.
server-busy = The server is at its limit of { $most } connections. Try again later.
server-too-many-rooms = Your address has made too many games: the limit is { $most } an hour. Try again in a few minutes.
server-made-way = The server is full, and this game had not started, so it has made way for a new one.
server-host-moved-on = There is no game at this link. Its host has left for good: ask for a new one.
server-no-such-game = The server no longer has that game.
server-review-title = Move { $number }: { $player } played { $mv } ({ $mark })
server-review-too-early = A game can be reviewed once it is over.
server-review-too-long = The server reviews games of up to { $most } moves. Download this one, and open it in Noughts.
server-reviews-busy = The server is busy with { $most } other reviews. Try again in a minute.
server-full = The server is at its limit of { $most } rooms. Try again later.
server-room-full = Both seats are taken, and the room is at its limit of { $most_watchers } watchers.
server-no-room = There is no game at this link. It may have expired: ask for a new one.
server-unreadable-room = The server cannot read this game. It is damaged, or from a newer version.
server-replaced = Your seat is now open somewhere else.
server-watching = You are only watching this game.
server-storage = The server could not save that. Try again.
server-no-hello = No hello came in time.
server-silence = The connection went silent.
server-not-text = Messages must be text.
server-not-utf8 = Messages must be UTF-8.
server-too-long = A message may have { $most } bytes at most.
server-too-fast = A connection may send { $most } messages a second at most.
server-malformed = The message cannot be read: { $cause }.
server-version = The server speaks version { $ours } of the protocol, not { $version }. Open the link in a browser, or update the older program.

## noughts rooms

rooms-unstarted = unstarted
rooms-playing = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
rooms-finished = finished
# $fault is such as "is damaged (...)".
rooms-fault = room { $id } { $fault }
rooms-checked = Every page is sound. Rooms: { $rooms }. Earlier games: { $games }. Unreadable: { $faults }.
rooms-backed-up = { $rooms ->
    [one] Copied 1 room to { $path }.
   *[other] Copied { $rooms } rooms to { $path }.
}
rooms-pruned = { $dry_run ->
    [true] { $rooms ->
        [one] This would delete 1 room.
       *[other] This would delete { $rooms } rooms.
    }
   *[false] { $rooms ->
        [one] Deleted 1 room.
       *[other] Deleted { $rooms } rooms.
    }
}
