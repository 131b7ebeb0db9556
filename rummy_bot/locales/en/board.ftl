## The public table

hand-number = Hand { $hand }
hand-of = Hand { $hand } of { $last }
points =
    { $points ->
        [1] 1 point
        [-1] −1 point
       *[other] { $points } points
    }
board-seat-draw = Drawn for seats: { $cards }
board-turn = It's **{ $name }**'s turn.
board-hand-over = This hand is over.
board-waiting = Everyone is away. The game waits until someone taps **My hand**.

## The end of a hand

ending-out = { $name } went out
ending-hand-romme =
    { $mode ->
        [basic] { $name } went rummy! Scores are doubled
       *[other] Hand Rommé for { $name }! Scores are doubled
    }
ending-knock = { $name } knocked and won
ending-undercut = { $name } undercut the knock!
ending-gin = Gin for { $name }!
ending-big-gin = Big Gin for { $name }!
ending-all-passed =
    Everyone passed. { $name } { $count ->
        [one] has
       *[other] have
    } the lowest hand
ending-void = Nobody went out in time, so nobody scores
summary-out = no cards left
summary-held = held { $sum }
summary-doubled = held { $sum }, doubled to { $points }
summary-deadwood = deadwood { $sum }
summary-deadwood-laid-off = laid off { $cards }, deadwood { $sum }
summary-laid = laid { $laid } − held { $held } = **{ $points }**
summary-spade = for the spade
summary-bonus = { $points } bonus
summary-gain = { $name } scores { $sum }.
summary-totals = Totals
match-won =
    🎉 { $name } { $count ->
        [one] wins
       *[other] share
    } the match!
match-bonuses = { $points } + { $game } game bonus + { $hands } × { $box } for hands won = **{ $total }**
match-shutout = ({ $points } + { $game } game bonus + { $hands } × { $box } for hands won) × 2 for the shutout = **{ $total }**
match-trophy = 🏆 For the most tokens, { $trophy } goes to { $name }.
