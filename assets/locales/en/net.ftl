### Games over a network.

## Why a server or a client cannot start. These are clauses; $cause is in the system's words.

net-not-for-two = { $game } is for one player, so there is nobody to invite
net-listen = cannot listen on { $address }: { $cause }
net-folder = cannot write in { $path }: { $cause }
net-database = cannot open the database { $path }: { $cause }
net-database-in-use = another server is using the database { $path }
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

## Why a room refuses a request. These are clauses.

room-board-changed = the board changed before that move arrived
room-not-over = the game is not over yet
room-no-such-offer = there is no such offer to answer
room-no-opponent = nobody has taken the other seat yet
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
server-front-page =
    This is a Noughts server. To invite a friend to a game on it, run:

        noughts host GAME --server THIS_ADDRESS
server-not-found = There is nothing here. Check that the link is whole.
server-busy = The server is at its limit of { $most } connections. Try again later.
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
