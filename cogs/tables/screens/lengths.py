"""How a match's length is named, and how long it is said to take."""

import re
from collections.abc import Callable

from cogs.framework.components import Part, menu, option
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import LANGUAGES, Words, words_in
from rummy_bot.tables.changes.lengths import (
    ROUND,
    TARGET,
    length_of,
    lengths_of,
    minutes,
    with_length,
)

LENGTH = "length"


def duration(words: Words, whole: int) -> str:
    """These minutes, rounded as a person would say them."""
    if whole >= 100:
        return words("duration-hours", hours=round(whole / 60))
    return words("duration-minutes", minutes=whole if whole < 20 else 5 * round(whole / 5))


def about(words: Words, rules: Rules, seats: int, computers: int = 0) -> str:
    return words("duration-about", time=duration(words, minutes(rules, seats, computers)))


def name(words: Words, rules: Rules) -> str:
    length = length_of(rules)
    if length == ROUND:
        return words("length-round")
    if hands := Match.begin(rules, rules.seats[0]).hands_left:
        return words("length-hands", hands=hands)
    return words("length-target", target=rules.target)


def options(words: Words, rules: Rules, describe: Callable[[Rules], str]) -> list[Part]:
    offered = {each: with_length(rules, each) for each in lengths_of(rules)}
    chosen = length_of(rules)
    return [
        option(name(words, r), each, each == chosen, describe(r)) for each, r in offered.items()
    ]


def length_menu(words: Words, rules: Rules, custom_id: str, seats: int) -> Part | None:
    return menu(custom_id, options(words, rules, lambda each: about(words, each, seats)))


def read(typed: str) -> str | None:
    """The length that someone typed or picked, in any language, for `with_length`."""
    text = " ".join(typed.casefold().partition("·")[0].split())
    number = re.match(r"0*([1-9][0-9]?) ?(\D*)$", text)
    target = "to" + re.sub(r"\D", "", text)
    if (text := re.sub(r"\d[\d.,]*", "0", text)) == "to0":
        return target
    for words in map(words_in, LANGUAGES):
        units = (words("length-hands", hands=n).split()[-1].casefold() for n in (1, 2))
        if number and number[2] in ("", *units):
            return number[1]
        for length in (ROUND, TARGET):
            names = (
                words(f"length-{length}", target=0),
                *words(f"length-{length}-typed").split(", "),
            )
            if text in (length, *map(str.casefold, names)):
                return target if "0" in text else length
    return None
