checkers-title = Damas
checkers-rules = São damas inglesas, e Preto começa. Uma pedra anda uma casa na diagonal, para a frente, ou captura saltando uma peça até a casa vazia logo atrás. Se puder capturar, você é obrigado, e deve continuar saltando enquanto der. A pedra que chega à última fileira vira dama, e a jogada termina; a dama também anda para trás. Perde quem fica sem jogada. Dá empate se uma posição ocorrer três vezes, ou após quarenta jogadas de cada lado sem captura nem movimento de pedra.
checkers-controls = Clique em uma peça e depois em cada casa onde ela para, ou arraste-a. As setas e Enter também funcionam.
checkers-taps = Toque em uma peça e depois em cada casa onde ela para, ou arraste-a.
checkers-typing = as casas de uma jogada, como 11-15, 15x24 ou 9x18x27
checkers-cell = Casa { $name }
checkers-move = { $mv }
checkers-side-black = Preto
checkers-side-white = Branco
checkers-notice-capture = { checkers-side } deve capturar

checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

checkers-unplayable = { $cause }
    .advice = jogadas: { $moves }
checkers-light-square = as peças ficam nas casas escuras
checkers-many-moves-end = mais de uma jogada termina em { $to }, então escolha antes uma peça
checkers-many-captures-end = mais de uma captura termina em { $to }, então dê um salto de cada vez
checkers-capture-goes-on = { COUNT($landings) ->
    [0] a captura deve continuar a partir de { $at }
   *[other] a captura deve continuar de { $at } para { JOIN($landings, between: " ou ") }
}
checkers-crowning-ends-move = a coroação encerra a jogada em { $at }
checkers-move-ends = a jogada termina em { $at }
checkers-no-piece = { checkers-side } não tem peça em { $from }
checkers-rivals-piece = a peça em { $from } é do { checkers-rival }, e a vez é do { checkers-side }
checkers-blocked = a peça em { $from } está bloqueada
checkers-must-capture = { checkers-side } deve capturar, com a peça em { JOIN($jumpers, between: " ou ") }
checkers-square-taken = a casa { $to } está ocupada
checkers-backwards = só a dama pode andar para trás
checkers-nothing-to-jump = não há peça do { checkers-rival } para saltar entre { $from } e { $to }
checkers-not-a-step = a casa { $to } não fica a um passo na diagonal da casa { $from }
checkers-too-big-to-solve = a posição tem { $count } peças, e o jogo de damas só é resolvido com até { $most }

idea-loose-piece = Peça solta
idea-loose-piece-rule = uma peça com casa vazia atrás pode ser capturada, então veja quem pode recapturar.
idea-attack = Ataque
idea-attack-rule = a ameaça de ganhar uma peça exige resposta, e por isso ganha tempo.
idea-rescue = Resgate
idea-rescue-rule = quando uma peça é atacada, mova-a, ocupe a casa atrás dela ou prepare a recaptura.
idea-double-jump = Captura dupla
idea-double-jump-rule = peças separadas por uma só casa vazia podem cair todas em uma jogada.
idea-two-for-one = Dois por um
idea-two-for-one-rule = capturar é obrigatório, então entregar uma peça pode atrair outras para uma captura maior.
idea-breeches = Forquilha
idea-breeches-rule = uma dama que entra entre duas peças ataca ambas, e só uma consegue fugir.
idea-double-attack = Ataque duplo
idea-double-attack-rule = quando duas peças são atacadas de uma vez, é raro uma jogada salvar ambas.
idea-squeeze = Aperto
idea-squeeze-rule = ataque uma peça sem casa segura nem apoio, e ela está perdida.
idea-no-safe-move = Sem jogada segura
idea-no-safe-move-rule = ninguém pode passar, então quem fica sem jogadas seguras tem de entregar algo.
idea-opposition = A oposição
idea-opposition-rule = quando as peças ficam frente a frente em um final, quem tem a vez precisa ceder.
idea-runaway = Pedra passada
idea-runaway-rule = uma pedra com o caminho livre vira dama.
idea-back-rank = Fileira de base
idea-back-rank-rule = as pedras da sua base impedem o adversário de fazer dama, então mova-as por último.
idea-bridge = Ponte
idea-bridge-rule = duas pedras em 1 e 3, ou em 30 e 32, guardam juntas toda a fileira de base.
idea-trade = Trocar em vantagem
idea-trade-rule = a cada troca igual, a peça a mais vale mais.

