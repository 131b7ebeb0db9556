"""From no token to a welcome on a server."""

import os
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest

from cogs.framework.permissions import invite_link
from tests.cli.solo import WITHIN
from tests.loopback import BotProcess
from tests.loopback.wire import BOT_ID

ASKED = "(it stays hidden): "


class Terminal:
    def __init__(self):
        self._near, self._far = os.openpty()
        os.set_blocking(self._near, False)
        self.name = os.ttyname(self._far)
        self._shown = b""

    @property
    def text(self):
        with suppress(BlockingIOError):
            self._shown += os.read(self._near, 1 << 16)
        return self._shown.decode(errors="replace")

    def type(self, line):
        os.write(self._near, f"{line}\r".encode())

    def close(self):
        os.close(self._near)
        os.close(self._far)


@pytest.fixture
def terminal():
    yield (terminal := Terminal())
    terminal.close()


def just_joined(stand_in, **options):
    server = stand_in.server(**options)
    server.remove_bot()
    server.bot_joined_at = datetime.now(UTC).isoformat()
    return server


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's terminals")
async def test_the_token_is_asked_for_once_and_each_new_server_is_welcomed_once(stand_in, terminal):
    env = {"DISCORD_TOKEN": None, "TERMINAL": terminal.name}
    script = Path(__file__).with_name("in_terminal.py")
    old, early, new = stand_in.server(), just_joined(stand_in, locale="de"), just_joined(stand_in)
    new.general.deny("send_messages")
    no_threads, cards = new.channel("notices"), new.channel("cards")
    no_threads.deny("create_public_threads")
    async with BotProcess(stand_in, script=script, env=env, start=False) as bot:
        await bot.start(wait=False)
        tries = ["123456789012345678", "an.old.token", f' "Bot {stand_in.token}" ']
        for number, typed in enumerate(tries, 1):
            await stand_in.until(lambda n=number: terminal.text.count(ASKED) == n, WITHIN)
            terminal.type(typed)
        await stand_in.until(lambda: stand_in.gateway.shards, WITHIN)

        [saved] = bot.folder.rglob("settings.env")
        steps = ("Install Link", "Application ID", "isn't valid", str(saved), invite_link(BOT_ID))
        assert [step for step in steps if step not in terminal.text] == []
        assert not any(secret in terminal.text for secret in (*tries[:2], stand_in.token))
        assert (saved.stat().st_mode & 0o777, saved.parent.stat().st_mode & 0o777) == (0o600, 0o700)

        stand_in.faults.add("drop_after", "POST /channels/{channel}/messages", times=1)
        new.add_bot()
        [welcome] = await stand_in.until(lambda: cards.messages, WITHIN)
        page = await new.member("Ann").go(cards).click("Play", welcome).answered(WITHIN)
        assert page.message.only_for
        assert page.message.buttons
        await stand_in.until(lambda: stand_in.counts["repeated nonces"], WITHIN)
        assert await bot.terminate(WITHIN) == 0

        stand_in.nonces.clear()
        early.add_bot()
        (elsewhere := bot.folder / "elsewhere").mkdir()
        bot.folder = elsewhere
        await bot.start(within=WITHIN)
        [german] = await stand_in.until(lambda: early.general.messages, WITHIN)
        assert await bot.terminate(WITHIN) == 0

    assert "Rummy ist da" in german.text
    assert [len(each.messages) for each in (cards, no_threads, old.general)] == [1, 0, 0]
    assert (terminal.text.count(ASKED), "Traceback" in terminal.text) == (3, False)
