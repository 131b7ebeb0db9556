"""Film the turn with which the README opens: draw, meld, lay off and discard.

Run `uv run --group browser python -m benchmarks.animation [FILE]`. It needs Chromium on the PATH.
"""

import asyncio
import sys
from dataclasses import replace
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import Locator

from benchmarks.phone import WIDTH, Demo, Phone, demo
from rummy_bot.engine.deal import Deal
from rummy_bot.model.table import Table
from rummy_bot.tables.changes.moment import Moment
from tests.positions import at

FILE = Path(__file__).parents[1] / "docs/images/turn.webp"
_SCALE, _MARGIN, _FINGER = 2, 10, 19
_LOOK_MS, _TAP_MS, _END_MS = 1300, 450, 2600
# Each tap lists the names that its button has with card emojis and without.
_TAPS = (["Draw"], ["Meld"], ["Lay off"], ["two_of_clubs", "2♧", "2♣"], ["Discard"])

Box = tuple[float, float, float, float]  # left, top, right, bottom


def opening() -> Deal:
    """The queen of hearts, which completes an opening, is on top of the stock."""
    return at(
        "7S 7D 7C 10H JH KH 3S 4S 9D 10D AC 2C 8H",
        "2S 5D 9C 6H AD 4C",
        "3D 8C KS 2H 6S QD JS",
        stock="QH 5C 6C 2D 9H 3H 4D 8D 10C JC 5H AS 9S 3C 6D 2S 8S 10S AH 7H",
        table=["KS KD KC", "4H 5H 6H 7H", "9C 10C JC"],
        pile="5S",
        opened=[2, 3],
    )


def _arranged(deal: Deal, table: Table, moment: Moment) -> Table:
    table = table.with_player(table.holder(_seat_of_person(table)), seat=0)
    options = replace(table.options, rules=deal.rules, seats=len(deal.hands))
    deal = replace(deal, turn_number=table.deal.turn_number + 10)
    return replace(table, deal=deal, options=options, since=moment.now)


def _seat_of_person(table: Table) -> int:
    return next(seat for seat in range(len(table.deal.hands)) if table.holder(seat))


async def arrange(played: Demo, deal: Deal) -> None:
    """Puts this deal on the demo's table, with the person in its first seat."""
    server = played.server
    services = server.simulation.bot.services
    async with server.page.lock:
        table = await services.directory.latest_in(server.channel.threads[0].id)
        with server.simulation.as_bot():
            await services.tables.change(table.id, partial(_arranged, deal))


async def _box(element: Locator) -> Box:
    box = await element.bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


async def _panel(phone: Phone) -> tuple[Image.Image, Box]:
    """The screen, and where the panel is on it."""
    screen = Image.open(BytesIO(await phone.screenshot())).convert("RGB")
    return screen, await _box(phone.tab.locator(".components-v2").last)


def _touched(screen: Image.Image, button: Box) -> Image.Image:
    x, y = (button[0] + button[2]) / 2 * _SCALE, (button[1] + button[3]) / 2 * _SCALE
    screen = screen.copy()
    finger = ImageDraw.Draw(screen, "RGBA")
    finger.circle((x, y), _FINGER * _SCALE, (255, 255, 255, 90), (255, 255, 255, 230), 2 * _SCALE)
    return screen


async def film() -> list[tuple[Image.Image, Box, int]]:
    """Each shot is a screen, the panel's place on it, and how long it stays."""
    shots = []
    async with demo("romme", pace=3600, scale=_SCALE) as played:
        await arrange(played, opening())
        phone = await played.phone()
        for names in _TAPS:
            screen, panel = await _panel(phone)
            button = await phone.button(*names)
            touched = _touched(screen, await _box(button))
            shots += [(screen, panel, _LOOK_MS), (touched, panel, _TAP_MS)]
            await button.click()
            await button.page.mouse.move(0, 0)
        shots.append((*await _panel(phone), _END_MS))
    return shots


def save(shots: list[tuple[Image.Image, Box, int]], file: Path) -> None:
    """The frames show only the panel, with its top held still."""
    left = shots[0][1][0] - _MARGIN
    height = max(bottom - top for _, (_, top, _, bottom), _ in shots) + 2 * _MARGIN
    size = round((WIDTH - 6 - left) * _SCALE), round(height * _SCALE)
    frames = []
    for screen, (_, top, _, bottom), _ in shots:
        panel = screen.crop([round(each * _SCALE) for each in (left, top, WIDTH, bottom + 4)])
        frames.append(Image.new("RGB", size, panel.getpixel((0, 0))))
        frames[-1].paste(panel, (0, _MARGIN * _SCALE))
    durations = [milliseconds for _, _, milliseconds in shots]
    # Every second frame is stored whole, or earlier ones would show through.
    frames[0].save(
        file,
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        quality=45,
        kmin=1,
        kmax=2,
    )


if __name__ == "__main__":
    file = Path(sys.argv[1]) if sys.argv[1:] else FILE
    save(asyncio.run(film()), file)
    print(f"{file}: {file.stat().st_size // 1000} kB")
