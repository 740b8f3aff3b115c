ui-program = Noughts
ui-window-title = Noughts : { $game }
ui-no-display = il n’y a pas d’écran
ui-no-gpu = il n’y a pas de GPU utilisable
ui-window-failed = impossible d’ouvrir une fenêtre ({ $cause })

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first } ({ $more } de plus sur la sortie d’erreur.)
}

ui-all-games = Les jeux (Échap)
ui-mute = Muet (M)
ui-unmute = Activer le son (M)
ui-more = Plus
ui-pause = Pause (T)
ui-close = Fermer (Échap)
ui-count = { $is_taken ->
    [true] { $count } pris
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] Pièces prises à { $side } : { $count }
   *[false] { $side } : { $count }
}

ui-computer = Ordinateur
ui-your-turn = À vous
ui-turn-of = { $name } joue
ui-thinking = { $name } réfléchit…
ui-dealing = Création…
ui-working = Calcul en cours…
ui-you-must-pass = Vous passez
ui-must-pass = { $name } doit passer
ui-move-of = Coup { $number } sur { $count }
ui-you-win = Gagné !
ui-wins = { $name } gagne
ui-draw = Partie nulle
ui-practice = Entraînement : la partie ne compte pas
ui-score-puzzle = Résolus { $solved }  ·  Perdus { $lost }
ui-score-computer = Vous { $wins }  ·  Ordi { $losses }  ·  Nulles { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  Nulles { $draws }

ui-tap-again = Touchez encore pour y jouer.
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title } : { $choice }
ui-opponent = { $is_duel ->
    [true] Adversaire (O)
   *[false] Niveau (O)
}
ui-starter = { $is_duel ->
    [true] Qui commence (S)
   *[false] Mode (S)
}
ui-versus = vs { $level }
ui-graded = Niveau { $grade }
ui-two-players = Deux joueurs
ui-you-start = Je commence
ui-it-starts = Il commence
ui-computer-starts = L’ordi commence
ui-names = Noms
ui-invite = Inviter
ui-invite-tip = Inviter un ami par lien (I)
ui-last-game = Précédente
ui-last-game-tip = Analyser la partie qui vient de finir (U)
ui-back-to-game = Retour à la partie
ui-undo = Annuler (U)
ui-redo = Refaire (Y)
ui-hint = Indice (H)
ui-hint-more = En savoir plus
ui-analysis-tip = Voir la valeur de chaque coup (A)
ui-new-game = Nouvelle partie (N)

ui-you-lost = Perdu
ui-solved = Résolu !
ui-result-after = { COUNT($result) ->
    [0] Après
   *[other] { $result }, après
} { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
ui-time-taken = Temps { $time }
ui-effort = { $clicks ->
    [one] { $clicks } clic
   *[other] { $clicks } clics
} ; il en faut { $par } sans clic groupé (3BV)
ui-best-time = Nouveau record : { $time }
ui-best-streak = Record : { $wins } victoires de suite
ui-review = Analyse
ui-review-tip = Voir où la partie a basculé (R)
ui-play-again = Rejouer
ui-try-level = Tenter { $level }

ui-no-moves = Aucun coup joué.
ui-listed-move = Coup { $number } : { $mv }
ui-to-start = Au début (Début)
ui-move-back = Coup précédent (Pg préc)
ui-move-on = Coup suivant (Pg suiv)
ui-to-end = À la fin (Fin)

ui-reviewing = Analyse de la partie…
ui-after-move = Après le coup { $number }
ui-accuracy = précision
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share } %
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] Le début
   *[other] Coup { $number }
}
ui-review-move = { $is_turning_point ->
    [true] Le tournant, coup
   *[false] Coup
} { $number } ({ $player }) : { $mv }, { $verdict }
ui-review-verdict = { $mark ->
    [forced] le seul coup
    [find] une trouvaille
    [best] le meilleur coup
    [good] un bon coup
    [inaccuracy] une imprécision
    [mistake] une erreur
   *[blunder] une gaffe
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] Cela donne { $value }. { $summary }
}
ui-review-unseen = { $has_idea ->
    [true] Il y avait une occasion ici. Réessayez pour la trouver.
   *[false] Il y avait un meilleur coup, sans qu’une idée simple l’explique. « Montrer » joue la suite.
}
ui-review-rule = { $title } : { $rule }
ui-try-again = Réessayer
ui-show-me = Montrer
ui-answer = Réponse
ui-better-move = Meilleur coup
ui-next = Suite
ui-back = Retour
ui-retry-challenge = Coup { $number } : trouvez mieux que { $mv }
ui-retry-prompt = Jouez votre coup sur le plateau. La partie reste telle quelle.
ui-retry-best = Coup { $number } : le meilleur était { $mv }
ui-retry-found = Coup { $number } : bien trouvé, { $mv }
ui-retry-play-on = Jouez-le sur le plateau pour continuer d’ici.
ui-what-if = Et si…
ui-demo-played = Coup { $number } : ce qui suit { $mv }
ui-demo-better = Coup { $number } : mieux valait { $mv }
ui-demo-tried = Coup { $number } : vous tentez { $mv }, { $verdict }
ui-demo-step = Voici le coup { $number } : { $side } joue { $mv }.
ui-demo-note = { COUNT($step) ->
    [0] Essayez le coup de votre choix sur le plateau.
   *[other] { $step } Essayez ce que vous voulez.
}

