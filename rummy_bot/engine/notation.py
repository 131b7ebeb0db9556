"""Cards and moves as text: written one way, read the way people type them."""

import re
import unicodedata
from collections.abc import Iterable

from rummy_bot.engine.cards import DECK, JOKER, RANKS, SUIT_SIGNS, SUITS, Card, Cards
from rummy_bot.engine.moves import (
    BigGin,
    Claim,
    Discard,
    Done,
    Draw,
    Knock,
    Lay,
    LayOff,
    Move,
    Pass,
    Regroup,
    Swap,
    Take,
    Undo,
)
from rummy_bot.engine.refusal import Malformed, RuleCode

_BARE: dict[str, Move] = {
    "draw": Draw(),
    "take": Take(),
    "pass": Pass(),
    "biggin": BigGin(),
    "done": Done(),
    "undo": Undo(),
}
_WORD_OF = {move: word for word, move in _BARE.items()}
EXAMPLES = {
    **{word: word for word in _BARE},
    "meld": "meld 5D 6D 7D",
    "layoff": "layoff 9H 2",
    "swap": "swap 5S 1",
    "discard": "discard KD",
    "knock": "knock KD",
    "claim": "claim 3",
    "table": "table 6D 7D 8D / 8D 9D TD",
}
_LONGEST_QUOTE = 30
# Phones add variation selectors to suit signs, and editors leave zero-width marks.
_INVISIBLE = dict.fromkeys((0xFE0E, 0xFE0F, 0x200B, 0x200E, 0x200F, 0xFEFF))


def _spellings() -> dict[str, Card]:
    spelt = dict.fromkeys(("*", "joker", "★", "🃏"), JOKER)
    for card in DECK:
        letter = RANKS[card.rank - 1].lower()
        # B and D are the jack and queen of the German cards.
        ranks = {"t": ("t", "10"), "j": ("j", "b"), "q": ("q", "d")}.get(letter, (letter,))
        signs = (SUIT_SIGNS[card.suit], "♤♡♢♧"[card.suit], "♠❤♦♣"[card.suit])
        for rank in ranks:
            spelt[rank + SUITS[card.suit].lower()] = card
            for sign in signs:
                spelt[rank + sign] = spelt[sign + rank] = card
    return spelt


_SPELLINGS = _spellings()


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    return re.findall(r"/|[^\s,/]+", plain)


def _card(word: str) -> Card:
    if word.lower() not in _SPELLINGS:
        raise Malformed(RuleCode.UNKNOWN_CARD, text=word[:_LONGEST_QUOTE])
    return _SPELLINGS[word.lower()]


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 6


def read_cards(text: str) -> Cards:
    return tuple(map(_card, _words(text)))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(repr, cards))


def read_move(text: str) -> Move:
    first, *rest = _words(text) or [""]
    verb = first.lower()
    if verb not in EXAMPLES:
        raise Malformed(RuleCode.UNKNOWN_MOVE, text=first[:_LONGEST_QUOTE])
    match verb, rest:
        case _, [] if verb in _BARE:
            return _BARE[verb]
        case "take", [count] if _is_number(count) and int(count):
            return Take(int(count))
        case "meld", [_, *_]:
            return Lay(tuple(map(_card, rest)))
        case "layoff", [card, meld, *end] if _is_number(meld) and _is_end(end):
            return LayOff(_card(card), int(meld) - 1, low=bool(end))
        case "swap", [card, meld] if _is_number(meld):
            return Swap(_card(card), int(meld) - 1)
        case "discard", [card]:
            return Discard(_card(card))
        case "knock", [card]:
            return Knock(_card(card))
        case "claim", [seat] if _is_number(seat):
            return Claim(int(seat) - 1)
        case "table", [_, *_]:
            return Regroup(tuple(map(read_cards, " ".join(rest).split("/"))))
    raise Malformed(RuleCode.MALFORMED_MOVE, example=EXAMPLES[verb])


def _is_end(words: list[str]) -> bool:
    return [word.lower() for word in words] in ([], ["low"])


def write_move(move: Move) -> str:
    match move:
        case Take(count) if count != 1:
            return f"take {count}"
        case Lay(cards):
            return f"meld {write_cards(cards)}"
        case LayOff(card, meld, low):
            return f"layoff {card!r} {meld + 1}" + (" low" if low else "")
        case Swap(card, meld):
            return f"swap {card!r} {meld + 1}"
        case Regroup(melds):
            return "table " + " / ".join(map(write_cards, melds))
        case Discard(card):
            return f"discard {card!r}"
        case Knock(card):
            return f"knock {card!r}"
        case Claim(seat):
            return f"claim {seat + 1}"
    return _WORD_OF[move]
