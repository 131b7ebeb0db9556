"""The panel's height on a phone, from its top to its last button, in a real browser.

Run `uv run --group browser python -m benchmarks.panel.height [DEALS] [FOLDER]`. It needs
Chromium on the PATH. Panels from seeded deals are shown in the demo's page at 390 pixels, and any
that is too tall is saved in the folder.
"""

import asyncio
import math
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.async_api import ElementHandle

from benchmarks.phone import chromium
from cogs.framework.components import Screen
from cogs.framework.posting import post
from rummy_bot.cli.settings import database_url
from rummy_bot.cli.simulation import Simulation
from rummy_bot.cli.simulation.page import LivePage
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import Deal, play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import LANGUAGES
from rummy_bot.tables.services.container import ServicesConfig
from tests.cogs.tables.panel.seat import NAMES, Seat, table_at

TARGET, MOST_CARDS = 430, 14
DEALS, TURNS = 1, 3  # for each mode, language and number of seats; looked at in each deal
_NOW = 1_767_225_600  # where simcord's clock starts, so that a deadline reads as it really does
_A_PAGE = 30  # messages
_HEIGHT = """message => {
    const last = [...message.querySelectorAll(".component-button")].at(-1);
    return last.getBoundingClientRect().bottom - message.getBoundingClientRect().top;
}"""


class Case(NamedTuple):
    mode: Mode
    language: str
    phase: str
    screen: Screen


def phases(deal: Deal, language: str, rng: Random) -> Iterator[tuple[str, Seat]]:
    """One turn as a player meets it, with wrong taps and Suggest on the way."""
    mover, seats = deal.draft.seat, len(deal.hands)
    # Half the time the others are computers, and otherwise there is a timer to show.
    names = rng.choice([NAMES, [name if n == mover else None for n, name in enumerate(NAMES)]])
    yield "waiting", Seat(replace(table_at(deal), since=_NOW), (mover + 1) % seats, language)
    seat = Seat(replace(table_at(deal, names), since=_NOW), mover, language)
    yield "to draw", seat
    if draw := seat.panel.button(seat.words("button-draw")):
        seat.click(draw["custom_id"])
    while seat.turn:
        yield "to play", seat
        picks = seat.state.layout(seat.seen, seat.person.settings).picks
        for chosen in (rng.sample(picks, 1), picks[:4]):
            trying = seat.copy()
            trying.state.select(chosen)
            yield "selected", trying
            trying.click(rng.choice(trying.panel.buttons[-7:-4])["custom_id"])
            if trying.refusal:
                yield "refused", trying
        seat.tap(seat.words("button-suggest"))
        yield "suggested", seat
        seat.tap(*seat.panel.green)
        if seat.state.question:
            return
        seat.state.select([])


def cases(deals: int) -> Iterator[Case]:
    for mode in Mode:
        rules = Rules.of(mode, {"most_hands": 10})
        for seats in {rules.seats[0], rules.seats[-1]} | {4} & set(rules.seats):
            for language in LANGUAGES:
                rng = Random(f"height {mode} {seats} {language}")
                for _ in range(deals):
                    totals = tuple(rng.randrange(rules.target or 500) for _ in range(seats))
                    match = replace(Match.begin(rules, seats), totals=totals)
                    for deal in _turns(deal_from(match, rng.randbytes(32)), rng):
                        for phase, seat in phases(deal, language, rng):
                            if len(seat.seen.view.hand) <= MOST_CARDS:
                                yield Case(mode, language, phase, seat.screen)


def _turns(deal: Deal, rng: Random) -> list[Deal]:
    """The first turn, the last, and some between them."""
    turns = []
    while not deal.result:
        turns.append(deal)
        deal, _ = play_out(deal, lambda view: choose(view, Level.NORMAL))
    return [turns[0], *rng.choices(turns, k=TURNS - 2), turns[-1]]


async def in_browser(screens: list[Screen]) -> AsyncIterator[ElementHandle]:
    """Each screen as an element of a page that is 390 pixels wide."""
    with TemporaryDirectory() as folder:
        url = database_url(f"sqlite:///{folder}/height.db", "The benchmark's database")
        async with (
            Simulation(url, ServicesConfig(pace=0, card_emojis=False)).running() as simulation,
            chromium(scale=2) as tabs,
        ):
            env, tab = simulation.env, await tabs.new_page()
            server = env.create_guild("Phone")
            viewer = server.add_member(env.create_user("Ann"))
            server.create_text_channel("general")  # It takes the bot's welcome.
            for start in range(0, len(screens), _A_PAGE):
                channel = server.create_text_channel("rummy")
                batch = screens[start : start + _A_PAGE]
                await env.settle()
                with simulation.as_bot():
                    for number, screen in enumerate(batch, start):
                        await post(simulation.bot, channel.id, screen, str(number))
                page = LivePage(channel, [viewer], "en", opens_on=channel)
                page.ahead = -math.inf  # The clock stands still, so every deadline reads the same.
                async with page:
                    await tab.goto(page.address(viewer))
                    await tab.wait_for_function("() => window.simcordPreview?.ready")
                    messages = await tab.query_selector_all(".components-v2")
                    assert len(messages) == len(batch)
                    for message in messages:
                        yield message
                    await tab.goto("about:blank")


async def main(deals: int, folder: Path | None) -> bool:
    found = list(cases(deals))
    heights: dict[tuple[Mode, str], list[tuple[float, str]]] = defaultdict(list)
    shown = iter(found)
    async for message in in_browser([case.screen for case in found]):
        mode, language, phase, _ = next(shown)
        height, others = await message.evaluate(_HEIGHT), heights[mode, language]
        if folder and height > TARGET:
            await message.screenshot(
                path=folder / f"{height:.0f}-{mode}-{language}-{len(others)}.png"
            )
        others.append((height, phase))
    print(f"{'Mode':8}{'':3}{'Panels':>7}{'Over':>6}{'Tallest':>9}")
    for (mode, language), each in heights.items():
        over, (tallest, phase) = sum(height > TARGET for height, _ in each), max(each)
        print(f"{mode:8}{language:3}{len(each):7}{over:6}{tallest:9.0f}  {phase}")
    met = all(max(each)[0] <= TARGET for each in heights.values())
    print(f"Target: {TARGET} pixels with up to {MOST_CARDS} cards:", "met" if met else "MISSED")
    return met


if __name__ == "__main__":
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else DEALS
    sys.exit(0 if asyncio.run(main(deals, Path(sys.argv[2]) if sys.argv[2:] else None)) else 1)
