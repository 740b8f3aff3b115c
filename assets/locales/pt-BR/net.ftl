net-not-for-two = { $game } é para um jogador, então não há quem convidar
net-listen = não foi possível escutar em { $address }: { $cause }
net-folder = não foi possível gravar em { $path }: { $cause }
net-database = não foi possível abrir o banco de dados { $path }: { $cause }
net-database-in-use = outro servidor está usando o banco de dados { $path }
net-database-damaged = o banco de dados { $path } está danificado ({ $cause }), e fica como está
    .advice = ponha um backup no lugar, ou mova-o para recomeçar do zero
net-no-database = não existe o banco de dados { $path }
    .advice = indique um com --database
net-backup-exists = { $path } já existe, e um backup não substitui nenhum arquivo
net-ticket = o bilhete { $path } { $fault }, então não dá para recuperar o lugar
    .advice = mova-o para entrar como alguém novo
net-seat-in-use = essa partida está aberta em outra janela ou terminal
net-runtime = não foi possível iniciar a rede: { $cause }
net-no-home = não há pasta pessoal onde guardar a partida
    .advice = defina NOUGHTS_HOME
net-server-setting = o servidor dos ajustes
host-resuming = voltando à sua partida pendente (--new cria outra sala)

link-not-an-address = { $text } não é um endereço da web
    .advice = por exemplo, https://example.org ou 192.168.1.5:3339
link-no-room = o link não indica nenhuma sala
    .advice = ele deve terminar em /r/ e 20 caracteres
link-cut = o fim do link está cortado ou digitado errado
secret-letters = eram esperados { $length } dígitos e letras, sem i, l, o nem u
name-control = um nome não pode ter caracteres de controle
name-too-long = um nome pode ter no máximo { $most } caracteres, e este tem { $length }
name-blank = o nome está em branco
clock-not-a-clock = { $text } não é um controle de tempo
    .advice = escreva minutos+segundos, como 5+3
clock-out-of-range = um relógio começa com meio segundo a { $most } minutos, e acrescenta no máximo { $most } segundos

room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
room-joined = { $player } entrou.
room-renamed = { $old } agora é { $player }.
room-back = { $player } voltou.
room-disconnected = { $player } está sem conexão.
room-left = { $player } saiu.
room-freed = O lugar de { $side } está livre de novo.
room-watching = { $why ->
   *[seats-taken] Os dois lugares estão ocupados, então você está assistindo.
    [seat-free] Você está assistindo, e há um lugar livre.
    [freed] Seu lugar foi liberado, então você está assistindo.
    [moved] Seu lugar passou para um navegador, então você está assistindo.
}
room-taken-back = A jogada foi desfeita.
room-you-offer = { $offer ->
   *[draw] Você propõe empate.
    [take-back] Você pede para desfazer uma jogada.
    [rematch] Você propõe uma revanche.
}
room-offers = { $offer ->
   *[draw] { $player } propõe empate.
    [take-back] { $player } pede para desfazer uma jogada.
    [rematch] { $player } propõe uma revanche.
}
room-you-decline = { $offer ->
   *[draw] Você recusa o empate.
    [take-back] Você não aceita desfazer a jogada.
    [rematch] Você recusa a revanche.
}
room-declines = { $offer ->
   *[draw] { $player } recusa o empate.
    [take-back] { $player } não aceita desfazer a jogada.
    [rematch] { $player } recusa a revanche.
}
room-you-withdraw = { $offer ->
   *[draw] Você retira a proposta de empate.
    [take-back] Você retira o pedido para desfazer uma jogada.
    [rematch] Você retira a proposta de revanche.
}
room-withdraws = { $offer ->
   *[draw] { $player } retira a proposta de empate.
    [take-back] { $player } retira o pedido para desfazer uma jogada.
    [rematch] { $player } retira a proposta de revanche.
}

room-board-changed = o tabuleiro mudou antes de essa jogada chegar
room-not-over = a partida ainda não terminou
room-no-such-offer = não há essa proposta para responder
room-no-opponent = ninguém ocupou o outro lugar ainda
room-nothing-to-withdraw = você não tem essa proposta para retirar
room-opponent-left = seu adversário saiu
room-no-free-seat = os dois lugares estão ocupados
room-already-seated = você já tem um lugar
room-seat-has-moved = um lugar só pode ser liberado antes da sua primeira jogada
room-not-the-host = só quem criou a sala pode fazer isso
room-clock-is-agreed = o relógio não pode mudar com os dois lugares ocupados
room-nothing-to-take-back = você não tem jogada para desfazer

