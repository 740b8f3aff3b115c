terminal-opening-duel = { $game }: { $first } contra { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }: { $level }
}
terminal-player-you = { $side } (você)
terminal-player-computer = { $side } (computador, { $level })
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
terminal-how-to-type = Digite { $typing }, ou help.

terminal-your-move = Sua vez:
terminal-to-move = Vez de { $side }:
terminal-plays = { $side } joga { $mv }.
terminal-passes = { $side } não tem jogada e deve passar.
terminal-discs = Peças: { $first }-{ $second }
terminal-pins = { mastermind-pins }
terminal-score = Placar: { $first } { $first_wins }, { $second } { $second_wins }, empates { $draws }
terminal-offer-review = Digite review para ver onde a partida se decidiu.
terminal-play-again = Jogar de novo? (y/n)
terminal-yes-or-no = Digite y (sim) ou n (não).
terminal-empty-line = A linha está vazia. Digite { $typing }.
terminal-not-utf8 = Essa linha não é texto UTF-8 válido.
terminal-not-read = Não foi lido: { $cause }.
terminal-goto-usage = Digite goto e um número de jogadas, como goto 4.

terminal-help =
    { $rules }
    Para jogar, digite { $typing }. Outros comandos:
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      desfazer uma jogada; redo a refaz
    export    a partida como texto
    quit      sair; `noughts play --resume` retoma
    Digite unfinished para listar as partidas pendentes, e resume ou discard para retomar ou descartar uma.
terminal-help-duel =
    hint      onde olhar, depois a ideia, depois a jogada
    analyse   o valor de cada jogada
    review    uma nota para cada jogada até aqui
    retry     achar jogadas melhores que seus erros
    goto N    a posição após N jogadas
    resign    desistir contra o computador
terminal-help-puzzle =
    hint      o que dá para deduzir agora
    code      um código para passar este desafio a um amigo

terminal-hint = Dica: { $reason }
terminal-hint-move = Para jogá-la, digite { $mv }.
terminal-hint-more = Digite hint de novo para saber mais.
terminal-line = A linha: { $line }
terminal-no-review = Isso é para jogos de dois. Aqui, digite hint para ter ajuda.
terminal-analysis = Todas as jogadas, da melhor à pior:
terminal-reviewing = Revisando a partida...
terminal-chances = Chances de vitória ({ $side }), jogada a jogada:
terminal-accuracies = Precisão: { JOIN($accuracies) }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = Digite retry para procurar jogadas melhores, ou goto { $ply } para refazer a jogada { $number }.
terminal-retry-played = Na jogada { $number }, { $side } jogou { $mv }.
terminal-retry-prompt = Ache uma jogada melhor (ou skip, ou stop):
terminal-retry-play-on = Para continuar dali, digite depois goto { $ply }.

unfinished-none = Não há partidas pendentes.
unfinished-progress = { $moves ->
    [0] 0 jogadas
    [one] 1 jogada
   *[other] { $moves } jogadas
}{ $is_practice ->
    [true] , treino
   *[false] {""}
}
unfinished-usage = Digite resume N para retomar uma partida da lista, ou discard N para excluí-la.
unfinished-no-such-number = não existe a partida pendente { $number }
    .advice = a lista tem { $count }
unfinished-discarded = Descartada: { $game }, { $players }, { $progress }.

terminal-send-link =
    Envie este link a um amigo:
    { $link }
terminal-link-is-local = Ele só funciona neste computador.
terminal-may-sit = Digite sit para ocupar o lugar livre.
terminal-time-control = O relógio é de { $clock }. Ele começa após a primeira jogada, quando os dois jogadores estiverem aqui.
terminal-clocks = Relógio: { $first } { $first_time }, { $second } { $second_time }
terminal-little-time = { $seconds ->
    [one] Você só tem { $seconds } segundo.
   *[other] Você só tem { $seconds } segundos.
}
terminal-no-clock = Esta partida não tem relógio.
terminal-nothing-to-withdraw = Você não tem proposta para retirar.
terminal-accept = { $offer } Aceitar? (y/n)
terminal-await-friend = Esperando um amigo abrir o link...
terminal-await-move = Esperando { $player }...
terminal-no-offer = Não há proposta para responder.
terminal-no-hints = Não há dicas em uma partida com um amigo.
terminal-no-redo = Para refazer uma jogada em uma partida com um amigo, jogue-a.
terminal-not-online = Isso não é possível em uma partida com um amigo.
terminal-unconnected = Ainda sem conexão.
terminal-closed = A conexão foi fechada. Digite quit para sair, ou espere que ela volte.
terminal-reconnecting = Sem conexão. Tentando de novo...
terminal-reconnected = A conexão voltou.
terminal-abandoned = a outra ponta não volta (seu lugar fica guardado)
terminal-help-online =
    { $rules }
    Para jogar, digite { $typing }.
    Outros comandos: resign, draw, undo, rematch, withdraw, clock, name NOME, help, quit.
    Antes da primeira jogada do seu amigo, free libera o lugar dele. Quem assiste ocupa um lugar livre com sit.
