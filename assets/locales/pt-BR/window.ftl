ui-program = Noughts
ui-window-title = Noughts: { $game }
ui-no-display = não há tela
ui-no-gpu = não há GPU utilizável
ui-window-failed = não foi possível abrir uma janela ({ $cause })

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first } (Mais { $more } na saída de erro.)
}

ui-all-games = Jogos (Esc)
ui-mute = Mudo (M)
ui-unmute = Ligar o som (M)
ui-more = Mais
ui-pause = Pausar (T)
ui-close = Fechar (Esc)
ui-count = { $is_taken ->
    [true] Perdeu { $count }
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] Peças capturadas do { $side }: { $count }
   *[false] { $side }: { $count }
}

ui-computer = Computador
ui-your-turn = Sua vez
ui-turn-of = Vez de { $name }
ui-thinking = { $name } pensando…
ui-dealing = Gerando…
ui-working = Calculando…
ui-you-must-pass = Você deve passar
ui-must-pass = { $name } deve passar
ui-move-of = Jogada { $number } de { $count }
ui-you-win = Você venceu!
ui-wins = { $name } venceu
ui-draw = Deu empate
ui-practice = Treino: esta partida não conta
ui-score-puzzle = Resolvidos { $solved }  ·  Falhas { $lost }
ui-score-computer = Você { $wins }  ·  Computador { $losses }  ·  Empates { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  Empates { $draws }

ui-tap-again = Toque de novo para jogar aí.
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title }: { $choice }
ui-opponent = { $is_duel ->
    [true] Adversário (O)
   *[false] Nível (O)
}
ui-starter = { $is_duel ->
    [true] Quem começa (S)
   *[false] Modo (S)
}
ui-versus = vs { $level }
ui-graded = Nível { $grade }
ui-two-players = 2 jogadores
ui-you-start = Você começa
ui-it-starts = Ele começa
ui-computer-starts = Computador começa
ui-names = Nomes
ui-invite = Convite
ui-invite-tip = Convidar um amigo por link (I)
ui-last-game = Último jogo
ui-last-game-tip = Revisar a partida que acabou de terminar (U)
ui-back-to-game = Voltar à partida
ui-undo = Desfazer (U)
ui-redo = Refazer (Y)
ui-hint = Dica (H)
ui-hint-more = Conte mais
ui-analysis-tip = Mostrar o valor de cada jogada (A)
ui-new-game = Novo jogo (N)

ui-you-lost = Você perdeu
ui-solved = Resolvido!
ui-result-after = { COUNT($result) ->
    [0] Após
   *[other] { $result }, após
} { $moves ->
    [0] 0 jogadas
    [one] 1 jogada
   *[other] { $moves } jogadas
}
ui-time-taken = Tempo { $time }
ui-effort = { $clicks ->
    [one] { $clicks } clique
   *[other] { $clicks } cliques
}; exige { $par } sem abrir em grupo (3BV)
ui-best-time = Novo recorde: { $time }
ui-best-streak = Recorde: { $wins } vitórias seguidas
ui-review = Revisar
ui-review-tip = Ver onde a partida virou (R)
ui-play-again = Mais uma
ui-try-level = Tentar { $level }

ui-no-moves = Sem jogadas.
ui-listed-move = Jogada { $number }: { $mv }
ui-to-start = Ao início (Home)
ui-move-back = Jogada anterior (Page Up)
ui-move-on = Próxima jogada (Page Down)
ui-to-end = Ao fim (End)

ui-reviewing = Revisando a partida…
ui-after-move = Após a jogada { $number }
ui-accuracy = precisão
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] O início
   *[other] Jogada { $number }
}
ui-review-move = { $is_turning_point ->
    [true] Momento decisivo, jogada
   *[false] Jogada
} { $number }: { $player } jogou { $mv }, { $verdict }
ui-review-verdict = { $mark ->
    [forced] a única jogada
    [find] um belo achado
    [best] a melhor jogada
    [good] uma boa jogada
    [inaccuracy] uma imprecisão
    [mistake] um erro
   *[blunder] um erro grave
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] Leva a { $value }. { $summary }
}
ui-review-unseen = { $has_idea ->
    [true] Havia uma chance aqui. Tente de novo para achá-la.
   *[false] Havia uma jogada melhor, mas nenhuma ideia simples a explica. “Mostrar” joga o que vem depois.
}
ui-review-rule = { $title }: { $rule }
ui-try-again = Repetir
ui-show-me = Mostrar
ui-answer = Solução
ui-better-move = Jogada melhor
ui-next = Seguir
ui-back = Voltar
ui-retry-challenge = Jogada { $number }: ache algo melhor que { $mv }
ui-retry-prompt = Faça sua jogada no tabuleiro. A partida fica como está.
ui-retry-best = Jogada { $number }: o melhor era { $mv }
ui-retry-found = Jogada { $number }: você achou { $mv }
ui-retry-play-on = Jogue-a no tabuleiro para continuar daqui.
ui-what-if = E se…
ui-demo-played = Jogada { $number }: o que vem após { $mv }
ui-demo-better = Jogada { $number }: era melhor { $mv }
ui-demo-tried = Jogada { $number }: você tenta { $mv }, { $verdict }
ui-demo-step = Esta é a jogada { $number }: { $side } joga { $mv }.
ui-demo-note = { COUNT($step) ->
    [0] Você pode testar qualquer jogada no tabuleiro.
   *[other] { $step } Teste qualquer jogada.
}

