"""Runs `rummy-bot`, or another Python script, as a real process against the stand-in."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

BOOT = Path(__file__).parent / "boot"
RUMMY_BOT = Path(sysconfig.get_path("scripts")) / "rummy-bot"


class BotProcess:
    """Started on entering its context, unless `start=False`, and killed on leaving it.

    `folder` is its working and home folder: empty at first, and kept across restarts. It inherits
    no settings, only `env`, in which None removes a variable. `shards` is the number of shards
    that it will connect, if not all.
    """

    def __init__(self, discord, *args, script=RUMMY_BOT, env=None, shards=None, start=True):
        self.discord = discord
        self.args = args
        self.script = Path(script).resolve()
        self._shards = shards
        self._start = start
        self._process = None
        self._temporary = tempfile.TemporaryDirectory(prefix="loopback-")
        self._log = Path(self._temporary.name) / "output"
        self._log.touch()
        self.folder = Path(self._temporary.name) / "home"
        self.folder.mkdir()
        self.env = {"DISCORD_TOKEN": discord.token, "HOME": str(self.folder)} | (env or {})

    async def __aenter__(self):
        try:
            if self._start:
                await self.start()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, _type=None, error=None, _traceback=None):
        await self.kill()
        if error:
            error.add_note(f"The end of the bot's output:\n{self.output[-4000:]}")
        self._temporary.cleanup()

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.poll() is None

    @property
    def output(self):
        """Standard output and error of every run so far."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    async def start(self, *, wait=True, within=60):
        """Starts it and, unless told not to, waits until its shards have identified."""
        if self.running:
            raise RuntimeError("it is running already")
        await self.kill()
        counts = self.discord.counts
        goal = counts["identifies"] + (self._shards or self.discord.shards)
        with self._log.open("ab") as log:
            self._process = self._launch(self.args, log)
        if wait:
            await self.discord.until(
                lambda: counts["identifies"] >= goal or not self.running, within
            )
            if not self.running:
                raise RuntimeError(f"it exited with {self._process.returncode}:\n{self.output}")

    async def kill(self, *, workers=True):
        """kill -9. With `workers=False`, its children are left until the next start or kill."""
        if self._process and workers:
            process, self._process = self._process, None
            await self._end(process)
        elif self._process:
            self._process.kill()
            await self.exited()

    async def terminate(self, within=15):
        """Sends SIGTERM and returns the exit code."""
        self._process.terminate()
        return await self.exited(within)

    async def exited(self, within=15):
        """Waits for it to end, and returns the exit code."""
        await self.discord.until(lambda: not self.running, within)
        return self._process.returncode

    async def restart(self):
        """kill -9, then start again."""
        await self.kill()
        await self.start()

    async def run(self, *args, within=60):
        """Runs the script once more in the same folder, to its end; gives exit code and output."""
        with tempfile.TemporaryFile() as output:
            process = self._launch(args, output)
            try:
                await self.discord.until(lambda: process.poll() is not None, within)
            finally:
                await self._end(process)
            output.seek(0)
            return process.returncode, output.read().decode(errors="replace")

    def _launch(self, args, output):
        env = {"PATH": os.environ.get("PATH"), "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
        env |= self.env | {"PYTHONPATH": str(BOOT)}
        command = [sys.executable, BOOT / "redirect.py", self.discord.url, self.script]
        return subprocess.Popen(
            [*command, *map(str, args)],
            cwd=self.folder,
            env={name: str(value) for name, value in env.items() if value is not None},
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # its own process group, which holds its workers
        )

    @staticmethod
    async def _end(process):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        await asyncio.to_thread(process.wait)
        process.stdin.close()
