idea-win = Vitória em uma
idea-win-rule = antes de tudo, procure uma linha que você possa completar.
idea-allowed-win = Vitória cedida
idea-allowed-win-rule = antes de jogar, veja se o adversário poderia completar uma linha.
idea-block = Bloqueio
idea-block-rule = se o adversário está a uma jogada de fechar uma linha, ocupe essa casa antes.
idea-fork = Ameaça dupla
idea-fork-rule = uma jogada cria duas ameaças, e só dá para bloquear uma.
idea-forcing-move = Jogada forçante
idea-forcing-move-rule = uma ameaça precisa ser bloqueada, então ela escolhe a jogada do adversário.
idea-open-three = Três aberto
idea-open-three-rule = três em linha com espaço nas duas pontas logo não têm defesa, então bloqueie cedo.

lines-win = { $side } completa uma linha e vence.
lines-ignored-threat = { $side } estava a uma jogada de fechar uma linha, e agora pode vencer com { JOIN($wins, last: " ou ") }.
lines-allowed-win = Agora { $side } pode vencer com { JOIN($wins, last: " ou ") }.
lines-block = { $threats ->
    [1] Isso bloqueia { $rival }, que venceria ali.
   *[other] Isso bloqueia uma das ameaças do { $rival }.
}
lines-forces = { $side } ameaça vencer, então { $rival } precisa bloquear { $block }.
lines-fork-now = { $side } cria uma ameaça dupla: { lines-threats }.
lines-fork-next = { $side } pode jogar { $mv } e criar uma ameaça dupla: { lines-threats }.
lines-fork-after-threat = { $side } ameaça com { $first }, e { $rival } precisa bloquear { $block }. Depois { $side } joga { $mv } e cria uma ameaça dupla: { lines-threats }.
lines-fork-after-threats = { $side } ameaça com { JOIN($forcing, last: " e depois ") }, e { $rival } precisa bloquear a cada vez. Então { $side } cria uma ameaça dupla com { $mv }.
lines-fork-later = { $side } prepara uma ameaça dupla, que vem em { $moves } jogadas: { lines-threats }.
lines-threats = { JOIN($threats, last: " e ") }. Só dá para bloquear uma
