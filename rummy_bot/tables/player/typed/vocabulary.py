"""The words of a typed move, and splitting a text into them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from rummy_bot.engine.cards import ACE, KING, RANKS, SUIT_SIGNS, SUITS
from rummy_bot.model.profiles import Sort


class Verb(StrEnum):
    """The verbs of typed moves.

    Each value is the move's word in the records' notation, if it has one.
    """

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
    GIN = auto()
    BIG_GIN = "biggin"
    DONE = auto()
    UNDO = auto()
    PLAY = auto()  # "Lay" or "put" leaves it to the cards which move is meant.


class Tool(StrEnum):
    """The words that operate the panel and play no move."""

    SORT = auto()
    SUGGEST = auto()
    CLEAR = auto()


class Link(Enum):
    """The words that are neither verbs, ranks nor suits. The comments give examples."""

    JOKER = auto()
    ACE_OF_SPADES = auto()  # "as"
    PLURAL = auto()  # "kings"
    AS = auto()  # "joker as the 7♠"
    TO = auto()  # "five to seven"
    ON = auto()  # "on meld 2"
    FROM = auto()  # "from the pile"
    LOW = auto()
    HIGH = auto()
    STOCK = auto()
    PILE = auto()
    CARDS = auto()  # "two cards"
    ARTICLE = auto()  # "the 9"
    SLASH = auto()
    FILLER = auto()


SMALL_WORDS = frozenset({Link.FILLER, Link.FROM, Link.CARDS, Link.ARTICLE})
"""These may stand anywhere, and are passed over unless the grammar asks for them."""


@dataclass(frozen=True, slots=True)
class Rank:
    number: int


@dataclass(frozen=True, slots=True)
class Suit:
    number: int


Meaning = Verb | Tool | Sort | Link | Rank | Suit
Phrases = Iterable[tuple[str, Meaning]]


@dataclass(frozen=True, slots=True)
class Word:
    """One typed word.

    `d` is a Dame or diamonds, so a word keeps all its meanings until the grammar chooses.
    """

    typed: str  # This is all that stood between the same spaces, for a refusal to quote.
    text: str
    links: frozenset[Link] = frozenset()
    actions: tuple[Verb | Tool, ...] = ()
    rank: int | None = None
    suit: int | None = None
    order: Sort | None = None
    number: int | None = None

    @property
    def is_known(self) -> bool:
        return bool(self.links) or self._has_content

    @property
    def is_small(self) -> bool:
        """Whether it can only be a small word. A dash isn't, as it may also make a range."""
        return bool(self.links) and self.links <= SMALL_WORDS and not self._has_content

    @property
    def may_be_small(self) -> bool:
        return not self.links.isdisjoint(SMALL_WORDS) and self.rank is None

    @property
    def _has_content(self) -> bool:
        return any((self.actions, self.rank, self.order)) or {self.suit, self.number} != {None}


def is_empty(words: Iterable[Word]) -> bool:
    return all(word.may_be_small for word in words)


def mentions(words: Iterable[Word], link: Link) -> bool:
    return any(link in word.links for word in words)


_NOTATION: list[tuple[str, Meaning]] = [(verb.value, verb) for verb in (*Verb, *Tool)]
_SIGNS: list[tuple[str, Meaning]] = [
    *((letter, Rank(number)) for number, letter in enumerate(RANKS, 1) if letter.isalpha()),
    *((str(number), Rank(number)) for number in range(2, 11)),
    *(
        (sign, Suit(number))
        for signs in (SUITS, SUIT_SIGNS, "♤♡♢♧", "♠❤♦♣")
        for number, sign in enumerate(signs)
    ),
    *((sign, Link.JOKER) for sign in "*★⭐🃏"),
    *((sign, link) for sign in "-–—" for link in (Link.TO, Link.FILLER)),
    *((sign, Link.FILLER) for sign in ",.:!+&#✓)'\"`„“”‘"),
    *((sign, Link.TO) for sign in ("..", "...")),
    ("as", Link.ACE_OF_SPADES),
    ("(", Link.AS),
    ("(", Link.FILLER),
    ("/", Link.SLASH),
    ("|", Link.SLASH),
]
_LONGEST_NUMBER = 6


