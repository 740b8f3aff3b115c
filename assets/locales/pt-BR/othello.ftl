othello-title = Othello
othello-rules = Na sua vez, cada um põe uma peça; Preto começa. Ela deve prender uma linha reta de peças adversárias contra outra sua, e todas as peças presas são viradas. Sem uma jogada assim, você passa. Quando ninguém pode jogar, vence quem tem mais peças.
othello-controls = Clique em uma casa marcada, ou use as setas e tecle Enter.
othello-taps = Toque em uma casa marcada.
othello-typing = uma casa de a1 a h8, como f5
othello-cell = { $name }
othello-move = { $mv ->
    [pass] um passe
   *[square] { $mv }
}
othello-side-black = Preto
othello-side-white = Branco
othello-score = { $black }-{ $white }

othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

othello-no-pass = { othello-side } tem jogada e não pode passar
    .advice = { othello-legal-moves }
othello-square-taken = { $square } está ocupada
    .advice = { othello-legal-moves }
othello-no-flip = { $square } não vira nenhuma peça
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side } deve passar
   *[other] { othello-side } pode jogar { $legal }
}

idea-corner = Canto
idea-corner-rule = nunca pode ser virado, e protege também as peças ao lado.
idea-x-square = Casa X
idea-x-square-rule = uma peça na diagonal, junto a um canto vazio, abre caminho para o adversário.
idea-c-square = Casa C
idea-c-square-rule = uma peça na borda, junto a um canto vazio, pode servir para tomar esse canto.
idea-wedge = Cunha
idea-wedge-rule = na borda, uma peça entre duas do adversário é difícil de virar e ataca para os dois lados.
idea-mobility = Mobilidade
idea-mobility-rule = mantenha muitas jogadas e deixe poucas, até o adversário só ter as ruins.
idea-frontier = Fronteira
idea-frontier-rule = peças junto a casas vazias dão jogadas ao adversário, então tenha poucas.
idea-quiet-move = Jogada silenciosa
idea-quiet-move-rule = vire só peças internas, e você não abre nada.
idea-tempo = Tempo
idea-tempo-rule = uma jogada que não abre casas novas obriga o adversário a gastar as dele.
idea-parity = Paridade
idea-parity-rule = jogue onde resta um número ímpar de casas, e a última jogada ali será sua.
idea-stable-discs = Peças estáveis
idea-stable-discs-rule = só as peças que não podem mais ser viradas contam com certeza.

othello-idea-takes-corner = { othello-side } toma um canto, que nunca pode ser virado.
othello-idea-wins-corner = { $moves ->
    [one] { othello-side } abre caminho para o canto { $corner }, e o toma em seguida.
   *[other] { othello-side } abre caminho para o canto { $corner }, e o toma { $moves } jogadas depois.
}
othello-idea-denies-corner = { othello-side } corta o acesso do { othello-rival } ao canto { $corner }.
othello-idea-wedges = { othello-side } faz uma cunha entre duas peças do { othello-rival } na borda, e ataca para os dois lados.
othello-idea-forces-pass = { othello-rival } fica sem jogada e deve passar, então { othello-side } joga de novo.
othello-idea-few-replies = { $count ->
    [one] { othello-rival } fica com uma única jogada, e portanto sem escolha.
   *[other] { othello-rival } fica com { $count } jogadas, e nenhuma outra deixa menos. Quem tem poucas jogadas logo precisa fazer uma ruim.
}
othello-idea-more-moves = { othello-side } abre { $count } jogadas novas para si, e assim mantém o maior leque de opções.
othello-idea-starves = { $moves ->
    [one] { othello-rival } { othello-safe-moves }.
   *[other] { othello-rival } vai ficando sem jogadas, e em { $moves } turnos { othello-safe-moves }.
}
othello-safe-moves = { $count ->
    [0] só pode jogar, se puder, junto a um canto vazio
   *[other] só tem uma jogada que não é junto a um canto vazio
}
othello-idea-gains-stable = { othello-side } ganha { $count } peças que não podem mais ser viradas.
othello-idea-last-in-region = { $count ->
    [one] { othello-side } ocupa uma casa vazia isolada, então { othello-rival } não tem resposta ali.
   *[other] { othello-side } entra primeiro em uma região de { $count } casas vazias. O número é ímpar, então { othello-side } também faz a última jogada ali.
}
othello-idea-tempo = Isso não abre nenhuma casa nova para { othello-rival }, que agora precisa gastar uma jogada.
othello-idea-quiet = É uma jogada silenciosa: só vira peças internas, que não tocam nenhuma casa vazia.
othello-idea-small-frontier = Isso mantém { othello-side } por dentro. Nenhuma outra jogada o deixa menos exposto às casas vazias.

