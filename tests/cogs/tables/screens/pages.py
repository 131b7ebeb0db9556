"""A table's pages at their fullest: every seat taken, long names, and every rule changed."""

from dataclasses import replace
from itertools import count, product

from cogs.framework.components import button
from cogs.tables.screens import board, games, invitations, lobby, match, pings, setup
from cogs.tables.screens.play_page import PlayPageInputs, play_page, public_button, tables_page
from cogs.tables.screens.rules import Chapter, rules_page
from cogs.tables.screens.welcome import welcome
from renderers.scenes import Look
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.model.table import Player
from rummy_bot.tables.changes import endings, timers
from rummy_bot.tables.changes import lobby as lobby_changes
from rummy_bot.tables.changes.lengths import IN_LENGTH_MENU, with_usual_length
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.page_limits import Page
from tests.cogs.people import walk
from tests.tables.sitting import ANN, lobby_of, when

NAME = "Maximiliane von Weber"
TROPHY = "das letzte Stück Käsekuchen"


def unusual(mode):
    """Each rule but the length is away from its default."""
    rules = with_usual_length(Rules.of(mode))
    for name in rules.game.house_rules.keys() - {*IN_LENGTH_MENU, "scoring"}:
        rule = rules.house_rule(name)
        rules = rules.changed({name: [v for v in rule.values if v != rule.default][-1]})
    return rules


def crowded(rules, name=NAME, free=0):
    table = lobby_of(ANN, trophy=TROPHY, no_help=True, auto_start=True)
    seats = rules.seats[-1]
    people = [Player(n, n, name, "en", arrival=n) for n in range(1, seats - free + 1)]
    options = replace(table.options, rules=rules, seats=seats)
    return replace(table, options=options, players=tuple(people), server_id=2**62, channel_id=2**62)


def begun(table):
    return lobby_changes.start(table, when(2e9), ANN)


def pages(words):
    slotted = [button(words("button-play-daily"), "daily"), button("Puzzles", "puzzles")]
    for mode in Mode:
        rules, waiting = unusual(mode), crowded(unusual(mode), free=1)
        for name, each in (("usual", Rules.of(mode)), ("unusual", rules)):
            seats = each.seats[-1]
            inputs = PlayPageInputs(each, Level.EASY, seats, seats, 12, Level.HARD, slotted)
            yield Page(f"play, {name} {mode}", play_page(words, inputs))
        seen = table_view(waiting, ANN)
        yield Page(f"lobby, {mode}", lobby.lobby(words, seen))
        yield Page(f"set up, {mode}", setup.setup_page(words, seen, rules))
        yield Page(f"more, {mode}", board.details(words, seen, seated=True))
    waiting = crowded(unusual(Mode.ROMME), free=1)
    table = begun(waiting)
    stopping = timers.pause(endings.offer(table, when(2e9), 2), when(2e9), 2)
    lobbies = [table_view(replace(waiting, id=n)) for n in range(9)]
    yield Page("tables", tables_page(words, [], lobbies, 1, False), is_list=True)
    yield Page("more, in play", board.details(words, table_view(table), seated=True))
    yield Page("pause or stop", match.match_page(words, table_view(table, ANN)))
    yield Page("pause or stop, with an offer", match.match_page(words, table_view(stopping, ANN)))
    yield Page("leaving", match.confirm_leaving(words, table_view(table, ANN)))
    yield Page("play button", public_button(words))
    yield Page("welcome", welcome(words))
    yield Page("welcome in every language", welcome(*map(words_in, LANGUAGES)))
    yield from _at_the_table(words, table, stopping)
    yield from _rules(words)


def _at_the_table(words, table, stopping):
    seen, solo = table_view(table), begun(crowded(unusual(Mode.ROBBER), free=5))
    yield Page("table", board.board(words, seen))
    yield Page("table, paused with an offer", board.board(words, table_view(stopping)))
    yield Page("table, solo", board.board(words, table_view(solo)))
    yield Page("table, watched", board.spectator_page(words, table_view(solo)))
    ended = table_view(played_out(table))
    yield Page("shuffle", board.shuffle_page(words, ended))
    answers = invitations.Answers([1, 2, 3], [NAME], [NAME])
    yield Page("invitation", invitations.invitation(words, seen, NAME, answers, is_rematch=True))
    yield Page("ping", pings.turn_ping(words, seen, ANN))
    mine = [(table_view(replace(table, id=n), ANN), False) for n in range(10)]
    yield Page("games", games.games_page(words, mine, 1), is_list=True)


def played_out(table):
    deal = table.deal
    while not deal.result:
        deal, _ = play_out(deal, lambda view: choose(view, Level.EASY))
    return replace(table, deal=deal, scores=(deal.result.score,))


def rules_pages(words, rules, chapter):
    for number in count():
        yield (page := rules_page(words, Look(words.courts), rules, 0, chapter, number))
        if words("button-page-next") not in (part.get("label") for part in walk(page.parts)):
            return


def _rules(words):
    for mode, chapter in product(Mode, Chapter):
        for name, rules in (("usual", Rules.of(mode)), ("unusual", unusual(mode))):
            for number, page in enumerate(rules_pages(words, rules, chapter), 1):
                yield Page(f"rules, {name} {mode}, {chapter} {number}", page, is_list=True)
