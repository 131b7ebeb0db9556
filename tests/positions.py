"""Positions written as text. As in a record, the arguments count seats from 1."""

import json
from dataclasses import fields

import pytest

from rummy_bot.engine.notation import read_cards, read_move, write_cards
from rummy_bot.engine.records import first_deal, read_record
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Rules

_HOUSE_RULES = {field.name for field in fields(Rules)}
_MATCH_KEYS = ("totals", "hands_won")


def record_text(mode="romme", **keys):
    """A record of one deal. House rules may be given as keys of their own."""
    rules = keys.pop("rules", {}) | {k: keys.pop(k) for k in list(keys) if k in _HOUSE_RULES}
    match = {"mode": mode, "rules": rules} | {k: keys.pop(k) for k in _MATCH_KEYS if k in keys}
    return "\n".join([*_pairs(match), "[[deal]]", *_pairs(keys), ""])


def _pairs(table):
    for key, value in table.items():
        if isinstance(value, dict):
            yield f"{key} = {{ {', '.join(_pairs(value))} }}"
        else:
            yield f"{key} = {json.dumps(value, ensure_ascii=False)}"


def at(*hands, stock="5C 6C 2D", **keys):
    """The deal at a position: `at("7H 4S", "3S 9H", table=["4H 5H 6H"], opening=30)`."""
    return first_deal(read_record(record_text(hands=hands, stock=stock, **keys)))


def play(deal, moves):
    """The deal after moves such as "draw; discard 5C"."""
    for move in filter(str.strip, moves.split(";")):
        deal = deal.play(read_move(move))
    return deal


def refused(deal, moves):
    """The code with which the last move is refused. The earlier ones must be legal."""
    earlier, _, last = moves.rpartition(";")
    deal = play(deal, earlier)
    with pytest.raises(Refusal) as caught:
        play(deal, last)
    return caught.value.code


def code_of(function, *arguments):
    """The code with which this call is refused."""
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    return caught.value.code


def hand(text):
    return tuple(sorted(read_cards(text)))


def table_of(deal):
    """The melds as text, with the draft of the seat to move."""
    return [write_cards(meld.cards) for meld in deal.view(deal.seat_to_move).table]


def points_of(deal):
    return deal.result.score.points
