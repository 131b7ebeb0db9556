"""The button Check this channel, which tries once each request that a game makes of Discord."""

import logging
import time
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import TypeVar

import discord

from cogs.framework import permissions, posting
from cogs.framework.components import Screen
from cogs.framework.context import Context
from cogs.framework.custom_ids import Tap
from cogs.framework.errors import (
    REQUEST_ERRORS,
    ApiErrorCode,
    DiscordCode,
    MissedDeadline,
    code_of,
    describe,
    is_transient,
    refuses_emoji,
    refuses_kept_files,
)
from cogs.framework.payloads import Sent
from cogs.framework.requests import wait_uncancelled
from cogs.framework.wording import explain
from cogs.settings.check_report import (
    Check,
    CheckResult,
    Severity,
    report,
    sample,
    tap_failed,
    tap_passed,
)
from cogs.tables.channels.threads import make_thread
from cogs.tables.panel.emojis import CardEmojis
from cogs.voice.channels import SWITCH as VOICE_SWITCH
from cogs.voice.channels import Voice
from rummy_bot.engine.refusal import Refusal

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_KEEPING = (Check.PRIVATE_KEPT, Check.EDIT_KEPT)
_FOR_VOICE = (Check.VOICE, Check.REMOVE_VOICE)
_TIDYING = (Check.REMOVE_MESSAGE, Check.REMOVE_THREAD, Check.ARCHIVE_THREAD, Check.REMOVE_VOICE)


async def check_channel(ctx: Context) -> None:
    await ctx.reply.defer()
    check = _ChannelTest(ctx)
    await check.run()
    log.info(
        "Checked a channel of type %s, with Rummy Bot %s and discord.py %s: %s",
        getattr(ctx.interaction.channel, "type", "unknown"),
        version("rummy-bot"),
        discord.__version__,
        "; ".join(map(_logged, check.outcomes)),
    )
    await ctx.reply.show(report(ctx.words, ctx.look, check.outcomes))


async def check_tap(ctx: Context, _tap: Tap) -> None:
    """Try the request that answers each move: a first response that replaces a picture.

    It takes a tap of its own, because the check has used up its first response to defer.
    """
    ctx.require_admin()
    outcome = await _ChannelTest(ctx).tap()
    log.info("Checked a tap: %s", _logged(outcome))
    if outcome.verdict is not Severity.OK:
        await ctx.reply.show(tap_failed(ctx.words, outcome.advice))


def _logged(outcome: CheckResult) -> str:
    took = "" if outcome.milliseconds is None else f" in {outcome.milliseconds} ms"
    cause = f" ({outcome.cause})" if outcome.cause else ""
    return f"{outcome.step} {outcome.verdict}{took}{cause}"


