## What happened. A story is one player's turn, made of deeds.

story = { $name } { $deeds }.
deed-draw = drew
deed-take = took { $cards }
deed-pass = passed
deed-meld = melded { $cards }
deed-lay-off = laid { $cards } off on { $meld }
deed-swap = swapped { $cards } for the joker in { $meld }
deed-regroup =
    { $count ->
        [0] rearranged the table
       *[other] rearranged the table with { $cards }
    }
deed-discard = discarded { $cards }
deed-knock = knocked with { $cards }
deed-big-gin = went Big Gin
event-cut-joker = { $name } cut a joker and keeps it.
event-claim = { $name } claimed { $card }.
event-reshuffle = The pile was shuffled into a new stock.
