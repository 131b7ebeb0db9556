"""Logging that never repeats what an error says, which could be a secret."""

import logging
import re
import traceback

# These errors may be quoted, because Python's messages for them name types and never values.
_QUOTABLE = (AttributeError, IndexError, NameError, TypeError)
_FRAME = re.compile(r'^  File ".+", line \d+, in .+', re.MULTILINE)


def log_failure(logger: logging.Logger, what: str, error: BaseException) -> None:
    """Log an error's kind and where it was raised. Its message could hold cards or a token."""
    kind = repr(error) if isinstance(error, _QUOTABLE) else type(error).__name__
    # The frames are read from the text, because a worker process sends them in no other form.
    frames = _FRAME.findall("".join(traceback.format_exception(error)))
    logger.error("%s: %s", what, "\n".join([kind, *frames]))


LOG_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"
