language-name = Deutsch
card-courts = BDK
list-and = { $first } und { $last }
you = Du
someone = Unbekannt
computer = Computer
seat-away = { $name } (abwesend)
seat-left = Computer (für { $name })
deadline = Die Zeit endet { $when }.
tokens =
    { $tokens ->
        [one] 1 Chip
       *[other] { $tokens } Chips
    }

mode-romme = Rommé
mode-basic = Einfaches Rummy
mode-gin = Gin Rummy
mode-robber = Räuber-Rommé
mode-romme-about = Zwei Kartenspiele und Joker. Rauskommen mit 40 Punkten.
mode-basic-about = Ein Kartenspiel und die einfachsten Regeln.
mode-gin-about = Zu zweit. Alles bleibt verdeckt, bis jemand klopft.
mode-robber-about = Ohne Abwerfen. Der ganze Tisch darf umgebaut werden.
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
preset-traditional = Traditionelles Rommé
preset-beginner = Für Anfänger
preset-traditional-about = Der Geber beginnt, die letzte Karte wird abgeworfen, und jeder gibt einmal.
preset-beginner-about = Einfaches Rummy gegen leichte Computer.
sort-melds = Sortierung: Meldungen zuerst
sort-suit = Sortierung: nach Farbe
sort-rank = Sortierung: nach Wert
timer =
    Zeit pro Zug: { $seconds ->
        [s60] 1 Minute
        [s120] 2 Minuten
        [s600] 10 Minuten
        [s86400] ein Tag
        [s259200] drei Tage
       *[s0] unbegrenzt
    }

## Knöpfe

button-hand = Meine Karten
button-join = Mitspielen
button-leave = Verlassen
button-leave-now = Partie verlassen
button-start = Starten
button-setup = Einrichten
button-rules = Regeln
button-go = Zum Tisch
button-let-in = Mitspielen lassen
button-turn-away = Jetzt nicht
button-end = Beenden
button-next = Nächste Runde
button-rematch = Revanche
button-solo = { $mode } spielen
button-draw = Ziehen
button-take = Nehmen
button-pass = Passen
button-claim = Klopfen
button-meld = Auslegen
button-lay-off = Anlegen
button-swap = Tauschen
button-discard = Abwerfen
button-anyway = { $card } trotzdem abwerfen
button-knock = Klopfen
button-knock-anyway = Trotzdem mit { $card } klopfen
button-big-gin = Big Gin
button-done = Fertig
button-regroup = Umbauen
button-reset = Zurücksetzen
button-suggest = Tipp
button-sort = Sortieren
button-more = Mehr
button-clear = Auswahl aufheben
button-pile = Ablage
button-scores = Punktestand
button-back = Zurück
button-newer = Neuere
button-older = Ältere
button-page-previous = ‹ Vorige
button-page-next = Weiter ›

## Was ein Screenreader zu einem Bild sagt

alt-stock = Stapel: { $cards }.
alt-pile = Ablage: { $card }.
alt-meld = Meldung { $meld }: { $cards }.
alt-hand = Deine Karten: { $cards }.
alt-tray = Aufgehoben: { $cards }.
alt-new = Neu: { $card }.
