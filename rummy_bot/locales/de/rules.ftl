goal-target =
    { $scoring ->
        [penalty] Erreicht jemand { $target }, gewinnt, wer am wenigsten hat.
        [laid] Erreicht jemand { $target }, gewinnt, wer am meisten hat.
       *[collect] Wer zuerst { $target } erreicht, gewinnt.
    }
goal-round =
    { $scoring ->
        [penalty] Jeder gibt einmal, dann gewinnt, wer am wenigsten hat.
       *[collect] Jeder gibt einmal, dann gewinnt, wer am meisten hat.
    }
goal-target-most-hands =
    Nach { $hands } Runden, oder sobald jemand { $target } erreicht, gewinnt, wer am { $scoring ->
        [penalty] wenigsten
       *[collect] meisten
    } hat.
goal-round-most-hands =
    Hat jeder gegeben, spätestens aber nach { $hands } Runden, gewinnt, wer am { $scoring ->
        [penalty] wenigsten
       *[collect] meisten
    } hat.
goal-hand = Eine Runde entscheidet.

## Hausregeln

house-rules-except = { $preset }, aber:
rule-jokers = { $value } Joker
rule-opening =
    { $value ->
        [0] Rauskommen mit jeder Meldung
       *[other] Rauskommen mit { $value } Punkten
    }
rule-scoring =
    { $value ->
        [penalty] Minuspunkte für die Verlierer
       *[collect] Pluspunkte für den Sieger
    }
rule-target = Bis { $value } Punkte
rule-length =
    { $value ->
        [round] Dauer: Jeder gibt einmal
        [hand] Dauer: eine Runde
       *[target] Dauer: bis zur Zielpunktzahl
    }
rule-ace-high = Ass auch oben
rule-ace-high-about = Das Ass darf auch über dem König stehen.
rule-must-use-pile = Genommene Karte ausspielen
rule-must-use-pile-about = Wer von der Ablage nimmt, muss die Karte im selben Zug ausspielen.
rule-final-discard = Letzte Karte abwerfen
rule-final-discard-about = Die letzte Karte wird abgeworfen, nicht ausgelegt oder angelegt.
rule-dealer-starts = Geber beginnt
rule-dealer-starts-about = Der Geber bekommt eine Karte mehr und beginnt, ohne zu ziehen.
rule-two-joker-limit = Zwei Joker je Meldung
rule-two-joker-limit-about = Keine Meldung hat mehr als zwei Joker.
rule-one-joker-limit = Ein Joker je Meldung
rule-one-joker-limit-about = Keine Meldung hat mehr als einen Joker.
rule-clean-run = Rauskommen mit reiner Folge
rule-clean-run-about = Zum Rauskommen gehört eine Folge mit drei echten Karten nebeneinander.
rule-round-the-corner = Um die Ecke
rule-round-the-corner-about = Eine Folge darf vom König über das Ass zur 2 weitergehen.
rule-hand-size = { $value } Karten für jeden
rule-swap-into-new-meld = Joker nur in neue Meldung
rule-swap-into-new-meld-about = Ein getauschter Joker muss in eine Meldung aus demselben Zug.
rule-strict-set-swap = Strenger Tausch im Satz
rule-strict-set-swap-about = Ein Satz gibt seinen Joker nur her, wenn dann alle vier Farben liegen.
rule-hand-romme-first = Doppelt nur als Erster
rule-hand-romme-first-about = In einem Zug Schluss zu machen zählt nur doppelt, solange sonst niemand ausgelegt hat.
rule-cut-joker = Joker abheben
rule-cut-joker-about = Wer beim Abheben einen Joker findet, behält ihn.
rule-tapping = Klopfen
rule-tapping-about = Ab drei Spielern darf man für einen Abwurf klopfen, den der Nächste nicht nimmt.
rule-always-draw = Immer ziehen
rule-always-draw-about = Jeder Zug beginnt mit Ziehen, solange der Stapel reicht.
rule-most-hands =
    { $value ->
        [0] Beliebig viele Runden
        [1] Höchstens 1 Runde
       *[other] Höchstens { $value } Runden
    }
rule-joker-penalty = Ein Joker auf der Hand kostet { $value }
rule-oklahoma = Oklahoma
rule-oklahoma-about = Der Wert der ersten offenen Karte ist die Grenze fürs Klopfen. Bei einem Ass geht nur Gin.
rule-spades-double = Pik zählt doppelt
rule-spades-double-about = Ist die erste offene Karte ein Pik, zählt die Runde doppelt.
rule-gin-bonus = Bonus für Gin: { $value }
rule-undercut-bonus = Bonus fürs Unterbieten: { $value }
preset-rami51 = Rami 51
preset-rami51-about = Wie in Frankreich: 14 Karten, 4 Joker. Rauskommen mit 51 Punkten und reiner Folge.
preset-oklahoma = Oklahoma Gin
preset-oklahoma-about = Die erste offene Karte ist die Grenze fürs Klopfen, Pik zählt doppelt, und es geht bis 150.

