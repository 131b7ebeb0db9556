"""Reading a file of settings, and saying what was found in it without showing any value."""

import io
import logging
import re
from dataclasses import dataclass, field
from pathlib import Path

import click
from dotenv import dotenv_values
from dotenv.parser import parse_stream

from rummy_bot.cli.text_files import decoded

# Anything else before a `=` could be a token, so it is never shown.
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,39}")
_LOOKALIKES = ("*.env", "*.env.*", "env", "env.txt")

# It would warn of a faulty line at each reading, without the file's name. `account` tells of them.
logging.getLogger("dotenv").setLevel(logging.ERROR)


@dataclass(frozen=True, slots=True)
class EnvFile:
    path: Path
    values: dict[str, str] = field(default_factory=dict, repr=False)
    odd_lines: int = 0  # that aren't NAME=value
    has_utf16: bool = False

    @property
    def account(self) -> str:
        """What was read here, for a host who wonders why a setting has no effect."""
        if self.path.is_dir():
            return f"{self.path} is a folder, not a file, so no settings were read from it."
        if not self.path.is_file():
            alike = ", ".join(file.name for file in self.lookalikes)
            hint = f" If your settings are in {alike}, rename that file to {self.path.name}"
            return f"There is no {self.path}.{hint if alike else ''}"
        names = (name if value else f"{name} (empty)" for name, value in self.values.items())
        held = f"{self.path} sets {', '.join(names) or 'nothing'}."
        if not self.odd_lines:
            return held
        cause = (
            "A part of it seems to be UTF-16, as PowerShell's >> writes. Type it anew in an editor."
            if self.has_utf16
            else "Write each as NAME=value, with no quotes round the whole line."
        )
        return f"{held} {self.odd_lines} of its lines can't be read. {cause}"

    @property
    def lookalikes(self) -> list[Path]:
        found = (file for pattern in _LOOKALIKES for file in self.path.parent.glob(pattern))
        return sorted({file for file in found if file.is_file()})


def read_env_file(path: Path) -> EnvFile:
    try:
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise click.ClickException(f"{path} can't be read: {error.strerror}.") from None
    if (text := decoded(data)) is None:
        raise click.ClickException(f"{path} can't be read: it isn't plain text in one encoding.")
    found = dotenv_values(stream=io.StringIO(text, newline=None))
    lines = parse_stream(io.StringIO(text, newline=None))
    return EnvFile(
        path,
        {n: v for n, v in found.items() if v is not None and _NAME.fullmatch(n)},
        sum(
            line.error or bool(line.key and (line.value is None or not _NAME.fullmatch(line.key)))
            for line in lines
        ),
        b"\0" in data,
    )
