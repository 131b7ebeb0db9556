"""The tallest results: six long names with full hands, after a hand and at the end of a match."""

from dataclasses import replace

from cogs.tables.screens.summary import summary
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.page_limits import Page
from tests.cogs.tables.panel.seat import table_at
from tests.positions import at, play

_HELD = [
    " ".join(f"{rank}{suit}" for rank in "A23456789TJQK") for suit in ("S", "S", "D", "D", "C")
]


def pages(words):
    for name, length in (("result", "target"), ("result of a match", "hand")):
        deal = at("5H 6H 7H", *_HELD, stock="9H 2H 3H", pile="KH", opened=[1], length=length)
        table = table_at(play(deal, "draw; meld 5H 6H 7H; discard 9H"))
        players = tuple(replace(player, moved_in=1) for player in table.players)
        status = Status.FINISHED if table.match.winners else Status.PLAYING
        seen = table_view(replace(table, players=players, status=status))
        yield Page(name, summary(words, seen, seen.ended))
