## Words inside pictures. There is room for about twelve letters.

picture-you = You
picture-player = Player
picture-invited = invited
picture-hand = Hand { $hand }
picture-hand-of = Hand { $hand }/{ $last }
picture-after =
    { $hands ->
        [one] After 1 hand
       *[other] After { $hands } hands
    }
picture-lowest-wins = Lowest total wins
picture-highest-wins = Highest total wins
picture-deadwood = Deadwood { $points }
picture-laid = Laid { $points }
picture-held = Held { $points }
picture-left = Left
picture-points = pts

## What a picture's alt text says of the seats

alt-seated = At the table: { $names }.
alt-invited = Invited: { $names }.
alt-computers =
    { $count ->
        [one] A computer takes the free seat.
       *[other] Computers take the { $count } free seats.
    }
alt-seat-cards =
    { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
alt-seat-laid = { $points } laid
alt-seat-opened = opened
alt-seat-to-move = to play
