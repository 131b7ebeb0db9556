## Was geschah

story = { $name } { $deeds }.
story-opened =
    { $count ->
        [one] { $names } legte erstmals aus.
       *[other] { $names } legten erstmals aus.
    }
deed-draw = zog
deed-take = nahm { $cards }
deed-pass = passte
deed-meld = legte { $cards } aus
deed-lay-off =
    { $known ->
        [yes] legte { $cards } bei { $meld } an
       *[no] legte { $cards } an
    }
deed-swap =
    { $known ->
        [yes] tauschte { $cards } gegen den Joker in { $meld }
       *[no] tauschte { $cards } gegen einen Joker
    }
deed-regroup =
    { $count ->
        [0] baute den Tisch um
       *[other] baute den Tisch mit { $cards } um
    }
deed-discard = warf { $cards } ab
deed-knock = klopfte mit { $cards }
deed-big-gin = machte Big Gin
deed-meld-brief = legte aus
deed-lay-off-brief = legte an
deed-swap-brief = tauschte einen Joker
deed-regroup-brief = baute um
event-cut-joker = { $name } hat einen Joker abgehoben und behält ihn.
event-claim = { $name } klopfte und bekam { $card }.
event-reshuffle = Die Ablage wurde zu einem neuen Stapel gemischt.
