"""One scene of every shape that a picture must cope with, for the tests and the benchmark."""

import random
from dataclasses import replace
from itertools import accumulate

from renderers.scenes import (
    HandScene,
    Look,
    MeldsScene,
    PanelScene,
    Ranked,
    RevealScene,
    ScoreScene,
    ShowdownScene,
    StandingsScene,
    StatsScene,
    TableScene,
)
from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.melds import Meld
from rummy_bot.engine.showdown import Showdown, arrange, defend

PLAIN = Look()
GERMAN = Look("BDK", four_colours=True)
_BY_NAME = {repr(card): card for card in (*DECK, JOKER)}


def cards(text):
    return tuple(_BY_NAME[name] for name in text.split())


def groups(text):
    return tuple(cards(part) for part in text.split(",") if part)


def melds(text):
    """Melds between commas, each as it lies on the table."""
    found = []
    for meld in groups(text):
        (place, first), (_, second), *_ = [(at, c) for at, c in enumerate(meld) if c != JOKER]
        is_set = first.rank == second.rank
        found.append(
            Meld(meld, first.rank) if is_set else Meld(meld, first.rank - place, first.suit)
        )
    return tuple(found)


def hand(loose, grouped="", new=None, tray="", look=PLAIN, fitting="", at=None):
    """A panel's picture, by default with nothing on the table."""
    new = new and cards(new)[0]
    held = HandScene(look, groups(grouped), cards(loose), new, cards(tray), cards(fitting))
    return PanelScene(at or table(top=None, look=look), held)


def holding(held, grouped=(), at=None):
    return PanelScene(at or table(top=None), HandScene(PLAIN, grouped, held))


def spread(count, laid=""):
    return replace(table(laid), spread=dealt(count, 7))


def table(laid="", stock=31, top="8H", changed=(), has_pile=True, look=PLAIN):
    return TableScene(look, stock, has_pile, top and cards(top)[0], melds(laid), frozenset(changed))


def showdown(knocker, defender, seat=0):
    knocked = arrange(cards(knocker))
    hands = (knocked, defend(cards(defender), knocked.melds))
    return ShowdownScene(PLAIN, Showdown(seat, hands[::-1] if seat else hands))


def dealt(count, seed=1):
    return tuple(sorted(random.Random(seed).sample(2 * DECK + 6 * (JOKER,), count)))


def scores(hands, seats, target=None, least=0):
    rng = random.Random(hands)
    lines = [accumulate(rng.randint(least, 60) for _ in range(hands)) for _ in range(seats)]
    return ScoreScene(tuple(zip(*lines, strict=True)), target)


def ratings(count):
    rng = random.Random(count)
    return tuple(1000 + change for change in accumulate(rng.randint(-18, 22) for _ in range(count)))


FIVE_MELDS = "4H 5H 6H 7H, QS QH QC, 9C * JC QC, AS AH AD AC, 5S 6S 7S"
LONG_RUN = "2D 3D 4D * 6D 7D 8D 9D TD JD QD KD AD"
FULL_TABLE = (
    f"{FIVE_MELDS}, 2D 3D 4D 5D 6D 7D, KS KH *, 8S 8D 8C, TS JS * KS, 3S 3H 3C, 9S 9H 9D 9C,"
    "TH JH QH KH AH, 2S 2H 2C, 4C 5C * 7C, 6S 6H 6D, JH JD JC, TS TD TC, 4S 4D 4C,"
    "8D 9D TD JD QD KD"
)
FIGURES = (
    ("1.284", "Gespielte Partien"),
    ("57 %", "Gewonnene Partien insgesamt"),
    ("23,4", "Durchschnittliche Restpunkte"),
    ("12", "Längste Siegesserie"),
    ("7", "Hand-Rommé"),
    ("1.234 / 2.345", "Siege"),
)

