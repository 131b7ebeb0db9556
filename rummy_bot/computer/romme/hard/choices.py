"""The few plays that Hard weighs against each other, from holding everything to laying it all."""

from collections.abc import Iterator

from rummy_bot.computer.packing import Packing
from rummy_bot.computer.romme.normal import FEW_CARDS, first_play, points
from rummy_bot.computer.romme.plays import Play, options, realise
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.turn import Turn

_TRIES = 3  # Each kind of play gets this many tries, because the engine may refuse one.


def plays(turn: Turn) -> list[Play]:
    """The plays to compare. If one goes out, only that is returned. The list is empty if the turn
    can't be completed."""
    ways = sorted(
        options(turn),
        key=lambda way: (way.left.naturals, points(way.left, turn.rules)),
    )
    finishing = [way for way in ways if way.left.naturals <= 1]
    if finishing and (play := first_play(turn, finishing)) and play.goes_out:
        return [play]
    tried: dict[int, Play | None] = {}
    for kind in _kinds_of_play(ways):
        for way in kind[:_TRIES]:
            if id(way) not in tried:
                tried[id(way)] = realise(turn, way)
            if tried[id(way)]:
                break
    found = [play for play in tried.values() if play]
    if found and JOKER in found[0].after.hand and found[0].after.opened:
        found += filter(None, [first_play(turn, ways, keep_jokers=False)])
    if not found:
        found += filter(None, [first_play(turn, ways)])
    return list({play.after.hand: play for play in found}.values())


def _kinds_of_play(ways: list[Packing]) -> Iterator[list[Packing]]:
    """For each kind of play, give its packings in the order to try them. `ways` must begin with
    those that lay the most."""
    yield ways
    yield ways[1:]
    most = max((way.left.jokers for way in ways), default=0)
    for kept in {most, most - 1}:
        yield [way for way in ways if way.left.jokers == kept]
    # Layoffs give the others less to build on than new melds do.
    yield [way for way in ways if all(piece.onto is not None for piece in way.pieces)]
    # Keeping more than a few cards avoids alarming the others into laying theirs.
    yield [way for way in ways if way.left.size - 1 > FEW_CARDS]
    sparing = sorted(ways, key=lambda way: -way.left.size - 2 * way.left.jokers)
    yield sparing
    yield [way for way in sparing if way.value]
