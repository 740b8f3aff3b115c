sudoku-title = Sudoku
sudoku-rules = Preencha a grade de modo que cada linha, cada coluna e cada caixa de nove tenha cada número de 1 a 9 uma vez. Há uma só solução, e um sudoku gerado nunca exige chute. Para jogar um sudoku seu, digite os números iniciais e comece.
sudoku-controls = Clique em uma casa ou use as setas, e depois tecle um número ou use o painel. Com D, você escolhe o número primeiro. Shift com um número faz uma nota, P mantém o lápis e F anota todos os candidatos. Arraste, ou segure Shift, para anotar em várias casas de uma vez. Backspace ou E apaga. Enter começa um sudoku que você digitou.
sudoku-taps = Toque em uma casa e depois em um número. Com “Número antes”, toque em um número e depois em cada casa onde ele vai. O lápis faz notas, assim como um número depois de arrastar por várias casas.
sudoku-typing = LINHA COLUNA NÚMERO (0 apaga), note LINHA COLUNA NÚMEROS, ou fill para anotar tudo
sudoku-cell = Linha { $row }, coluna { $column }
sudoku-mode-dealt = Gerado
sudoku-mode-own = Próprio

sudoku-place = linha { $row }, coluna { $column }
sudoku-row = linha { $row }
sudoku-column = coluna { $column }
sudoku-box = { $number ->
    [1] caixa superior esquerda
    [2] caixa superior central
    [3] caixa superior direita
    [4] caixa central esquerda
    [5] caixa do centro
    [6] caixa central direita
    [7] caixa inferior esquerda
    [8] caixa inferior central
   *[9] caixa inferior direita
}
sudoku-candidates = o { $digit } em { JOIN($cells, last: " e ") }
sudoku-removed = { JOIN($removed, last: ", e ") }

sudoku-notice-clashes = { $count } números em conflito
sudoku-notice-givens = { $count ->
    [0] Digite os iniciais e comece
    [one] 1 número inicial
   *[other] { $count } números iniciais
}
sudoku-notice-left = { $count ->
    [0] Faltam 0 casas
    [one] Falta 1 casa
   *[other] Faltam { $count } casas
}
sudoku-tool-digit = { $digit }
sudoku-tool-erase = Apagar
sudoku-tool-start = Jogar
sudoku-tool-pencil = Lápis
sudoku-tool-digit-first = Número antes
sudoku-tool-fill = Anotar tudo

