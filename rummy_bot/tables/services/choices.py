"""What a new table begins with, and what is remembered of a host's choices for the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from rummy_bot.engine.levels import Level
from rummy_bot.engine.presets import PRESETS
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules, Value
from rummy_bot.model.errors import TableCode
from rummy_bot.model.profiles import Person, Server
from rummy_bot.model.table import Options
from rummy_bot.tables.changes import lengths
from rummy_bot.tables.changes.lobby import TIMERS, fitted, with_preset

Choices = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Wishes:
    """What a command or a button asks for. Whatever it leaves open is None."""

    mode: Mode | None = None
    preset: str | None = None
    length: str | None = None
    level: Level | None = None
    seats: int | None = None


def new_options(person: Person, server: Server, wishes: Wishes, *, solo: bool) -> Options:
    """The options of a new table, for every way to open one and every page that describes one.

    Each choice comes from the wishes, or else from what this host last chose on this server, or
    else from the server's rules, or else from the default. Wishes that clash raise `Refusal`.
    """
    # Releases before 1.2.0 stored choices under top-level keys. Those hold on every server.
    last = {**person.choices, **_chosen_on(person.choices, server)}
    seats = wishes.seats or last.get("solo_seats" if solo else "seats")
    options = Options(
        rules=usual_rules(person, server, wishes.mode or usual_mode(person, server) or Mode.ROMME),
        seats=seats or 2,
        level=Level(last.get("level", Level.NORMAL)),
        timer=last.get("timer", TIMERS[0]),
        grows=not solo and not seats,
        no_help=not solo and last.get("no_help", False),
    )
    if wishes.preset:
        if wishes.mode not in (None, its_mode := PRESETS[wishes.preset].mode):
            raise Refusal(TableCode.PRESET_OF_OTHER_MODE, mode=its_mode)
        options = with_preset(
            replace(options, rules=usual_rules(person, server, its_mode)), wishes.preset
        )
    rules = options.rules
    if wishes.seats and wishes.seats not in rules.seats:
        raise Refusal(TableCode.TOO_MANY_FOR_MODE, mode=rules.mode, most=rules.seats[-1])
    if wishes.length:
        rules = lengths.with_length(rules, wishes.length)
    return fitted(replace(options, rules=rules, level=wishes.level or options.level), 1)


def usual_mode(person: Person, server: Server) -> Mode | None:
    """The host's last game, or else the one whose rules the server's admins changed last."""
    last = _chosen_on(person.choices, server).get("mode") or person.choices.get("mode")
    return Mode(named) if (named := last or next(reversed([*server.rules]), None)) else None


def has_hosted(person: Person) -> bool:
    return "mode" in person.choices or "by_server" in person.choices


def server_rules(server: Server, mode: Mode) -> Rules:
    chosen = server.rules.get(mode)
    return lengths.with_usual_length(Rules.of(mode)) if chosen is None else Rules.of(mode, chosen)


def usual_rules(person: Person, server: Server, mode: Mode) -> Rules:
    own, rules = _own_rules(person.choices, server, mode), server_rules(server, mode)
    if "scoring" in own:
        rules = rules.changed({"scoring": own["scoring"]})
    # A target may have been chosen under a scoring that the server has since given up.
    rules = rules.changed({n: v for n, v in own.items() if rules.house_rule(n).allows(v)})
    length = _chosen_on(person.choices, server).get("length")
    return lengths.with_length(rules, length) if length else rules


def with_options(choices: Choices, server: Server, options: Options, *, solo: bool) -> Choices:
    """Remember these options, apart from their rules, as the defaults of the next game."""
    new: dict[str, Any] = {"mode": options.rules.mode.value, "level": options.level.value}
    if not solo:
        new |= {"timer": options.timer, "no_help": options.no_help}
    if len(options.rules.seats) > 1:
        new["solo_seats" if solo else "seats"] = None if options.grows else options.seats
    return _with_chosen(choices, server, new)


def with_rules(choices: Choices, server: Server, before: Rules | None, after: Rules) -> Choices:
    """Remember the rules that differ between `before` and `after`, or all if `before` is None.

    Whoever agrees with the server on a rule goes on following it when that rule changes.
    The length holds for every game, and the other rules for this one.
    """
    mode, servers = after.mode, server_rules(server, after.mode)
    own, usual = after.spelt_out(), servers.spelt_out()
    if before:
        changed = {name: value for name, value in own.items() if value != getattr(before, name)}
        own = {**_own_rules(choices, server, mode), **changed}
    if not before or lengths.kind_of(before) != lengths.kind_of(after):
        kind = lengths.kind_of(after)
        agrees = kind == lengths.kind_of(servers)
        choices = _with_chosen(choices, server, {"length": None if agrees else kind})
        own = {name: value for name, value in own.items() if name not in lengths.LENGTH_RULES}
    # A target is kept whenever the scoring differs, because its number then means something else.
    rescored = {"target"} if after.scoring != servers.scoring else set()
    own = {name: value for name, value in own.items() if value != usual[name] or name in rescored}
    by_server = choices.get("own_rules", {})
    here = {**by_server.get(str(server.id), {}), mode.value: own}
    return {**choices, "own_rules": {**by_server, str(server.id): here}}


def _chosen_on(choices: Choices, server: Server) -> Choices:
    chosen: Choices = choices.get("by_server", {}).get(str(server.id), {})
    return chosen


def _with_chosen(choices: Choices, server: Server, new: Choices) -> Choices:
    here = {**_chosen_on(choices, server), **new}
    return {**choices, "by_server": {**choices.get("by_server", {}), str(server.id): here}}


def _own_rules(choices: Choices, server: Server, mode: Mode) -> Mapping[str, Value]:
    own: Mapping[str, Value] = choices.get("own_rules", {}).get(str(server.id), {}).get(mode, {})
    return own
