"""The report of Check this channel, and the picture that it posts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from cogs.framework.components import (
    Accent,
    Part,
    Picture,
    Screen,
    button,
    emoji_button,
    lines,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.framework.wording import key
from cogs.settings.ids import SettingsAction
from renderers.scenes import Look, MeldsScene
from rummy_bot.engine.melds import read_meld
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.locales import Words


class Check(StrEnum):
    PERMISSIONS = auto()
    ALLOWED = auto()
    PRIVATE_PICTURE = auto()
    PRIVATE_KEPT = auto()
    EMOJIS = auto()
    TAP = auto()
    THREAD = auto()
    POST = auto()
    EDIT_KEPT = auto()
    EDIT_UPLOAD = auto()
    VOICE = auto()
    REMOVE_MESSAGE = auto()
    REMOVE_THREAD = auto()
    ARCHIVE_THREAD = auto()
    REMOVE_VOICE = auto()


class Severity(StrEnum):
    OK = auto()
    NOTE = auto()  # Something failed, but people can still play.
    FAULT = auto()


@dataclass(frozen=True, slots=True)
class CheckResult:
    step: Check
    verdict: Severity = Severity.OK
    milliseconds: int | None = None  # This is None if no request was made.
    cause: str = ""  # This goes into the log, so it holds no name or id.
    advice: str = ""


_MOST_FAILURES = 3
_HEARTS, _SPADES = "9H TH JH QH KH AH", "9S TS JS QS KS AS"
_SIGNS = {Severity.NOTE: "⚠️", Severity.FAULT: "❌"}


def _picture(words: Words, look: Look, cards: str) -> Picture:
    meld = read_meld(read_cards(cards), Rules.of(Mode.ROMME))
    return Picture(MeldsScene(look, (meld,)), words.cards(meld.cards))


def sample(words: Words, look: Look, number: int, emoji: Part | None = None) -> Screen:
    """A test message. Each number changes its text, so that an edit has something to change."""
    face = row(emoji_button(emoji, custom_id(0, SettingsAction.ADMIN))) if emoji else None
    said = words("check-running") + " ·" * number
    return screen(said, _picture(words, look, _HEARTS), face, accent=Accent.QUIET)


def tap_passed(words: Words, look: Look) -> Screen:
    """The answer to Test a tap. If it appears, the test has passed."""
    picture = _picture(words, look, _SPADES)
    return screen(words("check-tap-passed"), picture, _ways_on(words), accent=None)


def tap_failed(words: Words, advice: str) -> Screen:
    said = lines(f"{_SIGNS[Severity.FAULT]} {words('check-step-tap')}", small(advice))
    return screen(said, _ways_on(words), accent=None)


def _ways_on(words: Words) -> Part | None:
    return row(
        button(words("button-check-again"), custom_id(0, SettingsAction.ADMIN, "check")),
        button(words("button-back"), custom_id(0, SettingsAction.ADMIN)),
    )


def report(words: Words, look: Look, outcomes: Sequence[CheckResult]) -> Screen:
    """The check's report.

    The steps that passed share one line, and the worst of the others each get their advice.
    """
    by_severity = sorted(outcomes, key=lambda each: -list(Severity).index(each.verdict))
    failed = [each for each in by_severity if each.verdict is not Severity.OK]
    said: list[str] = []
    for each in failed[:_MOST_FAILURES]:
        said.append(f"{_SIGNS[each.verdict]} {words(f'check-step-{key(each.step)}')}")
        if each.advice and small(each.advice) not in said:
            said.append(small(each.advice))
    if failed[_MOST_FAILURES:]:
        said.append(words("house-rules-more", count=len(failed) - _MOST_FAILURES))
    slowest = max(each.milliseconds or 0 for each in outcomes)
    passed = words("check-passed", count=len(outcomes) - len(failed), all=len(outcomes), ms=slowest)
    # Test a tap needs a picture to replace. There is room for one once the faults are mended.
    worst = by_severity[0].verdict
    picture = None if worst is Severity.FAULT else _picture(words, look, _HEARTS)
    tap = button(words("button-check-tap"), custom_id(0, SettingsAction.CHECK_TAP))
    return screen(
        lines(f"**{words(f'check-{worst}')}**", *said),
        small(passed),
        picture,
        row(tap) if picture else None,
        _ways_on(words),
        accent=None,
    )
