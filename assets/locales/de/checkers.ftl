checkers-title = Dame
checkers-rules = Schwarz beginnt. Ein Stein zieht ein Feld schräg vorwärts oder schlägt, indem er über einen Stein auf das freie Feld dahinter springt. Wer schlagen kann, muss schlagen und weiterspringen, solange es geht. Erreicht ein Stein die letzte Reihe, wird er zur Dame, und der Zug endet; eine Dame zieht auch rückwärts. Wer nicht ziehen kann, verliert. Remis ist es bei dreimal derselben Stellung und nach je vierzig Zügen, in denen nur Damen ziehen und nichts geschlagen wird.
checkers-controls = Klicke auf einen Stein und dann auf jedes Feld, auf dem er landet, oder ziehe ihn. Es geht auch mit Pfeiltasten und Enter.
checkers-taps = Tippe auf einen Stein und dann auf jedes Feld, auf dem er landet, oder ziehe ihn.
checkers-typing = die Felder eines Zugs, etwa 11-15, 15x24 oder 9x18x27
checkers-cell = Feld { $name }
checkers-move = { $mv }
checkers-side-black = Schwarz
checkers-side-white = Weiß
checkers-notice-capture = { checkers-side } muss schlagen

checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

checkers-unplayable = { $cause }
    .advice = Züge: { $moves }
checkers-light-square = die Steine bleiben auf den dunklen Feldern
checkers-many-moves-end = auf { $to } enden mehrere Züge, wähle also erst einen Stein
checkers-many-captures-end = auf { $to } enden mehrere Schlagzüge, geh also Sprung für Sprung vor
checkers-capture-goes-on = { COUNT($landings) ->
    [0] von { $at } aus muss weitergeschlagen werden
   *[other] von { $at } aus muss nach { JOIN($landings, between: " oder ") } weitergeschlagen werden
}
checkers-crowning-ends-move = mit der Umwandlung zur Dame endet der Zug auf { $at }
checkers-move-ends = der Zug endet auf { $at }
checkers-no-piece = { checkers-side } hat keinen Stein auf { $from }
checkers-rivals-piece = der Stein auf { $from } gehört { checkers-rival }, und { checkers-side } ist am Zug
checkers-blocked = der Stein auf { $from } ist blockiert
checkers-must-capture = { checkers-side } muss schlagen, mit dem Stein auf { JOIN($jumpers, between: " oder ") }
checkers-square-taken = Feld { $to } ist besetzt
checkers-backwards = nur eine Dame darf rückwärts ziehen
checkers-nothing-to-jump = zwischen { $from } und { $to } steht kein Stein von { checkers-rival } zum Überspringen
checkers-not-a-step = Feld { $to } liegt nicht schräg neben { $from }
checkers-too-big-to-solve = die Stellung hat { $count } Steine, gelöst wird Dame aber nur mit höchstens { $most }

idea-loose-piece = Ungedeckter Stein
idea-loose-piece-rule = Ein Stein mit einem freien Feld dahinter kann geschlagen werden. Prüfe also, wer zurückschlagen kann.
idea-attack = Angriff
idea-attack-rule = Wer einen Stein zu gewinnen droht, erzwingt eine Antwort und gewinnt Zeit.
idea-rescue = Rettung
idea-rescue-rule = Wird ein Stein angegriffen, zieh ihn weg, besetze das Feld dahinter oder sei bereit zurückzuschlagen.
idea-double-jump = Doppelschlag
idea-double-jump-rule = Steine mit je einer Lücke dazwischen können alle in einem Zug fallen.
idea-two-for-one = Zwei für einen
idea-two-for-one-rule = Es gilt Schlagzwang, darum kann ein Opfer andere Steine in eine längere Sprungfolge locken.
idea-breeches = Gabel
idea-breeches-rule = Eine Dame, die zwischen zwei Steine zieht, greift beide an, und nur einer kann entkommen.
idea-double-attack = Doppelangriff
idea-double-attack-rule = Werden zwei Steine zugleich angegriffen, rettet ein Zug selten beide.
idea-squeeze = Klemme
idea-squeeze-rule = Greif einen Stein an, der weder ein sicheres Feld noch Deckung hat, und er ist verloren.
idea-no-safe-move = Zugzwang
idea-no-safe-move-rule = Niemand darf passen. Wem die sicheren Züge ausgehen, der muss also etwas hergeben.
idea-opposition = Opposition
idea-opposition-rule = Stehen sich im Endspiel Steine gegenüber, muss weichen, wer am Zug ist.
idea-runaway = Durchbruch
idea-runaway-rule = Ein Stein, dem nichts im Weg steht, wird zur Dame.
idea-back-rank = Grundreihe
idea-back-rank-rule = Steine auf deiner Grundreihe verwehren dem Gegner die Dame. Zieh sie also zuletzt.
idea-bridge = Brücke
idea-bridge-rule = Zwei Steine auf 1 und 3 oder auf 30 und 32 bewachen zusammen die ganze Grundreihe.
idea-trade = Abtausch im Vorteil
idea-trade-rule = Mit jedem gleichen Abtausch zählt ein Mehrstein mehr.

