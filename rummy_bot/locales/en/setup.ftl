## Choosing a game, its rules and its table

preset-own = Your own house rules
house-rules-more = and { $count } more
button-rules-play = House rules
button-rules-scoring = Scoring
button-table-form = Seats & timer
rules-form-switches = House rules
rules-form-more = More house rules
rule-jokers-title = Jokers
rule-opening-title = Opening
rule-hand-size-title = Cards dealt
rule-scoring-title = Who scores
rule-joker-penalty-title = A joker left in the hand
rule-gin-bonus-title = Gin
rule-undercut-bonus-title = Undercut
setup-seats-title = Seats
setup-timer-title = Turn timer
setup-level-title = Computers on free seats
setup-switches-title = Also
lobby-starts-itself = Starts by itself
play-fits = Fits your rating
play-proposal = **{ $level }** would fit your rating.
play-no-tables = No table is open or waiting for you.
button-fair-deal = Shuffle
fair-about = The hash is fixed before a hand, and its seed is shown afterwards. With both, anyone can check the deal.
fair-hash = SHA-256 of hand { $hand }: `{ $hash }`
fair-seed = Seed of hand { $hand }: `{ $seed }`
button-tables =
    { $count ->
        [0] Tables
       *[other] Tables ({ $count })
    }
