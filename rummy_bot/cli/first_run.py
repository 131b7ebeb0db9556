"""Getting a token from a host who has none yet."""

import asyncio
import re
import sys

import click
import discord
from pydantic import SecretStr

from rummy_bot.cli.connecting import CONNECT_ERRORS, logged_in, problem_of
from rummy_bot.cli.demo import NOT_INSTALLED, is_installed
from rummy_bot.cli.settings import load_settings, plain_token, settings_files, users_file

_PORTAL = """\
Rummy Bot needs a Discord bot token.

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Installation page set Install Link to None, and save. That link would add the
     commands to a server without the bot.
  3. On its Bot page turn off Public Bot, so that only you can add it, and save. Leave the
     other switches off.
  4. On the same page choose Reset Token, and copy the token.
"""
_BY_HAND = """\
  5. Save it in a file named .env in this folder, as DISCORD_TOKEN=your-token
  6. Run this command again. It prints the link that adds the bot to your server.
"""
_DEMO = "To try the game first, with no token and no Discord, run: rummy-bot demo"
_DEMO_NOW = "To try the game first in your browser, with no token and no Discord, just press Enter."
_QUESTION = "Paste the token and press Enter (it stays hidden)"
_AFTERWARDS = """\
Open the link below to add the bot to your server, and leave this window open while people play.
If the server demands two-factor authentication of its moderators, turn that on for your own
Discord account, or the bot can't make voice channels there.
"""


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def no_token() -> str:
    return f"{_PORTAL}{_BY_HAND}\n{_DEMO}{_looked_in()}"


def ask_for_token() -> SecretStr | None:
    """Ask the host for the token. Return None if they would rather see the demo."""
    click.echo(f"{_PORTAL}\n{_DEMO_NOW}{_looked_in()}\n")
    while True:
        typed = click.prompt(_QUESTION, default="", show_default=False, hide_input=True)
        if not typed.strip():
            if is_installed():
                return None
            click.echo(NOT_INSTALLED)
            continue
        token = plain_token(typed.rpartition("DISCORD_TOKEN=")[2])
        try:
            name = asyncio.run(_name_of(token))
        except discord.LoginFailure:
            click.echo(_not_a_token(token))
        except CONNECT_ERRORS as error:
            problem = problem_of(error)
            if problem.seconds or not problem.is_temporary:
                raise click.ClickException(problem.text) from None
            click.echo(f"{problem.text} Then paste the token again.")
        else:
            click.echo(f"That is the token of {name}. {_save(token)}\n\n{_AFTERWARDS}")
            return SecretStr(token)


def _looked_in() -> str:
    """Tell a host who has already saved a settings file why it gave no token."""
    found = [file.account for file in settings_files() if file.path.exists() or file.lookalikes]
    return "\n".join(["\n\nDISCORD_TOKEN wasn't found:", *found]) if found else ""


async def _name_of(token: str) -> str:
    async with logged_in(token, load_settings().proxy) as client:
        assert client.application
        return client.application.name


def _not_a_token(typed: str) -> str:
    if not typed.isprintable():
        return "Ctrl-V doesn't paste in this window. Paste with a right click, or Ctrl-Shift-V."
    if re.fullmatch(r"[\w-]+", typed):
        return (
            "That isn't the token, which has two dots in it. The Application ID, the Public Key "
            "and the Client Secret won't do: choose Reset Token on the Bot page."
        )
    return "That token isn't valid. Paste it only once, or get a new one with Reset Token."


def _save(token: str) -> str:
    """Save the token.

    The file may hold other settings, and of two lines for one name the last counts.
    """
    file = users_file()
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.chmod(0o600)
        with file.open("a", encoding="utf-8") as lines:
            lines.write(f"\nDISCORD_TOKEN={token}\n")
    except OSError as error:
        return f"It can't be saved in {file} ({error.strerror}), so you will be asked again."
    return f"It is saved in {file}, which only you can read."
