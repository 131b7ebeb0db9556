"""Take the screenshots in docs/images, at a phone's width.

Run `uv run --group browser python -m benchmarks.screenshots`. It needs Chromium on the PATH.
"""

import asyncio
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from benchmarks.animation import arrange, opening
from benchmarks.panel.height import in_browser
from benchmarks.phone import Phone, demo
from cogs.framework.components import Screen
from cogs.tables.screens.summary import summary
from renderers.pictures import render
from renderers.scenes import Portrait, Ranked, StandingsScene, StatsScene
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.match import Match
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import words_in
from rummy_bot.model.status import Status
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.tables.panel.seat import table_at
from tests.positions import at
from tests.renderers.gallery import PEOPLE, ratings

FOLDER = Path(__file__).parents[1] / "docs/images"
EN = words_in("en")


def save(name: str, png: bytes) -> None:
    Image.open(BytesIO(png)).convert("RGB").save(FOLDER / f"{name}.png", optimize=True)


async def last_message(phone: Phone) -> bytes:
    await phone.settle()
    await phone.tab.mouse.move(0, 0)
    return await phone.tab.locator(".components-v2").last.screenshot()


def result(mode: Mode, names: tuple[str | None, ...], hands: int, seed: int) -> Screen:
    """The result of a five-hand match's hand of this number, which computers have played."""
    match, rng, scores = (
        Match.begin(Rules.of(mode, {"most_hands": 5}), len(names)),
        Random(seed),
        [],
    )
    while len(scores) < hands and not match.winners:
        deal = deal_from(match, rng.randbytes(32))
        while not deal.result:
            deal, _ = play_out(deal, lambda view: choose(view, Level.NORMAL))
        scores.append(deal.result.score)
        table = replace(table_at(deal, names), scores=tuple(scores), hand_number=len(scores))
        match = table.match
    players = tuple(replace(player, moved_in=len(scores)) for player in table.players)
    status = Status.FINISHED if match.winners else Status.PLAYING
    seen = table_view(replace(table, status=status, players=players))
    return summary(EN, seen, seen.ended)


def stats() -> StatsScene:
    history = ratings(40)
    figures = {
        "matches": "23 / 40",
        "hands": "97 / 200",
        "rating": str(history[-1]),
        "streak": "2",
        "best-streak": "6",
        "average": "21",
    }
    captioned = tuple((figure, EN(f"stats-{key}")) for key, figure in figures.items())
    return StatsScene(captioned, history, EN("stats-graph"), PEOPLE[0], "Rommé")


def podium() -> StandingsScene:
    points = {"Ann": 320, "Bob": 280, "Cleo": 240, "Dev": 200, "Eli": 160}
    rows = (Ranked(n, Portrait(name), points[name]) for n, name in enumerate(points, 1))
    return StandingsScene(tuple(rows), True, "pts")


async def main() -> None:
    async with demo("romme", pace=3600, scale=2) as played:
        await arrange(played, opening())
        phone = await played.phone()
        await phone.tap("Draw")
        save("panel", await last_message(phone))
    async with demo("gin", pace=3600, scale=2) as played:
        hands = ("7H 8H 9H KS KC KD 2C 3C 4C QD", "QS QC QH 9S TS JS 6S 6C AD 2D")
        await arrange(played, at(*hands, mode="gin", stock="5D 8C 9D 4D 3H 2S 7S TD", pile="JH"))
        phone = await played.phone()
        await phone.tap("Draw")
        save("gin", await last_message(phone))
    async with demo(players=2, scale=2) as played:
        phone = await played.phone()
        await phone.slash("rummy new", mode="romme")
        await phone.open()
        save("lobby", await phone.tab.locator(".components-v2").first.screenshot())
    results = {
        "summary": result(Mode.ROMME, ("Ann", "Bob", None), 5, seed=1),
        "showdown": result(Mode.GIN, ("Ann", None), 2, seed=2),
    }
    names = iter(results)
    async for message in in_browser([*results.values()]):
        save(next(names), await message.screenshot())
    save("stats", render(stats()))
    save("podium", render(podium()))


if __name__ == "__main__":
    asyncio.run(main())
