from dataclasses import replace

from cogs.moderation import screens
from cogs.moderation.ids import Proposal
from cogs.moderation.screens import Choice
from rummy_bot.moderation.model import Bar, Kind, Measure, Party, Reason
from tests.cogs.page_limits import Page

NAME, TIME = "Maximiliane von Hohenwaldeck II.", 1_800_000_000
PARTY = Party(1, 1, NAME)
MEASURE = Measure(Kind.SEAT, 1, 1, "en", PARTY, Reason.NAME, PARTY, TIME, TIME, at=TIME)


def pages(words):
    choices = [Choice(NAME, Proposal(Kind.SEAT, 1, n)) for n in range(20)]
    bar = Bar(1, 1, TIME, Reason.NAME)
    bars = [(NAME, Bar(1, user_id, TIME, Reason.NAME)) for user_id in range(9)]
    yield Page("moderation", screens.home(words, choices[:6], has_nights=True))
    yield Page("moderation, member", screens.member(words, 1, NAME, bar, choices[:3]))
    yield Page("moderation, lobby", screens.lobby(words, choices[:5]))
    yield Page("moderation, matches", screens.matches(words, choices, 1, 0))
    yield Page("moderation, nights", screens.nights(words, choices, 1))
    yield Page("moderation, bars", screens.bars(words, bars, 1), is_list=True)
    for kind in Kind:
        measure, proposal = replace(MEASURE, kind=kind), Proposal(kind, 1, 1, Reason.OTHER)
        what = "Robber Rummy · " + ", ".join([NAME[:16]] * 6) if kind is Kind.MATCH else NAME
        yield Page(f"moderation, asking {kind}", screens.question(words, proposal, what))
        yield Page(f"moderation, {kind} done", screens.done(words, measure, is_moderator=True))
        yield Page(f"log of {kind}", screens.log(words, [measure] * 9, 1), is_list=True)
        if kind is not Kind.LIFT:
            yield Page(f"notice of {kind}", screens.notice(words, measure))
