"""Records: a match, or a position, with its moves, as the TOML of docs/records.md."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rummy_bot.engine.cards import JOKER, Card, Cards
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from, position
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import Meld, Melds, cards_in, read_meld
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.quoting import quoted, suggestion
from rummy_bot.engine.record_fields import BadRecord as BadRecord
from rummy_bot.engine.record_fields import Fields, read_fields
from rummy_bot.engine.refusal import Malformed, Refusal
from rummy_bot.engine.rules import REVISION, BadRule, Mode, Rules, game_of
from rummy_bot.engine.shuffle import SEED_BYTES, seed_hash

FORMAT = 1

_MATCH_KEYS = ("format", "mode", "seats", "rules", "totals", "hands_won", "decided_between", "deal")
_PLACES = ("hands", "stock", "pile", "table")
_KEYS_OF_MODES = tuple(key for mode in Mode for key in game_of(mode).position_keys)
_POSITION_KEYS = (*_PLACES, "opened", "turn", "reshuffled", "first_turn", *_KEYS_OF_MODES)
_DEAL_KEYS = ("revision", "dealer", "seed", "hash", "moves", "scores", *_POSITION_KEYS)


@dataclass(frozen=True)
class Position:
    """The arguments of `dealing.position` that a record gives."""

    hands: tuple[Cards, ...]
    stock: Cards
    pile: Cards
    table: Melds
    opened: frozenset[int]
    turn: int
    reshuffled: bool
    first_turn: bool
    upcard: Card | None
    laid: tuple[int, ...]
    bought: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RecordedDeal:
    revision: int
    dealer: int | None  # If it is None, the match says whose deal it is.
    seed: bytes
    position: Position | None  # If it is None, the cards are dealt from the seed.
    moves: tuple[str, ...]
    scores: tuple[int, ...] | None

    def begin(self, match: Match) -> Deal:
        match = replace(
            match,
            rules=replace(match.rules, revision=self.revision),
            dealer=match.dealer if self.dealer is None else self.dealer,
        )
        if self.position is None:
            return deal_from(match, self.seed)
        return position(match, seed=self.seed, **vars(self.position))


@dataclass(frozen=True, slots=True)
class Record:
    match: Match  # This is the match before the first deal.
    deals: tuple[RecordedDeal, ...]
    # If given, the match ends with the last deal, and only these seats can win it.
    decided_between: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class EndedDeal:
    """What an export needs of a deal."""

    revision: int
    dealer: int
    seed: bytes
    moves: tuple[str, ...]
    scores: tuple[int, ...]


def first_deal(record: Record) -> Deal:
    """The record's first deal before any move."""
    if not record.deals:
        raise BadRecord("the record has no deal")
    return record.deals[0].begin(record.match)


def write_record(
    rules: Rules,
    seats: int,
    deals: Sequence[EndedDeal],
    decided_between: Sequence[int] | None = None,
) -> str:
    # JSON spells strings, numbers and booleans as TOML does.
    spelt = ", ".join(f"{name} = {json.dumps(value)}" for name, value in rules.spelt_out().items())
    lines = [
        f"format = {FORMAT}",
        f'mode = "{rules.mode}"',
        f"seats = {seats}",
        f"rules = {{ {spelt} }}",
    ]
    if decided_between is not None:
        lines.append(f"decided_between = {[seat + 1 for seat in decided_between]}")
    for deal in deals:
        lines += [
            "",
            "[[deal]]",
            f"revision = {deal.revision}",
            f"dealer = {deal.dealer + 1}",
            f'seed = "{deal.seed.hex()}"',
            f'hash = "{seed_hash(deal.seed)}"',
            "moves = [",
            *(f"  {json.dumps(move, ensure_ascii=False)}," for move in deal.moves),
            "]",
            f"scores = {list(deal.scores)}",
        ]
    return "\n".join(lines) + "\n"


def read_record(text: str) -> Record:
    """The record, or `BadRecord`. Its moves are not checked until it is replayed."""
    top = read_fields(text)
    # A newer version may have written keys that are unknown here, so versions are checked first.
    _version(top, "format", FORMAT)
    deals = [Fields(deal, f"deal {n}") for n, deal in enumerate(top.many("deal", dict), 1)]
    for deal in deals:
        _version(deal, "revision", REVISION)
    _check_keys(top, deals)
    rules = _rules(top)
    match = _match(top, rules, _seats(top, deals, rules))
    return Record(match, tuple(_deal(deal, match) for deal in deals), _decided_between(top, match))


