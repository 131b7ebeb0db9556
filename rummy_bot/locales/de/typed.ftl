## Was /rummy move außer den Knöpfen und den Kartennamen versteht

typed-draw = zieh, ziehe, zieht
typed-take = nimm, nehme, nimmt, aufnehmen
typed-pass = passe, passt
typed-meld = melden, melde, rauskommen, rauslegen
typed-lay-off = anlege
typed-swap = tausch, tausche, tauscht, austauschen
typed-discard = wirf, werfe, werfen, wirft, wegwerfen, abwurf
typed-knock = klopf, klopfe, klopft
typed-done = Zug beenden
typed-undo = rückgängig
typed-suggest = Vorschlag
typed-play = leg, lege, legen, legt, spiel, spiele, spielen
typed-as = als
typed-to = bis
typed-on = an, bei, gegen den Joker, an Meldung, bei Meldung, in Meldung
typed-low = unten, vorn, vorne
typed-high = oben, hinten
typed-stock = Stapel, Talon, Nachziehstapel
typed-pile = Ablage, Ablagestapel
typed-cards = Karte, Karten
typed-filler = ich, vom, von, für, der, die, das, den, mit, und, dann, eine Karte, Karte, Karten, ab, aus, trotzdem, bitte
# Weitere Schreibweisen, in der Reihenfolge von card-ranks und card-suits. Ein Schrägstrich trennt mehrere.
typed-ranks = As/Asse, Zweien/Zwo, Dreien, Vieren, Fünfen, Sechsen, Siebenen, Achten, Neunen, Zehnen, Buben/Bauer, Damen, Könige
typed-suits = Schippe, Herzen, Eckstein, Treff

refusal-two-readings = Das kann mehrere Züge bedeuten, darum habe ich keinen gespielt. Schreib den, den du meinst: { $options }
refusal-not-on-pile = { $card } lässt sich nicht von der Ablage nehmen.
refusal-joker-cannot-be = In dieser Meldung kann ein Joker nicht für { $card } stehen.
