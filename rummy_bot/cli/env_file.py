"""Reading a file of settings, and saying what was found in it without showing any value."""

import io
import logging
import re
from dataclasses import dataclass, field
from pathlib import Path

import click
from dotenv import dotenv_values
from dotenv.parser import parse_stream

# Anything else before a `=` could be a token, so it is never shown.
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,39}")
_LOOKALIKES = ("*.env", "*.env.*", "env", "env.txt")

# dotenv warns of a faulty line at each reading, without naming the file. `account` reports it once.
logging.getLogger("dotenv").setLevel(logging.ERROR)


@dataclass(frozen=True, slots=True)
class EnvFile:
    path: Path
    values: dict[str, str] = field(default_factory=dict, repr=False)
    unreadable_lines: int = 0

    @property
    def account(self) -> str:
        """A description of what was read, for a host who wonders why a setting has no effect."""
        if self.path.is_dir():
            return f"{self.path} is a folder, not a file, so no settings were read from it."
        if not self.path.is_file():
            alike = ", ".join(file.name for file in self.lookalikes)
            hint = f" If your settings are in {alike}, rename that file to {self.path.name}"
            return f"There is no {self.path}.{hint if alike else ''}"
        names = (name if value else f"{name} (empty)" for name, value in self.values.items())
        held = f"{self.path} sets {', '.join(names) or 'nothing'}."
        if not self.unreadable_lines:
            return held
        return (
            f"{held} {self.unreadable_lines} of its lines can't be read. Write each as NAME=value, "
            "with no quotes round the whole line, and save the file as UTF-8."
        )

    @property
    def lookalikes(self) -> list[Path]:
        found = (file for pattern in _LOOKALIKES for file in self.path.parent.glob(pattern))
        return sorted({file for file in found if file.is_file()})


def read_env_file(path: Path) -> EnvFile:
    try:
        text = path.read_text(encoding="utf-8-sig") if path.is_file() else ""
    except OSError as error:
        raise click.ClickException(f"{path} can't be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise click.ClickException(
            f"{path} can't be read. Open it in a text editor and save it as UTF-8."
        ) from None
    found = dotenv_values(stream=io.StringIO(text))
    lines = parse_stream(io.StringIO(text))
    return EnvFile(
        path,
        {n: v for n, v in found.items() if v is not None and _NAME.fullmatch(n)},
        sum(
            line.error or bool(line.key and (line.value is None or not _NAME.fullmatch(line.key)))
            for line in lines
        ),
    )
