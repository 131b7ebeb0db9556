"""The rummy-bot command."""

import io
import sys
from importlib import import_module

import click

# Each command is imported when asked for, so that `replay` needn't wait for discord.py.
_COMMANDS = ("arena", "backup", "copy-db", "demo", "doctor", "replay", "restore", "review")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command


@click.group(cls=_Commands, invoke_without_command=True)
@click.option("--shard-count", type=click.IntRange(1), help="How many shards all processes share.")
@click.option("--shards", metavar="LIST", help="The shards of this process, such as 0-3 or 0,2.")
@click.option(
    "--new-application",
    is_flag=True,
    help="Accept another application's token, and close the games that it can't reach.",
)
@click.version_option(package_name="rummy-bot")
@click.pass_context
def main(
    context: click.Context, shard_count: int | None, shards: str | None, new_application: bool
) -> None:
    """Rummy for Discord. With no command, runs the bot."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, redirected output uses a code page that lacks suit signs and many letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand is None:
        from rummy_bot.cli.run import run

        run(shard_count, shards, new_application)