ui-level-remark = { $level ->
    [random] Qualquer jogada
    [easy] Para iniciantes
    [medium] Vê as ameaças óbvias
    [hard] Raramente erra
   *[expert] Com força total
}
ui-at-this-screen = Nesta tela
ui-by-link = Por link
ui-best = Melhor { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = Você é { $side }
ui-names-advice = O jogador 1 começa. Se vocês se revezarem, trocam de lado a cada partida.
ui-take-turns = Revezar quem começa
ui-save = Salvar
ui-paste = Colar

ui-moves = Lista de jogadas
ui-analysis = Valor de cada jogada
ui-resign = Desistir
ui-copy-game = Copiar jogo
ui-copy-position = { $is_dealt ->
    [true] Copiar o código
   *[false] Copiar posição
}
ui-open-file = Abrir arquivo
ui-export = Exportar em arquivo
ui-print = Salvar para imprimir
ui-zoom-in = Ampliar
ui-zoom-out = Reduzir
ui-help = { $has_keys ->
    [true] Regras e teclas
   *[false] Regras
}

ui-how-to-play = Como jogar
ui-key-new = Novo jogo
ui-key-undo = Desfazer, refazer
ui-key-hint = Dica
ui-key-choices = { $is_duel ->
    [true] Adversário, quem começa
   *[false] Nível, modo
}
ui-key-pause = Pausar
ui-key-mute = Mudo
ui-key-tab = Próximo botão
ui-key-escape = Voltar, jogos

ui-settings = Ajustes
ui-language = Idioma
ui-language-system = Como o sistema
ui-text-size = Tamanho do texto
ui-text-size-is = { $percent }%
ui-theme = Tema
ui-theme-system = Sistema
ui-theme-light = Claro
ui-theme-dark = Escuro
ui-theme-contrast = Alto contraste
ui-volume = Volume
ui-volume-off = Mudo
ui-board = Tabuleiro
ui-cell-numbers = Numerar casas
ui-reduce-motion = Menos animação
ui-puzzles = Desafios
ui-show-clock = Mostrar o relógio
ui-show-wrong = Apontar erros
ui-question-marks = Interrogações
ui-playing-a-friend = Com um amigo
ui-name-is = Seu nome: { COUNT($name) ->
    [0] nenhum
   *[other] { $name }
}
ui-server-is = Servidor: { COUNT($server) ->
    [0] este computador
   *[other] { $server }
}

ui-paused = Pausado
ui-go-on = Seguir
ui-resign-question = Desistir da partida?
ui-play-on = Seguir
ui-discard-question = Descartar a partida?
ui-discard-detail = { $game }, { $players }, { $progress }. Não dá para recuperar.
ui-keep = Manter
ui-discard = Descartar

ui-back-tip = Voltar (Esc)
ui-row = { $title }, { $note }, { $result }, { $detail }
ui-no-match = Nada encontrado.
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] Em curso, jogada { $moves }
}

ui-unfinished = Partidas pendentes
ui-unfinished-count = Pendentes ({ $count })
ui-no-unfinished = Não há partidas pendentes.
ui-progress = { $moves ->
    [0] 0 jogadas
    [one] 1 jogada
   *[other] { $moves } jogadas
}{ $is_practice ->
    [true] , treino
   *[false] {""}
}

ui-history = Histórico
ui-no-history = As partidas que você terminar aparecerão aqui.
ui-history-note = { $is_practice ->
    [true] { $players }, treino
   *[false] { $players }
}
ui-won = Vitórias
ui-lost = Derrotas
ui-drawn = Empates
ui-you-won = Você venceu
ui-solved-in = Resolvido em { $time }

ui-statistics = Estatísticas
ui-no-statistics = Termine uma partida, e ela será contada aqui.
ui-standing-duel = { $wins } vit.  ·  { $draws } emp.  ·  { $losses } der.
ui-standing-puzzle = Resolvidos { $wins }  ·  Falhas { $losses }
ui-standing-records = { COUNT($time) ->
    [0] Série { $streak }, melhor { $best_streak }
   *[other] Recorde { $time }  ·  Série { $streak }, melhor { $best_streak }
}

ui-archive = Partidas do arquivo
ui-search = Buscar
ui-search-advice = Busque em { $count } partidas por jogador, torneio, data ou resultado
ui-game-number = Partida { $number }
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] Nº { $number }
   *[other] Nº { $number }, { $moves } jogadas
}
ui-not-finished = Inacabada
ui-not-read = Não lida

