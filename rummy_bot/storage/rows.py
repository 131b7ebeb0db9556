"""Turns a table into database rows, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields, replace
from operator import attrgetter
from typing import Any, TypeVar, cast

from sqlalchemy import FromClause

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.notation import read_cards, read_move, write_cards
from rummy_bot.engine.records import first_deal, read_record
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending, Score
from rummy_bot.model.notices import Notice, NoticeKind
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Player, Posts, Table
from rummy_bot.storage import schema
from rummy_bot.storage.database import Row

Stored = Mapping[Any, Any]
Value = TypeVar("Value")

_PROGRESS = (
    *("revision", "pings", "news", "claims_weighed", "pinged", "reminded"),
    *("active_at", "since", "due_at"),
)
_IN_OTHER_ROWS = ("players", "deal", "previous", "scores", "moves_made", "unsaved")
# The set-up is every other field, so that a change to a field that is added later is saved too.
_SETUP = {f.name for f in fields(Table)} - {*_PROGRESS, "hand_number", "posts", *_IN_OTHER_ROWS}
_POSTS = tuple(field.name for field in fields(Posts))
_read_setup = attrgetter(*_SETUP)


def row_of(value: object, table: FromClause, **given: Any) -> Row:
    """Fill each column that isn't `given` from the value's attribute of the same name, if any."""
    return {c.name: getattr(value, c.name) for c in table.c if hasattr(value, c.name)} | given


def value_of(kind: type[Value], row: Stored, **given: Any) -> Value:
    """Make a dataclass, filling each field that isn't `given` from the column of the same name."""
    names = (field.name for field in fields(cast(Any, kind)))
    return kind(**{name: row[name] for name in names if name in row} | given)


def progress_row(table: Table) -> Row:
    """Return the columns that change from move to move."""
    row = {name: getattr(table, name) for name in _PROGRESS}
    posts = {name: getattr(table.posts, name) for name in _POSTS}
    return row | posts | {"hand": table.hand_number}


def setup_of(table: Table) -> object:
    """The parts of a table that rarely change.

    If they are equal in two versions, saving `progress_row` is enough.
    """
    return _read_setup(table)


def table_row(table: Table) -> Row:
    options = {field.name: getattr(table.options, field.name) for field in fields(Options)}
    return progress_row(table) | row_of(
        table,
        schema.tables,
        open_in=table.channel_id if table.status.is_open and not table.unlisted else None,
        invitations=" ".join(map(_notice_text, table.notices)),
        seat_cards=write_cards(table.seat_cards),
        options=options | {"rules": rules_json(table.rules)},
    )


def player_row(table: Table, player: Player) -> Row:
    playing = player.role is Role.SEATED and table.status.is_open and not table.unlisted
    order = write_cards(player.hand_order)
    return row_of(player, schema.players, table_id=table.id, hand_order=order, playing=playing)


def deal_row(table: Table, deal: Deal) -> Row:
    return {
        "table_id": table.id,
        "hand": table.hand_number,
        "rules": rules_json(deal.rules),
        "dealer": deal.match.dealer,
        "seed": deal.seed.hex(),
        "score": asdict(deal.result.score) if deal.result else None,
    }


def rules_json(rules: Rules) -> Row:
    return {"mode": rules.mode.value, "revision": rules.revision, "house": rules.spelt_out()}


def rules_of(stored: Stored) -> Rules:
    return replace(Rules.of(Mode(stored["mode"]), stored["house"]), revision=stored["revision"])


def score_of(stored: Stored) -> Score:
    return Score(Ending(stored["ending"]), tuple(stored["winners"]), tuple(stored["points"]))


def table_of(row: Stored, players: Sequence[Stored]) -> Table:
    """Return the table without its deals."""
    options = row["options"]
    typed = {"rules": rules_of(options["rules"]), "level": Level(options["level"])}
    return value_of(
        Table,
        row,
        notices=tuple(map(_notice_of, (row["invitations"] or "").split())),
        hand_number=row["hand"],
        status=Status(row["status"]),
        seat_cards=read_cards(row["seat_cards"]),
        options=Options(**options | typed),
        posts=value_of(Posts, row),
        players=tuple(
            value_of(Player, p, role=Role(p["role"]), hand_order=read_cards(p["hand_order"]))
            for p in players
        ),
    )


def _notice_text(notice: Notice) -> str:
    values = asdict(notice) | {"readers": ",".join(map(str, notice.readers))}
    return "/".join(map(str, values.values()))


def _notice_of(text: str) -> Notice:
    channel, message, *rest = text.split("/")
    if not rest:
        return Notice(int(channel), int(message))
    kind, language, sender, readers, hand, shown = rest
    people = tuple(int(each) for each in readers.split(",") if each)
    return Notice(
        int(channel),
        int(message),
        NoticeKind(kind),
        language,
        int(sender),
        people,
        int(hand),
        shown,
    )


def with_deals(table: Table, deals: Sequence[Stored], moves: Sequence[Stored]) -> Table:
    """Replay the table's last two deals. Its totals come from the stored scores alone."""
    if [row["hand"] for row in deals] != list(range(1, table.hand_number + 1)):
        raise ValueError("a deal is missing")
    match = Match.begin(table.rules, table.options.seats)
    for row in deals:
        score = score_of(row["score"]) if row["score"] else None
        if row["hand"] >= table.hand_number - 1:
            log = [move for move in moves if move["hand"] == row["hand"]]
            before = replace(match, rules=rules_of(row["rules"]), dealer=row["dealer"])
            deal = _replayed(_dealt(table, before, row["seed"]), log, score)
            table = replace(table, previous=table.deal, deal=deal, moves_made=len(log))
        if score:
            match = match.after(score)
            table = replace(table, scores=(*table.scores, score))
    return table


def _dealt(table: Table, match: Match, seed: str) -> Deal:
    if table.script:
        return first_deal(read_record(table.script))
    return deal_from(match, bytes.fromhex(seed))


def _replayed(deal: Deal, log: Sequence[Stored], score: Score | None) -> Deal:
    for number, move in enumerate(log):
        if move["number"] != number:
            raise ValueError("a move is missing")
        deal = deal.play_as(move["seat"], read_move(move["text"]))
    if deal.result and score:
        return replace(deal, result=replace(deal.result, score=score))
    if deal.result or score:
        raise ValueError("the moves and the stored result disagree")
    return deal
