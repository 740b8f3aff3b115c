level-adaptive = Adaptatif

learn-drill = Exercice { $number }
learn-daily-drill = Exercice du jour
learn-own-mistake = Tiré de votre partie
learn-step = { $game }  ·  Étape { $number } sur { $count }

learn-find-only = Vous jouez { $side }. Ici, un seul coup est bon. Saurez-vous le trouver ?
learn-find-better = Vous jouez { $side }. Dans votre partie, vous avez choisi ici { $mv }. Trouvez un meilleur coup.
learn-find-idea = { $is_avoided ->
    [true] Vous jouez { $side }. Attention : ici, certains coups tournent mal. Trouvez-en un qui vous évite les ennuis.
   *[false] Vous jouez { $side }. À vous d’essayer : trouvez le coup qui utilise cette idée.
}
learn-play = Jouez { $mv }.{ learn-why }
learn-go-on = C’est bien parti. Trouvez maintenant le coup suivant.
learn-find-digit = Écrivez ensuite le chiffre qui s’en déduit.
learn-write-digit = Écrivez-le.
learn-play-there = La réponse est marquée sur le plateau.
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] {" "}{ $why }
}

learn-so-far = Oui !
learn-right = Bravo !{ learn-why }
learn-judging = Voyons…
learn-wrong = Pas tout à fait.{ learn-why }
learn-good-but = C’est un bon coup, mais un autre montre l’idée de cette leçon. Réessayez.
learn-rule = { $title } : { $rule }
learn-lesson-finished = Vous avez terminé cette leçon.

learn-rated = Votre cote : { $rating } ({ $change })
learn-not-rated = Cote inchangée : vous avez eu de l’aide ou annulé un coup
learn-drill-rated = Votre cote aux exercices : { $rating } ({ $change }). Cet exercice est coté { $drill }.
learn-drill-rating = Cote aux exercices : { $rating }
learn-lessons-done = Leçons faites : { $done } sur { $count }
learn-mistakes-due = { $count ->
    [one] { $count } erreur de vos parties à revoir
   *[other] { $count } erreurs de vos parties à revoir
}
learn-streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}

learn-no-such-lesson = il n’y a pas de leçon { $name }
    .advice = `noughts learn --terminal` en donne la liste
learn-no-drills = { $game } est un casse-tête, et a des leçons mais pas d’exercices
learn-no-such-idea = { $game } n’a pas d’exercices sur { $name }
    .advice = idées : { JOIN($ideas) }
learn-none-found = aucun exercice de ce genre n’est apparu pour { $game } en { $games } parties
session-in-training = ce n’est pas possible dans une leçon ou un exercice
session-not-that-move = pas ce coup-là ; réessayez
session-no-next = il n’y en a pas d’autre

ui-learn = Apprendre
ui-today = Aujourd’hui
ui-courses = Cours
ui-daily-puzzle = { $game } du jour
ui-done = Fait
ui-start-here = À suivre
ui-rating = Cote { $rating }
ui-lessons = Leçons
ui-lesson-summary = { CAPITAL($rule) }
ui-practice-heading = Entraînement
ui-drills = Exercices
ui-drills-note = Trouvez le seul bon coup. La difficulté monte avec vos progrès.
ui-even-game = Jeu égal
ui-even-game-note = Affrontez un adversaire à peu près aussi fort que vous.
ui-adaptive-remark = Aussi fort que vous
ui-get-hint = Indice
ui-next-lesson = Leçon suivante
ui-lesson-on = Leçon : { $title }
ui-missed = { $count ->
    [one] { $title } : { $count } erreur
   *[other] { $title } : { $count } erreurs
}
ui-practise = S’exercer
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = Tapez { $typing }. Autres commandes : hint, skip, quit.
terminal-lesson = Leçon : noughts learn { $name }
terminal-offer-drills = Pour vous exercer : noughts drill { $game } --idea { $idea }
terminal-offer-lesson = La leçon suivante : noughts learn { $name } --terminal
cli-lesson = { $game } : { $title }{ $is_done ->
    [true] {" "}(faite)
   *[false] {""}
}
cli-not-adaptive = { $game } est un casse-tête, et n’a pas d’adversaire adaptatif
cli-today =
    Exercice du jour ({ $game }) : { $has_drill ->
        [true] résolu
       *[false] noughts today drill
    }
    Sudoku du jour : { $has_puzzle ->
        [true] résolu
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = Il n’y a pas encore de progrès à montrer. Commencez par `noughts learn`.
cli-progress-rating = { $games ->
    [one] Cote : { $rating }, après { $games } partie
   *[other] Cote : { $rating }, après { $games } parties
}
cli-progress-missed = { $count ->
    [one] { $title } : { $count } erreur
   *[other] { $title } : { $count } erreurs
} (noughts drill { $game } --idea { $idea })