def _decided_between(top: Fields, match: Match) -> tuple[int, ...] | None:
    key = "decided_between"
    seats = {_seat(top, key, number, match.seats) for number in top.many(key, int)}
    return tuple(sorted(seats)) if key in top else None


def _version(fields: Fields, key: str, newest: int) -> int:
    version = fields.one(key, int, newest)
    if version > newest:
        raise fields.fault(
            f"{key} {version} is newer than this rummy-bot, which knows {key} {newest}; upgrade it"
        )
    if version < 1:
        raise fields.fault(f"there is no {key} {version}")
    return version


def _check_keys(top: Fields, deals: list[Fields]) -> None:
    for key in _DEAL_KEYS:
        if key in top:
            raise top.fault(f"{key} belongs below a [[deal]] line")
    top.allow_only(_MATCH_KEYS)
    for deal in deals:
        for key in _MATCH_KEYS:
            if key in deal:
                raise deal.fault(f"{key} belongs above the first [[deal]] line")
        deal.allow_only(_DEAL_KEYS)


def _rules(top: Fields) -> Rules:
    mode, modes = top.one("mode", str), [mode.value for mode in Mode]
    if mode not in modes:
        raise top.fault(f"there is no mode {quoted(mode)}{suggestion(mode, modes)}")
    try:
        return Rules.of(Mode(mode), top.one("rules", dict, {}))
    except BadRule as error:
        raise top.fault(str(error)) from None


def _seats(top: Fields, deals: list[Fields], rules: Rules) -> int:
    with_hands = next((deal for deal in deals if "hands" in deal), None)
    if "seats" in top:
        seats, source = top.one("seats", int), "seats is"
    elif with_hands:
        seats, source = len(with_hands.many("hands", str)), "the number of hands is"
    elif not deals:
        raise top.fault("the record has no [[deal]]")
    elif len(rules.seats) == 1:
        return rules.seats[0]
    else:
        raise top.fault("the record must give seats, or hands in a deal")
    if seats not in rules.seats:
        least, most = rules.seats[0], rules.seats[-1]
        allowed = least if least == most else f"{least} to {most}"
        raise top.fault(f"{rules.mode} is for {allowed} seats, but {source} {seats}")
    return seats


def _match(top: Fields, rules: Rules, seats: int) -> Match:
    totals = _by_seat(top, "totals", seats, signed=rules.game.scores_melds) or (0,) * seats
    hands_won = _by_seat(top, "hands_won", seats) or (0,) * seats
    match = Match(rules, totals, hands_won, sum(hands_won), dealer=sum(hands_won) % seats)
    if match.target_reached:
        raise top.fault(f"totals have reached the target of {rules.target}: the match is over")
    if 0 < rules.most_hands <= match.hands_scored:
        raise top.fault(
            f"hands_won sums to {match.hands_scored}, and most_hands is {rules.most_hands}: "
            "the match is over"
        )
    if 0 < (whole := rules.game.hands_in_match) <= match.hands_scored:
        raise top.fault(
            f"hands_won sums to {match.hands_scored}, and {rules.mode} has {whole} hands: "
            "the match is over"
        )
    return match


def _by_seat(
    fields: Fields, key: str, seats: int, *, signed: bool = False
) -> tuple[int, ...] | None:
    if key not in fields:
        return None
    numbers = fields.many(key, int, signed=signed)
    if len(numbers) != seats:
        raise fields.fault(f"{key} needs a number for each of {seats} seats, not {len(numbers)}")
    return numbers


def _seat(fields: Fields, key: str, number: int, seats: int) -> int:
    if not 1 <= number <= seats:
        raise fields.fault(f"{key} names seat {number}, but the seats are 1 to {seats}")
    return number - 1


