checkers-title = Dames
checkers-rules = Ce sont les dames anglaises, et Noir commence. Un pion avance d’une case en diagonale, ou prend une pièce en sautant sur la case vide derrière elle. La prise est obligatoire, et il faut continuer à sauter tant que c’est possible. Un pion qui atteint la dernière rangée devient dame, ce qui termine le coup ; une dame peut aussi reculer. Le camp qui ne peut plus jouer perd. La partie est nulle si une position se présente trois fois, ou après quarante coups de chaque camp sans prise ni coup de pion.
checkers-controls = Cliquez sur une pièce puis sur chaque case où elle se pose, ou faites-la glisser. Les flèches et Entrée marchent aussi.
checkers-taps = Touchez une pièce puis chaque case où elle se pose, ou faites-la glisser.
checkers-typing = les cases d’un coup, comme 11-15, 15x24 ou 9x18x27
checkers-cell = Case { $name }
checkers-move = { $mv }
checkers-side-black = Noir
checkers-side-white = Blanc
checkers-notice-capture = { checkers-side } doit prendre

checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

checkers-unplayable = { $cause }
    .advice = coups : { $moves }
checkers-light-square = les pièces restent sur les cases foncées
checkers-many-moves-end = plusieurs coups finissent en { $to }, choisissez donc d’abord une pièce
checkers-many-captures-end = plusieurs prises finissent en { $to }, faites donc un saut à la fois
checkers-capture-goes-on = { COUNT($landings) ->
    [0] la prise doit continuer depuis { $at }
   *[other] la prise doit continuer de { $at } à { JOIN($landings, between: " ou ") }
}
checkers-crowning-ends-move = la promotion termine le coup en { $at }
checkers-move-ends = le coup se termine en { $at }
checkers-no-piece = { checkers-side } n’a pas de pièce en { $from }
checkers-rivals-piece = la pièce en { $from } est à { checkers-rival }, et c’est à { checkers-side } de jouer
checkers-blocked = la pièce en { $from } est bloquée
checkers-must-capture = { checkers-side } doit prendre, avec la pièce en { JOIN($jumpers, between: " ou ") }
checkers-square-taken = la case { $to } est occupée
checkers-backwards = seule une dame peut reculer
checkers-nothing-to-jump = il n’y a pas de pièce de { checkers-rival } à sauter entre { $from } et { $to }
checkers-not-a-step = la case { $to } n’est pas à un pas en diagonale de la case { $from }
checkers-too-big-to-solve = la position a { $count } pièces, et les dames ne sont résolues qu’avec { $most } au plus

idea-loose-piece = Pièce en prise
idea-loose-piece-rule = une pièce qui a une case vide derrière elle peut être prise ; voyez donc qui peut reprendre.
idea-attack = Attaque
idea-attack-rule = la menace de gagner une pièce exige une réponse, et fait donc gagner un temps.
idea-rescue = Sauvetage
idea-rescue-rule = quand une pièce est attaquée, déplacez-la, occupez la case derrière elle ou préparez la reprise.
idea-double-jump = Rafle
idea-double-jump-rule = des pièces séparées par une seule case vide peuvent toutes être prises en un coup.
idea-two-for-one = Deux pour un
idea-two-for-one-rule = la prise est obligatoire, donc une pièce offerte peut en attirer d’autres dans une rafle.
idea-breeches = Lunette
idea-breeches-rule = une dame qui se glisse entre deux pièces les attaque toutes deux, et une seule peut fuir.
idea-double-attack = Attaque double
idea-double-attack-rule = quand deux pièces sont attaquées à la fois, un seul coup sauve rarement les deux.
idea-squeeze = Étau
idea-squeeze-rule = attaquez une pièce sans case sûre ni soutien, et elle est perdue.
idea-no-safe-move = Aucun coup sûr
idea-no-safe-move-rule = personne ne peut passer, donc un camp à court de coups sûrs doit céder quelque chose.
idea-opposition = L’opposition
idea-opposition-rule = quand des pièces se font face en finale, le camp qui a le trait doit céder.
idea-runaway = Passage à dame
idea-runaway-rule = un pion que rien n’arrête devient dame.
idea-back-rank = Rangée de base
idea-back-rank-rule = les pions de votre rangée de base empêchent l’adversaire de damer ; jouez-les donc en dernier.
idea-bridge = Pont
idea-bridge-rule = deux pions en 1 et 3, ou en 30 et 32, gardent à eux seuls toute la rangée de base.
idea-trade = Échanger quand on mène
idea-trade-rule = à chaque échange égal, une pièce d’avance pèse davantage.