othello-idea-gives-corner = { $moves ->
    [one] Agora { othello-rival } pode tomar o canto { $corner }, que nunca pode ser virado.
   *[other] Agora { othello-rival } pode abrir caminho até o canto { $corner }, e o toma em { $moves } jogadas.
}
othello-idea-beside-corner = { $is_x ->
    [true] Essa é uma casa X, na diagonal, junto ao canto vazio { $corner }.
   *[false] Essa é uma casa C, na borda, junto ao canto vazio { $corner }.
} { $moves ->
    [one] { othello-rival } pode tomar esse canto na hora.
   *[other] { othello-rival } toma esse canto em { $moves } jogadas.
}
othello-idea-risks-corner = Essa é uma casa X, na diagonal, junto ao canto vazio { $corner }. Por ela, { othello-rival } pode mirar esse canto pelo resto da partida.
othello-idea-allows-wedge = { othello-rival } consegue fazer uma cunha em { $wedge }, entre duas peças do { othello-side } na borda, e ataca para os dois lados.
othello-idea-even-region = Essa jogada abre uma região de { $count } casas vazias. O número é par, então { othello-rival } faz a última jogada ali.
othello-idea-gives-stable = { othello-rival } pode responder { $reply } e ganhar { $count } peças que não podem mais ser viradas.
othello-idea-opens-moves = Isso abre o tabuleiro para { othello-rival }, que fica com { $count } jogadas para escolher, em vez de { $instead }.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } pode responder { $reply }, e { othello-side } deve passar.
    [one] { othello-side } vai ficando sem jogadas: após { $reply } só há uma, em vez de { $instead }.
   *[other] { othello-side } perde liberdade: após { $reply } há { $count } jogadas para escolher, em vez de { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] { othello-side } vai ficando sem jogadas, e no próximo turno { othello-safe-moves }.
   *[other] { othello-side } vai ficando sem jogadas, e em { $moves } turnos { othello-safe-moves }.
}
othello-idea-builds-wall = { $count ->
    [one] Essa jogada vira uma peça da fronteira, junto a casas vazias.
   *[other] Essa jogada vira { $count } peças da fronteira, junto a casas vazias.
} Peças assim dão jogadas ao { othello-rival } e tiram jogadas do { othello-side }.
othello-idea-allows-quiet = Isso deixa ao { othello-rival } a jogada silenciosa { $reply }, que só vira peças internas.
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side } fica sem jogadas, e { othello-when } deve passar.
    [one] { othello-side } vai ficando sem jogadas, e { othello-when } só tem uma, em vez de { $instead }.
   *[other] { othello-side } perde liberdade, e { othello-when } tem { $count } jogadas para escolher, em vez de { $instead }.
}
othello-idea-more-replies-later = { othello-rival } ganha liberdade, e { othello-when } tem { $count } jogadas para escolher, em vez de { $instead }.
othello-idea-stable-later = { othello-rival } acumula peças que não podem mais ser viradas, e { othello-when } tem { $count } delas, em vez de { $instead }.
othello-idea-frontier-later = { othello-side } é empurrado para fora, e { othello-when } tem { $count } peças junto a casas vazias, em vez de { $instead }. Peças assim dão jogadas ao { othello-rival }.
othello-idea-loses-last-move = Agora { othello-rival } fica com a última jogada da partida, em { $last }, e nada mais pode desvirar essas peças.
othello-when = { $moves ->
    [one] no próximo turno
   *[other] em { $moves } turnos
}
