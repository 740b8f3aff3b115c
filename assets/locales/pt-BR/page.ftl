html-description = Jogue com um amigo por link. Sem instalar nada.
html-tagline = Jogue com um amigo, sem instalar nada.
html-needs-script = Esta página requer JavaScript.
html-your-games = Seus jogos
html-new-game = Novo jogo
html-game = Jogo
html-variant = Variante
html-you-play = Seu lado
html-clock = Tempo
html-clock-advice = Minutos para cada um, e segundos extras por jogada.
html-name-optional = Seu nome (opcional)
html-create = Criar link
page-either-side = Sortear
page-no-clock = Livre
page-against = Contra { $opponent }
page-their-move = Vez do rival

html-invitation = Um amigo convidou você para jogar. Não precisa instalar nada.
html-front-page = Jogos
html-sound = Som
html-menu = Menu
html-players = Jogadores
html-board = Tabuleiro
html-moves = Jogadas
html-step-back = Jogada anterior
html-step-on = Próxima jogada
html-chances = Chances a cada jogada
html-change-name = Mudar seu nome
html-connecting = Conectando…

html-take-back = Desfazer
html-offer-draw = Pedir empate
html-resign = Desistir
html-rematch = Revanche
html-review = Revisar
html-download = Baixar
html-invite = Convidar um amigo
html-sit = Ocupar o lugar livre
html-next-mistake = Próximo erro
html-close = Fechar
html-try-again = Repetir
html-accept = Aceitar
html-decline = Recusar
html-withdraw = Retirar
html-cancel-move = Anular jogada

html-share-game = Divulgar a partida
html-games-here = Partidas desta sala
html-move-seat = Ir para outro navegador
html-free-own-seat = Deixar seu lugar
html-free-other-seat = Liberar o outro lugar
html-how-to-play = Como jogar
html-controls = Toque no tabuleiro para jogar, ou use as setas e Enter. Se você fechar esta página, o mesmo link neste navegador devolve o seu lugar.
html-your-name = Seu nome
html-save = Salvar
html-cancel = Cancelar
html-resign-question = Desistir da partida?
html-play-on = Seguir
html-free-question = Liberar o outro lugar?
html-free-advice = Quem está nele passa a só assistir, e a próxima pessoa a abrir o link fica com ele.
html-free = Liberar o lugar
html-link = Link
html-qr-code = O link como código QR
html-share = Enviar
html-copy-link = Copiar link

page-invite-title = Convide um amigo
page-invite-advice = Envie o link, ou deixe seu amigo ler o código. Quem abrir primeiro joga com você.
page-watch-title = Divulgue a partida
page-watch-advice = Os dois lugares estão ocupados, então quem abrir este link assiste.
page-move-seat-title = Ir para outro navegador
page-move-seat-advice = Abra este link lá em até 15 minutos. Ele só vale uma vez e transfere o seu lugar, então não o passe a ninguém.
page-copied = Link copiado.
page-copy-by-hand = O link está selecionado. Copie-o dali.

page-you = Você
page-add-a-name = Pôr um nome
page-connected = Online
page-away = Ausente
page-gone = Saiu
page-seat-is-free = Lugar livre
page-wins = Venceu { $wins }
page-accuracy = Precisão: { $percent }%
page-watchers = { $count } assistindo
page-time-left = Tempo restante: { $player }

page-title = { $status } · { $game }
page-connecting = Conectando…
page-no-answer-yet = O servidor ainda não responde.
page-cannot-join = Sem acesso
page-disconnected = Sem conexão
page-reconnecting = Reconectando…
page-seat-is-kept = Seu lugar e a partida estão guardados.
page-host-is-away = O computador anfitrião não responde. A partida fica guardada até ele voltar.
page-host-has-left = Quem criou a sala saiu, e ela foi fechada.
page-connection-closed = A conexão foi fechada.
page-your-move = Sua vez
page-to-move = Vez do { $side }
page-waiting = Esperando um amigo
page-you-play = Você joga de { $side }.
page-clock-waits = Os relógios começam após a primeira jogada, quando os dois estiverem aqui.
page-you-played = Você jogou { $mv }.
page-played = { $player } jogou { $mv }.
page-you-passed = Você não tinha jogada e passou.
page-passed = { $player } não tinha jogada e passou.
page-you-won = Você venceu!
page-you-lost = Você perdeu.
page-left = { $player } saiu.
page-watching = { $why ->
   *[seats_taken] Os dois lugares estão ocupados, então você está assistindo.
    [seat_free] Você está assistindo, e há um lugar livre.
    [freed] Seu lugar foi liberado, então você está assistindo.
    [moved] Você levou seu lugar para outro navegador, então aqui está assistindo.
}
page-sending = Enviando sua jogada…
page-unsent = Ainda falta enviar { $mv }. Você pode escolher outra jogada.

page-you-offer = { $offer ->
   *[draw] Você propõe empate.
    [take_back] Você pede para desfazer uma jogada.
    [rematch] Você propõe uma revanche.
}
page-offers = { $offer ->
   *[draw] { $player } propõe empate.
    [take_back] { $player } pede para desfazer uma jogada.
    [rematch] { $player } propõe uma revanche.
}

page-joined = { $player } entrou.
page-back = { $player } voltou.
page-is-disconnected = { $player } está sem conexão.
page-freed = O lugar de { $side } está livre de novo.
page-taken-back = A jogada foi desfeita.
page-declined = { $offer ->
   *[draw] { $player } recusou o empate.
    [take_back] { $player } não aceitou desfazer a jogada.
    [rematch] { $player } recusou a revanche.
}
page-withdrawn = { $offer ->
   *[draw] { $player } retirou a proposta de empate.
    [take_back] { $player } retirou o pedido para desfazer uma jogada.
    [rematch] { $player } retirou a proposta de revanche.
}
page-not-your-turn = Não é a sua vez.
page-only-watching = Você está só assistindo a esta partida.
page-tap-again = Toque de novo para jogar aí.
page-no-move-there = Não dá para jogar aí.
page-piece-cannot-go = Essa peça não pode ir para aí.
page-pick-a-piece = Escolha uma peça marcada.
page-move-overtaken = A partida seguiu antes do envio dessa jogada.
page-key-spent = Esse link para transferir um lugar já foi usado, ou expirou.
page-unreachable = Não foi possível acessar o servidor agora.

page-no-moves = Sem jogadas
page-at-the-start = O início
page-move-of = Jogada { $number } de { $count }
page-move-label = Jogada { $number }: { $mv }
page-game-heading = Partida { $number }: { $first } contra { $second }
page-game-and-result = { $heading }. { $result }.
page-sentences = { $first } { $second }
page-in-progress = Em andamento
page-reviewing = Revisando a partida…
page-review-share = { $percent }% feito.
page-review-queue = { $ahead ->
    [one] Há outra revisão na frente.
   *[other] Há outras { $ahead } revisões na frente.
}

page-cell-in-column = coluna { $name }, fileira { $row }
page-cell-unused = sem uso
page-cell-empty = vazia
page-cell-king = dama do { $side }
page-cell-last-move = última jogada
page-cell-selected = selecionada
page-cell-unsent = ainda não enviada
page-cell-playable = jogável
