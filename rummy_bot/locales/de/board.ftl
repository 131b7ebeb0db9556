## Der öffentliche Tisch

hand-number = Runde { $hand }
hand-of = Runde { $hand } von { $last }
points =
    { $points ->
        [1] 1 Punkt
        [-1] −1 Punkt
       *[other] { $points } Punkte
    }
board-seat-draw = Um die Plätze gezogen: { $cards }
board-turn = **{ $name }** ist dran.
board-hand-over = Diese Runde ist vorbei.
board-waiting = Alle sind abwesend. Das Spiel wartet, bis jemand auf **Meine Karten** tippt.

## Das Ende einer Runde

ending-out = { $name } ist alle Karten los
ending-hand-romme =
    { $mode ->
        [basic] Rummy für { $name }! Die Punkte zählen doppelt
       *[other] Hand-Rommé für { $name }! Die Punkte zählen doppelt
    }
ending-knock = { $name } hat geklopft und gewonnen
ending-undercut = { $name } hat unterboten!
ending-gin = Gin für { $name }!
ending-big-gin = Big Gin für { $name }!
ending-all-passed =
    Alle haben gepasst. { $name } { $count ->
        [one] hat
       *[other] haben
    } die wenigsten Punkte auf der Hand
ending-void = Niemand wurde rechtzeitig fertig, es gibt keine Punkte
summary-out = keine Karten mehr
summary-held = auf der Hand { $sum }
summary-doubled = auf der Hand { $sum }, verdoppelt { $points }
summary-deadwood = Restpunkte { $sum }
summary-deadwood-laid-off = { $cards } angelegt, Restpunkte { $sum }
summary-laid = { $laid } ausgelegt − { $held } auf der Hand = **{ $points }**
summary-spade = für Pik
summary-bonus = { $points } Bonus
summary-gain = { $name } bekommt { $sum }.
summary-totals = Punktestand
match-won =
    🎉 { $name } { $count ->
        [one] gewinnt die Partie!
       *[other] teilen sich den Sieg!
    }
match-bonuses = { $points } + { $game } Siegprämie + { $hands } × { $box } für gewonnene Runden = **{ $total }**
match-shutout = ({ $points } + { $game } Siegprämie + { $hands } × { $box } für gewonnene Runden) × 2 für den Sieg zu null = **{ $total }**
match-trophy = 🏆 Der Preis für die meisten Chips geht an { $name }: { $trophy }