ui-level-remark = { $level ->
    [random] N’importe quel coup
    [easy] Pour débuter
    [medium] Voit les menaces simples
    [hard] Rate rarement
   *[expert] À pleine puissance
}
ui-at-this-screen = Sur cet écran
ui-by-link = Par un lien
ui-best = Record { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = Vous êtes { $side }
ui-names-advice = Le joueur 1 commence. Si vous alternez, vous changez de camp après chaque partie.
ui-take-turns = Commencer tour à tour
ui-save = OK
ui-paste = Coller

ui-moves = Liste des coups
ui-analysis = Valeur de chaque coup
ui-resign = Abandon
ui-copy-game = Copier la partie
ui-copy-position = { $is_dealt ->
    [true] Copier son code
   *[false] Copier la position
}
ui-open-file = Ouvrir…
ui-export = Exporter en fichier
ui-print = Créer une page à imprimer
ui-zoom-in = Agrandir
ui-zoom-out = Réduire
ui-help = { $has_keys ->
    [true] Règles et touches
   *[false] Règles
}

ui-how-to-play = Comment jouer
ui-key-new = Nouvelle partie
ui-key-undo = Annuler, refaire
ui-key-hint = Indice
ui-key-choices = { $is_duel ->
    [true] Adversaire, qui commence
   *[false] Niveau, mode
}
ui-key-pause = Pause
ui-key-mute = Muet
ui-key-tab = Bouton suivant
ui-key-escape = Retour, les jeux

ui-settings = Réglages
ui-language = Langue
ui-language-system = Comme le système
ui-text-size = Taille du texte
ui-text-size-is = { $percent } %
ui-theme = Thème
ui-theme-system = Système
ui-theme-light = Clair
ui-theme-dark = Foncé
ui-theme-contrast = Contrasté
ui-volume = Volume
ui-volume-off = Non
ui-board = Plateau
ui-cell-numbers = N° des cases
ui-reduce-motion = Moins animé
ui-puzzles = En solo
ui-show-clock = Voir le chrono
ui-show-wrong = Signaler les erreurs
ui-question-marks = Marques « ? »
ui-playing-a-friend = Avec un ami
ui-name-is = Votre nom : { COUNT($name) ->
    [0] aucun
   *[other] { $name }
}
ui-server-is = Serveur : { COUNT($server) ->
    [0] cet ordinateur
   *[other] { $server }
}

ui-paused = Pause
ui-go-on = Jouer
ui-resign-question = Abandonner ?
ui-play-on = Continuer
ui-discard-question = Supprimer la partie ?
ui-discard-detail = { $game }, { $players }, { $progress }. C’est définitif.
ui-keep = Garder
ui-discard = Supprimer

ui-back-tip = Retour (Échap)
ui-row = { $title }, { $note }, { $result }, { $detail }
ui-no-match = Aucun résultat.
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] En cours, coup { $moves }
}

ui-unfinished = Parties inachevées
ui-unfinished-count = Inachevées ({ $count })
ui-no-unfinished = Aucune partie inachevée.
ui-progress = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}{ $is_practice ->
    [true] , entraînement
   *[false] {""}
}

ui-history = Historique
ui-no-history = Vos parties terminées s’afficheront ici.
ui-history-note = { $is_practice ->
    [true] { $players }, entraînement
   *[false] { $players }
}
ui-won = Gains
ui-lost = Pertes
ui-drawn = Nulles
ui-you-won = Gagné
ui-solved-in = Résolu en { $time }

ui-statistics = Statistiques
ui-no-statistics = Terminez une partie, et elle sera comptée ici.
ui-standing-duel = Gains { $wins }  ·  Nulles { $draws }  ·  Pertes { $losses }
ui-standing-puzzle = Résolus { $wins }  ·  Perdus { $losses }
ui-standing-records = { COUNT($time) ->
    [0] Série { $streak }, record { $best_streak }
   *[other] Record { $time }  ·  Série { $streak }, record { $best_streak }
}

ui-archive = Parties du fichier
ui-search = Chercher
ui-search-advice = Cherchez parmi { $count } parties par joueur, tournoi, date ou résultat
ui-game-number = Partie { $number }
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] Partie { $number }
   *[other] Partie { $number }, { $moves } coups
}
ui-not-finished = Inachevée
ui-not-read = Non lue

