terminal-opening-duel = { $game } : { $first } contre { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game } : { $level }
}
terminal-player-you = { $side } (vous)
terminal-player-computer = { $side } (ordinateur, { $level })
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
terminal-how-to-type = Tapez { $typing }, ou help.

terminal-your-move = À vous :
terminal-to-move = À { $side } de jouer :
terminal-plays = { $side } joue { $mv }.
terminal-passes = { $side } n’a pas de coup et doit passer.
terminal-discs = Pions : { $first }-{ $second }
terminal-pins = { mastermind-pins }
terminal-score = Score : { $first } { $first_wins }, { $second } { $second_wins }, nulles { $draws }
terminal-offer-review = Tapez review pour voir où la partie a basculé.
terminal-play-again = Rejouer ? (y/n)
terminal-yes-or-no = Tapez y (oui) ou n (non).
terminal-empty-line = La ligne est vide. Tapez { $typing }.
terminal-not-utf8 = Cette ligne n’est pas du texte UTF-8 valide.
terminal-not-read = Non lu : { $cause }.
terminal-goto-usage = Tapez goto et un nombre de coups, comme goto 4.

terminal-help =
    { $rules }
    Pour jouer, tapez { $typing }. Autres commandes :
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      annuler un coup ; redo le rejoue
    export    la partie en texte
    quit      quitter ; `noughts play --resume` y revient
    Tapez unfinished pour lister les parties en attente, puis resume ou discard pour en reprendre ou en supprimer une.
terminal-help-duel =
    hint      où regarder, puis l’idée, puis le coup
    analyse   la valeur de chaque coup
    review    une note pour chaque coup joué
    retry     trouver de meilleurs coups que vos erreurs
    goto N    la position après N coups
    resign    abandonner face à l’ordinateur
terminal-help-puzzle =
    hint      ce qu’on peut déduire ensuite
    code      un code pour donner ce casse-tête à un ami

terminal-hint = Indice : { $reason }
terminal-hint-move = Pour le jouer, tapez { $mv }.
terminal-hint-more = Retapez hint pour en savoir plus.
terminal-line = La suite : { $line }
terminal-no-review = C’est réservé aux jeux à deux. Ici, tapez hint pour de l’aide.
terminal-analysis = Tous les coups, du meilleur au pire :
terminal-reviewing = Analyse de la partie...
terminal-chances = Chances de gain ({ $side }), coup par coup :
terminal-accuracies = Précision : { JOIN($accuracies) }
terminal-accuracy = { $side } { $percent } %
terminal-offer-retry = Tapez retry pour chercher de meilleurs coups, ou goto { $ply } pour rejouer le coup { $number }.
terminal-retry-played = Le coup { $number } ({ $side }) était { $mv }.
terminal-retry-prompt = Trouvez un meilleur coup (ou skip, ou stop) :
terminal-retry-play-on = Pour continuer à partir de là, tapez ensuite goto { $ply }.

unfinished-none = Il n’y a pas de partie inachevée.
unfinished-progress = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}{ $is_practice ->
    [true] , entraînement
   *[false] {""}
}
unfinished-usage = Tapez resume N pour reprendre une partie de la liste, ou discard N pour la supprimer.
unfinished-no-such-number = il n’y a pas de partie inachevée { $number }
    .advice = la liste en compte { $count }
unfinished-discarded = Supprimée : { $game }, { $players }, { $progress }.

terminal-send-link =
    Envoyez ce lien à un ami :
    { $link }
terminal-link-is-local = Il ne marche que sur cet ordinateur.
terminal-may-sit = Tapez sit pour prendre la place libre.
terminal-time-control = La cadence est de { $clock }. La pendule part après le premier coup, quand les deux joueurs sont là.
terminal-clocks = Pendule : { $first } { $first_time }, { $second } { $second_time }
terminal-little-time = { $seconds ->
    [one] Il vous reste { $seconds } seconde.
   *[other] Il vous reste { $seconds } secondes.
}
terminal-no-clock = Cette partie se joue sans pendule.
terminal-nothing-to-withdraw = Vous n’avez aucune offre à retirer.
terminal-accept = { $offer } Accepter ? (y/n)
terminal-await-friend = En attendant qu’un ami ouvre le lien...
terminal-await-move = On attend { $player }...
terminal-no-offer = Aucune offre n’attend de réponse.
terminal-no-hints = Il n’y a pas d’indices dans une partie avec un ami.
terminal-no-redo = Pour rétablir un coup dans une partie avec un ami, rejouez-le.
terminal-not-online = Ce n’est pas possible dans une partie avec un ami.
terminal-unconnected = Pas encore de connexion.
terminal-closed = La connexion est fermée. Tapez quit pour partir, ou attendez son retour.
terminal-reconnecting = Pas de connexion. Nouvel essai...
terminal-reconnected = Connexion rétablie.
terminal-abandoned = l’autre bout ne revient pas (votre place est gardée)
terminal-help-online =
    { $rules }
    Pour jouer, tapez { $typing }.
    Autres commandes : resign, draw, undo, rematch, withdraw, clock, name NOM, help, quit.
    Avant le premier coup de votre ami, free libère sa place. Un spectateur prend une place libre avec sit.
