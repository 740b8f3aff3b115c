ui-program = Noughts
ui-window-title = Noughts: { $game }
ui-no-display = es gibt keinen Bildschirm
ui-no-gpu = es gibt keine nutzbare GPU
ui-window-failed = es lässt sich kein Fenster öffnen ({ $cause })

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first } ({ $more } weitere in der Fehlerausgabe.)
}

ui-all-games = Alle Spiele (Esc)
ui-mute = Stumm (M)
ui-unmute = Ton an (M)
ui-more = Mehr
ui-pause = Pause (T)
ui-close = Schließen (Esc)
ui-count = { $is_taken ->
    [true] { $count } weg
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] Verlorene Steine von { $side }: { $count }
   *[false] { $side }: { $count }
}

ui-computer = Computer
ui-your-turn = Dein Zug
ui-turn-of = { $name } am Zug
ui-thinking = { $name } überlegt…
ui-dealing = Erzeuge…
ui-working = Rechne…
ui-you-must-pass = Du musst passen
ui-must-pass = { $name } muss passen
ui-move-of = Zug { $number } von { $count }
ui-you-win = Gewonnen!
ui-wins = { $name } siegt
ui-draw = Remis
ui-practice = Übung: Dieses Spiel zählt nicht
ui-score-puzzle = Gelöst { $solved }  ·  Verloren { $lost }
ui-score-computer = Du { $wins }  ·  Computer { $losses }  ·  Remis { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  Remis { $draws }

ui-tap-again = Tippe erneut, um dort zu spielen.
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title }: { $choice }
ui-opponent = { $is_duel ->
    [true] Gegner (O)
   *[false] Stufe (O)
}
ui-starter = { $is_duel ->
    [true] Wer beginnt (S)
   *[false] Modus (S)
}
ui-versus = vs. { $level }
ui-graded = Stufe { $grade }
ui-two-players = Zu zweit
ui-you-start = Du zuerst
ui-it-starts = Er zuerst
ui-computer-starts = Computer zuerst
ui-names = Namen
ui-invite = Einladen
ui-invite-tip = Per Link mit Freunden (I)
ui-last-game = Rückblick
ui-last-game-tip = Die eben beendete Partie analysieren (U)
ui-back-to-game = Zurück zum Spiel
ui-undo = Zurück (U)
ui-redo = Vor (Y)
ui-hint = Tipp (H)
ui-hint-more = Mehr dazu
ui-analysis-tip = Den Wert jedes Zugs zeigen (A)
ui-new-game = Neues Spiel (N)

ui-you-lost = Verloren
ui-solved = Gelöst!
ui-result-after = { COUNT($result) ->
    [0] Nach
   *[other] { $result }, nach
} { $moves ->
    [one] 1 Zug
   *[other] { $moves } Zügen
}
ui-time-taken = Zeit { $time }
ui-effort = { $clicks ->
    [one] 1 Klick
   *[other] { $clicks } Klicks
}; nötig ohne Chording: { $par } (3BV)
ui-best-time = Neue Bestzeit: { $time }
ui-best-streak = Neuer Rekord: { $wins } Siege in Folge
ui-review = Analyse
ui-review-tip = Den Wendepunkt ansehen (R)
ui-play-again = Noch mal
ui-try-level = Auf { $level }

ui-no-moves = Noch kein Zug.
ui-listed-move = Zug { $number }: { $mv }
ui-to-start = Zum Anfang (Pos1)
ui-move-back = Zug zurück (Bild auf)
ui-move-on = Zug vor (Bild ab)
ui-to-end = Zum Ende (Ende)

ui-reviewing = Partie wird analysiert…
ui-after-move = Nach Zug { $number }
ui-accuracy = Präzision
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] Anfang
   *[other] Zug { $number }
}
ui-review-move = { $is_turning_point ->
    [true] Wendepunkt, Zug
   *[false] Zug
} { $number } für { $player }: { $mv }, { $verdict }
ui-review-verdict = { $mark ->
    [forced] der einzige Zug
    [find] stark gefunden
    [best] der beste Zug
    [good] ein guter Zug
    [inaccuracy] ungenau
    [mistake] ein Fehler
   *[blunder] ein Patzer
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] Bewertung: { $value }. { $summary }
}
ui-review-unseen = { $has_idea ->
    [true] Hier gab es eine Chance. Finde sie mit „Noch mal“.
   *[false] Es gab einen besseren Zug, wenn auch ohne einfache Idee. „Zeigen“ spielt die Folge vor.
}
ui-review-rule = { $title }: { $rule }
ui-try-again = Noch mal
ui-show-me = Zeigen
ui-answer = Lösung
ui-better-move = Besserer Zug
ui-next = Weiter
ui-back = Zurück
ui-retry-challenge = Zug { $number }: Finde etwas Besseres als { $mv }
ui-retry-prompt = Spiele deinen Zug auf dem Brett. Die Partie bleibt, wie sie ist.
ui-retry-best = Zug { $number }: Am besten war { $mv }
ui-retry-found = Zug { $number }: { $mv } gefunden
ui-retry-play-on = Spiele ihn auf dem Brett, um hier weiterzumachen.
ui-what-if = Was, wenn…
ui-demo-played = Zug { $number }: was auf { $mv } folgt
ui-demo-better = Zug { $number }: der bessere Zug, { $mv }
ui-demo-tried = Zug { $number }: dein Versuch { $mv }, { $verdict }
ui-demo-step = Du siehst Zug { $number }: { $side } spielt { $mv }.
ui-demo-note = { COUNT($step) ->
    [0] Du kannst auf dem Brett jeden Zug testen.
   *[other] { $step } Du kannst jeden Zug testen.
}