checkers-who = { $moves ->
    [0] { checkers-side }
    [one] Un coup plus tard, { checkers-side }
   *[other] { $moves } coups plus tard, { checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] La pièce en { $at } était attaquée et l’est toujours. { checkers-side } la prend sans rien perdre par { $capture }.
   *[false] La pièce en { $at } reste sans protection. { checkers-side } la prend sans rien perdre par { $capture }.
}
checkers-idea-double-jump = { checkers-side } peut rafler { $won } pièces en un coup, par { $capture }.
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side } prend { checkers-pieces-won }, et { checkers-rival } ne peut pas reprendre.
   *[other] { checkers-side } prend { checkers-pieces-won }, et rend seulement { checkers-pieces-lost }.
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side } prend { checkers-pieces-won } sans rien perdre : { JOIN($line) }.
   *[other] { checkers-side } sort de l’échange avec { checkers-pieces-won } contre { $lost } : { JOIN($line) }.
}
checkers-idea-shot = { checkers-who } sacrifie { checkers-pieces-lost } pour en prendre { $won } : { JOIN($line) }. { checkers-rival } ne peut pas refuser la prise.
checkers-attacker = { $when ->
    [now] Ce coup
    [next] { checkers-side } peut jouer { $mv }, qui
   *[later] { checkers-who } joue { $mv }, qui
}
checkers-idea-breeches = { checkers-attacker } glisse une dame entre deux pièces. { checkers-rival } ne peut pas sauver les deux.
checkers-idea-double-attack = { checkers-attacker } attaque à la fois les pièces en { JOIN($victims, last: " et ") }, et en gagne une.
checkers-idea-squeeze = { checkers-attacker } prend en étau la pièce en { $at }. Elle n’a pas de bonne issue, et { checkers-rival } perd une pièce.
checkers-idea-wins-piece = { checkers-rival } finit par perdre une pièce : dans { $moves } coups, { checkers-side } la prend par { $capture }.
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who } a l’opposition : { checkers-rival } doit jouer, et chaque coup perd une pièce.
   *[false] { checkers-who } ne laisse aucun coup sûr à { checkers-rival } : tous perdent une pièce.
}
checkers-idea-blocked = { checkers-who } ne laisse plus aucun coup à { checkers-rival }, et gagne donc.
checkers-idea-crowns = { checkers-side } va à dame en { $to }.
checkers-idea-runaway = Le pion de { checkers-side } en { $from } passe, et devient dame en { $to }.
checkers-idea-unguards = { $is_bridge ->
    [true] Quitter la case { $guard } brise le pont de { checkers-rival } sur sa rangée de base.
   *[false] Quitter la case { $guard } ouvre la rangée de base de { checkers-rival }.
} { checkers-side } passe, et va à dame en { $to }.
checkers-idea-trade = { checkers-side } mène, et parvient à échanger des pièces : { JOIN($line) }. Moins il en reste, plus l’avance compte.
checkers-idea-rescue = { checkers-rival } menaçait { $capture }, et ce coup sauve la pièce.
checkers-pieces-won = { $won ->
    [one] une pièce
   *[other] { $won } pièces
}
checkers-pieces-lost = { $lost ->
    [one] une pièce
   *[other] { $lost } pièces
}
checkers-idea-attack = { checkers-side } menace { $capture }, donc { checkers-rival } doit consacrer un coup à cette pièce.
checkers-idea-threatens-shot = { checkers-side } menace de sacrifier une pièce pour en prendre davantage : { JOIN($line) }.
checkers-idea-stops-shot = { checkers-rival } menaçait de sacrifier une pièce pour en prendre davantage : { JOIN($line) }. Ce coup l’en empêche.
checkers-idea-sets-trap = Ce coup tend un piège. Si { checkers-rival } répond { $reply }, { checkers-side } sacrifie une pièce et en prend davantage : { JOIN($line) }.
checkers-idea-closes-in = { checkers-side } mène, et rapproche une dame de la pièce en { $at }. Les dames gagnent en cernant l’adversaire jusqu’à ce qu’il n’ait plus de coup sûr.
checkers-idea-double-corner = { $is_there ->
    [true] { checkers-side } est mené, et s’abrite dans le double coin, en { JOIN($corner, last: " et ") }.
   *[false] { checkers-side } est mené, et se dirige vers le double coin, en { JOIN($corner, last: " et ") }.
} C’est là qu’une dame est la plus dure à enfermer.
checkers-idea-cramps = Ce coup met à l’étroit { checkers-rival }, qui { checkers-safe-moves }. Aucun autre ne lui en laisse moins.
checkers-idea-keeps-room = Ce coup garde de l’espace : { checkers-side } a ensuite { $count } coups sûrs. Aucun autre n’en garde davantage.
checkers-idea-cramped = { $moves ->
    [one] { checkers-rival } est à l’étroit, et au prochain tour { checkers-safe-moves } au lieu de { $instead }.
   *[other] { checkers-rival } est à l’étroit, et dans { $moves } tours { checkers-safe-moves } au lieu de { $instead }.
}
checkers-safe-moves = { $count ->
    [0] n’a plus aucun coup sûr
    [one] n’a plus qu’un coup sûr
   *[other] n’a plus que { $count } coups sûrs
}
checkers-idea-thins = Le pion en { $guard } quitte la rangée de base, où il empêchait les pions de { checkers-side } de damer.
