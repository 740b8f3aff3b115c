variant-title = { $game }, { $variant }
variant-name = { JOIN($parts) }
variant-on-its-own = { CAPITAL($variant) }
variant-size = { $board }, { $line } alignés
variant-width-by-height = { $width }×{ $height }
rule-misere = misère
rule-exact = exactement cinq
rule-tiebreak = départage

variant-no-such-option = { $text } n’est une option d’aucun jeu
    .advice = options : board, line, misere, tiebreak, exact
variant-twice = l’option { $option } est de trop
    .advice = une variante a un plateau, une ligne et une règle
variant-not-a-size = { $text } n’est pas une taille de plateau
    .advice = donnez sa largeur et sa hauteur, comme 5x4
variant-not-a-length = { $text } n’est pas une longueur de ligne
    .advice = donnez un nombre, comme 4
variant-board = il n’y a pas de plateau de { $board }
    .advice = un côté a de { $shortest } à { $longest } cases
variant-line = une ligne de { $line } ne peut pas se jouer sur { $board }
    .advice = { $longest ->
        [3] une ligne y fait 3 cases
       *[other] une ligne y fait de { $shortest } à { $longest } cases
    }
