gomoku-title = Gomoku
gomoku-usual = Cinco ou mais
gomoku-rules = Na sua vez, cada um põe uma pedra em um cruzamento; Preto começa. { $rule ->
    [exact] Vence quem fizer exatamente cinco pedras seguidas em linha, coluna ou diagonal. Seis ou mais não valem.
   *[none] Vence quem fizer cinco ou mais pedras seguidas em linha, coluna ou diagonal.
}
gomoku-controls = Clique em um cruzamento, ou use as setas e tecle Enter. A roda do mouse dá zoom.
gomoku-taps = Toque em um cruzamento para mirar, e de novo para pôr a pedra. Use dois dedos para dar zoom.
gomoku-typing = um ponto de a1 a o15, como h8
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = Preto
gomoku-side-white = Branco

gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

gomoku-point-taken = já há uma pedra em { $point }
gomoku-off-board = { $text } está fora do tabuleiro
    .advice = os pontos vão de a1 a o15
gomoku-file-other-board = o tabuleiro desta partida é de { $size }
    .advice = aqui o gomoku é jogado em 15×15
gomoku-file-other-rules = esta partida tem outras regras: { $rules }
    .advice = aqui o gomoku é jogado com cinco ou mais, ou com exatamente cinco
gomoku-file-stray = { $text } não faz parte de uma partida
sgf-unclosed = o arquivo SGF termina no meio de uma partida
sgf-setup = as pedras iniciais desta partida SGF não podem ter sido jogadas alternadamente

idea-four = Quatro
idea-four-rule = quatro pedras com espaço para a quinta precisam ser bloqueadas na hora.
idea-open-four = Quatro aberto
idea-open-four-rule = se dois pontos completam cinco, só dá para bloquear um.
idea-four-three = Quatro-três
idea-four-three-rule = enquanto o adversário bloqueia o quatro, o três aberto vira um quatro aberto.
idea-double-three = Três duplo
idea-double-three-rule = de dois três abertos feitos com uma pedra, só dá para bloquear um.
idea-win-by-fours = Vitória por quatros
idea-win-by-fours-rule = cada quatro força o seu bloqueio, então uma sequência deles pode ser calculada até o fim.
idea-key-point = Ponto-chave
idea-key-point-rule = o ponto onde o adversário criaria uma ameaça costuma ser o melhor para você também.
idea-open-two = Dois aberto
idea-open-two-rule = todo ataque nasce de duas pedras com espaço dos dois lados.

gomoku-makes = { $when ->
    [now] { gomoku-side } cria
    [next] { gomoku-side } pode jogar { $point } e criar
   *[later] Em { $moves } jogadas, { gomoku-side } joga { $point } e cria
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes } um quatro, que { gomoku-rival } precisa bloquear na hora.
    [open-three] { gomoku-makes } um três aberto, ao qual { gomoku-rival } precisa responder.
    [open-four] { gomoku-makes } dois jeitos de fazer cinco. Só dá para bloquear um.
    [four-three] { gomoku-makes } um quatro e um três aberto de uma vez. { gomoku-rival } precisa bloquear o quatro, e depois não consegue parar o três.
   *[double-three] { gomoku-makes } dois três abertos de uma vez. Só dá para bloquear um.
}
gomoku-idea-win-by-fours = { gomoku-side } vence por quatros: { JOIN($fours, last: " e depois ") }. { gomoku-rival } precisa bloquear cada um.
gomoku-idea-takes-over = { gomoku-side } assume o ataque e cria mais ameaças nas próximas jogadas: { $count } em vez de { $instead }.
gomoku-idea-stalls = O ataque do { gomoku-rival } perde força, com menos ameaças nas próximas jogadas: { $count } em vez de { $instead }.
gomoku-idea-key-point = { $stops ->
    [three] Isso ocupa o ponto onde { gomoku-rival } faria um três aberto.
    [four] Isso ocupa o ponto onde { gomoku-rival } faria um quatro e manteria o ataque.
    [fork] Isso ocupa o ponto onde { gomoku-rival } criaria duas ameaças de uma vez.
   *[open-four] Isso bloqueia o ponto onde { gomoku-rival } teria dois jeitos de fazer cinco.
}
gomoku-idea-open-two = { $lines ->
    [one] { gomoku-makes } um dois aberto, que pode virar um três aberto.
   *[other] { gomoku-makes } um dois aberto em { $lines } linhas, e cada um pode virar um três aberto.
}
