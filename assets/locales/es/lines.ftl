idea-win = Victoria en una
idea-win-rule = antes que nada, busca una línea que puedas completar.
idea-allowed-win = Victoria regalada
idea-allowed-win-rule = antes de jugar, mira si el rival podría completar una línea.
idea-block = Bloqueo
idea-block-rule = si el rival está a una jugada de hacer línea, ocupa tú antes esa casilla.
idea-fork = Doble amenaza
idea-fork-rule = una jugada crea dos amenazas, y solo se puede bloquear una.
idea-forcing-move = Jugada forzante
idea-forcing-move-rule = una amenaza hay que bloquearla, así que decide la jugada del rival.
idea-open-three = Tres abierto
idea-open-three-rule = tres en línea con sitio en ambos extremos pronto son imparables, así que bloquea a tiempo.

lines-win = { $side } completa una línea y gana.
lines-ignored-threat = { $side } estaba a una jugada de hacer línea, y ahora puede ganar en { JOIN($wins, last: " o ") }.
lines-allowed-win = Ahora { $side } puede ganar en { JOIN($wins, last: " o ") }.
lines-block = { $threats ->
    [1] Bloquea a { $rival }, que ganaría ahí.
   *[other] Bloquea una de las amenazas de { $rival }.
}
lines-forces = { $side } amenaza con ganar, así que { $rival } debe bloquear en { $block }.
lines-fork-now = { $side } crea una doble amenaza: { lines-threats }.
lines-fork-next = { $side } puede jugar { $mv } y crear una doble amenaza: { lines-threats }.
lines-fork-after-threat = { $side } amenaza con { $first }, y { $rival } debe bloquear en { $block }. Luego { $side } juega { $mv } y crea una doble amenaza: { lines-threats }.
lines-fork-after-threats = { $side } amenaza con { JOIN($forcing, last: " y luego ") }, y { $rival } debe bloquear cada vez. Después { $side } crea una doble amenaza con { $mv }.
lines-fork-later = { $side } prepara una doble amenaza, que llega en { $moves } jugadas: { lines-threats }.
lines-threats = { JOIN($threats, last: " y ") }. Solo se puede bloquear una