def _deal(deal: Fields, match: Match) -> RecordedDeal:
    is_position = any(key in deal for key in _POSITION_KEYS)
    if not is_position and "seed" not in deal:
        raise deal.fault("it needs either hands or a seed")
    given = _position(deal, match) if is_position else None
    seed = _hex(deal, "seed") if "seed" in deal else bytes(SEED_BYTES)
    if "hash" in deal and _hex(deal, "hash").hex() != seed_hash(seed):
        raise deal.fault(f"the hash doesn't match the seed, whose SHA-256 is {seed_hash(seed)}")
    dealer = None
    if "dealer" in deal:
        dealer = _seat(deal, "dealer", deal.one("dealer", int), match.seats)
    elif given and given.first_turn:
        dealer = given.turn if match.rules.dealer_starts else (given.turn - 1) % match.seats
    return RecordedDeal(
        revision=deal.one("revision", int, REVISION),
        dealer=dealer,
        seed=seed,
        position=given,
        moves=deal.many("moves", str),
        scores=_by_seat(deal, "scores", match.seats, signed=match.rules.game.scores_melds),
    )


def _hex(deal: Fields, key: str) -> bytes:
    digits = deal.one(key, str).strip()
    if not re.fullmatch("[0-9a-fA-F]{64}", digits):
        raise deal.fault(f"{key} must be 64 hex digits; found {quoted(digits)}")
    return bytes.fromhex(digits)


def _position(deal: Fields, match: Match) -> Position:
    rules, seats = match.rules, match.seats
    if "hands" not in deal:
        raise deal.fault("hands is missing")
    for key in _KEYS_OF_MODES:
        if key in deal and key not in rules.game.position_keys:
            raise deal.fault(f"{key} doesn't apply to {rules.mode}")
    given = Position(
        hands=tuple(_cards(deal, "hands", hand) for hand in deal.many("hands", str)),
        stock=_cards(deal, "stock", deal.one("stock", str)),
        pile=_cards(deal, "pile", deal.one("pile", str, "")),
        table=tuple(_meld(deal, meld, rules) for meld in deal.many("table", str)),
        opened=frozenset(_seat(deal, "opened", n, seats) for n in deal.many("opened", int)),
        turn=_seat(deal, "turn", deal.one("turn", int, 1), seats),
        reshuffled=deal.one("reshuffled", bool, False),
        first_turn=deal.one("first_turn", bool, False),
        upcard=_upcard(deal),
        laid=_by_seat(deal, "laid", seats) or (),
        bought=_by_seat(deal, "bought", seats) or (),
    )
    if (buys := max(given.bought, default=0)) > (most := rules.game.most_buys):
        raise deal.fault(f"bought can't be {buys}: a seat has at most {most} buys in a hand")
    _check_upcard(deal, given, rules)
    if len(given.hands) != seats:
        raise deal.fault(f"hands needs a hand for each of {seats} seats, not {len(given.hands)}")
    _check_copies(deal, (*given.hands, given.stock, given.pile, cards_in(given.table)), match.pack)
    if given.pile and not rules.has_pile:
        raise deal.fault(f"{rules.mode} has no pile")
    if fault := rules.game.position_fault(given.hands, given.table):
        raise deal.fault(fault)
    return given


def _upcard(deal: Fields) -> Card | None:
    if "upcard" not in deal:
        return None
    cards = _cards(deal, "upcard", text := deal.one("upcard", str))
    if len(cards) != 1 or JOKER in cards:
        raise deal.fault(f"upcard must be one card of the pack; found {quoted(text)}")
    return cards[0]


def _check_upcard(deal: Fields, given: Position, rules: Rules) -> None:
    if given.first_turn and given.upcard and given.pile[:1] != (given.upcard,):
        raise deal.fault("with first_turn, upcard can only be the top of the pile")
    if rules.oklahoma and not (given.upcard or (given.first_turn and given.pile)):
        raise deal.fault("upcard is missing, and oklahoma needs it for the knock limit")


def _cards(deal: Fields, key: str, text: str) -> Cards:
    try:
        return read_cards(text)
    except Malformed as refusal:
        raise deal.fault(f"{quoted(refusal.figures['text'])} in {key} is no card") from None


def _meld(deal: Fields, text: str, rules: Rules) -> Meld:
    cards = _cards(deal, "table", text)
    try:
        return read_meld(cards, rules)
    except Refusal as refusal:
        raise deal.fault(f"{quoted(text)} on the table is no meld ({refusal.code})") from None


def _check_copies(deal: Fields, places: Iterable[Cards], whole: Cards) -> None:
    pack = Counter(whole)
    for card, copies in Counter(card for cards in places for card in cards).items():
        if copies > pack[card]:
            name = repr(card) if card.rank else "the joker (*)"
            raise deal.fault(
                f"too many copies of {name}: the position has {copies}, the pack {pack[card]}"
            )