sudoku-hint-solved = O sudoku está resolvido.
sudoku-hint-clashes = O { $digit } na { $cell } está errado: há outro na { $house }.
sudoku-hint-wrong = O { $digit } na { $cell } está errado: nenhuma solução o tem ali.
sudoku-hint-more-wrong = { $count ->
    [one] Há mais um número errado.
   *[other] Há mais { $count } números errados.
}
sudoku-hint-hidden-single = { $struck ->
    [true] Único oculto: sem os candidatos que você riscou, o único lugar para o { $digit } na { $house } é a { $cell }.
   *[false] Único oculto: o único lugar para o { $digit } na { $house } é a { $cell }.
}
sudoku-hint-naked-single = { $struck ->
    [true] Único nu: sem os candidatos que você riscou, só o { $digit } cabe na { $cell }.
   *[false] Único nu: só o { $digit } cabe na { $cell }.
}
sudoku-hint-then-hidden-single = Então o único lugar para o { $digit } na { $house } é a { $cell }.
sudoku-hint-then-naked-single = Então só o { $digit } cabe na { $cell }.
sudoku-hint-clue-house = Olhe a { $house }.
sudoku-hint-clue-hidden = Único oculto: o { $digit } só tem um lugar na { $house }.
sudoku-hint-clue-naked = Único nu: em uma destas casas só resta um número.
sudoku-hint-clue-ruled-out = Ainda não dá para pôr nenhum número. Procure um padrão que elimine um { $digit } aqui.
sudoku-hint-strike = Risque isso das suas notas.
sudoku-hint-locked = Candidatos bloqueados: na { $base }, o { $digit } só cabe na { $cover }, então não vai no resto da { $cover }.
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] Par nu
    [3] Trio nu
   *[4] Quarteto nu
}: { JOIN($cells, last: " e ") } só aceitam { JOIN($digits, last: " e ") }, então esses números não vão no resto da { $house }.
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] Par oculto
    [3] Trio oculto
   *[4] Quarteto oculto
}: na { $house }, os números { JOIN($digits, last: " e ") } só cabem em { JOIN($cells, last: " e ") }, então nenhum outro vai ali.
sudoku-hint-fish = { COUNT($base) ->
    [2] X-Wing
    [3] Swordfish
   *[4] Jellyfish
}: { $in_rows ->
    [true] nas linhas { JOIN($base, last: " e ") }, o { $digit } só cabe nas colunas { JOIN($cover, last: " e ") }, então não vai no resto dessas colunas.
   *[false] nas colunas { JOIN($base, last: " e ") }, o { $digit } só cabe nas linhas { JOIN($cover, last: " e ") }, então não vai no resto dessas linhas.
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY-Wing
   *[3] XYZ-Wing
}: seja { $pivot } um { JOIN($held, between: ", um ", last: " ou um ") }, há um { $digit } em { JOIN($tips, last: " ou ") }, então o { $digit } não pode ir em { JOIN($targets, last: " nem ") }.
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] X-Wing com barbatana
    [3] Swordfish com barbatana
   *[4] Jellyfish com barbatana
}: { $in_rows ->
    [true] a menos que o { $digit } esteja em { JOIN($fins, last: " ou ") }, as linhas { JOIN($base, last: " e ") } ficam com todos os { $digit } das colunas { JOIN($cover, last: " e ") }.
   *[false] a menos que o { $digit } esteja em { JOIN($fins, last: " ou ") }, as colunas { JOIN($base, last: " e ") } ficam com todos os { $digit } das linhas { JOIN($cover, last: " e ") }.
} { sudoku-hint-either-way }
sudoku-hint-either-way = Nos dois casos, isso elimina { sudoku-removed }.
sudoku-hint-w-wing = W-Wing: { JOIN($cells, last: " e ") } só aceitam { $digit } ou { $other }. Se ambas fossem { $other }, não sobraria lugar para ele na { $house }. Logo, uma é { $digit }, o que elimina { sudoku-removed }.
sudoku-hint-two-lines = { $parallel ->
    [true] Arranha-céu
   *[false] Pipa de duas linhas
}: a { $first } e a { $second } têm dois lugares cada para o { $digit }. Como { JOIN($near, last: " e ") } não podem ser ambas { $digit }, ele está em { JOIN($far, last: " ou ") }, o que elimina { sudoku-removed }.
sudoku-hint-empty-rectangle = Retângulo vazio: na { $line }, o { $digit } está em { $far } ou { $near }. Se estiver em { $near }, então na { $square } ele está em { JOIN($left, last: " ou ") }. { sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] Retângulo oculto
   *[false] Retângulo único
}: se { JOIN($corners, last: " e ") } só tivessem { JOIN($digits, last: " e ") }, daria para trocá-los, e o sudoku teria duas soluções.
sudoku-hint-rectangle-corner = Só { $corner } aceita outro número, então não é { JOIN($digits, last: " nem ") }.
sudoku-hint-rectangle-extra = Logo, { JOIN($cells, last: " ou ") } é { $digit }, o que elimina { sudoku-removed }.
sudoku-hint-rectangle-side = Na { $house }, o { $digit } só cabe em { JOIN($cells, last: " e ") }, então um { $other } em qualquer delas levaria a isso. Nenhuma é { $other }.
sudoku-hint-rectangle-lines = Na { $row } e na { $column }, o { $digit } só cabe nessas casas, e { $bare } não tem um terceiro número. Logo, { $corner } não é { $other }.
sudoku-hint-colouring = Coloração: siga as linhas, colunas e caixas com dois lugares para o { $digit }. Ou ele está em { JOIN($first, last: " e ") }, ou então em { JOIN($second, last: " e ") }.
sudoku-hint-colour-clash = Mas { JOIN($cells, last: " e ") } não podem ser ambas { $digit }, o que elimina { sudoku-removed }.
sudoku-hint-two-sets = Conjuntos quase bloqueados: { COUNT($first) ->
    [one] { $first } tem um dos números { JOIN($first_digits, last: " e ") }
   *[other] { JOIN($first, last: " e ") } têm os números { JOIN($first_digits, last: " e ") } menos um
}, e { COUNT($second) ->
    [one] { $second } tem um dos números { JOIN($second_digits, last: " e ") }
   *[other] { JOIN($second, last: " e ") } têm os números { JOIN($second_digits, last: " e ") } menos um
}.
sudoku-hint-shared-digit = O { $shared } não pode estar nos dois conjuntos, então o { $digit } está em { JOIN($holders, last: " ou ") }, o que elimina { sudoku-removed }.

