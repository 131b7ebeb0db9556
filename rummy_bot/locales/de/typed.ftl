## Die Wörter, die /rummy move außer den Knöpfen und den Kartennamen liest.
## Jede Nachricht ist eine Liste mit Kommas, und ein Wort darf in mehreren Listen stehen.

typed-draw = zieh, ziehe, zieht
typed-take = nimm, nehme, nimmt, aufnehmen
typed-pass = passe, passt
typed-meld = melden, melde, rauskommen, rauslegen
typed-lay-off = anlege
typed-swap = tausch, tausche, tauscht, austauschen
typed-discard = wirf, werfe, werfen, wirft, wegwerfen, abwurf
typed-knock = klopf, klopfe, klopft
typed-claim = darf ich, darf ich?, kauf, kaufe, kaufen
typed-gin = Gin, Gin machen, Gin ansagen
typed-done = Zug beenden
typed-undo = rückgängig, zurücknehmen
typed-suggest = Vorschlag
typed-sort = sortier, sortiere
# Diese Verben legen Karten auf den Tisch. Abgeworfen wird nur zusammen mit einem Wort aus typed-pile.
typed-play = leg, lege, legen, legt, spiel, spiele, spielen
typed-as = als
typed-to = bis
typed-on = an, bei, auf, ab, weg, gegen den Joker, an Meldung, bei Meldung, in Meldung
typed-from = von, vom
typed-low = unten, vorn, vorne
typed-high = oben, hinten
typed-stock = Stapel, Talon, Nachziehstapel
typed-pile = Ablage, Ablagestapel, ab, weg
typed-cards = Karte, Karten
# Nach einem dieser Wörter ist eine Zahl eine Karte: „nimm die 9“.
typed-article = der, die, das, den, ein, eine, einen, mein, meine, meinen, bis zur, bis zum
typed-filler = ich, will, möchte, für, mit, und, dann, jetzt, mal, noch, nach, Hand, auf, aus, raus, auf den Tisch, trotzdem, bitte, danke
typed-by-suit = Farbe, Farben
typed-by-rank = Wert, Werten, Rang, Zahl
typed-by-melds = Meldungen, Meldungen zuerst
# Diese drei folgen der Reihenfolge von card-ranks und card-suits. Ein Schrägstrich trennt mehrere Schreibweisen.
typed-ranks = As, Zwo, Drei, Vier, Fünf, Sechs, Sieben, Acht, Neun, Zehn, Bauer, Dame, König
typed-plurals = Asse, Zweien, Dreien, Vieren, Fünfen, Sechsen, Siebenen, Achten, Neunen, Zehnen, Buben/Bauern, Damen, Könige
typed-suits = Schippe, Herzen, Eckstein, Treff

refusal-two-readings = Das kann mehrere Züge bedeuten, darum habe ich keinen gespielt. Schreib den, den du meinst: { $options }
refusal-too-many-readings = Das lässt sich auf zu viele Arten lesen, darum habe ich nichts gespielt. Schreib jeden Zug einzeln und jede Karte mit ihrer Farbe.
refusal-no-such-card = Diese Karten finde ich nicht, darum habe ich nichts gespielt.
refusal-not-on-pile = { $card } lässt sich nicht von der Ablage nehmen.
refusal-joker-cannot-be = In dieser Meldung kann ein Joker nicht für { $card } stehen.
refusal-not-gin = Das ist kein Gin: Es bleiben { $points } Punkte übrig. Um trotzdem zu klopfen, schreib `klopfen`.
refusal-say-discard = { $card } lässt sich nirgends anlegen. Zum Abwerfen schreib `{ $card } abwerfen`.
