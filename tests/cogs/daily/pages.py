from dataclasses import replace
from datetime import date

from cogs.daily import screens
from rummy_bot.daily.model import DailySettings, Day, DayView, Try
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.status import Status
from tests.cogs.page_limits import Page

DAY = Day(1, date(2027, 9, 28), Rules.of(Mode.ROBBER), 1.8e9, hard_lead=-104)


def pages(words):
    closed = next(status for status in Status if not status.is_open)
    tries = [Try(n, "Annabelle", n, closed, 112 - n, False, False) for n in range(1, 13)]
    standing = DayView(DAY, tuple(enumerate(tries, 1)), tries[-1], streak=12)
    yield Page("daily", screens.page(words, replace(standing, mine=None), 1))
    yield Page("daily, result", screens.page(words, standing, 1))
    yield Page("daily, day over", screens.page(words, replace(standing, is_over=True), 1))
    yield Page("daily, shared", screens.shared(words, standing))
    yield Page("daily, results", screens.results(words, standing), is_list=True)
    yield Page("daily, admin", screens.admin(words, DailySettings(1), DAY))
