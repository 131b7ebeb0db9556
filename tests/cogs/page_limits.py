"""The limits that keep every page short on a phone, and the catalogue of pages to check.

To add pages, put a file whose name ends in `pages.py` anywhere under `tests/cogs`, with a function
`pages(words)` that yields a `Page` for each, at its fullest. `test_page_limits.py` checks them with
an estimated height, and `benchmarks.panel.pages` measures them in a browser.
"""

import re
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cogs.framework.components import Screen
from cogs.framework.fitting import ROOM, line_count, row_fits
from renderers.pictures import render
from rummy_bot.locales import words_in
from tests.cogs.people import walk

TALLEST, MOST_MENUS, MOST_BUTTONS, MOST_WORDS = 480, 3, 6, 50

_ROW, _BUTTON, _SECTION, _TEXT, _GALLERY, _FILE, _SEPARATOR, _CONTAINER = (
    1,
    2,
    9,
    10,
    12,
    13,
    14,
    17,
)
_MENUS = (3, 5, 6, 7, 8)
_INSIDE_CONTAINER = 265
_MENTION = re.compile(r"<[@#]&?\d+>")


class Page(NamedTuple):
    name: str
    screen: Screen
    # A list or a page of rules must fit the height, but may have any number of words and buttons.
    is_list: bool = False


@cache
def catalogue(language):
    folder = Path(__file__).parent
    files = (
        file for file in sorted(folder.rglob("*pages.py")) if not file.name.startswith("test_")
    )
    names = (".".join(file.relative_to(folder).with_suffix("").parts) for file in files)
    modules = (import_module(f"{__package__}.{name}") for name in names)
    return [page for module in modules for page in module.pages(words_in(language))]


def faults(page, measured_height=None):
    """Each limit that the page breaks, in words."""
    figures = [("pixels", measured_height or height(page.screen), TALLEST)]
    if not page.is_list:
        kinds = [part["type"] for part in walk(page.screen.parts)]
        figures += [
            ("menus", sum(kind in _MENUS for kind in kinds), MOST_MENUS),
            ("buttons", kinds.count(_BUTTON), MOST_BUTTONS),
            ("words", word_count(page.screen), MOST_WORDS),
        ]
    return [f"{page.name}: {found:.0f} {what}" for what, found, most in figures if found > most]


def assert_fits(screen, *, is_list=False):
    assert faults(Page("the page", screen, is_list)) == []


def word_count(screen):
    """The words outside buttons and menus. A number is a word, and a sign is none."""
    texts = [screen.content, *(part.get("content") for part in walk(screen.parts))]
    return sum(bool(re.search(r"\w", word)) for text in texts if text for word in text.split())


def height(screen):
    """An estimate in pixels, from the sizes that simcord's page gives each part on a phone."""
    pictures = iter(screen.scenes)

    def of(part, room):
        inner, kind = part.get("components", []), part["type"]
        if kind == _CONTAINER:
            return 34 + sum(of(each, _INSIDE_CONTAINER) for each in inner)
        if kind == _SECTION:
            return 64 + sum(of(each, room) for each in inner)
        if kind == _TEXT:
            return _text_height(part["content"], room)
        if kind == _GALLERY:
            width, tall = Image.open(BytesIO(render(next(pictures)))).size
            return 8 + room * tall / width
        if kind == _ROW:
            return 48 if inner[0]["type"] in _MENUS else 40 * _lines_of_buttons(inner, room)
        return {_FILE: 92, _SEPARATOR: 17}[kind]

    return _text_height(screen.content or "", ROOM) + sum(of(part, ROOM) for part in screen.parts)


def _lines_of_buttons(buttons, room):
    count, line = 1, []
    for button in buttons:
        # A link has an icon, which is about as wide as two letters.
        line.append(button.get("label", "") + "nn" * ("url" in button or "emoji" in button))
        if line[1:] and not row_fits(line, room):
            count, line = count + 1, line[-1:]
    return count


def _text_height(text, room):
    total = 0
    for line in _MENTION.sub("#Rommé · Annabelle", text).splitlines():
        if heading := re.match(r"#{1,3} ", line):
            total += 6 + 22 * line_count(line[heading.end() :], room * 5 // 6)
        elif line.startswith("-# "):
            total += 19.25 * line_count(line, room)
        elif item := re.match(r"(-|\d+\.) ", line):
            total += 5 + 22 * line_count(line[item.end() :], room - 24)
        else:
            total += 22 * line_count(line, room) or 4
    return total