checkers-who = { $moves ->
    [0] { checkers-side }
    [one] Uma jogada depois, { checkers-side }
   *[other] Após mais { $moves } jogadas, { checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] A peça em { $at } estava atacada e continua. { checkers-side } a captura de graça com { $capture }.
   *[false] A peça em { $at } fica desprotegida. { checkers-side } a captura de graça com { $capture }.
}
checkers-idea-double-jump = { checkers-side } pode capturar { $won } peças em uma jogada, com { $capture }.
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side } captura { checkers-pieces-won }, e { checkers-rival } não pode recapturar.
   *[other] { checkers-side } captura { checkers-pieces-won }, e devolve só { checkers-pieces-lost }.
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side } captura { checkers-pieces-won } de graça: { JOIN($line) }.
   *[other] { checkers-side } sai da troca com { checkers-pieces-won } por { $lost }: { JOIN($line) }.
}
checkers-idea-shot = { checkers-who } entrega { checkers-pieces-lost } para capturar { $won }: { JOIN($line) }. { checkers-rival } não pode recusar a captura.
checkers-attacker = { $when ->
    [now] Essa jogada
    [next] { checkers-side } pode jogar { $mv }, que
   *[later] { checkers-who } joga { $mv }, que
}
checkers-idea-breeches = { checkers-attacker } põe uma dama entre duas peças. { checkers-rival } não consegue salvar as duas.
checkers-idea-double-attack = { checkers-attacker } ataca de uma vez as peças em { JOIN($victims, last: " e ") }, e ganha uma.
checkers-idea-squeeze = { checkers-attacker } aperta a peça em { $at }. Ela não tem boa saída, e { checkers-rival } perde uma peça.
checkers-idea-wins-piece = { checkers-rival } acaba perdendo uma peça: em { $moves } jogadas, { checkers-side } a captura com { $capture }.
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who } tem a oposição: { checkers-rival } precisa jogar, e toda jogada perde uma peça.
   *[false] { checkers-who } deixa { checkers-rival } sem jogada segura: todas perdem uma peça.
}
checkers-idea-blocked = { checkers-who } deixa { checkers-rival } sem jogada alguma, e assim vence.
checkers-idea-crowns = { checkers-side } faz dama em { $to }.
checkers-idea-runaway = A pedra do { checkers-side } em { $from } passa e vira dama em { $to }.
checkers-idea-unguards = { $is_bridge ->
    [true] Sair de { $guard } desfaz a ponte do { checkers-rival } na fileira de base.
   *[false] Sair de { $guard } abre a fileira de base do { checkers-rival }.
} { checkers-side } passa e faz dama em { $to }.
checkers-idea-trade = { checkers-side } está em vantagem e consegue trocar peças: { JOIN($line) }. Quanto menos restam, mais a vantagem pesa.
checkers-idea-rescue = { checkers-rival } ameaçava { $capture }, e isto salva a peça.
checkers-pieces-won = { $won ->
    [one] uma peça
   *[other] { $won } peças
}
checkers-pieces-lost = { $lost ->
    [one] uma peça
   *[other] { $lost } peças
}
checkers-idea-attack = { checkers-side } ameaça { $capture }, então { checkers-rival } precisa gastar uma jogada com essa peça.
checkers-idea-threatens-shot = { checkers-side } ameaça entregar uma peça para capturar mais: { JOIN($line) }.
checkers-idea-stops-shot = { checkers-rival } ameaçava entregar uma peça para capturar mais: { JOIN($line) }. Esta jogada impede isso.
checkers-idea-sets-trap = Isso prepara uma armadilha. Se { checkers-rival } responder { $reply }, { checkers-side } entrega uma peça e captura mais: { JOIN($line) }.
checkers-idea-closes-in = { checkers-side } está em vantagem e aproxima uma dama da peça em { $at }. As damas vencem fechando o cerco até não restar jogada segura.
checkers-idea-double-corner = { $is_there ->
    [true] { checkers-side } está em desvantagem e se abriga no canto duplo, em { JOIN($corner, last: " e ") }.
   *[false] { checkers-side } está em desvantagem e segue para o canto duplo, em { JOIN($corner, last: " e ") }.
} É ali que é mais difícil prender uma dama.
checkers-idea-cramps = Isso tira espaço do { checkers-rival }, que fica { checkers-safe-moves }. Nenhuma outra jogada deixa menos.
checkers-idea-keeps-room = Isso mantém o espaço: { checkers-side } fica com { $count } jogadas seguras. Nenhuma outra jogada mantém mais.
checkers-idea-cramped = { $moves ->
    [one] { checkers-rival } está sem espaço, e no próximo turno fica { checkers-safe-moves }, em vez de { $instead }.
   *[other] { checkers-rival } está sem espaço, e em { $moves } turnos fica { checkers-safe-moves }, em vez de { $instead }.
}
checkers-safe-moves = { $count ->
    [0] com zero jogadas seguras
    [one] com uma jogada segura
   *[other] com { $count } jogadas seguras
}
checkers-idea-thins = A pedra em { $guard } sai da fileira de base, onde impedia as pedras do { checkers-side } de virar dama.
