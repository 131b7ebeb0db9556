from dataclasses import replace

from cogs.stats.screens import history, leaderboard
from rummy_bot.engine.levels import Level
from rummy_bot.engine.rules import Mode
from rummy_bot.model.seasons import Leader, Month
from rummy_bot.model.stats import Duel, Outcome, PastMatch, Stats, StatsCard
from rummy_bot.model.status import Status
from tests.cogs.page_limits import Page
from tests.cogs.tables.screens.pages import NAME


def pages(words):
    stats = Stats(1, NAME, 120, 60, 900, 400, 3, 12, 20_000, 100, 50, 30, 100, rating=1520)
    duels = [Duel(rival, 120, 60, 60) for rival in (*range(10), *Level)]
    by_mode, names = dict.fromkeys(Mode, stats), dict.fromkeys(range(10), NAME)
    card = StatsCard(by_mode, Mode.GIN, range(1500, 1520), duels, names)
    slotted = "\n".join([words("night-stats", won=10, played=20)] * 3)
    yield Page("stats", history.stats_card(words, 1, card, slotted))
    yield Page("stats, head to head", history.duels(words, 1, card, 0), is_list=True)
    rivals = (NAME, NAME, NAME, None, None)
    past = PastMatch(1, Mode.ROBBER, Outcome.LOST, 1000, 2e9, 6, 20, rivals, Status.FINISHED, False)
    matches = [replace(past, table_id=n, level=Level.HARD) for n in range(5)]
    yield Page("history", history.history(words, matches, 1), is_list=True)
    leaders, months = [Leader(n, NAME, 20, 25) for n in range(1, 16)], [Month(2026, 9)]
    for name, month in (("all time", None), ("a month", months[0])):
        shown = leaderboard.page(words, Mode.ROBBER, month, leaders, months)
        yield Page(f"leaderboard, {name}", shown, is_list=True)
        posted = leaderboard.post(words, Mode.ROBBER, month, leaders, NAME)
        yield Page(f"leaderboard, {name}, posted", posted, is_list=True)
