## What happened. A story is one player's turn, made of deeds.

story = { $name } { $deeds }.
story-opened =
    { $count ->
       *[other] { $names } opened.
    }
deed-draw = drew
deed-take = took { $cards }
deed-pass = passed
deed-meld = melded { $cards }
deed-lay-off =
    { $known ->
        [yes] laid off { $cards } on { $meld }
       *[no] laid off { $cards }
    }
deed-swap =
    { $known ->
        [yes] swapped { $cards } for the joker in { $meld }
       *[no] swapped { $cards } for a joker
    }
deed-regroup =
    { $count ->
        [0] rearranged the table
       *[other] rearranged the table with { $cards }
    }
deed-discard = discarded { $cards }
deed-knock = knocked with { $cards }
deed-big-gin = went Big Gin
deed-meld-brief = melded
deed-lay-off-brief = laid off
deed-swap-brief = swapped a joker
deed-regroup-brief = rearranged
event-cut-joker = { $name } cut a joker and keeps it.
event-claim = { $name } claimed { $card }.
event-reshuffle = The pile was shuffled into a new stock.
