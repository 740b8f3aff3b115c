terminal-opening-duel = { $game }: { $first } gegen { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }: { $level }
}
terminal-player-you = { $side } (du)
terminal-player-computer = { $side } (Computer, { $level })
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
terminal-how-to-type = Eingabe: { $typing }. Hilfe gibt es mit help.

terminal-your-move = Dein Zug:
terminal-to-move = { $side } am Zug:
terminal-plays = { $side } spielt { $mv }.
terminal-passes = { $side } hat keinen Zug und muss passen.
terminal-discs = Steine: { $first }:{ $second }
terminal-pins = { $exact } richtig, { $misplaced } versetzt
terminal-score = Stand: { $first } { $first_wins }, { $second } { $second_wins }, remis { $draws }
terminal-offer-review = Gib review ein, um den Wendepunkt der Partie zu sehen.
terminal-play-again = Noch einmal? (y/n)
terminal-yes-or-no = Bitte gib y (ja) oder n (nein) ein.
terminal-empty-line = Die Zeile ist leer. Eingabe: { $typing }.
terminal-not-utf8 = Diese Zeile ist kein gültiger UTF-8-Text.
terminal-not-read = Nicht gelesen: { $cause }.
terminal-goto-usage = Gib goto und eine Anzahl von Zügen ein, etwa goto 4.

terminal-help =
    { $rules }
    Eingabe für einen Zug: { $typing }. Weitere Befehle:
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      einen Zug zurücknehmen; redo wiederholt ihn
    export    das Spiel als Text
    quit      beenden; mit `noughts play --resume` geht es weiter
    unfinished zeigt die offenen Spiele; resume setzt eines fort, discard löscht es.
terminal-help-duel =
    hint      erst die Stelle, dann die Idee, dann der Zug
    analyse   der Wert jedes Zugs
    review    ein Urteil über jeden bisherigen Zug
    retry     bessere Züge als deine Fehler finden
    goto N    die Stellung nach N Zügen
    resign    die Partie gegen den Computer aufgeben
terminal-help-puzzle =
    hint      was sich als Nächstes herleiten lässt
    code      ein Code, um dieses Rätsel weiterzugeben

terminal-hint = Tipp: { $reason }
terminal-hint-move = Um das zu spielen, gib { $mv } ein.
terminal-hint-more = Gib noch einmal hint ein, um mehr zu erfahren.
terminal-line = Die Zugfolge: { $line }
terminal-no-review = Das gibt es nur in Spielen für zwei. Hier hilft dir hint.
terminal-analysis = Alle Züge, der beste zuerst:
terminal-reviewing = Partie wird analysiert...
terminal-chances = Die Chancen von { $side }, Zug für Zug:
terminal-accuracies = Präzision: { JOIN($accuracies) }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = Gib retry ein, um bessere Züge zu suchen, oder goto { $ply }, um Zug { $number } neu zu spielen.
terminal-retry-played = Zug { $number } für { $side } war { $mv }.
terminal-retry-prompt = Finde einen besseren Zug (oder skip, oder stop):
terminal-retry-play-on = Um von dort weiterzuspielen, gib danach goto { $ply } ein.

unfinished-none = Es gibt kein offenes Spiel.
unfinished-progress = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}{ $is_practice ->
    [true] , Übung
   *[false] {""}
}
unfinished-usage = Gib resume N ein, um ein Spiel der Liste fortzusetzen, oder discard N, um es zu löschen.
unfinished-no-such-number = es gibt kein offenes Spiel { $number }
    .advice = die Liste enthält { $count }
unfinished-discarded = Gelöscht: { $game }, { $players }, { $progress }.

terminal-send-link =
    Schick diesen Link einem Freund oder einer Freundin:
    { $link }
terminal-link-is-local = Er funktioniert nur auf diesem Computer.
terminal-may-sit = Gib sit ein, um den freien Platz zu nehmen.
terminal-time-control = Die Bedenkzeit ist { $clock }. Sie läuft nach dem ersten Zug, sobald beide da sind.
terminal-clocks = Uhr: { $first } { $first_time }, { $second } { $second_time }
terminal-little-time = { $seconds ->
    [one] Du hast noch 1 Sekunde.
   *[other] Du hast noch { $seconds } Sekunden.
}
terminal-no-clock = Diese Partie läuft ohne Uhr.
terminal-nothing-to-withdraw = Du hast kein Angebot gemacht.
terminal-accept = { $offer } Annehmen? (y/n)
terminal-await-friend = Warte darauf, dass jemand den Link öffnet...
terminal-await-move = Warte auf { $player }...
terminal-no-offer = Es liegt kein Angebot vor.
terminal-no-hints = In einer Partie mit Freunden gibt es keine Tipps.
terminal-no-redo = Um in einer Partie mit Freunden einen Zug zu wiederholen, spiele ihn neu.
terminal-not-online = Das geht in einer Partie mit Freunden nicht.
terminal-unconnected = Noch nicht verbunden.
terminal-closed = Die Verbindung wurde beendet. Warte auf sie, oder gib quit ein, um zu gehen.
terminal-reconnecting = Keine Verbindung. Neuer Versuch...
terminal-reconnected = Wieder verbunden.
terminal-abandoned = die Gegenstelle meldet sich nicht mehr (dein Platz bleibt erhalten)
terminal-help-online =
    { $rules }
    Eingabe für einen Zug: { $typing }.
    Weitere Befehle: resign, draw, undo, rematch, withdraw, clock, name NAME, help, quit.
    Vor dem ersten Zug deines Gegenübers gibt free dessen Platz frei. Wer zuschaut, nimmt mit sit einen freien Platz.