ui-level-remark = { $level ->
    [random] Zieht wahllos
    [easy] Für Anfänger
    [medium] Sieht klare Drohungen
    [hard] Patzt selten
   *[expert] Stärker geht es nicht
}
ui-at-this-screen = An diesem Gerät
ui-by-link = Per Link
ui-best = Rekord { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = Du bist { $side }
ui-names-advice = Spieler 1 beginnt. Wechselt ihr euch ab, tauscht ihr nach jeder Partie die Seiten.
ui-take-turns = Abwechselnd beginnen
ui-save = OK
ui-paste = Einfügen

ui-moves = Zugliste
ui-analysis = Wert jedes Zugs
ui-resign = Aufgeben
ui-copy-game = Spiel kopieren
ui-copy-position = { $is_dealt ->
    [true] Rätselcode kopieren
   *[false] Brett kopieren
}
ui-open-file = Datei öffnen
ui-export = In Datei speichern
ui-print = Druckvorlage speichern
ui-zoom-in = Größer
ui-zoom-out = Kleiner
ui-help = { $has_keys ->
    [true] Regeln und Tasten
   *[false] Regeln
}

ui-how-to-play = Anleitung
ui-key-new = Neues Spiel
ui-key-undo = Zurück, vor
ui-key-hint = Tipp
ui-key-choices = { $is_duel ->
    [true] Gegner, wer beginnt
   *[false] Stufe, Modus
}
ui-key-pause = Pause
ui-key-mute = Stumm
ui-key-tab = Nächster Knopf
ui-key-escape = Zurück, alle Spiele

ui-settings = Optionen
ui-language = Sprache
ui-language-system = Wie das System
ui-text-size = Textgröße
ui-text-size-is = { $percent } %
ui-theme = Design
ui-theme-system = System
ui-theme-light = Hell
ui-theme-dark = Dunkel
ui-theme-contrast = Kontrast
ui-volume = Ton
ui-volume-off = Aus
ui-board = Brett
ui-cell-numbers = Feldnummern
ui-reduce-motion = Weniger Bewegung
ui-puzzles = Rätsel
ui-show-clock = Uhr zeigen
ui-show-wrong = Fehler zeigen
ui-question-marks = Fragezeichen
ui-playing-a-friend = Mit Freunden
ui-name-is = Dein Name: { COUNT($name) ->
    [0] keiner
   *[other] { $name }
}
ui-server-is = Server: { COUNT($server) ->
    [0] dieser Computer
   *[other] { $server }
}

ui-paused = Pause
ui-go-on = Weiter
ui-resign-question = Partie aufgeben?
ui-play-on = Weiter
ui-discard-question = Dieses Spiel löschen?
ui-discard-detail = { $game }, { $players }, { $progress }. Das ist endgültig.
ui-keep = Nein
ui-discard = Löschen

ui-back-tip = Zurück (Esc)
ui-row = { $title }, { $note }, { $result }, { $detail }
ui-no-match = Kein Spiel passt.
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] Läuft, Zug { $moves }
}

ui-unfinished = Offene Spiele
ui-unfinished-count = Offen ({ $count })
ui-no-unfinished = Es gibt kein offenes Spiel.
ui-progress = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}{ $is_practice ->
    [true] , Übung
   *[false] {""}
}

ui-history = Verlauf
ui-no-history = Hier erscheinen deine beendeten Spiele.
ui-history-note = { $is_practice ->
    [true] { $players }, Übung
   *[false] { $players }
}
ui-won = Sieg
ui-lost = Verloren
ui-drawn = Remis
ui-you-won = Gewonnen
ui-solved-in = Gelöst in { $time }

ui-statistics = Statistik
ui-no-statistics = Beende ein Spiel, dann wird es hier gezählt.
ui-standing-duel = { $wins } gew.  ·  { $draws } remis  ·  { $losses } verl.
ui-standing-puzzle = { $wins } gelöst  ·  { $losses } verloren
ui-standing-records = { COUNT($time) ->
    [0] Serie { $streak }, Rekord { $best_streak }
   *[other] Bestzeit { $time }  ·  Serie { $streak }, Rekord { $best_streak }
}

ui-archive = Spiele in der Datei
ui-search = Suche
ui-search-advice = { $count } Spiele nach Name, Turnier, Datum oder Ergebnis filtern
ui-game-number = Spiel { $number }
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] Spiel { $number }
   *[other] Spiel { $number }, Züge: { $moves }
}
ui-not-finished = Offen
ui-not-read = Unlesbar