ui-game-copied = Jogo copiado.
ui-position-copied = Posição copiada.
ui-code-copied = Código copiado.
ui-link-copied = Link copiado.
ui-no-code-yet = O desafio só tem código depois de começar.
ui-nothing-to-print = Comece antes o desafio.
ui-not-copied = Nada foi copiado: { $cause }.
ui-nothing-to-paste = Não há texto para colar.
browser-link = Abra esse link em outra aba para jogar com seu amigo.
browser-no-invite = Esta página não pode hospedar uma partida. Para jogar com um amigo, abra o endereço de um servidor do Noughts, ou instale o jogo.
browser-copy-by-hand = O navegador não permitiu copiar isto, então copie daqui.
browser-paste-by-hand = Cole aqui uma partida, uma posição ou um código.
browser-no-language = Não foi possível baixar o idioma { $language }. Tente de novo quando estiver on-line.
browser-close = Fechar
browser-no-storage = o armazenamento do navegador está cheio ou desativado

ui-path = Local
ui-path-advice = Digite ou cole o caminho de um arquivo de partidas ou desafios.
ui-open = Abrir
ui-cannot-read = não foi possível ler { $path }: { $cause }
ui-unread = Não foi lido: { $cause }.
ui-some-unread = Partidas não lidas: { $refused } de { $count }. A primeira: { $first }.
ui-only-the-first = Só as primeiras { $count } partidas aparecem.
ui-read-with-remarks = { CAPITAL(JOIN($remarks, between: "; ")) }.
ui-saved-as = Salvo como { $place }
ui-not-exported = A partida não foi exportada: { $cause }.
browser-no-download = o navegador recusou o download

ui-invite-title = Convide um amigo
ui-link-advice = { $is_loopback ->
    [true] Este link só funciona neste computador.
   *[false] Seu amigo lê o código ou abre o link, em qualquer navegador. Um link para este computador funciona na mesma rede; para a Internet, indique um servidor nos ajustes.
}
ui-copy-link = Copiar link
ui-link = Link
ui-leave = Sair
ui-join-title = Usar um convite
ui-join-advice = Cole ou digite o link que seu amigo enviou.
ui-join = Entrar
ui-rejoin = Voltar ao seu amigo
ui-rejoin-now = Voltar
ui-game-is-open = Sua partida de { $game } com um amigo continua aberta.
ui-withdraw = Retirar
ui-sit = Ocupar o lugar livre
ui-free-seat = Liberar o outro lugar
ui-clock = { COUNT($clock) ->
    [0] Sem relógio
   *[other] { $clock }
}
ui-name-title = Seu nome
ui-name-advice = Seus amigos o veem ao jogar com você.
ui-server-title = Servidor
ui-server-advice = O endereço de um servidor compartilhado, para jogar pela Internet. Deixe vazio para hospedar neste computador.
ui-no-home = não há pasta pessoal onde guardar a partida
ui-no-seat = essa partida não está mais aqui

ui-connecting = Conectando…
ui-reconnecting = Reconectando…
ui-not-connected = Sem conexão
ui-waiting = Esperando um amigo
ui-send-the-link = Envie o link
ui-had-to-pass = { $player } teve de passar.
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name } (saiu) { $wins }
       *[false] { $name } (ausente) { $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  Empates { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  { $watchers } assistindo
}
ui-offer = { $offer ->
    [draw] Propor empate
    [take-back] Desfazer
   *[rematch] Revanche
}
ui-accept = Aceitar
ui-decline = Recusar

ui-announcement = { JOIN($parts, between: ". ") }
ui-plays = { $side } joga { $mv }
ui-entered = { $mv }. { $cell }
ui-board-of = Tabuleiro de { $game }
ui-cell = { $place }, { $content }{ $is_wrong ->
    [true] , errado
   *[false] {""}
}{ $is_playable ->
    [true] , jogável
   *[false] {""}
}
ui-covered = coberta
ui-empty = { COUNT($notes) ->
    [0] vazia
   *[other] notas { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = bandeira
ui-question = interrogação
ui-mine = mina
ui-pins = { mastermind-pins }
ui-disc = { $is_king ->
    [true] dama
   *[false] peça
} { $ink ->
    [black] preta
    [red] vermelha
    [blue] azul
    [yellow] amarela
    [green] verde
    [purple] roxa
    [orange] laranja
    [teal] turquesa
    [pink] rosa
   *[white] branca
}

ui-variant = Variante…
ui-any-board = Sob medida
ui-own-board = Ou um tabuleiro seu
ui-width = Largura
ui-height = Altura
ui-line = Em linha
ui-less = { $name }: menos
ui-greater = { $name }: mais
ui-rule = Regra: { $rule }
ui-play = Jogar
