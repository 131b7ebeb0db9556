mode-contract = Contract Rummy
mode-contract-about = Sieben Runden, jede mit ihrer Aufgabe aus Sätzen und Folgen.
known-as-contract = Stufenrommé, auch Shanghai oder Liverpool. Verwandt mit Phase 10.
goal-contracts = Nach den sieben Aufgaben gewinnt, wer am wenigsten hat.
goal-contracts-most-hands =
    Nach den { $hands ->
        [2] ersten zwei
        [3] ersten drei
        [4] ersten vier
        [5] ersten fünf
        [6] ersten sechs
       *[other] sieben
    } Aufgaben gewinnt, wer am wenigsten hat.
rule-whole-last-hand = Letzte Aufgabe mit allen Karten
rule-whole-last-hand-about = In Runde 7 müssen alle Karten in die drei Folgen, ohne Abwurf und ohne Kaufen.
stats-points-a-hand = Punkte je Runde: **{ $points }**

## Eine Aufgabe, oder was von ihr noch fehlt

contract-sets =
    { $sets ->
        [one] 1 Satz
       *[other] { $sets } Sätze
    }
contract-runs =
    { $runs ->
        [one] 1 Folge
       *[other] { $runs } Folgen
    }
contract-parts =
    { $sets ->
        [0] { contract-runs }
       *[other]
            { $runs ->
                [0] { contract-sets }
               *[other] { contract-sets } und { contract-runs }
            }
    }

## Die eigene Ansicht

contract-set = 3er-Satz
contract-run = 4er-Folge
contract-progress = Aufgabe: { $parts }.
contract-down = Aufgabe erfüllt: { $parts } ✓
contract-whole = Alle Karten müssen hinein.
prompt-contract-ready = **Auslegen** erfüllt deine Aufgabe.
prompt-contract-rest = Noch { contract-parts } **auslegen**, oder **Rückgängig**.
prompt-contract-all = Leg alle Karten an deine Folgen an, oder **Rückgängig**.

## Ablehnungen

refusal-run-too-short = In diesem Spiel braucht eine Folge mindestens { $least } Karten.
refusal-joker-stays-in-set = Ein Joker bleibt in seinem Satz. Tauschen kannst du ihn nur aus einer Folge.
refusal-no-buys-left = Du hast in dieser Runde schon { $most }-mal gekauft.
refusal-not-in-contract = Diese Meldung gehört nicht zur Aufgabe. Du brauchst { contract-parts }.
refusal-contract-laid = Deine Aufgabe liegt, neue Meldungen gibt es nicht mehr. Du kannst nur noch **anlegen**.
refusal-contract-incomplete = Leg erst die ganze Aufgabe aus, in einem Zug. Du brauchst noch { contract-parts }.
refusal-whole-hand-needed = In dieser Runde müssen alle deine Karten in deine drei Folgen, ohne Abwurf.

## Tipp

because-pile-ends-contract = Damit erfüllst du die Aufgabe
because-pile-for-contract = Das bringt dich der Aufgabe näher
because-makes-contract = Das ist deine ganze Aufgabe
because-not-for-contract = Für die Aufgabe brauchst du die Karte nicht
because-dearest-left = Keine Karte, die du abwerfen kannst, zählt mehr

## /rummy rules

rules-turn-contract =
    1. **Ziehen** oder die oberste Karte der Ablage **nehmen**.
    2. Die ganze Aufgabe auf einmal **auslegen**, sobald du sie hast.
    3. Eine Karte **abwerfen**, aber nicht die eben genommene.
rules-contract-after = Danach darfst du nur noch **anlegen**, und Joker aus Folgen **tauschen** und neu anlegen.
rules-contract-buy = **Darf ich?** Ab drei Spielern darfst du außer der Reihe um einen Abwurf bitten. Zieht der Nächste, bekommst du ihn und eine Karte dazu, { $most }-mal je Runde.
rules-contract-list = Die Aufgaben:
rules-scoring-contract = Macht jemand Schluss, zählen die anderen ihre Karten: Ass und Joker 15, Bilder 10, der Rest seine Augen.
tips-contract =
    - Behalte nur, was zur Aufgabe passt. Sind Sätze gefragt, ist eine Folge nichts wert.
    - Jeder Kauf bringt zwei Karten, die du loswerden musst. Kauf, was dich der Aufgabe näher bringt.
    - Hat jemand ausgelegt, behalte, was an seine Meldungen passt, und wirf hohe Karten ab.
