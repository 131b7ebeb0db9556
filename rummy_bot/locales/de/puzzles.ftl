command-puzzle = Löse ein Rätsel: ein Zug mit einem Ziel, so schwer, wie es zu dir passt
button-puzzle = Rätsel
button-puzzle-again = Nochmal
button-puzzle-next = Nächstes Rätsel
button-puzzle-solution = Lösung

puzzle-heading = { $mode } · Rätsel mit Wertung { $rating }
puzzle-heading-own = { $mode } · aus deiner eigenen Partie
puzzle-goal-go-out = 🎯 **Werde alle Karten los**, in diesem Zug.
puzzle-goal-open =
    { $points ->
        [0] 🎯 **Komm raus**, in diesem Zug.
       *[other] 🎯 **Komm raus**, mit mindestens { $points } Punkten, und beende den Zug.
    }
puzzle-goal-knock = 🎯 **Klopfe** mit den wenigsten Restpunkten.
puzzle-goal-rob = 🎯 **Werde alle Karten los.** Bau dazu den Tisch um.
puzzle-goal-improve = 🎯 Spiel diesen Zug **besser** als zuvor.

puzzle-solved = ✅ **Gelöst!**
puzzle-missed = ❌ **Daneben.** So geht es:
puzzle-missed-knock = ❌ **Daneben.** Du hattest { $points } Restpunkte. So bleiben { $least }:
puzzle-missed-better = Die Analyse zieht das vor:
puzzle-given-up = **Eine Lösung:**
puzzle-closed = Dieses Rätsel wurde beiseitegelegt und nicht gewertet.
puzzle-rating = Deine Rätselwertung: **{ $rating }** ({ $change })
puzzle-stats = Rätsel: **{ $rating }**

puzzle-step-draw = Zieh vom Stapel
puzzle-step-take = Nimm { $what }
puzzle-step-dig = Nimm die Ablage bis { $what }
puzzle-step-pass = Passe
puzzle-step-meld = Leg { $what } aus
puzzle-step-layoff = Leg { $what } an Meldung { $meld } an
puzzle-step-swap = Tausche { $what } gegen den Joker in Meldung { $meld }
puzzle-step-lift = Heb { $what } auf
puzzle-step-make = Leg aus wie im Bild: { $what }
puzzle-step-discard = Wirf { $what } ab
puzzle-step-knock = Klopfe mit { $what }
puzzle-step-biggin = Mach Big Gin
puzzle-step-done = Beende deinen Zug

refusal-no-puzzle-found = Ich habe gerade kein Rätsel gefunden. Bitte versuch es noch einmal.