## Eine Regel, die von der Vorlage abweicht, als Satz

rule-jokers-about = Gespielt wird mit { $value } Jokern.
rule-opening-about =
    { $value ->
        [0] Du kommst mit jeder Meldung raus.
       *[other] Du kommst mit { $value } Punkten raus.
    }
rule-scoring-about =
    { $value ->
        [penalty] Deine übrigen Handkarten sind deine Minuspunkte.
       *[collect] Wer Schluss macht, bekommt die Karten der anderen als Pluspunkte.
    }
rule-target-about = Die Partie geht bis { $value } Punkte.
rule-length-about =
    { $value ->
        [round] Jeder gibt einmal.
        [hand] Eine Runde entscheidet.
       *[target] Die Partie geht, bis jemand die Zielpunktzahl erreicht.
    }
rule-most-hands-about =
    { $value ->
        [1] Die Partie endet nach einer Runde.
       *[other] Die Partie endet spätestens nach { $value } Runden.
    }
rule-joker-penalty-about = Ein Joker auf der Hand kostet { $value } Punkte.
rule-hand-size-about = Jeder bekommt { $value } Karten.
rule-gin-bonus-about = Für Gin gibt es { $value } Bonuspunkte.
rule-undercut-bonus-about = Fürs Unterbieten gibt es { $value } Bonuspunkte.
rule-clean-run-off = Du darfst auch ohne reine Folge rauskommen.
rule-oklahoma-off = Du darfst immer mit höchstens 10 Restpunkten klopfen.
rule-spades-double-off = Jede Runde zählt einfach, auch bei Pik.
rule-must-use-pile-off = Du darfst die oberste Karte der Ablage nehmen und behalten.
rule-final-discard-off = Du darfst deine letzte Karte auch auslegen oder anlegen.
rule-dealer-starts-off = Eine Karte wird aufgedeckt, und wer nach dem Geber sitzt, beginnt.
rule-two-joker-limit-off = Eine Meldung darf auch drei oder mehr Joker haben.
rule-swap-into-new-meld-off = Einen getauschten Joker darfst du auch anlegen.
rule-hand-romme-first-off = In einem Zug Schluss zu machen zählt immer doppelt.

## /rummy rules

rules-page-game = Spiel
rules-page-turn = Zug
rules-page-scoring = Wertung
rules-page-tips = Tipps
rules-aim =
    { $mode ->
        [gin] Ordne deine zehn Karten zu **Meldungen**. Was übrig bleibt, sind deine **Restpunkte**; du willst weniger haben als dein Gegenüber.
        [contract] Jede Runde hat eine **Aufgabe** aus Sätzen und Folgen. Leg sie auf einmal aus, und werde als Erster deine Karten los.
        [rum500] Sammle Punkte, indem du Karten in **Meldungen** auslegst. Was du am Ende noch auf der Hand hast, wird abgezogen.
       *[other] Werde als Erster deine Karten los, indem du sie als **Meldungen** auslegst.
    }
rules-melds =
    { $mode ->
        [contract] Ein **Satz** sind mindestens drei Karten vom gleichen Wert, Farbe egal. Eine **Folge** sind mindestens vier Karten einer Farbe der Reihe nach.
       *[other] Ein **Satz** sind drei oder vier Karten vom gleichen Wert, keine Farbe doppelt. Eine **Folge** sind mindestens drei Karten einer Farbe der Reihe nach.
    } { $ace ->
        [corner] Sie darf um die Ecke gehen, etwa K A 2.
        [both] Das Ass steht unter der 2 oder über dem König, nie um die Ecke.
       *[low] Das Ass steht unter der 2.
    }
rules-jokers = Jeder der { $jokers } **Joker** (★) ersetzt eine beliebige Karte, aber eine Meldung braucht zwei echte.
rules-turn-title = Dein Zug
rules-turn-romme =
    1. Vom Stapel **ziehen** oder die oberste Karte der Ablage **nehmen**.
    2. Wenn du magst, **auslegen** und bei allen Meldungen **anlegen**.
    3. Eine Karte **abwerfen**, aber nicht die eben genommene.
rules-draft = Niemand sieht deinen Zug vor seinem Ende, und **Rückgängig** nimmt alles außer dem Ziehen zurück.
rules-turn-gin =
    1. Vom Stapel **ziehen** oder die oberste Karte der Ablage **nehmen**. Bei der allerersten offenen Karte dürfen beide **passen**.
    2. Eine Karte **abwerfen**, aber nicht die eben genommene. Mit wenigen Restpunkten darfst du stattdessen **klopfen** und die Runde beenden.
