"""Reading a text file however an editor saved it."""

import math

from charset_normalizer import from_bytes

# Notepad may have saved it as Windows-1252, and PowerShell as UTF-16.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(data: bytes) -> str | None:
    """None if it isn't text in one encoding."""
    # Tokens, paths and cards aren't prose, so no reading is dropped for looking like noise.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    return None if best is None else str(best)