class _ChannelTest:
    def __init__(self, ctx: Context) -> None:
        self.outcomes: list[CheckResult] = []
        self._ctx = ctx
        self._words = ctx.words
        self._has = ctx.interaction.app_permissions

    async def run(self) -> None:
        ctx, channel = self._ctx, self._ctx.interaction.channel
        threaded = isinstance(channel, discord.TextChannel) and not channel.is_news()
        in_thread = threaded or isinstance(channel, discord.Thread)
        needed = permissions.TO_PLAY_IN_THREAD if in_thread else permissions.TO_PLAY
        wanted = (*needed, *permissions.FOR_THREADS) if threaded else needed
        if refusal := permissions.lacking(self._has, wanted):
            self._failed(Check.PERMISSIONS, refusal)
        else:
            self.outcomes.append(CheckResult(Check.PERMISSIONS))
        server = await ctx.server()
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        if server.channels and home and home.id not in server.channels:
            advice = self._words("check-not-allowed")
            self.outcomes.append(CheckResult(Check.ALLOWED, Severity.FAULT, advice=advice))
        await self._private_message()
        # Discord bans an address for too many refusals, so nothing is tried that must fail.
        if not permissions.lacking(self._has, needed):
            if isinstance(channel, discord.TextChannel) and threaded:
                await self._thread(channel)
            else:
                await self._public_message(ctx.channel_id)
        has_voice = Voice in self._ctx.app.parts and VOICE_SWITCH.is_on(server)
        if has_voice and isinstance(home, discord.abc.GuildChannel):
            await self._voice(home)

    async def tap(self) -> CheckResult:
        async def respond() -> None:
            if not await self._ctx.reply.respond(tap_passed(self._words, self._ctx.look)):
                raise MissedDeadline

        await self._try(Check.TAP, respond)
        return self.outcomes[-1]

    async def _private_message(self) -> None:
        """Try the requests that show a player's hand."""
        edit = self._ctx.reply.token.edit
        if sent := await self._try(Check.PRIVATE_PICTURE, lambda: edit(self._sample(0))):
            await self._keep(Check.PRIVATE_KEPT, sent, lambda: edit(self._sample(1), sent))
            await self._emojis()

    async def _emojis(self) -> None:
        """Count the card faces that Discord holds, and show one on a button."""
        ctx, emojis = self._ctx, self._ctx.part(CardEmojis)
        if (count := len(emojis.ids)) < emojis.wanted:
            advice = self._words("check-emojis-missing", count=count, all=emojis.wanted)
            cause = f"{count} of {emojis.wanted}"
            self.outcomes.append(CheckResult(Check.EMOJIS, Severity.NOTE, None, cause, advice))
        elif emojis.ids:
            name, emoji_id = min(emojis.ids.items())
            shown = sample(self._words, ctx.look, 2, {"id": str(emoji_id), "name": name})
            if not await self._try(Check.EMOJIS, lambda: ctx.reply.token.edit(shown)):
                emojis.refused()

    async def _thread(self, channel: discord.TextChannel) -> None:
        """Try a thread. A private one is preferred, because it leaves no line in the channel."""
        has = self._has
        private = not permissions.lacking(has, ("create_private_threads",))
        if not private and permissions.lacking(has, ("create_public_threads",)):
            return
        name = self._words("check-name")
        thread = await self._try(Check.THREAD, lambda: make_thread(channel, name, private=private))
        if thread is None:
            return
        await self._public_message(thread.id)
        if permissions.lacking(has, ("manage_threads",)):
            archive = thread.edit(archived=True)
            await self._try(Check.ARCHIVE_THREAD, lambda: wait_uncancelled(archive))
        else:
            await self._try(Check.REMOVE_THREAD, lambda: wait_uncancelled(thread.delete()))

    async def _public_message(self, channel_id: int) -> None:
        client, key = self._ctx.app.client, f"check {self._ctx.interaction.id}"
        sent = await self._try(
            Check.POST, lambda: posting.post(client, channel_id, self._sample(0), key)
        )
        if sent is None:
            return

        def edit(number: int, kept: Sent | None = None) -> Awaitable[Sent]:
            return posting.edit(client, channel_id, sent.id, self._sample(number), kept=kept)

        await self._keep(Check.EDIT_KEPT, sent, lambda: edit(1, sent))
        await self._try(Check.EDIT_UPLOAD, lambda: edit(2))
        await self._try(Check.REMOVE_MESSAGE, lambda: posting.delete(client, channel_id, sent.id))

    async def _voice(self, home: discord.abc.GuildChannel) -> None:
        """Try a private table's voice channel, because that kind needs the most permissions."""
        ctx, name = self._ctx, self._words("check-name")
        # The interaction's id stands in for the game's channel, so no real game is affected.
        channel = await self._try(
            Check.VOICE, lambda: ctx.part(Voice).make(ctx.interaction.id, home, name, [ctx.user_id])
        )
        if channel:
            await self._try(Check.REMOVE_VOICE, lambda: wait_uncancelled(channel.delete()))
            ctx.part(Voice).tidy(channel.id)

    async def _keep(self, step: Check, sent: Sent, edit: Callable[[], Awaitable[Sent]]) -> None:
        if sent.files:
            await self._try(step, edit)
        else:
            advice = self._words("check-uploads-again")
            self.outcomes.append(CheckResult(step, Severity.NOTE, None, "no attachment id", advice))

    async def _try(self, step: Check, request: Callable[[], Awaitable[Answer]]) -> Answer | None:
        began = time.monotonic()
        try:
            answer = await request()
        except Refusal as refusal:
            self._failed(step, refusal)
        except REQUEST_ERRORS as error:
            self._failed(step, error, _since(began))
        else:
            self.outcomes.append(CheckResult(step, Severity.OK, _since(began)))
            return answer
        return None

    def _failed(self, step: Check, error: Exception, milliseconds: int | None = None) -> None:
        if isinstance(error, Refusal):
            cause = " ".join((error.code, *error.figures.get("permissions", ())))
        else:
            cause = describe(error)
        harmless = step in (Check.EMOJIS, *_FOR_VOICE, *_TIDYING) or _only_uploads_again(
            step, error
        )
        verdict = Severity.NOTE if harmless else Severity.FAULT
        self.outcomes.append(
            CheckResult(step, verdict, milliseconds, cause, self._advice(step, error))
        )

    def _advice(self, step: Check, error: Exception) -> str:
        words = self._words
        if isinstance(error, Refusal):
            if error.code is not DiscordCode.PERMISSION:
                return explain(words, error)
            missing = words.listing(map(words, error.figures["permissions"]))
            return words("check-allow-voice" if step in _FOR_VOICE else "check-allow", what=missing)
        if _only_uploads_again(step, error):
            return words("check-uploads-again")
        if step is Check.EMOJIS and refuses_emoji(error):
            return words("check-emojis-refused")
        if code_of(error) == ApiErrorCode.LOCKED:
            return explain(words, Refusal(DiscordCode.THREAD_LOCKED))
        if code_of(error) == ApiErrorCode.UPLOADS_LIMITED:
            return words("check-uploads-limited")
        if step in _TIDYING:
            return words("check-left-over", cause=describe(error))
        kind = "check-no-answer" if is_transient(error) else "check-refused"
        return words(kind, cause=describe(error))

    def _sample(self, number: int) -> Screen:
        return sample(self._words, self._ctx.look, number)


def _only_uploads_again(step: Check, error: Exception) -> bool:
    return step in _KEEPING and refuses_kept_files(error)


def _since(began: float) -> int:
    return round((time.monotonic() - began) * 1000)
