### The game at the prompt. The words that are typed, such as hint, are the same in every language.

## The opening lines. $first and $second are each one of the three players below.

terminal-opening-duel = { $game }: { $first } against { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }: { $level }
}
terminal-player-you = { $side } (you)
terminal-player-computer = { $side } (computer, { $level })
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
terminal-how-to-type = Type { $typing }, or help.

## Play

terminal-your-move = Your move:
terminal-to-move = { $side } to move:
terminal-plays = { $side } plays { $mv }.
terminal-passes = { $side } has no move and must pass.
terminal-discs = Discs: { $first }-{ $second }
terminal-pins = { $exact } exact, { $misplaced } misplaced
terminal-score = Score: { $first } { $first_wins }, { $second } { $second_wins }, drawn { $draws }
terminal-offer-review = Type review to see where the game turned.
terminal-play-again = Play again? (y/n)
terminal-yes-or-no = Please type y or n.
terminal-empty-line = The line is empty. Type { $typing }.
terminal-not-utf8 = That line is not valid UTF-8 text.
terminal-not-read = Not read: { $cause }.
terminal-goto-usage = Type goto and a number of moves, such as goto 4.

terminal-help =
    { $rules }
    To move, type { $typing }. Other commands:
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      take a move back; redo plays it again
    export    the game as text
    quit      leave; `noughts play --resume` comes back
    Type unfinished to list the games that wait, and resume or discard one.
terminal-help-duel =
    hint      where to look, then the idea, then the move
    analyse   the worth of every move
    review    a mark for every move so far
    retry     find better moves than your mistakes
    goto N    the position after N moves
    resign    give the game to the computer
terminal-help-puzzle =
    hint      what can be worked out next
    code      a code that gives a friend this puzzle

## The coach

terminal-hint = Hint: { $reason }
terminal-hint-move = To play it, type { $mv }.
terminal-hint-more = Type hint again for more.
terminal-line = The line: { $line }
terminal-no-review = That is for games for two. Type hint for help here.
terminal-analysis = Every move, the best first:
terminal-reviewing = Going through the game...
terminal-chances = { $side }'s chances, move by move:
terminal-accuracies = Accuracy: { JOIN($accuracies) }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = Type retry to look for better moves, or goto { $ply } to play move { $number } again.
terminal-retry-played = At move { $number }, { $side } played { $mv }.
terminal-retry-prompt = Find a better move (or skip, or stop):
terminal-retry-play-on = To play on from there, type goto { $ply } after this.

## Unfinished games. $progress is unfinished-progress, and $players names a puzzle's level.

unfinished-none = There is no unfinished game.
unfinished-progress = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}{ $is_practice ->
    [true] , practice
   *[false] {""}
}
unfinished-usage = Type resume N to go on with a game in the list, or discard N to delete it.
unfinished-no-such-number = there is no unfinished game { $number }
    .advice = the list has { $count }
unfinished-discarded = Discarded: { $game }, { $players }, { $progress }.

## A game with a friend

terminal-send-link =
    Send this link to a friend:
    { $link }
terminal-link-is-local = It works on this computer only.
terminal-may-sit = Type sit to take the free seat.
terminal-time-control = The clock is { $clock }. It starts after the first move, once both players are here.
terminal-clocks = Clock: { $first } { $first_time }, { $second } { $second_time }
terminal-little-time = { $seconds ->
    [one] You have 1 second left.
   *[other] You have { $seconds } seconds left.
}
terminal-no-clock = This game has no clock.
terminal-nothing-to-withdraw = You have no offer to withdraw.
terminal-accept = { $offer } Accept? (y/n)
terminal-await-friend = Waiting for a friend to open the link...
terminal-await-move = Waiting for { $player }...
terminal-no-offer = There is no offer to answer.
terminal-no-hints = Hints are off in a game with a friend.
terminal-no-redo = To redo a move in a game with a friend, play it.
terminal-not-online = That is not possible in a game with a friend.
terminal-unconnected = Not connected yet.
terminal-closed = The connection has closed. Type quit to leave, or wait for it.
terminal-reconnecting = There is no connection. Trying again...
terminal-reconnected = Connected again.
terminal-abandoned = the other end does not come back (your seat is kept)
terminal-help-online =
    { $rules }
    To move, type { $typing }.
    Other commands: resign, draw, undo, rematch, withdraw, clock, name NAME, help, quit.
    Before your friend's first move, free empties their seat. A watcher takes a free seat with sit.
