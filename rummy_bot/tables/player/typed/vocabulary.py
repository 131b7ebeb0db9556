"""The words of a typed move, and splitting a text into them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from rummy_bot.engine.cards import RANKS, SUIT_SIGNS, SUITS


class Verb(StrEnum):
    """Each value is the move's word in the records' notation, if it has one."""

    DRAW = auto()
    TAKE = auto()
    PASS = auto()
    CLAIM = auto()
    MELD = auto()
    LAY_OFF = "layoff"
    SWAP = auto()
    REGROUP = "table"
    DISCARD = auto()
    KNOCK = auto()
    BIG_GIN = "biggin"
    DONE = auto()
    UNDO = auto()
    PLAY = auto()  # whichever move these cards can make


class Tool(StrEnum):
    """These work the panel and play nothing."""

    SORT = auto()
    SUGGEST = auto()
    CLEAR = auto()


class Link(Enum):
    JOKER = auto()
    ACE_OF_SPADES = auto()  # "as" is also a word, and words aren't split into letters
    AS = auto()  # a joker as some card
    TO = auto()  # five to seven
    ON = auto()  # a meld
    LOW = auto()
    HIGH = auto()
    STOCK = auto()
    PILE = auto()
    CARDS = auto()  # two cards
    SLASH = auto()
    FILLER = auto()


@dataclass(frozen=True, slots=True)
class Rank:
    number: int


@dataclass(frozen=True, slots=True)
class Suit:
    number: int


Meaning = Verb | Tool | Link | Rank | Suit


@dataclass(frozen=True, slots=True)
class Word:
    """`d` is a Dame or diamonds, so a word keeps all its meanings until the grammar chooses."""

    typed: str  # with whatever else stood between the same spaces, for a refusal to quote
    meanings: frozenset[Meaning] = frozenset()
    number: int | None = None

    @property
    def is_known(self) -> bool:
        return bool(self.meanings) or self.number is not None

    @property
    def is_filler(self) -> bool:
        """Whether it can mean nothing else. A dash can, as it may also make a range."""
        return self.meanings - {Link.CARDS} == {Link.FILLER}

    @property
    def actions(self) -> list[Verb | Tool]:
        return sorted(each for each in self.meanings if isinstance(each, Verb | Tool))

    @property
    def rank(self) -> int | None:
        return next((each.number for each in self.meanings if isinstance(each, Rank)), None)

    @property
    def suit(self) -> int | None:
        return next((each.number for each in self.meanings if isinstance(each, Suit)), None)


def is_empty(words: Iterable[Word]) -> bool:
    return all(Link.FILLER in word.meanings for word in words)


_SIGNS: list[tuple[str, Meaning]] = [
    *((verb.value, verb) for verb in (*Verb, *Tool)),
    *((letter, Rank(number)) for number, letter in enumerate(RANKS, 1) if letter.isalpha()),
    *((str(number), Rank(number)) for number in range(2, 11)),
    *(
        (sign, Suit(number))
        for signs in (SUITS, SUIT_SIGNS, "♤♡♢♧", "♠❤♦♣")
        for number, sign in enumerate(signs)
    ),
    *((sign, Link.JOKER) for sign in "*★⭐🃏"),
    *((sign, meaning) for sign in "-–—" for meaning in (Link.TO, Link.FILLER)),
    *((sign, Link.FILLER) for sign in ",.:!+&#✓)'\"`„“”‘’"),
    *((sign, Link.TO) for sign in ("..", "...")),
    ("as", Link.ACE_OF_SPADES),
    ("(", Link.AS),
    ("(", Link.FILLER),
    ("/", Link.SLASH),
    ("|", Link.SLASH),
]
_LONGEST_NUMBER = 6


def folded(text: str) -> str:
    """Without case, accents and invisible marks, so that König, koenig and konig are one word."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return re.sub(r"([aou])e", r"\1", bare)


class Vocabulary:
    """The signs that every language shares, and these phrases."""

    def __init__(self, phrases: Iterable[tuple[str, Meaning]]) -> None:
        self._meanings: dict[str, set[Meaning]] = {}
        patterns: dict[str, int] = {}
        for phrase, meaning in (*_SIGNS, *phrases):
            parts = folded(phrase).split()
            self._meanings.setdefault("".join(parts), set()).add(meaning)
            pattern = r"[\s-]*".join(map(re.escape, parts))
            # "on meld" must leave "on melds" alone.
            patterns[pattern + (r"(?![a-z])" if parts[1:] else "")] = len("".join(parts))
        # The longest first, so that a word is never read as the letters of cards.
        longest_first = sorted(patterns, key=lambda each: -patterns[each])
        self._pattern = re.compile("|".join((r"[0-9]+", *longest_first, r"\S")))

    def words(self, text: str) -> list[Word]:
        chunks = text.split()
        plain = " ".join("".join(folded(chunk).split()) for chunk in chunks)
        return [
            self._word(piece, chunks[plain.count(" ", 0, found.start())])
            for found in self._pattern.finditer(plain)
            for piece in _pieces(found[0])
        ]

    def verbs_from(self, beginning: str) -> set[Verb]:
        begun = "".join(folded(beginning).split())
        return {
            meaning
            for phrase, meanings in self._meanings.items()
            for meaning in meanings
            if phrase.startswith(begun) and isinstance(meaning, Verb)
        }

    def _word(self, piece: str, typed: str) -> Word:
        key = piece if piece in self._meanings else re.sub(r"[\s-]", "", piece)
        meanings = self._meanings.get(key, set())
        is_number = piece.isascii() and piece.isdigit() and len(piece) <= _LONGEST_NUMBER
        return Word(typed, frozenset(meanings), int(piece) if is_number else None)


def _pieces(found: str) -> list[str]:
    """In `567h` the digits are three ranks. Two digits stay a number, which may be a meld's."""
    ranks = re.findall(r"10|[2-9]", found)
    return ranks if len(found) > 2 and "".join(ranks) == found else [found]
