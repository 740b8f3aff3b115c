coach-estimated = uma chance estimada de { $count }%
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] uma vitória por { $count }
        [moves] uma vitória forçada em { coach-moves }
       *[none] uma vitória forçada
    }
    [loss] { $unit ->
        [margin] uma derrota por { $count }
        [moves] uma derrota forçada em { coach-moves }
       *[none] uma derrota forçada
    }
   *[draw] um empate
}
coach-moves = { $count ->
    [one] { $count } jogada
   *[other] { $count } jogadas
}

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] Vit. { $count }
       *[none] Vit.
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] Der. { $count }
       *[none] Der.
    }
   *[draw] Emp.
}

coach-game-over = A partida terminou.
coach-clue-area = Olhe a parte marcada do tabuleiro.
coach-clue-idea = { $is_danger ->
    [true] Aqui muitas jogadas dão errado. { $title }: { $rule }
   *[false] { $title }: { $rule }
}
coach-only-move = { CAPITAL($mv) } é a única jogada.
coach-play = Jogue { $mv }. { $why }
coach-try = Contra o jogo perfeito tudo perde, mas tente { $mv }. { $why }
coach-avoids = Veja o que daria errado com { $other }: { $fault }
coach-stands = { $verdict ->
    [win] Vence, mas não por uma ideia simples. Melhor linha: { JOIN($line) }.
    [loss] É o que mais resiste, mas não por uma ideia simples. Melhor linha: { JOIN($line) }.
   *[draw] Segura o empate, mas não por uma ideia simples. Melhor linha: { JOIN($line) }.
}
coach-looks-best = Parece o melhor, mas não por uma ideia simples. Linha provável: { JOIN($line) }.

coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } transforma uma vitória em derrota.
   *[draw] { CAPITAL($mv) } transforma um empate em derrota.
}
coach-slips-to-draw = { CAPITAL($mv) } deixa a vitória virar empate.
coach-worsens-loss = { CAPITAL($mv) } piora uma partida perdida.
coach-loses-by-force = { CAPITAL($mv) } leva a uma derrota forçada.
coach-gives-up-win = { CAPITAL($mv) } joga fora uma vitória certa.
coach-misses-chance = { CAPITAL($mv) } deixa passar algo mais forte.
coach-unexplained = { $cost } Nenhuma ideia simples explica isso. Melhor linha: { JOIN($line) }.

coach-would-win = { CAPITAL($mv) } teria vencido na hora.
coach-better = Era melhor { $mv }.
coach-better-for = Era melhor { $mv }. { $idea }

review-mark = { $mark ->
    [best] a melhor
    [good] boa
    [inaccuracy] imprecisão
    [mistake] erro
   *[blunder] erro grave
}

review-find = Belo achado! { $why }
review-rare = Quase todas as outras jogadas eram erros.
review-leads-to = Leva a { $value }.

review-you = você
review-computer = o computador
review-turning-point = O momento decisivo foi a jogada { $number }, quando { $player } jogou { $mv }.
review-always-lost = Contra o jogo perfeito, a partida estava perdida para { $player } desde o início.
review-no-turning-point = Não foi por uma só jogada que { $player } perdeu.
review-even = Nenhum lado cedeu muita coisa.

review-try-best = Isso, não há jogada melhor. { $why }
review-try-good = Isso, é uma boa jogada. { $why }
review-try-same = Essa é a jogada da partida. Tente outra.
review-try-better = Melhorou, mas ainda há mais a descobrir. { $why }
review-try-wrong = Não. { $why } Tente outra.