ui-game-copied = Partie copiée.
ui-position-copied = Position copiée.
ui-code-copied = Code copié.
ui-link-copied = Lien copié.
ui-no-code-yet = Le casse-tête n’a de code qu’une fois commencé.
ui-nothing-to-print = Lancez d’abord la grille.
ui-not-copied = Rien n’a été copié : { $cause }.
ui-nothing-to-paste = Il n’y a pas de texte à coller.
browser-link = Ouvrez ce lien dans un autre onglet pour rejoindre votre ami.
browser-no-invite = Cette page ne peut pas héberger de partie. Pour jouer avec un ami, ouvrez l’adresse d’un serveur Noughts, ou installez le jeu.
browser-copy-by-hand = Le navigateur a refusé de copier ce texte : copiez-le d’ici.
browser-paste-by-hand = Collez ici une partie, une position ou un code.
browser-no-language = Impossible de télécharger la langue { $language }. Réessayez une fois en ligne.
browser-close = Fermer
browser-no-storage = le stockage du navigateur est plein ou désactivé

ui-path = Chemin
ui-path-advice = Tapez ou collez le chemin d’un fichier de parties ou de grilles.
ui-open = Ouvrir
ui-cannot-read = impossible de lire { $path } : { $cause }
ui-unread = Non lu : { $cause }.
ui-some-unread = Parties illisibles : { $refused } sur { $count }. La première : { $first }.
ui-only-the-first = Seules les { $count } premières parties sont listées.
ui-read-with-remarks = { CAPITAL(JOIN($remarks, between: " ; ")) }.
ui-saved-as = Enregistré : { $place }
ui-not-exported = La partie n’a pas été exportée : { $cause }.
browser-no-download = le navigateur a refusé le téléchargement

ui-invite-title = Inviter un ami
ui-link-advice = { $is_loopback ->
    [true] Ce lien ne marche que sur cet ordinateur.
   *[false] Votre ami scanne le code ou ouvre le lien, dans n’importe quel navigateur. Un lien vers cet ordinateur marche sur le même réseau ; pour Internet, indiquez un serveur dans les réglages.
}
ui-copy-link = Copier
ui-link = Lien
ui-leave = Partir
ui-join-title = Rejoindre un ami
ui-join-advice = Collez ou tapez le lien envoyé par votre ami.
ui-join = Entrer
ui-rejoin = Retrouver votre ami
ui-rejoin-now = Revenir
ui-game-is-open = Votre partie avec un ami ({ $game }) est toujours ouverte.
ui-withdraw = Retirer
ui-sit = Prendre la place libre
ui-free-seat = Libérer l’autre place
ui-clock = { COUNT($clock) ->
    [0] Illimité
   *[other] { $clock }
}
ui-name-title = Votre nom
ui-name-advice = Vos amis le voient quand vous jouez.
ui-server-title = Serveur
ui-server-advice = L’adresse d’un serveur partagé, pour jouer par Internet. Laissez vide pour héberger sur cet ordinateur.
ui-no-home = il n’y a pas de dossier personnel où garder la partie
ui-no-seat = cette partie n’est plus là

ui-connecting = Connexion…
ui-reconnecting = Reconnexion…
ui-not-connected = Hors ligne
ui-waiting = En attente d’un ami
ui-send-the-link = Envoyez-lui le lien
ui-had-to-pass = { $player } a dû passer.
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name } (a quitté) { $wins }
       *[false] { $name } (hors ligne) { $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  Nulles { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  Public { $watchers }
}
ui-offer = { $offer ->
    [draw] Offrir la nulle
    [take-back] Reprendre
   *[rematch] Revanche
}
ui-accept = Accepter
ui-decline = Refuser

ui-announcement = { JOIN($parts, between: ". ") }
ui-plays = { $side } joue { $mv }
ui-entered = { $mv }. { $cell }
ui-board-of = Plateau : { $game }
ui-cell = { $place }, { $content }{ $is_wrong ->
    [true] , faux
   *[false] {""}
}{ $is_playable ->
    [true] , jouable
   *[false] {""}
}
ui-covered = couverte
ui-empty = { COUNT($notes) ->
    [0] vide
   *[other] notes { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = drapeau
ui-question = point d’interrogation
ui-mine = mine
ui-pins = { mastermind-pins }
ui-disc = { $ink ->
    [black] noir
    [red] rouge
    [blue] bleu
    [yellow] jaune
    [green] vert
    [purple] violet
    [orange] orange
    [teal] turquoise
    [pink] rose
   *[white] blanc
}{ $is_king ->
    [true] , dame
   *[false] {""}
}

ui-variant = Variante…
ui-any-board = Sur mesure
ui-own-board = Ou votre propre plateau
ui-width = Largeur
ui-height = Hauteur
ui-line = À aligner
ui-less = { $name } : moins
ui-greater = { $name } : plus
ui-rule = Règle : { $rule }
ui-play = Jouer
