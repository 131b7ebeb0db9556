"""The rules as one table plays them, with examples and tips, on pages that each fit a phone."""

import re
from enum import StrEnum, auto

from cogs.framework import wording
from cogs.framework.components import (
    Part,
    Picture,
    Piece,
    Screen,
    Style,
    button,
    lines,
    row,
    screen,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.fitting import ROOM, line_count
from cogs.tables.ids import Action
from cogs.tables.screens import phrases
from cogs.tables.screens.buttons import paged
from cogs.tables.screens.house_rules import preset_and_differences
from cogs.tables.screens.modes import screens_of
from renderers.scenes import Look, MeldsScene
from rummy_bot.engine.melds import read_meld
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import Words
from rummy_bot.tables.changes.lengths import IN_LENGTH_MENU

_EXAMPLES = ("8S 8H 8C", "4H 5H 6H 7H", "9C * JC QC")
_LINES_A_PAGE, _PICTURE_LINES, _INDENT = 15.5, 5, 24
APART = "apart"  # A button with this word opens a message of its own.


class Chapter(StrEnum):
    """The chapters of a game's rules. Posted buttons hold these names."""

    GAME = auto()
    TURN = auto()
    SCORING = auto()
    TIPS = auto()


def rules_page(
    words: Words, look: Look, rules: Rules, table_id: int, chapter: Chapter, page: int = 0
) -> Screen:
    """One page, with buttons that turn to the others. `table_id` is 0 away from a table."""
    chapters = (
        _button(words, rules, table_id, each, Style.BLUE if each is chapter else Style.GREY)
        for each in Chapter
    )

    def id_of(to: int) -> str:
        return custom_id(table_id, Action.RULES_PAGE, f"{chapter} {rules.mode} {to}")

    (pieces,), turning = paged(words, _pages(words, look, rules, chapter), page, 1, id_of)
    # Without a container the four chapters fit one row of a phone.
    return screen(*pieces, row(*turning), row(*chapters), accent=None)


def rules_pieces(words: Words, look: Look, rules: Rules, table_id: int = 0) -> list[Piece]:
    """The first page as a part of another message, which the buttons leave as it is."""
    first, *others = Chapter
    pieces, *more = _pages(words, look, rules, first)
    chapters = Chapter if more else others
    return [
        *pieces,
        row(*(_button(words, rules, table_id, c, Style.GREY, APART) for c in chapters)),
    ]


def _pages(words: Words, look: Look, rules: Rules, chapter: Chapter) -> list[list[Piece]]:
    """The chapter, cut between its paragraphs into pages that fit a phone."""
    name = wording.mode_name(words, rules.mode)
    title = name if chapter is Chapter.GAME else f"{name} · {words(f'rules-{chapter}-title')}"
    pages: list[list[str | Picture]] = [[]]
    for piece in _chapter(words, look, rules, chapter):
        for each in piece.splitlines() if isinstance(piece, str) else [piece]:
            if sum(map(_lines_of, [*pages[-1], each])) > _LINES_A_PAGE:
                pages.append([])
            pages[-1].append(each)
    return [
        [
            lines(f"### {title}", *(each for each in page if isinstance(each, str))),
            *(each for each in page if isinstance(each, Picture)),
        ]
        for page in pages
    ]


def _lines_of(piece: str | Picture) -> float:
    if isinstance(piece, Picture):
        return _PICTURE_LINES
    if item := re.match(r"(-|\d\.) ", piece):
        # An item of a list is indented, and has a gap above it.
        return line_count(piece[item.end() :], ROOM - _INDENT) + 0.25
    return line_count(piece)


def _button(
    words: Words, rules: Rules, table_id: int, chapter: Chapter, style: Style, *flags: str
) -> Part:
    argument = " ".join((chapter, rules.mode, *flags))
    label = words(f"rules-page-{chapter}")
    return button(label, custom_id(table_id, Action.RULES_PAGE, argument), style)


def _chapter(words: Words, look: Look, rules: Rules, chapter: Chapter) -> list[str | Picture]:
    mode = screens_of(rules.mode)
    match chapter:
        case Chapter.GAME:
            return _game(words, look, rules)
        case Chapter.TURN:
            points = (f"- {point}" for point in mode.finer_points(words, rules))
            return [lines(mode.turn_rules(words), *points)]
        case Chapter.SCORING:
            return [lines(*mode.scoring_rules(words, rules), phrases.goal(words, rules))]
        case Chapter.TIPS:
            return [words(f"tips-{rules.mode}")]


def _game(words: Words, look: Look, rules: Rules) -> list[str | Picture]:
    examples = _EXAMPLES if rules.jokers else _EXAMPLES[:2]
    shortest = rules.game.shortest_run
    melds = tuple(read_meld(read_cards(text)[:shortest], rules) for text in examples)
    ace = "corner" if rules.round_the_corner else "both" if rules.ace_high else "low"
    return [
        # The examples come first, so that long rules can't push them to the second page.
        Picture(MeldsScene(look, melds), " · ".join(phrases.meld_text(words, m) for m in melds)),
        lines(*preset_and_differences(words, rules, but=IN_LENGTH_MENU)),
        lines(
            words("rules-aim", mode=rules.mode.value),
            words("rules-melds", ace=ace, mode=rules.mode.value),
            words("rules-jokers", jokers=rules.jokers) if rules.jokers else None,
        ),
    ]
