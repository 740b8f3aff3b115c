idea-win = Gain en un coup
idea-win-rule = avant tout, cherchez une ligne que vous pouvez compléter.
idea-allowed-win = Gain offert
idea-allowed-win-rule = avant de jouer, cherchez une ligne que l’adversaire pourrait compléter.
idea-block = Blocage
idea-block-rule = quand l’adversaire est à un coup d’une ligne, prenez cette case avant lui.
idea-fork = Fourchette
idea-fork-rule = un coup crée deux menaces, et une seule peut être bloquée.
idea-forcing-move = Coup forçant
idea-forcing-move-rule = une menace doit être bloquée, elle dicte donc le coup de l’adversaire.
idea-open-three = Trois ouvert
idea-open-three-rule = un alignement de trois, libre aux deux bouts, devient vite imparable ; bloquez-le tôt.

lines-win = { $side } complète une ligne et gagne.
lines-ignored-threat = { $side } était à un coup d’une ligne, et peut maintenant gagner avec { JOIN($wins, last: " ou ") }.
lines-allowed-win = { $side } peut maintenant gagner avec { JOIN($wins, last: " ou ") }.
lines-block = { $threats ->
    [1] Ce coup bloque { $rival }, qui gagnerait là.
   *[other] Ce coup bloque l’une des menaces de { $rival }.
}
lines-forces = { $side } menace de gagner, donc { $rival } doit bloquer avec { $block }.
lines-fork-now = { $side } fait une fourchette, et menace { lines-threats }.
lines-fork-next = { $side } peut jouer { $mv } et faire une fourchette, qui menace { lines-threats }.
lines-fork-after-threat = { $side } menace avec { $first }, et { $rival } doit bloquer avec { $block }. Puis { $side } fait une fourchette avec { $mv }, et menace { lines-threats }.
lines-fork-after-threats = { $side } menace avec { JOIN($forcing, last: " puis ") }, et { $rival } doit bloquer chaque fois. Ensuite { $side } fait une fourchette avec { $mv }.
lines-fork-later = { $side } prépare une fourchette, et dans { $moves } coups menace { lines-threats }.
lines-threats = { COUNT($threats) ->
    [2] à la fois { JOIN($threats, last: " et ") }. Une seule menace peut être bloquée
   *[other] { JOIN($threats, last: " et ") }. Une seule menace peut être bloquée
}
