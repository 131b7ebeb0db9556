## Was geschah

story = { $name } { $deeds }.
deed-draw = zog
deed-take = nahm { $cards }
deed-pass = passte
deed-meld = legte { $cards } aus
deed-lay-off = legte { $cards } bei { $meld } an
deed-swap = tauschte { $cards } gegen den Joker in { $meld }
deed-regroup =
    { $count ->
        [0] baute den Tisch um
       *[other] baute den Tisch mit { $cards } um
    }
deed-discard = warf { $cards } ab
deed-knock = klopfte mit { $cards }
deed-big-gin = machte Big Gin
event-cut-joker = { $name } hat einen Joker abgehoben und behält ihn.
event-claim = { $name } klopfte und bekam { $card }.
event-reshuffle = Die Ablage wurde zu einem neuen Stapel gemischt.
