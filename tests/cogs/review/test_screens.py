from dataclasses import replace
from types import SimpleNamespace

import pytest

from cogs.review.screens import page
from renderers.scenes import Look
from rummy_bot.engine.notation import read_move
from rummy_bot.locales import words_in
from rummy_bot.review.coaching.reasons import Reason, ReasonKind
from rummy_bot.review.mistakes import Mistake
from rummy_bot.tables.player.table_view import Seat
from tests.positions import at, play

TABLE = SimpleNamespace(id=1, seats=(Seat("Ann", held=True), Seat(None)))
ROBBER = at("7S 7C 2D", "KS", mode="robber", table=["4H 5H 6H 7H"], opened=[1])


def text(deal, played, times=1):
    moves = tuple(map(read_move, played.split(";")))
    first = Mistake(0, 1, moves, moves, 20, True, Reason(ReasonKind.GOES_OUT))
    mistakes = [(replace(first, turn=n + 1), deal.view(0)) for n in range(times)]
    shown = page(words_in("en"), Look(), TABLE, 1, range(1, 2), mistakes, 0)
    said = "\n".join(part.get("content", "") for part in shown.parts)
    return said.replace("\ufe0e", "")


@pytest.mark.parametrize(
    ("deal", "played", "said"),
    [
        (ROBBER, "draw; done", "draw"),
        (play(ROBBER, "draw"), "draw; table 4H 5H 6H 7H; done", "end the turn"),
        (
            ROBBER,
            "table 4H 5H 6H / 7S 7H 7C; done",
            "play 7♠ 7♣, regrouping the table into 4♥ 5♥ 6♥ · 7♠ 7♥ 7♣, end the turn",
        ),
        (
            at("KS KH 3D", "3S", mode="rum500", pile="4S KD"),
            "take 2; meld KS KH KD; discard 4S",
            "take 2 cards, down to K♦, meld K♠ K♥ K♦, discard 4♠",
        ),
    ],
)
def test_moves_are_told_from_the_pictured_point_on(deal, played, said):
    assert f"**You:** {said}\n" in text(deal, played)


def test_a_chance_missed_twice_says_that_its_costs_do_not_add_up():
    assert "your turn 2, so these costs don't add up" in text(ROBBER, "draw", times=2)
    assert "add up" not in text(ROBBER, "draw")
