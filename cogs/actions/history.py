"""Stats, the leaderboard, a person's games, and records to download."""

import discord

from cogs.context import Visit
from cogs.screens import stats as screens
from cogs.screens.phrases import person
from cogs.transport.components import screen
from cogs.transport.custom_ids import Garbled, Tap, read_choice, read_number
from cogs.transport.errors import Cannot
from rummy_bot.engine.levels import Level
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode
from rummy_bot.model.stats import Outcome, PastMatch
from rummy_bot.tables.changes.tally import FIRST_RATING
from rummy_bot.tables.changes.timing import waits_for
from rummy_bot.tables.player.table_view import sight_of

_GRAPHED, _RIVALS, _LEADERS, _PAGE, _MOST_GAMES = 100, 10, 15, 10, 12
_LAST_PAGE = 100_000


async def stats(visit: Visit, user: discord.abc.User | None) -> None:
    user = user or visit.interaction.user
    if not await _show_stats(visit, user.id, None):
        await visit.tell(visit.words("stats-none", name=person(visit.words, user.display_name)))


async def stats_tapped(visit: Visit, tap: Tap) -> None:
    user_id, _, mode = tap.argument.partition(" ")
    if not await _show_stats(visit, read_number(user_id), read_choice(mode, Mode)):
        raise Garbled


async def _show_stats(visit: Visit, user_id: int, mode: Mode | None) -> bool:
    results, server_id = visit.club.store.results, visit.server_id
    person_id = (await visit.club.store.people.find(user_id)).id
    if person_id is None or not (by_mode := await results.stats(server_id, person_id)):
        return False
    if mode is None or mode not in by_mode:
        mode = max(by_mode, key=lambda each: (by_mode[each].matches, by_mode[each].hands))
    duels = await results.duels(server_id, person_id, mode)
    computers = [duel for level in Level for duel in duels if duel.rival is level]
    people = [duel for duel in duels if duel not in computers][:_RIVALS]
    names = await results.names(server_id, mode, [int(duel.rival) for duel in people])
    ratings = await results.ratings(server_id, person_id, mode, _GRAPHED)
    if 0 < len(ratings) < _GRAPHED:
        ratings.insert(0, FIRST_RATING)
    await visit.show(
        screens.stats_card(visit.words, user_id, by_mode, mode, ratings, people + computers, names)
    )
    return True


async def leaderboard(visit: Visit, mode: Mode | None) -> None:
    """With no mode, the first that anyone here is rated in."""
    if not visit.server_id:
        raise Refusal(Cannot.SERVER_ONLY)
    for each in [mode] if mode else Mode:
        if leaders := await visit.club.store.results.leaders(visit.server_id, each, _LEADERS):
            return await visit.show(screens.leaderboard(visit.words, each, leaders))
    await visit.show(screens.leaderboard(visit.words, mode or Mode.ROMME, []))


async def leaderboard_tapped(visit: Visit, tap: Tap) -> None:
    await leaderboard(visit, read_choice(tap.argument, Mode))


async def history(visit: Visit, page: int = 0) -> None:
    """Matches still being played come first."""
    club, person_id = visit.club, (await visit.club.store.people.find(visit.user_id)).id
    matches = []
    for table in await club.opener.games_of(visit.user_id):
        player = table.player(visit.user_id)
        if table.server_id == visit.server_id and table.scores and player:
            total, seats = table.match.totals[player.seat or 0], table.options.seats
            matches.append(
                PastMatch(
                    table.id, table.rules.mode, Outcome.UNFINISHED, total, seats, table.active_at
                )
            )
    skip = max(0, page * _PAGE - len(matches))
    matches = matches[page * _PAGE :]
    if person_id:
        matches += await club.store.results.history(visit.server_id, person_id, skip, _PAGE + 1)
    await visit.show(screens.history(visit.words, matches, page, _PAGE))


async def history_tapped(visit: Visit, tap: Tap) -> None:
    await history(visit, min(read_number(tap.argument), _LAST_PAGE))


async def record(visit: Visit, _tap: Tap) -> None:
    table = await visit.club.tables.get(read_number(visit.value, 16))
    player = table.player(visit.user_id)
    if player is None or player.seat is None or table.lesson:
        raise Garbled
    text = await visit.club.store.games.record(table)
    download = f"{table.rules.mode}-{table.code}.toml", text.encode()
    await visit.tell(screen(visit.words("history-record"), download=download))


async def games(visit: Visit) -> None:
    tables = (await visit.club.opener.games_of(visit.user_id))[:_MOST_GAMES]
    sights = [(sight_of(table), waits_for(table, visit.user_id)) for table in tables]
    await visit.show(screens.games(visit.words, sights))
