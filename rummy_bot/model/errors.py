"""Why a table refuses something that the game's rules allow, and how storing can fail."""

from enum import StrEnum, auto


class TableCode(StrEnum):
    NO_TABLE = auto()
    WRONG_CODE = auto()
    TABLE_CLOSED = auto()
    TABLE_DAMAGED = auto()
    TABLE_FULL = auto()
    CHANNEL_BUSY = auto()
    CHANNEL_NOT_ALLOWED = auto()
    NOT_SEATED = auto()
    NOT_HOST = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    ALREADY_SEATED = auto()
    SEAT_GONE = auto()
    SEATS_TAKEN = auto()
    SEATS_KEPT = auto()
    UNKNOWN_LENGTH = auto()
    TOO_MANY_FOR_MODE = auto()
    PRESET_OF_OTHER_MODE = auto()
    NO_REMATCH_YET = auto()
    SEATS_ON_HOLD = auto()
    NOT_INVITED = auto()
    NOT_ASKING = auto()
    STILL_ASKING = auto()
    DECLINED = auto()
    REMOVED = auto()
    FRIEND_REMOVED = auto()
    ARRANGED = auto()
    SEALED = auto()
    NO_OFFER = auto()
    OFFERED_ALREADY = auto()
    NOT_YOUR_PAUSE = auto()
    NO_PAUSES_LEFT = auto()
    NOTHING_TO_PAUSE = auto()
    NOT_STALLED = auto()
    HOST_IS_HERE = auto()
    CHANNELS_GONE = auto()
    HOST_NOT_REACHED = auto()
    STALE = auto()
    CLAIMS_OPEN = auto()
    OFF_SCRIPT = auto()
    REGROUP_YOURSELF = auto()
    SELECT_CARDS = auto()
    SELECT_ONE = auto()
    FITS_NOWHERE = auto()
    SWAPS_NOWHERE = auto()
    SWAP_INSTEAD = auto()
    TAKE_LEADS_NOWHERE = auto()
    NO_HELP = auto()
    NO_TABLE_POSSIBLE = auto()
    NO_TABLE_FOUND = auto()
    TRAY_NOT_EMPTY = auto()
    TOO_MANY_TABLES = auto()
    SERVER_FULL = auto()
    BOT_FULL = auto()
    TOO_MANY_INVITATIONS = auto()
    TOO_MANY_TAPS = auto()
    TEXT_TOO_LONG = auto()
    NOT_STORED = auto()


class Unavailable(Exception):
    """The database is full, locked or out of reach."""


class Conflict(Exception):
    """Another writer came first, and nothing was stored."""


class Unstorable(Exception):
    """A value doesn't fit its column, and nothing was stored. The database itself is well."""
