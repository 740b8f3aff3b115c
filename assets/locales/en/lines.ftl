### The ideas of every game that is won by a line.
###
### An idea has a title, and a rule that follows the title after a colon.

idea-win = Win in one
idea-win-rule = before anything else, look for a line that you can finish.
idea-allowed-win = Win allowed
idea-allowed-win-rule = before you move, look for a line that the other side could finish.
idea-block = Block
idea-block-rule = when the other side is one move from a line, take that cell first.
idea-fork = Fork
idea-fork-rule = one move makes two threats, and only one can be blocked.
idea-forcing-move = Forcing move
idea-forcing-move-rule = a threat must be blocked, so it chooses the other side's move.
idea-open-three = Open three
idea-open-three-rule = three in a row with room at both ends soon cannot be stopped, so block it early.

## The idea is $side's, and $rival is the other side. The rest are names of moves, such as "cell 4".

lines-win = { $side } finishes a line and wins.
lines-ignored-threat = { $side } was one move from a line, and can now win at { JOIN($wins, last: " or ") }.
lines-allowed-win = { $side } can now win at { JOIN($wins, last: " or ") }.
lines-block = { $threats ->
    [1] It blocks { $rival }, who would win there.
   *[other] It blocks one of { $rival }'s threats.
}
lines-forces = { $side } threatens to win, so { $rival } must block at { $block }.
lines-fork-now = { $side } makes a fork, and threatens { lines-threats }.
lines-fork-next = { $side } can play { $mv } and make a fork, which threatens { lines-threats }.
lines-fork-after-threat = { $side } threatens with { $first }, and { $rival } must block at { $block }. Then { $side } forks with { $mv }, and threatens { lines-threats }.
lines-fork-after-threats = { $side } threatens with { JOIN($forcing, last: " and then ") }, and { $rival } must block each time. Then { $side } forks with { $mv }.
lines-fork-later = { $side } builds up to a fork, and in { $moves } moves threatens { lines-threats }.
lines-threats = { COUNT($threats) ->
    [2] both { JOIN($threats, last: " and ") }. Only one can be blocked
   *[other] { JOIN($threats, last: " and ") }. Only one can be blocked
}
