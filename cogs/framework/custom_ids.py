"""What a button's `custom_id` holds: `r1:<table>:<action>:<stamp>:<argument>`.

Posted buttons outlive releases, so an action's name and the meaning of its argument never change.
Nothing here is trusted: it is checked against the seat of the person who tapped.
"""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from rummy_bot.model.stamp import Stamp

Choice = TypeVar("Choice")


class Action(StrEnum):
    # On the panel.
    CARD = auto()  # "+KS0" selects the first king of spades, "-KS0" deselects it
    CARDS = auto()  # a menu of cards; the argument is its cards' place in the hand
    PLAY = auto()  # a move in the notation; from a menu, the value is the move
    MELD = auto()  # "obvious" if, with nothing selected, it plays the obvious move
    LAY_OFF = auto()  # likewise
    SWAP = auto()  # likewise
    DISCARD = auto()  # the card that the button names, if any
    KNOCK = auto()  # likewise
    ADVICE = auto()  # what Suggest found at that stamp; the argument is the button's name
    REREAD = auto()  # a step of the draft, and the move to make there instead
    UNDO = auto()  # how many moves the last tap made
    ARRANGE = auto()  # the card to pick up, or whose place the one picked up takes
    SUGGEST = auto()
    SORT = auto()
    PAGE = auto()
    CLEAR = auto()
    EXPLAIN = auto()
    PLACE = auto()  # the card that the selection goes behind; none for the front
    LIFT = auto()
    TRAY_MELD = auto()
    TRAY_LAY_OFF = auto()  # the layoff, once its place is chosen
    TRAY_RESET = auto()
    # On any message.
    HAND = auto()
    NEXT = auto()  # the number of the hand that ended
    RESULT = auto()  # shows the last hand's result on the panel
    REMATCH = auto()
    JOIN = auto()  # on an invitation, the invited person's Discord id
    LEAVE = auto()  # "now" once confirmed; "decline" on an invitation
    START = auto()  # "now" once it is confirmed that the invited are left out
    END = auto()
    LET_IN = auto()  # the asker's Discord id
    TURN_AWAY = auto()  # likewise
    INVITE = auto()
    VOICE = auto()
    RULES = auto()
    RULES_PAGE = auto()  # "<page> <mode>", and "apart" to open a message of its own
    DETAILS = auto()
    SETUP = auto()  # the page
    OPTION = auto()  # which of the table's options
    RULE = auto()  # which house rule; "switches" for all that are on or off
    TROPHY = auto()
    MATCH = auto()  # the page with the ways to pause, shorten or end a match
    LAST_HAND = auto()
    VOTE = auto()  # "<proposal> yes" or "<proposal> no"
    PAUSE = auto()
    RESUME = auto()
    TIMER = auto()
    HAND_OVER = auto()  # the seat, from 0
    REVIEW = auto()  # the hand's number; none for the person's first
    REVIEW_PAGE = auto()  # "<hand> <which of its moments>"; from a menu, the value is the hand
    DAILY = auto()  # the day of this table; with no table, today
    DAILY_SHARE = auto()
    DAILY_RECORD = auto()
    STANDINGS = auto()  # of the night that this table belongs to
    # With no table.
    DAILY_PLAY = auto()
    DAILY_ADMIN = auto()  # the setting
    PLAY_PAGE = auto()  # nothing opens it; otherwise "<what> <mode> <length>"
    LEARN = auto()
    SOLO = auto()
    STATS = auto()  # "<Discord id> <mode>"
    LEADERS = auto()
    HISTORY = auto()
    RECORD = auto()
    SETTING = auto()
    DATA = auto()
    ADMIN = auto()  # the setting
    ADMIN_RULE = auto()  # "<mode> <house rule>"
    SEASON = auto()  # "<what is chosen> <mode> <month>"
    # With a night's id in place of a table's.
    NIGHT = auto()  # a `Step`, and what that takes
    NIGHT_PLAN = auto()  # which of the plan's choices
    NIGHT_FORM = auto()  # "name" or "date"


_ID = re.compile(
    r"r1:([0-9a-f]{1,16}):([a-z_]+):(?:([0-9]{1,6})\.([0-9]{1,6})(?:\.([0-9]{1,6}))?)?:(.*)"
)
_LARGEST_ID = 2**63 - 1
_ACTIONS = {action.value: action for action in Action}


class Tap(NamedTuple):
    table_id: int
    action: Action
    stamp: Stamp | None = None
    argument: str = ""


def custom_id(
    table_id: int, action: Action, argument: object = "", stamp: Stamp | None = None
) -> str:
    at = ".".join(str(part) for part in stamp if part is not None) if stamp else ""
    return f"r1:{table_id:x}:{action}:{at}:{argument}"


def read_id(text: str) -> Tap | None:
    found = _ID.fullmatch(text)
    if not found or found[2] not in _ACTIONS or int(found[1], 16) > _LARGEST_ID:
        return None
    stamp = None
    if found[3]:
        stamp = Stamp(int(found[3]), int(found[4]), int(found[5]) if found[5] else None)
    return Tap(int(found[1], 16), _ACTIONS[found[2]], stamp, found[6])


def read_number(text: str, base: int = 10) -> int:
    """An id or a count from a button or menu. Raises `BadCustomId`."""
    if not re.fullmatch(r"[0-9a-f]{1,16}" if base == 16 else r"[0-9]{1,19}", text):
        raise BadCustomId
    if (number := int(text, base)) > _LARGEST_ID:
        raise BadCustomId
    return number


def read_choice(text: str, choices: Iterable[Choice]) -> Choice:
    for choice in choices:
        if str(choice) == text:
            return choice
    raise BadCustomId


class BadCustomId(Exception):
    """A `custom_id` or menu value that none of our messages holds."""
