"""Every house rule can be chosen, and the fullest pages stay within Discord's limits."""

from dataclasses import replace

import pytest

from cogs.settings import screens as settings
from cogs.stats.screens import history as stats
from cogs.tables.screens import games, lobby, match, setup
from cogs.tables.screens.play_page import PlayPageInputs, play_page
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.model.profiles import Server
from rummy_bot.model.stats import Outcome, PastMatch
from rummy_bot.model.status import Status
from rummy_bot.model.table import Player
from rummy_bot.tables.changes import endings, timers
from rummy_bot.tables.changes import lobby as lobby_changes
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.people import walk
from tests.tables.sitting import ANN, lobby_of, when

NAME = "*" * 32  # as long as a name can be, and twice that once it is escaped


def fits(shown):
    parts = list(walk(shown.parts))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    options = [part["options"] for part in parts if "options" in part]
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(each) <= 100 for each in ids)
    assert all(len(each) <= 25 for each in options)
    assert not [o for each in options for o in each if o.get("description", "").endswith("…")]
    return parts


def unusual(mode):
    """Each rule that can be is away from its default."""
    rules = Rules.of(mode)
    for name in rules.game.house_rules:
        rule = rules.house_rule(name)
        other = [value for value in rule.values if value != rule.default][-1]
        # Another length or scoring would make other rules moot.
        rules = rules if name in ("length", "scoring") else rules.changed({name: other})
    return rules


def crowded(rules):
    table = lobby_of(ANN, trophy="*" * 60, no_help=True, grows=True)
    people = [Player(n, n, NAME, "en", arrival=n) for n in range(1, rules.seats[-1] + 1)]
    options = replace(table.options, rules=rules, seats=len(people))
    return replace(table, options=options, players=tuple(people), server_id=2**62, channel_id=2**62)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", Mode)
def test_every_value_of_every_house_rule_is_in_the_hosts_and_the_admins_menus(language, mode):
    words, rules = words_in(language), unusual(mode)
    if "scoring" in rules.game.house_rules:
        rules = rules.changed({"scoring": "penalty"})
    seen = table_view(crowded(rules), ANN)
    for page in (setup.rules_page(words, seen), settings.admin_rules(words, rules)):
        offered = set()
        for menu in (part for part in fits(page) if "options" in part):
            name = menu["custom_id"].replace(" ", ":").split(":")[-1]
            for option in menu["options"]:
                chosen = setup.with_chosen(rules, rules.seats[-1], name, [option["value"]])
                rule = option["value"] if name == setup.SWITCHES else name
                offered.add((rule, getattr(chosen, rule)))
        names = rules.game.house_rules
        wanted = {(n, v) for n in names for v in rules.house_rule(n).values}
        assert offered == {(n, v) for n, v in wanted if v is not False}
    fits(setup.table_page(words, seen))
    fits(lobby.lobby(words, seen))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_pages_fit(language):
    words, waiting = words_in(language), crowded(unusual(Mode.ROMME))
    table = lobby_changes.start(waiting, when(2e9), ANN)
    table = timers.pause(endings.offer(table, when(2e9), 2), when(2e9), 2)
    table = replace(table, deal=replace(table.deal, match=replace(table.match, totals=(1000,) * 6)))
    fits(match.match_page(words, table_view(table, ANN)))
    mine = [table_view(replace(table, id=n, paused_at=None), ANN) for n in range(13)]
    fits(games.games_page(words, [(each, False) for each in mine]))
    lobbies = [table_view(replace(waiting, id=n, players=waiting.players[:5])) for n in range(9)]
    fits(play_page(words, PlayPageInputs("5", table.rules, 6, 6, mine, lobbies, False)))
    fits(settings.admin(words, Server(1, channels=(1,)), [unusual(mode) for mode in Mode], []))
    past = PastMatch(
        1, Mode.ROBBER, Outcome.WON, 1000, 2e9, 1, 99, (NAME,) * 5, Status.FINISHED, True
    )
    fits(stats.history(words, [replace(past, table_id=n) for n in range(11)], 1, 10))