sudoku-chain-x = Cadeia X
sudoku-chain-xy = Cadeia XY
sudoku-chain-mixed = Cadeia
sudoku-chain-grouped = Cadeia agrupada
sudoku-chain-sets = Cadeia com conjuntos quase bloqueados
sudoku-hint-chain = { $name }: suponha que o { $digit } não esteja em { JOIN($cells, last: " nem ") }.
sudoku-hint-cell-link = { $opens ->
    [true] Então { $from } é { $digit }.
   *[false] Então { $from } não é { $gone }, logo é { $digit }.
}
sudoku-hint-house-link = { $opens ->
    [true] Então, na { $house }, ele está em { JOIN($to, last: " ou ") }.
   *[false] Então o { $digit } não está em { JOIN($from, last: " nem ") }, logo na { $house } ele está em { JOIN($to, last: " ou ") }.
}
sudoku-hint-set-link = { $opens ->
    [true] Então
   *[false] Então o { $gone } não está em { JOIN($from, last: " nem ") }, logo
} { JOIN($cells, last: " e ") } têm { JOIN($digits, last: " e ") }, com o { $digit } em { JOIN($to, last: " ou ") }.
sudoku-hint-chain-ends = Logo, o { $digit } está em { JOIN($cells, last: " ou ") }, o que elimina { sudoku-removed }.
sudoku-hint-chain-ends-differ = Logo, o { $digit } está em { JOIN($cells, last: " ou ") }, ou então o { $last_digit } está em { JOIN($last_cells, last: " ou ") }. { sudoku-hint-either-way }

sudoku-hint-net = Rede forçada: suponha que { $cells } seja { $digit }.
sudoku-hint-net-digit = Então { $cells } só pode ser { $digit }.
sudoku-hint-net-place = Então o { $digit } da { $house } está em { $cells }.
sudoku-hint-net-no-digit = Não sobra número para { $cells }, o que elimina { sudoku-removed }.
sudoku-hint-net-no-place = Não sobra lugar para o { $digit } na { $house }, o que elimina { sudoku-removed }.

sudoku-hint-trial = Tentativa: nenhuma técnica, nem cadeias e redes forçadas, põe um número aqui. Na { $cell }, todo número menos o { $digit } leva a uma contradição.
sudoku-hint-bad-givens = { CAPITAL($cause) }.
sudoku-hint-can-start = Estes números iniciais têm uma só solução, então dá para começar.
sudoku-hint-several-solutions = Estes números iniciais têm várias soluções: na { $cell } pode ir { $digit } ou { $rival }.
sudoku-hint-no-solution = { $suspects ->
    [0] Estes números iniciais não têm solução, e mais de um está errado.
   *[other] Estes números iniciais não têm solução. Teriam sem qualquer um dos marcados.
}

sudoku-not-a-move = { $text } não é uma jogada
    .advice = digite LINHA COLUNA NÚMERO, cada um de 1 a 9; o número 0 apaga
sudoku-fits-none = o { $digit } não cabe em nenhuma dessas casas
sudoku-no-cell-chosen = escolha antes uma casa
sudoku-clash = a { $house } tem o { $digit } duas vezes: na { $cell } e na { $other }
sudoku-no-solution = este sudoku não tem solução
sudoku-several-solutions = este sudoku tem várias soluções, então precisa de mais números iniciais
sudoku-nothing-to-solve = todas as casas estão preenchidas, então não há o que resolver
sudoku-not-started = comece o sudoku antes de fazer notas
sudoku-started = o sudoku já começou
sudoku-given = o { $digit } na { $cell } é um número inicial
sudoku-same-digit = já há um { $digit } na { $cell }
sudoku-empty = a casa na { $cell } já está vazia
sudoku-filled = apague antes o número na { $cell }
sudoku-ruled-out = a { $house } já tem o seu { $digit }, na { $other }
sudoku-all-noted = todos os candidatos já estão anotados

sudoku-not-a-puzzle = { $text } não é um sudoku
    .advice = informe 81 casas, nove linhas ou um código
sudoku-not-a-cell = { $text } não é uma casa
    .advice = use de 1 a 9, e . ou 0 para uma vazia
sudoku-several-puzzles = o texto contém mais de um sudoku
sudoku-cell-count = um sudoku tem 81 casas, em uma linha ou em nove, e este tem { $cells }
sudoku-row-length = a linha { $row } deveria ter 9 casas, mas tem { $cells }
sudoku-row-count = uma grade tem 9 linhas, e esta tem { $rows }
sudoku-too-long = o texto de um sudoku pode ter no máximo { $kib } KiB
sudoku-bad-code = este código tem um caractere errado ou faltando
sudoku-bad-xml = o XML está danificado ou cortado aqui
sudoku-no-games = o arquivo OpenSudoku não contém nenhuma partida
sudoku-no-game-data = a partida não tem o atributo "data"
sudoku-bad-game-data = os dados da partida, { $text }, não são 81 casas
sudoku-sukaku = as notas a lápis são necessárias como pistas, como no formato Sukaku, que não é aceito
    .advice = informe números que sozinhos tenham uma só solução
