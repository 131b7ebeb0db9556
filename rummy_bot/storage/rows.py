"""A table's value as rows, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.notation import read_cards, read_move, write_cards
from rummy_bot.engine.records import first_deal, read_record
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import Ending, Score
from rummy_bot.model.status import Role, Status
from rummy_bot.model.table import Options, Player, Posts, Table
from rummy_bot.storage.database import Row

Stored = Mapping[Any, Any]

# Columns that hold a field as it is.
_OFTEN_CHANGED = ("revision", "pings", "news", "claims_weighed", "pinged", "reminded")
_TIMES = ("active_at", "since", "due_at")
_SELDOM_CHANGED = ("server_id", "channel_id", "parent_id", "host_id", "code", "language")
_SELDOM_SET = ("paused_at", "paused_by", "extra_time")
_FIXED = ("id", "lesson", "script", "created_at")
_IN_PROGRESS_ROW = (*_OFTEN_CHANGED, *_TIMES, "hand_number", "posts")
_IN_OTHER_ROWS = ("players", "deal", "previous", "scores", "moves_made", "unsaved")
# Every other field, so that a change to one that is added later is saved too.
_SETUP = tuple(f.name for f in fields(Table) if f.name not in (*_IN_PROGRESS_ROW, *_IN_OTHER_ROWS))
_POSTS = tuple(field.name for field in fields(Posts))
_PLAYER = tuple(
    field.name for field in fields(Player) if field.name not in ("user_id", "role", "hand_order")
)


def progress_row(table: Table) -> Row:
    """The columns that change from move to move."""
    row = {name: getattr(table, name) for name in (*_OFTEN_CHANGED, *_TIMES)}
    row["hand"] = table.hand_number
    return row | {name: getattr(table.posts, name) for name in _POSTS}


def setup_of(table: Table) -> tuple[object, ...]:
    """Where this is equal for two versions of a table, saving `progress_row` is enough."""
    return tuple(getattr(table, name) for name in _SETUP)


def table_row(table: Table) -> Row:
    options = table.options
    return {
        **progress_row(table),
        **{name: getattr(table, name) for name in (*_SELDOM_CHANGED, *_SELDOM_SET, *_FIXED)},
        "open_in": table.channel_id if table.status.is_open and not table.unlisted else None,
        "unlisted": table.unlisted,
        "invitations": " ".join(f"{where}/{message}" for where, message in table.invitations),
        "status": table.status.value,
        "seat_cards": write_cards(table.seat_cards),
        "options": {
            **{field.name: getattr(options, field.name) for field in fields(Options)},
            "rules": rules_json(options.rules),
            "level": options.level.value,
        },
    }


def player_row(table: Table, player: Player) -> Row:
    return {
        **{name: getattr(player, name) for name in _PLAYER},
        "table_id": table.id,
        "role": player.role.value,
        "hand_order": write_cards(player.hand_order),
        "playing": player.role is Role.SEATED and table.status.is_open and not table.unlisted,
    }


def deal_row(table: Table, deal: Deal) -> Row:
    return {
        "table_id": table.id,
        "hand": table.hand_number,
        "rules": rules_json(deal.rules),
        "dealer": deal.match.dealer,
        "seed": deal.seed.hex(),
        "score": _score_json(deal.result.score) if deal.result else None,
    }


def rules_json(rules: Rules) -> Row:
    return {"mode": rules.mode.value, "revision": rules.revision, "house": rules.spelt_out()}


def rules_of(stored: Stored) -> Rules:
    return replace(Rules.of(Mode(stored["mode"]), stored["house"]), revision=stored["revision"])


def _score_json(score: Score) -> Row:
    return {"ending": score.ending.value, "winners": score.winners, "points": score.points}


def score_of(stored: Stored) -> Score:
    return Score(Ending(stored["ending"]), tuple(stored["winners"]), tuple(stored["points"]))


def options_of(stored: Stored) -> Options:
    return Options(
        **{**stored, "rules": rules_of(stored["rules"]), "level": Level(stored["level"])}
    )


def table_of(row: Stored, players: Sequence[Stored]) -> Table:
    """The table without its deals."""
    return Table(
        **{name: row[name] for name in (*_OFTEN_CHANGED, *_TIMES, *_SELDOM_CHANGED, *_FIXED)},
        **{name: row[name] for name in _SELDOM_SET},
        invitations=tuple(map(_posted_at, (row["invitations"] or "").split())),
        hand_number=row["hand"],
        status=Status(row["status"]),
        seat_cards=read_cards(row["seat_cards"]),
        options=options_of(row["options"]),
        posts=Posts(**{name: row[name] for name in _POSTS}),
        players=tuple(
            Player(
                **{name: player[name] for name in (*_PLAYER, "user_id")},
                role=Role(player["role"]),
                hand_order=read_cards(player["hand_order"]),
            )
            for player in players
        ),
    )


def _posted_at(text: str) -> tuple[int, int]:
    channel, message = text.split("/")
    return int(channel), int(message)


def with_deals(table: Table, deals: Sequence[Stored], moves: Sequence[Stored]) -> Table:
    """The table with its last two deals replayed. Totals come from the stored scores alone."""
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
