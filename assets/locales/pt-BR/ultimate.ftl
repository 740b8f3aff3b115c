ultimate-title = Ultimate
ultimate-usual = Só linhas
ultimate-rules = Nove tabuleiros pequenos formam um grande. Três em linha vencem um tabuleiro pequeno, e três tabuleiros pequenos em linha vencem a partida. A casa que você marca manda o adversário para o tabuleiro pequeno na mesma posição. Se esse tabuleiro estiver ganho ou cheio, ele pode jogar em qualquer um aberto. { $rule ->
    [tiebreak] Sem linha, vence quem tiver mais tabuleiros pequenos.
   *[none] Sem linha, é empate.
}
ultimate-controls = Clique em uma casa de um tabuleiro aceso. Aponte para uma casa para ver aonde ela mandaria o adversário. As setas e Enter também funcionam.
ultimate-taps = Toque em uma casa de um tabuleiro aceso. Se as casas forem pequenas, o primeiro toque mostra aonde ela mandaria o adversário, e o segundo joga.
ultimate-typing = dois dígitos de 0 a 8, o tabuleiro pequeno e depois a casa, como 40
ultimate-cell = Casa { $name }
ultimate-move = a casa { $mv }
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = por { $most } a { $fewest } em tabuleiros pequenos

ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] tabuleiro superior esquerdo
    [1] tabuleiro superior
    [2] tabuleiro superior direito
    [3] tabuleiro esquerdo
    [4] tabuleiro central
    [5] tabuleiro direito
    [6] tabuleiro inferior esquerdo
    [7] tabuleiro inferior
   *[8] tabuleiro inferior direito
}

ultimate-other-board = a última jogada manda você para o { ultimate-board }
    .advice = as casas dele vão de { $board }0 a { $board }8
ultimate-board-closed = o { ultimate-board } está fechado
    .advice = tabuleiros abertos: { $open }
ultimate-cell-taken = a casa { $cell } está ocupada
    .advice = casas livres: { $free }

idea-small-board = Tabuleiro pequeno
idea-small-board-rule = três em linha vencem um tabuleiro pequeno, e é com eles que se faz a linha grande.
idea-bad-send = Envio ruim
idea-bad-send-rule = veja para qual tabuleiro a sua casa manda o adversário, e se ele pode vencê-lo.
idea-free-move = Jogada livre
idea-free-move-rule = quem é mandado para um tabuleiro fechado joga onde quiser, e escolhe o melhor lugar.
idea-small-threat = Ameaça pequena
idea-small-threat-rule = com dois em linha em um tabuleiro pequeno, o adversário não pode mais mandar você para lá sem risco.
idea-small-block = Bloqueio pequeno
idea-small-block-rule = bloqueie dois em linha, e volta a ser seguro mandar o adversário para esse tabuleiro.
idea-safe-send = Envio seguro
idea-safe-send-rule = mande o adversário para um tabuleiro onde ele não possa fazer nada de importante.
idea-large-line = Linha grande
idea-large-line-rule = só três tabuleiros pequenos em linha vencem, então lute pelos que formam uma linha.

ultimate-idea-wins-board = { $moves ->
    [one] { ultimate-side } vence o { ultimate-board }.
   *[other] { ultimate-side } consegue vencer o { ultimate-board } em { $moves } jogadas.
}
ultimate-idea-gives-board = Essa casa manda { ultimate-side } para o { ultimate-board }, onde { ultimate-side } tem dois em linha e o vence.
ultimate-idea-free-move = { $moves ->
    [0] Essa casa manda { ultimate-side } para um tabuleiro fechado, então { ultimate-side } pode jogar onde quiser.
   *[other] Logo o melhor para { ultimate-rival } será mandar { ultimate-side } para um tabuleiro fechado, e então { ultimate-side } poderá jogar onde quiser.
}
ultimate-idea-threatens = { $moves ->
    [one] { ultimate-side } faz dois em linha no { ultimate-board }, e ameaça vencê-lo.
   *[other] Em { $moves } jogadas, { ultimate-side } faz dois em linha no { ultimate-board }, e ameaça vencê-lo.
}
ultimate-idea-blocks = { ultimate-side } bloqueia os dois em linha do { ultimate-rival } no { ultimate-board }.
ultimate-idea-safe-send = Isso manda { ultimate-rival } para o { ultimate-board }, onde { ultimate-rival } não consegue nem fazer dois em linha.
ultimate-idea-large-line = { ultimate-side } completa três tabuleiros pequenos em linha em { $moves } jogadas.
