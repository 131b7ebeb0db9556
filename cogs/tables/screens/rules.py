"""The rules as one table plays them, with examples and tips, on pages that each fit a phone."""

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
from cogs.tables.ids import Action
from cogs.tables.screens import phrases
from cogs.tables.screens.house_rules import preset_and_differences
from cogs.tables.screens.modes import screens_of
from renderers.scenes import Look, MeldsScene
from rummy_bot.engine.melds import read_meld
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import Words

_EXAMPLES = ("8S 8H 8C", "4H 5H 6H 7H", "9C * JC QC")
APART = "apart"  # A button with this word opens a message of its own.


class Chapter(StrEnum):
    """Posted buttons hold these names."""

    GAME = auto()
    TURN = auto()
    SCORING = auto()
    TIPS = auto()


def rules_page(words: Words, look: Look, rules: Rules, table_id: int, chapter: Chapter) -> Screen:
    """One page, with buttons that turn to the others. `table_id` is 0 away from a table."""
    buttons = (
        _button(words, rules, table_id, each, Style.BLUE if each is chapter else Style.GREY)
        for each in Chapter
    )
    # Without a container the four buttons fit one row of a phone.
    return screen(*_chapter(words, look, rules, chapter), row(*buttons), accent=None)


def rules_pieces(words: Words, look: Look, rules: Rules, table_id: int = 0) -> list[Piece]:
    """The first page as a part of another message, which the buttons leave as it is."""
    first, *others = Chapter
    buttons = (_button(words, rules, table_id, each, Style.GREY, APART) for each in others)
    return [*_chapter(words, look, rules, first), row(*buttons)]


def _button(
    words: Words, rules: Rules, table_id: int, chapter: Chapter, style: Style, *flags: str
) -> Part:
    argument = " ".join((chapter, rules.mode, *flags))
    label = words(f"rules-page-{chapter}")
    return button(label, custom_id(table_id, Action.RULES_PAGE, argument), style)


def _chapter(words: Words, look: Look, rules: Rules, chapter: Chapter) -> list[Piece]:
    mode, name = screens_of(rules.mode), wording.mode_name(words, rules.mode)
    if chapter is Chapter.GAME:
        return _game(words, look, rules, name)
    title = f"### {name} · {words(f'rules-{chapter}-title')}"
    match chapter:
        case Chapter.TURN:
            points = (f"- {point}" for point in mode.finer_points(words, rules))
            return [lines(title, mode.turn_rules(words)), lines(*points)]
        case Chapter.SCORING:
            return [lines(title, *mode.scoring_rules(words, rules), phrases.goal(words, rules))]
        case Chapter.TIPS:
            return [lines(title, words(f"tips-{rules.mode}"))]


def _game(words: Words, look: Look, rules: Rules, name: str) -> list[Piece]:
    examples = _EXAMPLES if rules.jokers else _EXAMPLES[:2]
    shortest = rules.game.shortest_run
    melds = tuple(read_meld(read_cards(text)[:shortest], rules) for text in examples)
    ace = "corner" if rules.round_the_corner else "both" if rules.ace_high else "low"
    return [
        lines(f"### {name}", *preset_and_differences(words, rules)),
        lines(
            words("rules-aim", mode=rules.mode.value),
            words("rules-melds", ace=ace, mode=rules.mode.value),
            words("rules-jokers", jokers=rules.jokers) if rules.jokers else None,
        ),
        Picture(MeldsScene(look, melds), " · ".join(phrases.meld_text(words, m) for m in melds)),
    ]
