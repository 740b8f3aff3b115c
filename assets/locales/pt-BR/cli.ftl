cli-unreadable = não foi possível ler { $path }: { $cause }
cli-unwritable = não foi possível gravar { $path }: { $cause }
cli-stopped = interrompido
cli-no-window = esta versão não tem janela
cli-terminal-instead = { $cause }, então o jogo segue no terminal
cli-nothing-to-resume = { $has_earlier ->
    [true] não há partida em andamento, então esta é nova (`noughts unfinished` lista as anteriores)
   *[false] não há partida pendente, então esta é nova
}
cli-flag = --{ $name }

cli-no-such-variant = { $game } não tem essa variante
    .advice = { COUNT($flags) ->
        [0] só se joga de um jeito
       *[other] aceita { JOIN($flags, last: " e ") }
    }
cli-no-modes = { $game } não tem modos
cli-no-such-mode = { $game } não tem o modo { $mode }
    .advice = modos: { JOIN($modes) }
cli-not-dealt = { $game } é um jogo para dois, e só desafios são gerados
cli-nothing-to-deal = este modo não tem nada a gerar
cli-not-printed = { $game } não pode ser jogado no papel, então não tem folha
cli-sheet-count = uma folha aceita de 1 a { $most } desafios
cli-not-explained = { $game } não tem explicação passo a passo
    .advice = explain aceita: { JOIN($games) }
cli-explained = Desafio { $number }, em { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}
cli-no-perft = { $game } é um desafio, e perft conta em jogos para dois

cli-time-left = falta { $time }
cli-searched = { COUNT($percent) ->
    [0] { $positions } posições examinadas. Ctrl-C interrompe.
   *[other] { $positions } posições examinadas, cerca de { $percent }% desta. Ctrl-C interrompe.
}

cli-history-empty = Ainda não há partidas terminadas.
cli-history-no-such-game = não existe a partida { $number }
    .advice = o histórico tem { $count }
cli-history-unopened = não foi possível abrir a partida { $number }
cli-heading-game = Jogo
cli-heading-level = Nível
cli-heading-won = Vitórias
cli-heading-drawn = Empates
cli-heading-lost = Derrotas
cli-heading-streak = Série
cli-heading-best-streak = Melhor série
cli-heading-best-time = Melhor tempo

cli-no-engine = { $game } não tem protocolo para motores
    .advice = gomoku e othello têm
gomocup-other-board = o tabuleiro é de 15 por 15, não de { $size }
gomocup-other-rules = as regras são cinco ou mais, ou exatamente cinco
gomocup-not-a-point = { $text } não é um ponto do tabuleiro
gomocup-stones = não pode ser minha vez com { $own } pedras contra { $other }
cli-no-such-language = esse idioma não existe
    .advice = idiomas: { JOIN($languages) }