GALLERY = {
    "hand of 1": hand("QH"),
    "hand of 6": hand("AS TS JH KD QC *", new="*"),
    "hand of 7": hand("AS TS JH 4D KD 3C QC", new="4D"),
    "hand of 11": hand("2S 9H KC TD", "4D 5D 6D 7D, JS JH JC", new="9H"),
    "hand of 14": hand("AS 4S TS QS 3H 9H JH 2D TD KD 5C 6C QC *", new="JH"),
    "hand in groups": hand("2S 4S 9H 3C 5C 6C KC", "TD JD QD KD, 7S 7H *", new="6C"),
    "hand in four groups": hand(
        "2S KC", "TD JD QD, 7S 7H *, AC 2C 3C, QS QH QC", new="QH", look=GERMAN
    ),
    "hand with a tray": hand("2S 4S 9H 3C 5C 6C KC", "7S 7H 7D", tray="8D 9D TD JD QD 5S 5H 5C"),
    "hand of 55": holding(dealt(55)),
    "panel with 2 melds": hand(
        "2S 4S 9H 8H KC", "TD JD QD KD", "8H", fitting="8H 9H", at=table("4H 5H 6H 7H, QS QH QC")
    ),
    "panel with 5 melds": holding(dealt(14), at=table(FIVE_MELDS, changed=[2])),
    "panel with 9 melds": hand(
        "2S 4S 9H 8H KC", fitting="8H 9H", at=table(",".join(FULL_TABLE.split(",")[:9]))
    ),
    "panel with 19 melds": holding(dealt(14), at=table(FULL_TABLE, changed=[2, 11])),
    "panel with a spread of 8": holding(dealt(14), at=spread(8, "4H 5H 6H 7H, QS QH QC")),
    "panel with a spread of 30": holding(dealt(14), at=spread(30, "4H 5H 6H 7H, QS QH QC")),
    "table with a spread of 30": spread(30, FIVE_MELDS),
    "hand alone": HandScene(PLAIN, (), dealt(14)),
    "empty table": table(),
    "nothing to draw": table("QS QH QC", stock=0, top=None),
    "table of 5 melds": table(FIVE_MELDS, changed=[2]),
    "run of 13": table(f"{LONG_RUN}, KS KH *", stock=104, top="*", changed=[0], look=GERMAN),
    "full table": table(FULL_TABLE, stock=9, top="KS", changed=[2, 11]),
    "robber table of 36 melds": table(
        ",".join(9 * ["TS JS QS, 8S 8H 8D, 2H * 4H, AS AD AC"]),
        top=None,
        has_pile=False,
        changed=[0, 29],
    ),
    "showdown": showdown("4H 5H 6H 9S 9D 9C JC QC KC 3S", "3H 7H 8H 9H 2S 2D 2C KS QD 5C", seat=1),
    "gin": showdown("AH 2H 3H 4H 9S 9D 9C JC QC KC", "TS JS KS QH KH TD QD KD 8C 5C"),
    "six hands": RevealScene(
        PLAIN, (dealt(13), dealt(4, 2), (), dealt(14, 3), dealt(1, 4), dealt(20, 5)), (2,)
    ),
    "two hands": RevealScene(GERMAN, (dealt(3), dealt(7, 2)), (0,)),
    "examples": MeldsScene(PLAIN, melds("7S 7H 7C, 9D TD * QD, QS KS AS")),
    "scores after 1 hand": ScoreScene(((0, 27),), 100),
    "level scores": ScoreScene(((0,) * 6,), None),
    "scores after 7 hands": scores(7, 3, 250),
    "scores after 40 hands": scores(40, 6, least=-55),
    "stats with 100 ratings": StatsScene(FIGURES, ratings(100), "Wertung der letzten 100 Partien"),
    "stats with 1 rating": StatsScene(FIGURES[:4], ratings(1), "Rating"),
    "standings": StandingsScene(
        tuple(Ranked(place, f"Player {place}", 20 - place) for place in range(1, 7)), podium=True
    ),
    "stats with no rating": StatsScene(FIGURES[:3], (), "Rating"),
}
