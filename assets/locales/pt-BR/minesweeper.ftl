minesweeper-title = Campo minado
minesweeper-rules = Abra todas as casas sem mina. Um número diz quantas das oito casas em volta são minas. Ponha bandeiras nas minas que achar; quando um número já tem suas bandeiras, abri-lo de novo abre as outras vizinhas. A primeira casa é sempre segura e, a não ser no campo clássico, a lógica basta para o resto.
minesweeper-controls = Clique em uma casa para abri-la, e clique com o botão direito ou segure para pôr uma bandeira. Clique em um número que já tem suas bandeiras, com o botão esquerdo, o do meio ou ambos, para abrir as casas em volta. A roda dá zoom, e arrastar move o campo. As setas movem, Espaço abre, F põe bandeira e P faz os cliques porem bandeiras.
minesweeper-taps = Toque em uma casa para abri-la, e segure para pôr uma bandeira; o botão da bandeira inverte os dois. Toque em um número que já tem suas bandeiras para abrir as casas em volta. Use dois dedos para dar zoom, e arraste para mover o campo.
minesweeper-typing = uma linha e uma coluna para abrir uma casa, como 3 5, ou flag 3 5
minesweeper-cell = Linha { $row }, coluna { $column }
minesweeper-mode-logical = Sem chute
minesweeper-mode-classic = Clássico
minesweeper-mode-custom = Próprio
minesweeper-place = linha { $row }, coluna { $column }

minesweeper-notice-size = { $mines ->
    [one] { $width } × { $height }, { $mines } mina
   *[other] { $width } × { $height }, { $mines } minas
}
minesweeper-notice-left = { $mines ->
    [0] Restam 0 minas
    [one] Resta 1 mina
   *[other] Restam { $mines } minas
}
minesweeper-notice-excess = { $flags ->
    [one] { $flags } bandeira a mais
   *[other] { $flags } bandeiras a mais
}
minesweeper-notice-way-in = Comece pela casa marcada: ela é segura
minesweeper-notice-safe = Segura por lógica: { $cell }
minesweeper-notice-none-safe = Nenhuma era segura por lógica
minesweeper-notice-lost = Uma mina explodiu
minesweeper-tool-flag = Bandeiras
minesweeper-tool-narrower = - largo
minesweeper-tool-wider = + largo
minesweeper-tool-shorter = - alto
minesweeper-tool-taller = + alto
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count ->
    [one] { $count } mina
   *[other] { $count } minas
}

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = mina

minesweeper-hint-start-in-corner = A primeira casa é sempre segura, e um canto tem mais chance de abrir uma área.
minesweeper-hint-start-anywhere = A primeira casa sempre abre uma área, então comece onde quiser.
minesweeper-hint-laid-around = O campo foi montado em torno da { $cell }, então essa casa é segura.
minesweeper-hint-look = { $numbers ->
    [one] O número marcado prova que uma casa é segura.
   *[other] Os números marcados provam que uma casa é segura.
}
minesweeper-hint-safe = A casa na { $cell } é segura.
minesweeper-hint-wrong-flag = A bandeira na { $cell } está errada.
minesweeper-hint-satisfied = O { $number } na { $cell } já toca { $number ->
    [one] a sua mina
   *[other] todas as suas minas
}, como { $others ->
    [one] prova o outro número marcado
   *[other] provam os outros números marcados
}.
minesweeper-hint-overlap = { $others ->
    [0] O
   *[other] Além das minas que os outros números marcados provam, o
} { $number } na { $cell } precisa de { $shared ->
    [one] { $shared } mina
   *[other] { $shared } minas
} entre as casas que divide com o { $other_number } na { $other }, que então não comporta mais nenhuma.
minesweeper-hint-together = Com uma mina ali, não daria para satisfazer todos os números marcados.
minesweeper-hint-counting = { $mines ->
    [0] Os números já provam onde estão todas as minas.
    [one] Os números localizam todas as minas menos 1, e nenhum jeito de satisfazer os marcados só com ela a põe ali.
   *[other] Os números localizam todas as minas menos { $mines }, e nenhum jeito de satisfazer os marcados com exatamente essas põe uma ali.
}
minesweeper-hint-rough-guess = Estes números se entrelaçam demais para um cálculo. No chute, tente a { $cell }.
minesweeper-hint-guess = Nenhuma casa é segura por lógica. O melhor chute é a { $cell }, onde a chance de mina é de { $has_safer ->
    [true] { $chance } (casas mais seguras ajudariam menos)
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] .
   *[other] ; longe dos números, é de { $elsewhere }.
}

minesweeper-row-out-of-range = não existe a linha { $number }
    .advice = as linhas vão de 1 a { $last }
minesweeper-column-out-of-range = não existe a coluna { $number }
    .advice = as colunas vão de 1 a { $last }
minesweeper-no-such-cell = essa casa não existe
minesweeper-flagged = há uma bandeira na { $cell }; tire-a primeiro
minesweeper-open-already = a casa na { $cell } já está aberta
minesweeper-flag-on-open-cell = a casa na { $cell } está aberta, então não aceita bandeira
minesweeper-wrong-flag-count = { $number ->
        [one] esse { $number } precisa de { $number } bandeira ao lado, não de { $flags }
       *[other] esse { $number } precisa de { $number } bandeiras ao lado, não de { $flags }
    }
    .advice = { $cell }
minesweeper-fixed-size = só um campo próprio muda de tamanho, e antes de abrir a primeira casa
minesweeper-flag-before-mines = abra antes uma casa: as minas são postas em torno dela
minesweeper-not-laid = as minas ainda não foram postas

minesweeper-not-a-field = { $text } não é um campo
    .advice = escreva linhas como o../.*./..., um tamanho como 30x16:99, ou um código
minesweeper-not-a-size = { $text } não é um tamanho
    .advice = escreva LARGURAxALTURA:MINAS, como 30x16:99 ou 30x16:99 classic
minesweeper-not-a-cell = { $text } não é uma casa
    .advice = * é mina, . é casa segura, o é a primeira casa aberta
minesweeper-width = a largura deve ser de { $least } a { $most }
minesweeper-height = a altura deve ser de { $least } a { $most }
minesweeper-sides = o campo é de { $width }x{ $height }, e cada lado deve ter de 1 a { $most }
minesweeper-uneven-rows = as linhas têm tamanhos diferentes: a linha 1 tem { $width } casas, e a linha { $row } tem { $cells }
minesweeper-no-mines = um campo precisa de pelo menos uma mina
minesweeper-too-many-mines = minas demais: um campo de { $width }x{ $height } aceita no máximo { $most }, ou { $classic } se for clássico
minesweeper-no-safe-cell = o campo não tem casa segura
minesweeper-no-first-cell = o campo não tem primeira casa
    .advice = escreva as linhas, com um o nessa casa
minesweeper-two-first-cells = só uma casa pode ser a primeira aberta
minesweeper-tangled = os números se entrelaçam demais para um cálculo