checkers-who = { $moves ->
    [0] Jetzt
    [one] Einen Zug später
   *[other] Nach { $moves } weiteren Zügen
}
checkers-idea-loose = { $was_attacked ->
    [true] Der Stein auf { $at } war angegriffen und ist es noch. { checkers-side } schlägt ihn ersatzlos mit { $capture }.
   *[false] Der Stein auf { $at } bleibt ungedeckt. { checkers-side } schlägt ihn ersatzlos mit { $capture }.
}
checkers-idea-double-jump = { checkers-side } kann mit { $capture } in einem Zug { $won } Steine schlagen.
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side } schlägt { checkers-pieces-won }, und { checkers-rival } kann nicht zurückschlagen.
   *[other] { checkers-side } schlägt { checkers-pieces-won } und gibt nur { checkers-pieces-lost } zurück.
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side } schlägt ersatzlos { checkers-pieces-won }: { JOIN($line) }.
   *[other] { checkers-side } bekommt im Abtausch { checkers-pieces-won } für { checkers-pieces-lost }: { JOIN($line) }.
}
checkers-idea-shot = { checkers-who } opfert { checkers-side } { checkers-pieces-lost } und schlägt dafür { $won }: { JOIN($line) }. { checkers-rival } muss das Opfer annehmen.
checkers-attacker = { $when ->
    [now] Dieser Zug
    [next] { checkers-side } kann { $mv } spielen. Dieser Zug
   *[later] { checkers-who } spielt { checkers-side } { $mv }. Dieser Zug
}
checkers-idea-breeches = { checkers-attacker } bringt eine Dame zwischen zwei Steine. { checkers-rival } kann nicht beide retten.
checkers-idea-double-attack = { checkers-attacker } greift die Steine auf { JOIN($victims, last: " und ") } zugleich an und gewinnt einen davon.
checkers-idea-squeeze = { checkers-attacker } bringt den Stein auf { $at } in die Klemme. Es gibt keinen guten Ausweg, und { checkers-rival } verliert einen Stein.
checkers-idea-wins-piece = { checkers-rival } verliert am Ende einen Stein: { $moves ->
    [one] Im nächsten Zug
   *[other] In { $moves } Zügen
} schlägt ihn { checkers-side } mit { $capture }.
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who } hat { checkers-side } die Opposition: { checkers-rival } muss ziehen, und jeder Zug kostet einen Stein.
   *[false] { checkers-who } bringt { checkers-side } den Gegner in Zugzwang: Jeder Zug kostet { checkers-rival } einen Stein.
}
checkers-idea-blocked = { checkers-who } gewinnt { checkers-side }, denn { checkers-rival } kann nicht mehr ziehen.
checkers-idea-crowns = { checkers-side } holt sich auf { $to } eine Dame.
checkers-idea-runaway = { checkers-side } bricht mit dem Stein auf { $from } durch und bekommt auf { $to } eine Dame.
checkers-idea-unguards = { $is_bridge ->
    [true] Der Abzug von { $guard } zerstört die Brücke auf der Grundreihe von { checkers-rival }.
   *[false] Der Abzug von { $guard } öffnet die Grundreihe von { checkers-rival }.
} { checkers-side } bricht durch und holt sich auf { $to } eine Dame.
checkers-idea-trade = { checkers-side } liegt vorn und kann abtauschen: { JOIN($line) }. Je weniger Steine bleiben, desto mehr zählt der Vorsprung.
checkers-idea-rescue = { checkers-rival } drohte { $capture }, und dieser Zug rettet den Stein.
checkers-pieces-won = { $won ->
    [one] einen Stein
   *[other] { $won } Steine
}
checkers-pieces-lost = { $lost ->
    [one] einen Stein
   *[other] { $lost } Steine
}
checkers-idea-attack = { checkers-side } droht { $capture }, also muss { checkers-rival } einen Zug für diesen Stein aufwenden.
checkers-idea-threatens-shot = { checkers-side } droht, einen Stein zu opfern und dafür mehrere zu schlagen: { JOIN($line) }.
checkers-idea-stops-shot = { checkers-rival } drohte, einen Stein zu opfern und dafür mehrere zu schlagen: { JOIN($line) }. Dieser Zug verhindert das.
checkers-idea-sets-trap = Das stellt eine Falle. Antwortet { checkers-rival } mit { $reply }, opfert { checkers-side } einen Stein und schlägt dafür mehrere: { JOIN($line) }.
checkers-idea-closes-in = { checkers-side } liegt vorn und rückt mit einer Dame näher an den Stein auf { $at }. Damen gewinnen, indem sie den Gegner einkreisen, bis er keinen sicheren Zug mehr hat.
checkers-idea-double-corner = { $is_there ->
    [true] { checkers-side } liegt zurück und sucht Schutz in der Doppelecke auf { JOIN($corner, last: " und ") }.
   *[false] { checkers-side } liegt zurück und steuert die Doppelecke auf { JOIN($corner, last: " und ") } an.
} Dort ist eine Dame am schwersten zu fangen.
checkers-idea-cramps = Das engt den Gegner ein: { checkers-rival } hat danach { checkers-safe-moves }. Kein anderer Zug lässt weniger übrig.
checkers-idea-keeps-room = Das wahrt die Beweglichkeit: { checkers-side } hat danach { $count } sichere Züge. Kein anderer Zug erhält mehr.
checkers-idea-cramped = { $moves ->
    [one] { checkers-rival } steht beengt und hat beim nächsten Mal { checkers-safe-moves } statt { $instead }.
   *[other] { checkers-rival } steht beengt und hat in { $moves } Zügen { checkers-safe-moves } statt { $instead }.
}
checkers-safe-moves = { $count ->
    [0] keinen sicheren Zug
    [one] einen sicheren Zug
   *[other] { $count } sichere Züge
}
checkers-idea-thins = Der Stein auf { $guard } verlässt die Grundreihe, wo er { checkers-side } den Weg zur Dame versperrt hat.
