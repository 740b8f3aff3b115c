language-name = Deutsch

sentence = { CAPITAL($clause) }.
sentences = { $sentences }
with-advice = { $text } ({ $advice })

level-random = Zufall
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister

side-you = Du
side-computer = Der Computer

result-won = { $side } gewinnt
result-drawn = Remis
result-solved = Gelöst
result-lost = Verloren
result-with-detail = { $outcome } { $detail }
result-by-resignation = durch Aufgabe
result-by-agreement = durch Einigung
result-on-time = auf Zeit
result-as-recorded = laut Aufzeichnung
result-by-repetition = durch Stellungswiederholung
result-by-idling = nach der { $moves }-Züge-Regel

refusal-game-over = das Spiel ist zu Ende
refusal-not-your-turn = du bist nicht am Zug
refusal-no-move-there = dorthin führt kein Zug
refusal-not-a-move = { $text } ist kein Zug
    .advice = Eingabe: { $typing }
refusal-no-pass = wer ziehen kann, darf nicht passen
refusal-nothing-to-undo = es gibt nichts zurückzunehmen
refusal-nothing-to-redo = es gibt nichts zu wiederholen
refusal-no-such-move = diesen Zug gibt es in der Partie nicht
refusal-too-many-moves = eine Partie darf höchstens { $most } Züge haben
refusal-cursor-past-end = die aktuelle Stelle liegt hinter dem letzten Zug
refusal-foreign-setup = die Aufstellung gehört nicht zu { $game }
refusal-no-such-game = es gibt kein Spiel { $name }
    .advice = Spiele: { JOIN($games) }
refusal-no-such-level = { $game } hat keine Stufe { $level }
    .advice = Stufen: { JOIN($levels) }
refusal-no-variants = { $game } hat keine solche Variante
refusal-past-budget = der Löser hat innerhalb seines Limits keinen Beweis gefunden
refusal-no-review = { $game } ist ein Rätsel und hat keine Analyse
refusal-no-thread = ein Thread lässt sich nicht starten: { $cause }
refusal-in-move = Zug { $number }: { $cause }
refusal-at = { $place }: { $cause }
refusal-particular = { $cause }

print-solutions = { $game }: Lösungen
print-caption = { COUNT($level) ->
    [0] Nr. { $number }
   *[other] Nr. { $number }, { $level }
}
