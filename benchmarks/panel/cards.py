"""How wide the cards of a hand are on a phone, read back from the pixels of the panel's picture.

Run `uv run python -m benchmarks.panel.cards [DEALS]`. Each game is played by its fewest and its
most seats. At the first, middle and last turn the player's own hand is measured, and so are hands
of 14 and 20 cards at the same table.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from random import Random

from renderers.canvas import WIDTH
from renderers.pictures import draw
from renderers.scenes import HandScene, PanelScene
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.profiles import Settings
from tests.cogs.tables.panel.seat import Seat, table_at
from tests.renderers.gallery import dealt
from tests.renderers.reading import cards_seen

PHONE = 302
LEAST = {False: 20, True: 34}  # The second is with Large cards.
MOST_CARDS = 20


def scenes(mode: Mode, large: bool, deals: int) -> Iterator[PanelScene]:
    rules, rng = Rules.of(mode, {}), Random(f"cards {mode}")
    for seats, _ in product({rules.seats[0], rules.seats[-1]}, range(deals)):
        turns = [deal_from(Match.begin(rules, seats), rng.randbytes(32))]
        while not turns[-1].result:
            turns.append(play_out(turns[-1], lambda view: choose(view, Level.EASY))[0])
        for deal in (turns[0], turns[len(turns) // 2], turns[-2]):
            seat = Seat(table_at(deal), deal.draft.seat, settings=Settings(large_cards=large))
            scene = seat.screen.scenes[0]
            yield scene
            for held in (dealt(14), dealt(MOST_CARDS)):
                groups = (held[:3], held[3:6], held[6:9], held[9:12])
                yield replace(scene, hand=HandScene(scene.hand.look, groups, held[12:]))


def count_of(hand: HandScene) -> int:
    return len(hand.tray) + sum(map(len, hand.groups)) + len(hand.loose)


def narrowest(scene: PanelScene) -> int:
    """The least that shows of any card in the hand, in the picture's pixels."""
    mine = cards_seen(scene)[-count_of(scene.hand) :]
    steps = (after.x - card.x for card, after in pairwise(mine) if after.x > card.x)
    return min(*steps, *(card.size.width for card in mine), WIDTH)


def main(deals: int) -> bool:
    print(f"{'Game':10}{'Cards':7}{'Panels':>7}{'Narrowest':>11}{'Tallest picture':>17}")
    met = True
    for mode, large in product(Mode, LEAST):
        found = [s for s in scenes(mode, large, deals) if count_of(s.hand) <= MOST_CARDS]
        least = min(map(narrowest, found)) * PHONE / WIDTH
        tallest = max(draw(s).height for s in found if count_of(s.hand) <= 14) * PHONE / WIDTH
        print(
            f"{mode:10}{'large' if large else 'usual':7}{len(found):7}{least:11.0f}{tallest:17.0f}"
        )
        met &= least >= LEAST[large]
    print("The tallest picture is among those with up to 14 cards.")
    print(f"Target: {LEAST[False]} pixels, {LEAST[True]} if large:", "met" if met else "MISSED")
    return met


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if len(sys.argv) > 1 else 1) else 1)
