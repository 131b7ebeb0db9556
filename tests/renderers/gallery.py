"""One scene of every shape that a picture must cope with, for the tests and the benchmark."""

import random
from dataclasses import replace
from io import BytesIO
from itertools import accumulate

from PIL import Image

from renderers.avatars import thumbnail
from renderers.scenes import (
    Goal,
    GradesScene,
    HandScene,
    LobbyScene,
    Look,
    MeldsScene,
    OpenScene,
    PanelScene,
    Portrait,
    Ranked,
    ResultRow,
    ResultScene,
    ScoreScene,
    SeatScene,
    StandingsScene,
    StatsScene,
    TableScene,
)
from rummy_bot.engine.cards import DECK, JOKER
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Meld

PLAIN = Look()
GERMAN = Look("BDK", four_colours=True)
LARGE = Look(large=True)
_BY_NAME = {repr(card): card for card in (*DECK, JOKER)}


def photo():
    """A PNG with the smooth shades of a real avatar."""
    across, round_ = Image.linear_gradient("L"), Image.radial_gradient("L")
    detail = Image.effect_mandelbrot((256, 256), (-2, -1.5, 1, 1.5), 20)
    png = BytesIO()
    Image.merge("RGB", (across, detail, round_)).save(png, "PNG")
    return png.getvalue()


PEOPLE = (
    Portrait("Ann"),
    Portrait("Bob", thumbnail(photo())),
    Portrait("Hard", level=Level.HARD),
    Portrait("Maximiliane von Übelacker"),
    Portrait("Дмитрий"),
    Portrait("Easy", level=Level.EASY),
)


def seats(count, laid=0):
    return tuple(
        SeatScene(who, 14 - 2 * n, 35 + 47 * n, n == 0, laid * n, n % 2 == 1, absent=n == 4)
        for n, who in enumerate(PEOPLE[:count])
    )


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
    return replace(table(laid), spread=dealt(count, 7), seats=seats(4, laid=33))


def table(laid="", stock=31, top="8H", changed=(), has_pile=True, look=PLAIN, people=3):
    top, changed = top and cards(top)[0], frozenset(changed)
    return TableScene(
        look, stock, has_pile, top, melds(laid), changed, (), seats(people), "Hand 3/5"
    )


def result(*sizes, **more):
    rows = tuple(
        ResultRow(who, 35 + 41 * n, 8 * size, dealt(size, n), won=not size)
        for n, (who, size) in enumerate(zip(PEOPLE, sizes, strict=False))
    )
    return ResultScene(PLAIN, rows, "Hand 3 of 5", "Lowest total wins", **more)


def standings(count, podium):
    rows = (Ranked(n + 1, PEOPLE[n % 6], 40 - n) for n in range(count))
    return StandingsScene(tuple(rows), podium, "pts")


def dealt(count, seed=1):
    return tuple(sorted(random.Random(seed).sample(2 * DECK + 6 * (JOKER,), count)))


def scores(hands, seats, target=None, least=0):
    rng = random.Random(hands)
    lines = [accumulate(rng.randint(least, 60) for _ in range(hands)) for _ in range(seats)]
    return ScoreScene(PEOPLE[:seats], tuple(zip(*lines, strict=True)), target)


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
    "panel of six": holding(dealt(14), at=table(",".join(FULL_TABLE.split(",")[:9]), people=6)),
    "hand of 20": holding(dealt(20), at=table(FIVE_MELDS, people=2)),
    "large cards": hand(
        "2S 4S 9H 3C 5C JC KC", "TD JD QD KD, 7S 7H *", "5C", look=LARGE, at=table(FIVE_MELDS)
    ),
    "own order, contract and review": PanelScene(
        replace(table("4H 5H 6H 7H", people=2), goals=(Goal("Set of 3", True), Goal("Run of 4"))),
        HandScene(
            PLAIN,
            (),
            cards("7S 4D 7H 5D KC 7C 6D QS 2H"),
            melded=((0, 2, 5), (1, 3, 6)),
            played=cards("2H"),
            better=cards("KC"),
        ),
    ),
    "all hands": OpenScene(
        table(FIVE_MELDS), tuple(HandScene(PLAIN, (), dealt(n, n)) for n in (14, 3, 9))
    ),
    "grades": GradesScene(
        "87%",
        "Accuracy",
        ("best", "good", None, "slip", "mistake"),
        (("best", "Best"), ("slip", "Slip")),
    ),
    "lobby": LobbyScene(PEOPLE[:2], PEOPLE[3:4], (), 1, "invited"),
    "full lobby": LobbyScene(PEOPLE[:2], PEOPLE[3:5], (PEOPLE[2], PEOPLE[5]), 0, "eingeladen"),
    "result": result(0, 3, 9),
    "result of six": result(0, 1, 4, 13, 14, 20),
    "showdown": ResultScene(
        PLAIN,
        (
            ResultRow(
                PEOPLE[0],
                64,
                22,
                cards("3S"),
                groups("4H 5H 6H, 9S 9D 9C, JC QC KC"),
                note="Deadwood 3",
                won=True,
            ),
            ResultRow(
                PEOPLE[2], 9, 0, cards("KS QD 5C"), groups("2S 2D 2C"), cards("3H 7H 8H 9H"), "25"
            ),
        ),
    ),
    "end of a match": result(0, 3, 9, champions=PEOPLE[:1], chart=scores(5, 3)),
    "examples": MeldsScene(PLAIN, melds("7S 7H 7C, 9D TD * QD, QS KS AS")),
    "a shared win": result(0, 3, champions=PEOPLE[:2], chart=scores(40, 2, 250, least=-55)),
    "level scores": result(0, 0, 0, 0, chart=ScoreScene(PEOPLE[:4], ((0,) * 4,), None)),
    "stats with 100 ratings": StatsScene(
        FIGURES, ratings(100), "Wertung der letzten 100 Partien", PEOPLE[1], "Rommé"
    ),
    "stats with 1 rating": StatsScene(FIGURES[:4], ratings(1), "Rating"),
    "podium": standings(6, podium=True),
    "standings": standings(5, podium=False),
    "standings of 32": standings(32, podium=False),
    "stats with no rating": StatsScene(FIGURES[:3], (), "Rating"),
}
