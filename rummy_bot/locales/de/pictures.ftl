## Wörter in Bildern. Der Platz reicht für etwa zwölf Buchstaben.

picture-you = Du
picture-player = Gast
picture-invited = eingeladen
picture-hand = Runde { $hand }
picture-hand-of = Runde { $hand }/{ $last }
picture-after =
    { $hands ->
        [one] Nach 1 Runde
       *[other] Nach { $hands } Runden
    }
picture-lowest-wins = Kleinste Summe gewinnt
picture-highest-wins = Größte Summe gewinnt
picture-deadwood = Rest { $points }
picture-laid = { $points } ausgelegt
picture-held = { $points } übrig
picture-left = Gegangen
picture-points = Pkt.

## Was der Alternativtext eines Bildes über die Plätze sagt

alt-seated = Am Tisch: { $names }.
alt-invited = Eingeladen: { $names }.
alt-computers =
    { $count ->
        [one] Ein Computer nimmt den freien Platz.
       *[other] Computer nehmen die { $count } freien Plätze.
    }
alt-seat-cards =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
alt-seat-laid = { $points } ausgelegt
alt-seat-opened = hat eröffnet
alt-seat-to-move = ist dran