client-server-says = { $text }
client-unconnected = Não há conexão com a partida.
client-not-a-move = { $text } não é uma jogada.
client-no-answer = O servidor não responde.
client-closed = O servidor fechou a conexão.
client-no-variants = Esse servidor é antigo demais para esta variante. Atualize-o, ou hospede a partida neste computador.
client-cannot-follow = Este programa não consegue acompanhar a partida ({ $cause }). Abra o link em um navegador.
client-unreachable = Não foi possível acessar { $server }: { $cause }.
client-busy = ele está sobrecarregado
client-down = o servidor de jogo dele está fora do ar
client-foreign = ele responde { $status }, e não como um servidor do Noughts
client-timeout = ele não responde

server-listening = Escutando em { $address }
server-no-game-here = Não há partida aqui
server-start-a-game = Criar uma partida
server-too-busy = Servidor ocupado
server-try-again = Tentar de novo
server-no-front-page = Este é o computador de um jogador, e só hospeda a partida dele. Peça o link a ele.
server-cut-link = Este link está cortado ou digitado errado: deve terminar em 20 dígitos e letras. Peça-o de novo.
server-not-found = Não há nada aqui. Confira se o link está inteiro.
server-busy = O servidor chegou ao limite de { $most } conexões. Tente mais tarde.
server-too-many-rooms = Seu endereço criou partidas demais: o limite é de { $most } por hora. Tente daqui a alguns minutos.
server-made-way = O servidor está cheio e esta partida não tinha começado, então deu lugar a uma nova.
server-host-moved-on = Não há partida neste link. Quem a criou saiu de vez: peça um novo.
server-no-such-game = O servidor não tem mais essa partida.
server-review-title = Jogada { $number }: { $player } jogou { $mv } ({ $mark })
server-review-too-early = Uma partida pode ser revisada depois que termina.
server-review-too-long = O servidor revisa partidas de até { $most } jogadas. Baixe esta e abra-a no Noughts.
server-reviews-busy = O servidor está ocupado com outras { $most } revisões. Tente daqui a um minuto.
server-full = O servidor chegou ao limite de { $most } salas. Tente mais tarde.
server-room-full = Os dois lugares estão ocupados, e a sala chegou ao limite de { $most_watchers } espectadores.
server-no-room = Não há partida neste link. Ele pode ter expirado: peça um novo.
server-unreadable-room = O servidor não consegue ler esta partida. Ela está danificada, ou é de uma versão mais nova.
server-replaced = Seu lugar agora está aberto em outro local.
server-watching = Você está só assistindo a esta partida.
server-storage = O servidor não conseguiu salvar isso. Tente de novo.
server-no-hello = A saudação inicial não chegou a tempo.
server-silence = A conexão parou de responder.
server-not-text = As mensagens devem ser de texto.
server-not-utf8 = As mensagens devem estar em UTF-8.
server-too-long = Uma mensagem pode ter no máximo { $most } bytes.
server-too-fast = Uma conexão pode enviar no máximo { $most } mensagens por segundo.
server-malformed = Não foi possível ler a mensagem: { $cause }.
server-version = O servidor usa a versão { $ours } do protocolo, não a { $version }. Abra o link em um navegador, ou atualize o programa mais antigo.

rooms-unstarted = não iniciada
rooms-playing = { $moves ->
    [0] 0 jogadas
    [one] 1 jogada
   *[other] { $moves } jogadas
}
rooms-finished = terminada
rooms-fault = a sala { $id } { $fault }
rooms-checked = Todas as páginas estão íntegras. Salas: { $rooms }. Partidas anteriores: { $games }. Ilegíveis: { $faults }.
rooms-backed-up = { $rooms ->
    [one] { $rooms } sala copiada para { $path }.
   *[other] { $rooms } salas copiadas para { $path }.
}
rooms-pruned = { $dry_run ->
    [true] { $rooms ->
        [0] Isso não excluiria nenhuma sala.
        [one] Isso excluiria 1 sala.
       *[other] Isso excluiria { $rooms } salas.
    }
   *[false] { $rooms ->
        [0] Nenhuma sala excluída.
        [one] 1 sala excluída.
       *[other] { $rooms } salas excluídas.
    }
}
