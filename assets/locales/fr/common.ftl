language-name = Français

sentence = { CAPITAL($clause) }.
sentences = { $sentences }
with-advice = { $text } ({ $advice })

level-random = Hasard
level-easy = Facile
level-medium = Moyen
level-hard = Dur
level-expert = Expert
level-master = Maître

side-you = Vous
side-computer = L’ordinateur

result-won = { $side } gagne
result-drawn = Nulle
result-solved = Résolu
result-lost = Perdu
result-with-detail = { $outcome } { $detail }
result-by-resignation = par abandon
result-by-agreement = par accord mutuel
result-on-time = au temps
result-as-recorded = selon le résultat noté
result-by-repetition = par répétition
result-by-idling = par la règle des { $moves } coups

refusal-game-over = la partie est terminée
refusal-not-your-turn = ce n’est pas votre tour
refusal-no-move-there = on ne peut pas jouer là
refusal-not-a-move = { $text } n’est pas un coup
    .advice = tapez { $typing }
refusal-no-pass = un coup est possible, on ne peut donc pas passer
refusal-nothing-to-undo = il n’y a rien à annuler
refusal-nothing-to-redo = il n’y a rien à rétablir
refusal-no-such-move = ce coup n’existe pas dans la partie
refusal-too-many-moves = une partie compte { $most } coups au plus
refusal-cursor-past-end = le curseur est au-delà du dernier coup
refusal-foreign-setup = la position de départ n’est pas du jeu { $game }
refusal-no-such-game = il n’y a pas de jeu { $name }
    .advice = jeux : { JOIN($games) }
refusal-no-such-level = { $game } n’a pas de niveau { $level }
    .advice = niveaux : { JOIN($levels) }
refusal-no-variants = { $game } n’a pas cette variante
refusal-past-budget = le solveur n’a pas trouvé de preuve dans la limite fixée
refusal-no-review = { $game } est un casse-tête, et n’a pas d’analyse
refusal-no-thread = impossible de lancer un fil d’exécution : { $cause }
refusal-in-move = coup { $number } : { $cause }
refusal-at = { $place } : { $cause }
refusal-particular = { $cause }

print-solutions = { $game } : solutions
print-caption = { COUNT($level) ->
    [0] N° { $number }
   *[other] N° { $number }, { $level }
}