rules-knock-limit = Klopfen darfst du mit höchstens 10 Restpunkten.
rules-knock-oklahoma = **Oklahoma:** Zum Klopfen darfst du höchstens so viele Restpunkte haben, wie die erste offene Karte zählt, auch wenn sie jemand nimmt. Bei einem Ass geht nur Gin.
rules-turn-robber =
    Spiel mindestens eine Karte, oder beginne mit **Ziehen**; danach musst du nichts spielen. Tippe dann auf **Fertig**. Abgeworfen wird nicht.
    Nach deiner ersten Auslage darfst du den ganzen Tisch umbauen, solange am Ende jede Karte in einer Meldung liegt. Wähle Karten und tippe auf **Auslegen**, dann mache ich das für dich, oder nimm **Umbauen**.
rules-opening =
    { $points ->
        [0] **Rauskommen:** Anlegen darfst du erst, wenn du selbst etwas ausgelegt hast.
       *[other] **Rauskommen:** Deine ersten Meldungen müssen in einem Zug { $points } Punkte ergeben; erst dann darfst du anlegen. Bilder zählen 10, das Ass 11 (am Anfang einer Folge 1), ein Joker wie die Karte, für die er steht.
    }
rules-swap = **Tauschen:** Leg die Karte hin, für die ein Joker steht, und spiel den Joker im selben Zug wieder aus.
rules-scoring-title = Wertung
rules-scoring-penalty = Macht jemand Schluss, bekommen alle anderen ihre Handkarten als Minuspunkte.
rules-scoring-collect = Wer Schluss macht, bekommt die Handkarten aller anderen als Punkte.
rules-values =
    Bilder zählen 10, das Ass { $ace }{ $joker ->
        [0] {""}
       *[other] , ein Joker { $joker }
    }, der Rest seine Augen.
rules-hand-romme =
    Im selben Zug rauszukommen und Schluss zu machen heißt { $mode ->
        [basic] **Rummy**
       *[other] **Hand-Rommé**
    } und verdoppelt die Punkte.
rules-waiver = Solange sonst niemand ausgelegt hat, brauchst du dafür keine Mindestpunktzahl.
rules-all-passed = Ist der Stapel leer, darfst du passen. Passen alle nacheinander, gewinnt die niedrigste Hand.
rules-scoring-gin =
    Bilder zählen 10, das Ass 1. Nach dem Klopfen legt das Gegenüber an die Meldungen des Klopfers an.
    - **Klopfen:** Du bekommst den Unterschied der Restpunkte.
    - **Unterbieten:** Hat dein Gegenüber gleich viel oder weniger, bekommt es den Unterschied plus { $undercut }.
    - **Gin:** Ohne Restpunkte bekommst du { $gin } plus die des Gegenübers, das nicht anlegen darf.
    - **Big Gin:** Mit allen elf Karten in Meldungen sind es 31 statt { $gin }.
    Liegen nur noch zwei Karten im Stapel, endet die Runde unentschieden.
rules-gin-bonuses = Wer die Partie gewinnt, bekommt 100 dazu und 25 je gewonnene Runde. Bei einem Sieg zu null zählt alles doppelt.
rules-tips-title = Tipps
tips-romme =
    - Hohe Paare helfen beim Rauskommen. Danach sind sie nur noch Minuspunkte.
    - 6♥ 7♥ kann nach beiden Seiten wachsen; 6♥ 8♥ braucht genau eine Karte.
    - Achte darauf, was nach dir genommen wird, und wirf nichts Passendes ab.
tips-basic =
    - Wirf zuerst hohe Karten ab, die nirgends passen.
    - Nimm von der Ablage nur, was eine Meldung ergibt.
    - 6♥ 7♥ kann nach beiden Seiten wachsen; 6♥ 8♥ braucht genau eine Karte.
tips-gin =
    - Nimm von der Ablage nur, was eine Meldung ergibt: Es verrät, was du sammelst.
    - Klopfe früh, wenn du kannst. Spät und mit vielen Restpunkten wirst du leicht unterboten.
    - Einen Wert, den dein Gegenüber abgeworfen hat, kannst du meist gefahrlos abwerfen.
tips-robber =
    - Komm raus, sobald es geht: Erst dann gehört der Tisch auch dir.
    - Lange Folgen und Vierersätze können eine Karte abgeben.
    - Zu zweit lohnt es sich oft, bis zum Hand-Rommé zu ziehen. Tut das dein Gegenüber, werde deine Karten schnell los.
    - Jede ausgelegte Karte kann den anderen helfen, aber ein Joker auf der Hand ist teuer.
