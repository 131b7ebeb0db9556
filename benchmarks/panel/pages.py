"""Every page but the panel against its limits, with its height measured in a real browser.

Run `python -m benchmarks.panel.pages [WORD] [FOLDER]`. It needs Chromium on the PATH. Only the
pages with the word in their name are measured, and each is saved in the folder as a picture.
The pages are those of `tests/cogs/page_limits.py`.
"""

import asyncio
import re
import sys
from dataclasses import replace
from pathlib import Path

from benchmarks.panel.height import in_browser
from cogs.framework.components import Screen, screen
from rummy_bot.locales import LANGUAGES
from tests.cogs.page_limits import catalogue, faults, height, word_count


def _measurable(shown: Screen) -> Screen:
    """A plain message takes the same room as its text and its buttons without a container."""
    if shown.content is None:
        return replace(shown, pings=())
    return screen(shown.content, *shown.parts, accent=None)


async def main(word: str, folder: Path | None) -> bool:
    pages = [
        page._replace(name=f"{page.name} ({language})")
        for language in LANGUAGES
        for page in catalogue(language)
        if word in page.name
    ]
    broken, shown = [], iter(pages)
    print(f"{'Page':50}{'Pixels':>7}{'Estimate':>10}{'Words':>7}")
    async for message in in_browser([_measurable(page.screen) for page in pages]):
        page = next(shown)
        pixels = await message.evaluate("message => message.getBoundingClientRect().height")
        print(f"{page.name:50}{pixels:7.0f}{height(page.screen):10.0f}{word_count(page.screen):7}")
        broken += faults(page, pixels)
        if folder:
            name = re.sub(r"\W+", "-", page.name).strip("-")
            await message.screenshot(path=folder / f"{name}.png")
    print(*broken, f"{len(pages)} pages: the limits are {'BROKEN' if broken else 'met'}", sep="\n")
    return not broken


if __name__ == "__main__":
    word, folder = (*sys.argv[1:], "", "")[:2]
    sys.exit(0 if asyncio.run(main(word, Path(folder) if folder else None)) else 1)
