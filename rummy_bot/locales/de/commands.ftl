## Beschreibungen der Befehle und Optionen

command-rummy = Spiel Rommé mit Freunden oder gegen den Computer
command-solo = Sofort gegen den Computer spielen
command-play = Hier geht es los: Spiel und Länge wählen und spielen
command-new = Einen Tisch für Freunde eröffnen
command-invite = Jemanden an deinen Tisch einladen
command-join = Mit dem Code eines Tisches mitspielen
command-hand = Deine Karten wieder anzeigen
command-games = Deine offenen Spiele auflisten
command-move = Mit der Tastatur spielen
command-leave = Den Tisch verlassen; wer aus einer Partie aussteigt, verliert sie
command-end = Anbieten, die Partie jetzt zu beenden; sagen alle Ja, entscheidet der Punktestand
command-rules = Die Regeln erklären, mit Tipps
command-learn = Rommé in drei Minuten lernen
option-mode = Welches Spiel
option-level = Wie gut die Computer spielen
option-length = Wie lang die Partie ist; ohne Angabe wie beim letzten Mal
option-opponents = Wie viele Computer
option-preset = Eine fertige Regelvorlage
option-friend = Wen du einladen willst
option-private = Nur Eingeladene sehen den Tisch
option-code = Die sechs Buchstaben des Tisches
option-text = Zum Beispiel: draw, oder: m 5D 6D 7D; x KH
