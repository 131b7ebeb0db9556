## Spiel, Regeln und Tisch wählen

preset-own = Eigene Hausregeln
house-rules-more = und { $count } weitere
button-rules-play = Hausregeln
button-rules-scoring = Wertung
button-table-form = Plätze & Zeit
rules-form-switches = Hausregeln
rules-form-more = Weitere Hausregeln
rule-jokers-title = Joker
rule-opening-title = Rauskommen
rule-hand-size-title = Karten auf der Hand
rule-scoring-title = Wer Punkte bekommt
rule-joker-penalty-title = Joker auf der Hand
rule-gin-bonus-title = Gin
rule-undercut-bonus-title = Unterbieten
setup-seats-title = Plätze
setup-timer-title = Zeit pro Zug
setup-level-title = Computer auf freien Plätzen
setup-switches-title = Außerdem
lobby-starts-itself = Startet von selbst
play-fits = Passt zu deiner Spielstärke
play-proposal = **{ $level }** passt zu deiner Spielstärke.
play-no-tables = Kein Tisch ist offen oder wartet auf dich.
button-fair-deal = Mischung
fair-about = Der Hash steht vor der Runde fest, ihr Startwert folgt danach. Mit beiden kann jeder das Geben prüfen.
fair-hash = SHA-256 von Runde { $hand }: `{ $hash }`
fair-seed = Startwert von Runde { $hand }: `{ $seed }`
button-tables =
    { $count ->
        [0] Tische
       *[other] Tische ({ $count })
    }
