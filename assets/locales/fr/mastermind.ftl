mastermind-title = Mastermind
mastermind-rules = Trouvez le code secret de pions de couleur avant d’épuiser vos essais. Les couleurs peuvent se répéter. Chaque essai reçoit une fiche « bien placé » par pion de la bonne couleur à la bonne place, et une fiche « mal placé » pour chaque autre pion d’une bonne couleur. Les fiches ne disent pas de quels pions il s’agit.
mastermind-controls = Remplissez la rangée en cliquant sur les couleurs, en les faisant glisser ou en tapant leurs numéros, puis validez par Entrée. Cliquez sur un trou ou utilisez les flèches pour changer un pion, et cliquez sur un pion précédent pour le copier. Retour arrière efface.
mastermind-taps = Touchez les couleurs pour remplir la rangée, ou faites-les glisser dans ses trous, puis touchez Tester. Touchez un trou pour changer son pion, ou un pion précédent pour le copier.
mastermind-typing = le chiffre d’une couleur par pion, comme 1122
mastermind-cell = { $name ->
    [guess] Essai { $row }, pion { $column }
    [pins] Essai { $row }, fiches
    [secret] Secret, pion { $column }
   *[other] Rangée { $row }, colonne { $column }
}
mastermind-pin-exact = Bien placé : bonne couleur, bonne place
mastermind-pin-misplaced = Mal placé : bonne couleur, autre place
mastermind-mode-break = Je devine
mastermind-mode-set = Je choisis le secret
mastermind-colour = { $colour ->
    [1] rouge
    [2] bleu
    [3] jaune
    [4] vert
    [5] violet
    [6] orange
    [7] turquoise
   *[8] rose
}

mastermind-notice-set = Créez un secret, couleurs 1 à { $colours }
mastermind-notice-guess = { $left ->
    [1] Dernier essai, couleurs 1 à { $colours }
   *[other] Encore { $left } essais, couleurs 1 à { $colours }
}
mastermind-tool-colour = { CAPITAL($name) } ({ $colour })
mastermind-tool-erase = Gomme
mastermind-tool-guess = Tester
mastermind-tool-set = OK

mastermind-result-solved = { $computer ->
    [true] par l’ordinateur en
   *[false] en
} { $guesses ->
    [one] { $guesses } essai
   *[other] { $guesses } essais
}
mastermind-result-lost = { $computer ->
    [true] par l’ordinateur (le secret était { $secret })
   *[false] (le secret était { $secret })
}

mastermind-hint-set-secret = Choisissez { $pegs } pions pour le secret ; les couleurs peuvent se répéter.
mastermind-hint-try = { $count ->
    [1] Un seul secret reste possible : { $guess } ({ JOIN($colours) }).
   *[other] { $fits ->
        [true] { JOIN($groups, between: " ") } secrets restent possibles ; essayez { $guess } ({ JOIN($colours) }).
       *[false] { JOIN($groups, between: " ") } secrets restent possibles ; essayez { $guess } ({ JOIN($colours) }), qui n’en fait pas partie mais les départage le mieux.
    }
}
mastermind-hint-ruled-out = La rangée { $row } exclut l’essai { $late } : si le secret était { $guess }, cette rangée indiquerait { mastermind-pins }.
mastermind-pins = { $exact ->
    [one] { $exact } bien placé
   *[other] { $exact } bien placés
}, { $misplaced ->
    [one] { $misplaced } mal placé
   *[other] { $misplaced } mal placés
}

mastermind-not-pegs = { $text } n’est pas une rangée de pions
    .advice = écrivez un chiffre par couleur, comme 1122
mastermind-guess-length = une rangée a { $pegs } pions, et { $text } en a { $given }
mastermind-secret-length = un secret a de 4 à 7 pions, et { $text } en a { $given }
mastermind-colour-out-of-range = la couleur { $colour } n’existe pas
    .advice = les couleurs vont de 1 à { $colours }
mastermind-row-full = la rangée est pleine ; validez-la, ou choisissez un pion à changer
mastermind-row-unfilled = remplissez d’abord les { $pegs } trous
mastermind-no-secret = il n’y a pas de secret à trouver
    .advice = écrivez-en un, comme 3632
mastermind-stopped = arrêté
mastermind-secret-or-more = { $text } peut être un seul secret, ou le secret { $secret } à côté d’un autre nombre
    .advice = écrivez le secret d’un seul tenant, ou nommez les colonnes dans un en-tête comme id,secret
