"""What a new table begins with: the mode's rules, then the server's, then the host's own."""

from collections.abc import Mapping
from typing import Any

from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode, Rules, Value
from rummy_bot.model.profiles import Person, Server
from rummy_bot.model.table import Options
from rummy_bot.tables.changes.lobby import TIMERS

Choices = Mapping[str, Any]


def server_rules(server: Server, mode: Mode) -> Rules:
    return Rules.of(mode, server.rules.get(mode))


def usual_rules(person: Person, server: Server, mode: Mode) -> Rules:
    own, rules = _own(person.choices, server, mode), server_rules(server, mode)
    if "scoring" in own:
        rules = rules.changed({"scoring": own["scoring"]})
    # A target may have been chosen under a scoring that the server has since given up.
    return rules.changed({n: v for n, v in own.items() if rules.house_rule(n).allows(v)})


def usual_options(person: Person, server: Server, mode: Mode | None, *, solo: bool) -> Options:
    """Return the person's last choices, filled up with the server's and the bot's defaults."""
    choices = person.choices
    seats_chosen = choices.get("solo_seats" if solo else "seats")
    return Options(
        rules=usual_rules(person, server, mode or Mode(choices.get("mode", Mode.ROMME))),
        seats=seats_chosen or 2,
        level=Level(choices.get("level", Level.NORMAL)),
        timer=choices.get("timer", TIMERS[0]),
        grows=not solo and not seats_chosen,
        no_help=not solo and choices.get("no_help", False),
    )


def with_options(choices: Choices, options: Options, *, solo: bool) -> Choices:
    """Remember these options, apart from their rules, as the defaults of the next game."""
    new: dict[str, Any] = {"mode": options.rules.mode.value, "level": options.level.value}
    if not solo:
        new |= {"timer": options.timer, "no_help": options.no_help}
    if len(options.rules.seats) > 1:
        new["solo_seats" if solo else "seats"] = None if options.grows else options.seats
    return {**choices, **new}


def with_rules(choices: Choices, server: Server, before: Rules | None, after: Rules) -> Choices:
    """Remember the rules that differ between `before` and `after`, or all if `before` is None."""
    mode, usual = after.mode, server_rules(server, after.mode).spelt_out()
    own = after.spelt_out()
    if before:
        changed = {name: value for name, value in own.items() if value != getattr(before, name)}
        own = {**_own(choices, server, mode), **changed}
    # Whoever agrees with the server on a rule goes on following it when that rule changes.
    # A target is kept whenever the scoring differs, because its number then means something else.
    rescored = (
        {"target"} if own.get("scoring", usual.get("scoring")) != usual.get("scoring") else ()
    )
    own = {name: value for name, value in own.items() if value != usual[name] or name in rescored}
    by_server = choices.get("own_rules", {})
    here = {**by_server.get(str(server.id), {}), mode.value: own}
    return {**choices, "own_rules": {**by_server, str(server.id): here}}


def _own(choices: Choices, server: Server, mode: Mode) -> Mapping[str, Value]:
    by_mode: Mapping[str, Mapping[str, Value]] = choices.get("own_rules", {}).get(
        str(server.id), {}
    )
    return by_mode.get(mode, {})
