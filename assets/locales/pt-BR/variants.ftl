variant-title = { $game }, { $variant }
variant-name = { JOIN($parts) }
variant-on-its-own = { CAPITAL($variant) }
variant-size = { $board }, { $line } em linha
variant-width-by-height = { $width }×{ $height }
rule-misere = misère
rule-exact = cinco exatas
rule-tiebreak = desempate

variant-no-such-option = { $text } não é opção de nenhum jogo
    .advice = opções: board, line, misere, tiebreak, exact
variant-twice = a opção { $option } está sobrando
    .advice = uma variante tem um tabuleiro, uma linha e uma regra
variant-not-a-size = { $text } não é um tamanho de tabuleiro
    .advice = informe a largura e a altura, como 5x4
variant-not-a-length = { $text } não é um comprimento de linha
    .advice = informe um número, como 4
variant-board = não há tabuleiro de { $board }
    .advice = um lado tem de { $shortest } a { $longest } casas
variant-line = não dá para jogar com linha de { $line } em { $board }
    .advice = { $longest ->
        [3] ali uma linha tem 3 casas
       *[other] ali uma linha tem de { $shortest } a { $longest } casas
    }
