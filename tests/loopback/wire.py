"""Discord's ids, constants and errors."""

import itertools
import time

from discord import Permissions

TOKEN = "loopback.not-a-real.token"
BOT_ID = 900_000_000_000_000_001
LONG_AGO = "2024-01-01T00:00:00+00:00"

TEXT, DM, VOICE, CATEGORY, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 2, 4, 11, 12
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15

_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()

_ERRORS = {
    0: (401, "401: Unauthorized"),
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    10070: (404, "Unknown Guild Scheduled Event"),
    30046: (400, "Maximum number of edits to messages older than 1 hour reached."),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    60003: (403, "Two factor is required for this operation"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    400001: (403, "Access to file uploads has been limited for this guild"),
}


class ApiError(Exception):
    """A refusal, by Discord's JSON error code."""

    def __init__(self, code, detail=None, field="data", kind="INVALID"):
        self.code = code
        self.detail = detail
        self.status, message = _ERRORS[code]
        self.body = {"code": code, "message": message}
        if detail:
            self.body["errors"] = {field: {"_errors": [{"code": kind, "message": detail}]}}
        super().__init__(message, detail)


class RateLimited(Exception):
    def __init__(self, seconds):
        self.seconds = seconds


def demand(condition, detail):
    if not condition:
        raise ApiError(50035, detail)


def snowflake(ms_ago=0):
    """A new id. It holds the real time, from which discord.py tells the age of things."""
    return (int(time.time() * 1000) - _EPOCH_MS - ms_ago) << 22 | next(_serial) % (1 << 22)


def bits(*names):
    """The permission bits for discord.py's names, such as "attach_files"."""
    return sum(Permissions.VALID_FLAGS[name] for name in set(names))


def user_json(user_id, name):
    return {
        "id": str(user_id),
        "username": name.lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


BOT_USER = user_json(BOT_ID, "Rummy")