ui-game-copied = Spiel kopiert.
ui-position-copied = Stellung kopiert.
ui-code-copied = Rätselcode kopiert.
ui-link-copied = Link kopiert.
ui-no-code-yet = Das Rätsel hat erst nach dem Start einen Code.
ui-nothing-to-print = Starte erst das Rätsel.
ui-not-copied = Nichts kopiert: { $cause }.
ui-nothing-to-paste = Kein Text zum Einfügen da.
browser-link = Öffne diesen Link in einem eigenen Tab, um mitzuspielen.
browser-no-invite = Diese Seite kann keine Partie ausrichten. Um mit Freunden zu spielen, öffne die Adresse eines Noughts-Servers oder installiere das Spiel.
browser-copy-by-hand = Der Browser hat das nicht kopiert. Kopiere es von hier.
browser-paste-by-hand = Füge hier eine Partie, eine Stellung oder einen Code ein.
browser-no-language = { $language } ließ sich nicht laden. Versuche es wieder, wenn du online bist.
browser-close = Schließen
browser-no-storage = der Speicher des Browsers ist voll oder abgeschaltet

ui-path = Pfad
ui-path-advice = Gib den Pfad einer Datei mit Partien oder Rätseln ein.
ui-open = Laden
ui-cannot-read = { $path } ist nicht lesbar: { $cause }
ui-unread = Nicht gelesen: { $cause }.
ui-some-unread = Nicht lesbar: { $refused } von { $count } Spielen. Das erste: { $first }.
ui-only-the-first = Die Liste zeigt nur die ersten { $count } Spiele.
ui-read-with-remarks = { CAPITAL(JOIN($remarks, between: "; ")) }.
ui-saved-as = Gespeichert: { $place }
ui-not-exported = Das Spiel wurde nicht exportiert: { $cause }.
browser-no-download = der Browser hat den Download abgelehnt

ui-invite-title = Freund einladen
ui-link-advice = { $is_loopback ->
    [true] Dieser Link geht nur auf diesem Computer.
   *[false] Dein Gegenüber scannt den Code oder öffnet den Link in einem Browser. Ein Link zu diesem Computer geht im selben Netzwerk; fürs Internet trägst du in den Optionen einen Server ein.
}
ui-copy-link = Kopieren
ui-link = Link
ui-leave = Gehen
ui-join-title = Mitspielen
ui-join-advice = Füge den Link ein, den du bekommen hast.
ui-join = Los
ui-rejoin = Zurück zur Partie
ui-rejoin-now = Weiter
ui-game-is-open = Deine Partie { $game } per Link ist noch offen.
ui-withdraw = Widerrufen
ui-sit = Freien Platz nehmen
ui-free-seat = Anderen Platz freigeben
ui-clock = { COUNT($clock) ->
    [0] Ohne Uhr
   *[other] { $clock }
}
ui-name-title = Dein Name
ui-name-advice = Freunde sehen ihn, wenn ihr spielt.
ui-server-title = Server
ui-server-advice = Die Adresse eines gemeinsamen Servers für Partien übers Internet. Bleibt sie leer, ist dieser Computer der Gastgeber.
ui-no-home = es gibt keinen Benutzerordner für die Partie
ui-no-seat = diese Partie gibt es nicht mehr

ui-connecting = Verbinde…
ui-reconnecting = Verbinde neu…
ui-not-connected = Nicht verbunden
ui-waiting = Warte auf Mitspieler
ui-send-the-link = Verschicke den Link
ui-had-to-pass = { $player } musste passen.
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name } (weg) { $wins }
       *[false] { $name } (offline) { $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  Remis { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  { $watchers } Zuschauer
}
ui-offer = { $offer ->
    [draw] Remis bieten
    [take-back] Zug zurück
   *[rematch] Revanche
}
ui-accept = Ja
ui-decline = Nein

ui-announcement = { JOIN($parts, between: ". ") }
ui-plays = { $side } spielt { $mv }
ui-entered = { $mv }. { $cell }
ui-board-of = Brett: { $game }
ui-cell = { $place }, { $content }{ $is_wrong ->
    [true] , falsch
   *[false] {""}
}{ $is_playable ->
    [true] , spielbar
   *[false] {""}
}
ui-covered = verdeckt
ui-empty = { COUNT($notes) ->
    [0] leer
   *[other] Notizen { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = Flagge
ui-question = Fragezeichen
ui-mine = Mine
ui-pins = { $exact } richtig, { $misplaced } versetzt
ui-disc = { $ink ->
    [black] schwarz
    [red] rot
    [blue] blau
    [yellow] gelb
    [green] grün
    [purple] lila
    [orange] orange
    [teal] türkis
    [pink] rosa
   *[white] weiß
}{ $is_king ->
    [true] , Dame
   *[false] {""}
}

ui-variant = Variante…
ui-any-board = Brettwahl
ui-own-board = Oder ein eigenes Brett
ui-width = Breite
ui-height = Höhe
ui-line = In Reihe
ui-less = { $name }: weniger
ui-greater = { $name }: mehr
ui-rule = Regel: { $rule }
ui-play = Start
