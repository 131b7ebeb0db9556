"""Each kind of button that the first release put on a panel still does what it did."""

import pytest

from cogs.tables.panel.state import Page
from tests.cogs.tables.panel.seat import seat_at
from tests.cogs.tables.panel.test_moves import GIN

ROMME = {"table": ["4S * 6S"], "opened": [1]}


def click(seat, *ids):
    """Each id is as it was posted, with `@` for the stamp of the moment and `|` before a value."""
    for each in ids:
        each, _, value = each.replace("@", ".".join(map(str, seat.seen.stamp))).partition("|")
        seat.click(f"r1:{seat.table.id:x}:{each}", [value] if value else None)
    return "; ".join(move.text for move in seat.table.unsaved)


MELD = "card::+7D0", "card::+8D0", "card::+*0", "meld:@:"


@pytest.mark.parametrize(
    ("ids", "moves"),
    [
        (("card::+KC0", "discard:1.0:KC"), "discard KC"),
        (("card::+7S0", "lay_off:@:", "play:@:undo"), "layoff 7S 1; undo"),
        (("card::+5S0", "swap:@:"), "swap 5S 1"),
        (("cards::#0|7S0", "lay_off:@:"), "layoff 7S 1"),
        ((*MELD, "reread:@:|0 meld * 7D 8D"), "meld 7D 8D *; undo; meld * 7D 8D"),
        # These named no move, so with nothing selected they play none.
        (("meld:@:", "lay_off:@:", "swap:@:", "discard:@:"), ""),
    ],
)
def test_an_old_button_makes_the_same_move(ids, moves):
    assert click(seat_at("7D 8D * 7S 5S KC 2H", **ROMME), *ids) == moves


def test_the_old_knock_throws_the_best_card():
    assert click(seat_at(*GIN, mode="gin", stock="JC 8C 9D 4D"), "knock:@:") == "knock JC"


@pytest.mark.parametrize("page", ["hand", "more", "place", "pile", "scores", "rules"])
def test_an_old_page_still_opens(page):
    seat = seat_at("7D KC", **ROMME)
    click(seat, f"page::{page}")
    assert (seat.refusal, seat.state.page, bool(seat.panel.text)) == (None, Page(page), True)
