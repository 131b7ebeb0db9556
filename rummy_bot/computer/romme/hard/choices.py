"""The few plays that Hard weighs against each other, from holding everything to laying it all."""

from collections.abc import Iterator

from rummy_bot.computer.packing import Packing
from rummy_bot.computer.romme.normal import FEW_CARDS, first_play, points
from rummy_bot.computer.romme.plays import Play, options, realise
from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.turn import Turn

_TRIES = 3  # for each kind of play, since the engine may refuse one


def plays(turn: Turn) -> list[Play]:
    """Only the one if it goes out, and none if the draft can't be completed."""
    ways = sorted(
        options(turn),
        key=lambda way: (way.left.size - way.left.jokers, points(way.left, turn.rules)),
    )
    finishing = [way for way in ways if way.left.size - way.left.jokers <= 1]
    if finishing and (play := first_play(turn, finishing)) and play.goes_out:
        return [play]
    tried: dict[int, Play | None] = {}
    for kind in _kinds(ways):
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


def _kinds(ways: list[Packing]) -> Iterator[list[Packing]]:
    """Lists of packings, each in the order to try them. `ways` has those that lay most first."""
    yield ways
    yield ways[1:]
    most = max((way.left.jokers for way in ways), default=0)
    for kept in {most, most - 1}:
        yield [way for way in ways if way.left.jokers == kept]
    # Layoffs give the others less to build on than new melds do.
    yield [way for way in ways if all(piece.onto is not None for piece in way.pieces)]
    # A player who is down to a few cards makes the others lay theirs.
    yield [way for way in ways if way.left.size - 1 > FEW_CARDS]
    sparing = sorted(ways, key=lambda way: -way.left.size - 2 * way.left.jokers)
    yield sparing
    yield [way for way in sparing if way.value]