def folded(text: str) -> str:
    """Drop case, accents and invisible marks, so that König, koenig and konig are one word."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    bare = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return re.sub(r"([aou])e", r"\1", bare)


class Vocabulary:
    """One language's words. The other languages only help with a text that it can't read."""

    def __init__(self, own: Phrases, foreign: Phrases = ()) -> None:
        own = list(own)
        self._own = _Dictionary(_SIGNS, own)
        self._mixed = _Dictionary(foreign, _NOTATION, _SIGNS, own)

    def words(self, text: str) -> list[Word]:
        words = self._own.words(text)
        if not all(word.is_known for word in words):
            words = self._mixed.words(text)
        return [_in_context(words, place) for place in range(len(words))]

    def verbs_from(self, beginning: str) -> set[Verb]:
        return self._own.verbs_from(beginning) or self._mixed.verbs_from(beginning)


class _Dictionary:
    """Maps phrases to meanings, in layers.

    Where two give one phrase a different suit, rank or verb, the later layer wins.
    """

    def __init__(self, *layers: Phrases) -> None:
        self._words: dict[str, Word] = {}
        spellings: set[str] = set()
        for layer in layers:
            meanings: dict[str, list[Meaning]] = {}
            for phrase, meaning in layer:
                spellings.add(spelling := " ".join(folded(phrase).split()))
                meanings.setdefault(spelling.replace(" ", ""), []).append(meaning)
            for text, each in meanings.items():
                self._words[text] = _defined(self._words.get(text, Word("", text)), each)
        # The longest are tried first, so that a word is never read as the letters of cards.
        longest_first = sorted(filter(None, spellings), key=lambda each: (-len(each), each))
        self._pattern = re.compile("|".join((r"[0-9]+", *map(self._regex, longest_first), r"\S")))

    def _regex(self, spelling: str) -> str:
        regex = r"[\s-]*".join(map(re.escape, spelling.split()))
        if spelling[0].isalpha() and self._words[spelling.replace(" ", "")].is_small:
            # A small word must stand alone, or "it" would be "I" and a ten.
            return rf"(?<![a-z]){regex}(?![a-z])"
        # The phrase "on meld" must not match the beginning of "on melds".
        return regex + (r"(?![a-z])" if " " in spelling else "")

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
        words = (word for text, word in self._words.items() if text.startswith(begun))
        return {action for word in words for action in word.actions if isinstance(action, Verb)}

    def _word(self, piece: str, typed: str) -> Word:
        text = piece if piece in self._words else re.sub(r"[\s-]", "", piece)
        is_number = piece.isascii() and piece.isdigit() and len(piece) <= _LONGEST_NUMBER
        word = self._words.get(text) or Word(typed, text)
        return replace(word, typed=typed, number=int(piece) if is_number else None)


def _defined(word: Word, meanings: Sequence[Meaning]) -> Word:
    if actions := {each for each in meanings if isinstance(each, Verb | Tool)}:
        word = replace(word, actions=tuple(sorted(actions)))
    for meaning in meanings:
        match meaning:
            case Link():
                word = replace(word, links=word.links | {meaning})
            case Rank(number):
                word = replace(word, rank=number)
            case Suit(number):
                word = replace(word, suit=number)
            case Sort():
                word = replace(word, order=meaning)
    return word


def _pieces(found: str) -> list[str]:
    """Split a word into its parts.

    In `567h` the digits are three ranks, but two digits stay a number, which may be a meld's.
    """
    ranks = re.findall(r"10|[2-9]", found)
    return ranks if len(found) > 2 and "".join(ranks) == found else [found]


def _in_context(words: Sequence[Word], place: int) -> Word:
    """The word without a meaning that its neighbours rule out."""
    word, before = words[place], words[place - 1] if place else None
    if word.rank is None:
        return word
    if before and before.rank and word.suit is not None:
        # The `d` of `7d` is diamonds, and no Dame.
        is_card = folded(word.typed).strip(",.") == before.text + word.text
        return replace(word, rank=None) if is_card else word
    if Link.ARTICLE in word.links:
        if folded(word.typed) == word.text and _is_article(before, words[place + 1 :]):
            return replace(word, rank=None)
        return replace(word, links=word.links - SMALL_WORDS)
    return word


def _is_article(before: Word | None, after: Sequence[Word]) -> bool:
    """Whether "a" is the article, as in "a two of hearts", and not the ace of "a 2 3 hearts"."""
    neighbours = (KING, ACE, 2)
    if not after or (before and before.rank in neighbours and Link.PLURAL not in before.links):
        return False
    following = after[0]
    if following.rank is None:
        is_suit_name = following.suit is not None and len(following.text) > 1
        return is_suit_name or Link.JOKER in following.links
    if following.rank not in neighbours:
        return True
    third = next((word for word in after[1:] if not word.is_small), None)
    if following.rank == ACE or third is None:
        return following.rank != ACE
    goes_on = third.rank is not None or not third.links.isdisjoint({Link.TO, Link.JOKER})
    return not goes_on or Link.ARTICLE in third.links
