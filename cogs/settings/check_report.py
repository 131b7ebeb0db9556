"""The report of Check this channel, and the picture that it posts."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from cogs.framework.components import Accent, Picture, Screen, button, lines, row, screen, small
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


_SIGNS = {Severity.OK: "✅", Severity.NOTE: "⚠️", Severity.FAULT: "❌"}


def sample(words: Words, look: Look, number: int) -> Screen:
    """Each number changes the text, so that an edit has something to do."""
    meld = read_meld(read_cards("JH QH KH"), Rules.of(Mode.ROMME))
    picture = Picture(MeldsScene(look, (meld,)), words.cards(meld.cards))
    return screen(words("check-running") + " ·" * number, picture, accent=Accent.QUIET)


def report(words: Words, outcomes: Iterable[CheckResult]) -> Screen:
    said: list[str] = []
    verdicts = set()
    for each in outcomes:
        verdicts.add(each.verdict)
        time = "" if each.milliseconds is None else words("check-time", ms=each.milliseconds)
        name = " · ".join(filter(None, (words(f"check-step-{key(each.step)}"), time)))
        said.append(f"{_SIGNS[each.verdict]} {name}")
        if each.advice and small(each.advice) not in said:
            said.append(small(each.advice))
    worst = max(verdicts, key=list(Severity).index)
    return screen(
        f"### {words(f'check-{worst}')}",
        lines(*said),
        small(words("check-logged")),
        row(
            button(words("button-check-again"), custom_id(0, SettingsAction.ADMIN, "check")),
            button(words("button-back"), custom_id(0, SettingsAction.ADMIN)),
        ),
        accent=Accent.GOLD if worst is Severity.FAULT else Accent.FELT,
    )
