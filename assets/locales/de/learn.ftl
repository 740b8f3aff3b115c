level-adaptive = Adaptiv

learn-drill = Aufgabe { $number }
learn-daily-drill = Tagesaufgabe
learn-own-mistake = Aus deiner Partie
learn-step = { $game }  ·  Schritt { $number } von { $count }

learn-find-only = Du bist { $side }. Nur ein Zug ist hier gut. Findest du ihn?
learn-find-better = Du bist { $side }. In deiner Partie hast du hier { $mv } gespielt. Finde einen besseren Zug.
learn-find-idea = { $is_avoided ->
    [true] Du bist { $side }. Pass auf: Manche Züge gehen hier schief. Finde einen, bei dem dir nichts passiert.
   *[false] Du bist { $side }. Versuch es jetzt selbst: Finde den Zug, der diese Idee nutzt.
}
learn-play = Spiele { $mv }.{ learn-why }
learn-go-on = So weit, so gut. Finde jetzt den nächsten Zug.
learn-find-digit = Trag dann die Ziffer ein, die daraus folgt.
learn-write-digit = Trag die Ziffer ein.
learn-play-there = Die Lösung ist auf dem Brett markiert.
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] {" "}{ $why }
}

learn-so-far = Ja!
learn-right = Gut gemacht!{ learn-why }
learn-judging = Mal sehen…
learn-wrong = Nicht ganz.{ learn-why }
learn-good-but = Das ist ein guter Zug, aber die Idee dieser Lektion zeigt ein anderer. Versuch es noch mal.
learn-rule = { $title }: { $rule }
learn-lesson-finished = Du hast diese Lektion geschafft.

learn-rated = Deine Wertung: { $rating } ({ $change })
learn-not-rated = Nicht gewertet: Hilfe genutzt oder Zug zurückgenommen
learn-drill-rated = Deine Aufgabenwertung: { $rating } ({ $change }). Diese Aufgabe hat die Wertung { $drill }.
learn-drill-rating = Aufgabenwertung: { $rating }
learn-lessons-done = Lektionen: { $done } von { $count }
learn-mistakes-due = { $count } Fehler aus deinen Partien zum Verbessern
learn-streak = { $days ->
    [one] Serie: 1 Tag
   *[other] Serie: { $days } Tage
}

learn-no-such-lesson = es gibt keine Lektion { $name }
    .advice = `noughts learn --terminal` zeigt alle
learn-no-drills = { $game } ist ein Rätsel und hat Lektionen, aber keine Aufgaben
learn-no-such-idea = { $game } hat keine Aufgaben zu { $name }
    .advice = Ideen: { JOIN($ideas) }
learn-none-found = in { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
} { $game } kam keine solche Aufgabe vor
session-in-training = das geht in einer Lektion oder Aufgabe nicht
session-not-that-move = so nicht; versuch es noch mal
session-no-next = das war die letzte Aufgabe

ui-learn = Lernen
ui-today = Heute
ui-courses = Kurse
ui-daily-puzzle = { $game } des Tages
ui-done = Fertig
ui-start-here = Weiter
ui-rating = Wertung { $rating }
ui-lessons = Lektionen
ui-lesson-summary = { CAPITAL($rule) }
ui-practice-heading = Training
ui-drills = Aufgaben
ui-drills-note = Finde den einen guten Zug. Je besser du wirst, desto schwerer wird es.
ui-even-game = Faire Partie
ui-even-game-note = Dein Gegner ist etwa so stark wie du.
ui-adaptive-remark = So stark wie du
ui-get-hint = Tipp
ui-next-lesson = Weiterlernen
ui-lesson-on = Lektion: { $title }
ui-missed = { $count ->
    [one] { $title }: einmal übersehen
   *[other] { $title }: { $count }-mal übersehen
}
ui-practise = Üben
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = Eingabe: { $typing }. Weitere Befehle: hint, skip, quit.
terminal-lesson = Lektion: noughts learn { $name }
terminal-offer-drills = Zum Üben: noughts drill { $game } --idea { $idea }
terminal-offer-lesson = Die nächste Lektion: noughts learn { $name } --terminal
cli-lesson = { $game }: { $title }{ $is_done ->
    [true] {" "}(fertig)
   *[false] {""}
}
cli-not-adaptive = { $game } ist ein Rätsel und hat keinen adaptiven Gegner
cli-today =
    Tagesaufgabe ({ $game }): { $has_drill ->
        [true] gelöst
       *[false] noughts today drill
    }
    Sudoku des Tages: { $has_puzzle ->
        [true] gelöst
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = Es gibt noch keine Fortschritte. Fang am besten mit `noughts learn` an.
cli-progress-rating = { $games ->
    [one] Wertung: { $rating }, nach 1 Partie
   *[other] Wertung: { $rating }, nach { $games } Partien
}
cli-progress-missed = { $count ->
    [one] { $title }: einmal übersehen
   *[other] { $title }: { $count }-mal übersehen
} (noughts drill { $game } --idea { $idea })
