"""One command, tap or submitted modal: its deadline, its token and its timings."""

import asyncio
import time

from tests.loopback.limits import check_modal
from tests.loopback.messages import Message
from tests.loopback.wire import BOT_ID, EPHEMERAL, LOADING, ApiError, demand, snowflake

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9


class Interaction:
    """Awaiting it waits until the person is shown something, and gives the interaction back.

    Times are `time.monotonic()`, or None until it happens.
    """

    def __init__(self, person, channel, kind, source=None):
        self.id = snowflake()
        self.token = f"token-{self.id}"
        self.person = person
        self.channel = channel
        self.type = kind
        self.source = source  # the message that was tapped
        self.dispatched_at = time.monotonic()
        self.acknowledged_at = None
        self.updated_at = None
        self.response_type = None
        self.message = None  # the first message sent or edited in answer
        self.modal = None
        self.choices = None
        self.requests = 0  # made with its token until the person was shown something
        self._original = None
        self._death = None
        self._spent = False
        self._progress = None

    def __await__(self):
        return self.answered().__await__()

    async def acknowledged(self, within=None):
        """Raises TimeoutError once the deadline has passed, as "This interaction failed"."""
        if within is None:
            within = self.dispatched_at + self.channel.discord.deadline - time.monotonic()
        return await self._reach("acknowledged_at", within)

    async def answered(self, within=10):
        await self.acknowledged()
        return await self._reach("updated_at", within)

    def kill_token(self, status=401):
        self._death = {401: 50027, 404: 10015}[status]

    def dispatch(self, data):
        person, channel, server = self.person, self.channel, self.channel.server
        event = {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": channel.json(),
            "locale": person.locale,
            "app_permissions": str(channel.permissions(BOT_ID)),
            "attachment_size_limit": 10 << 20,
            "entitlements": [],
            "authorizing_integration_owners": {"0": str(server.id) if server else "0"},
            "context": 0 if server else 1,
        }
        if self.source:
            event["message"] = self.source.json()
        channel.discord.remember(self)
        if server:
            granted = {"permissions": str(channel.permissions(person.id))}
            event["member"] = server.member_json(person.id) | granted
            event["guild_id"] = str(server.id)
            event["guild"] = {"id": str(server.id), "locale": server.locale, "features": []}
            event["guild_locale"] = server.locale
            # A server may have the commands without the bot.
            channel.discord.gateway.dispatch(server.id, "INTERACTION_CREATE", event)
        else:
            channel.discord.gateway.dispatch(
                None, "INTERACTION_CREATE", event | {"user": person.json}
            )
        return self

    def respond(self, body, uploads):
        """The bot's first response."""
        if self.acknowledged_at is not None:
            raise ApiError(40060)
        if self._spent or time.monotonic() - self.dispatched_at > self.channel.discord.deadline:
            raise ApiError(10062)
        kind, data = body["type"], body.get("data") or {}
        demand(kind in self._responses(), f"response {kind} does not fit interaction {self.type}")
        self._check_channel()
        try:
            self._take_effect(kind, data, uploads)
        except ApiError:
            self._spent = self.channel.discord.refusal_is_final
            raise
        self.response_type = kind
        self.acknowledged_at = time.monotonic()
        if kind in (DEFERRED_MESSAGE, DEFERRED_UPDATE):
            self._original.awaited_by.append(self)
            self._wake()
        else:
            self.show(self._original)
        answer = {
            "interaction": {"id": str(self.id), "type": self.type},
            "resource": {"type": kind},
        }
        if original := self._original:
            answer["interaction"] |= {
                "response_message_id": str(original.id),
                "response_message_loading": kind == DEFERRED_MESSAGE,
                "response_message_ephemeral": bool(original.only_for),
            }
            if kind in (MESSAGE, UPDATE):
                answer["resource"]["message"] = original.json()
        return answer

    def check_token(self):
        if time.monotonic() - self.dispatched_at > self.channel.discord.token_lifetime:
            raise ApiError(50027)
        if self._death or self.acknowledged_at is None:
            raise ApiError(self._death or 10015)
        self._check_channel()

    def find(self, message_id):
        """A message that this token may read, edit or delete."""
        original = self._original
        if original and message_id in ("@original", original.id):
            message = original
        else:
            message = self.channel.by_id.get(message_id)
            if message and message.follows != self.id:
                message = None
        if not message or message.deleted:
            raise ApiError(10008)
        return message

    def follow_up(self, body, uploads):
        original = self._original
        if original and original.flags & LOADING and not original.deleted:
            # The first follow-up replaces "thinking…" and keeps its visibility.
            original.edit(body, uploads, through=self)
            return original
        message = self.channel.send(body, uploads, only_for=self._audience(body))
        message.follows = self.id
        if original and original.only_for and not message.only_for:
            self.channel.discord.counts["replies to nothing"] += 1
        self.show(message)
        return message

    def show(self, message):
        if self.updated_at is None:
            self.updated_at = time.monotonic()
            self.message = message
            self._wake()

    def _responses(self):
        if self.type == AUTOCOMPLETE:
            return {CHOICES}
        updates = {DEFERRED_UPDATE, UPDATE} if self.source else set()
        modal = set() if self.type == MODAL_SUBMIT else {MODAL}
        return {MESSAGE, DEFERRED_MESSAGE} | updates | modal

    def _take_effect(self, kind, data, uploads):
        if kind == MESSAGE:
            self._original = self.channel.send(data, uploads, only_for=self._audience(data))
        elif kind == DEFERRED_MESSAGE:
            thinking = Message(self.channel, only_for=self._audience(data))
            thinking.flags |= LOADING
            self._original = self.channel.add(thinking)
        elif kind == DEFERRED_UPDATE:
            self._original = self.source
        elif kind == UPDATE:
            if self.source.deleted:
                raise ApiError(10008)
            self.source.edit(data, uploads, through=self)
            self._original = self.source
        elif kind == MODAL:
            check_modal(data)
            self.modal = data
            self.person.asked_by = self
        else:
            demand(len(data["choices"]) <= 25, "at most 25 choices")
            demand(all(1 <= len(c["name"]) <= 100 for c in data["choices"]), "names of 1 to 100")
            self.choices = {choice["value"]: choice["name"] for choice in data["choices"]}

    def _audience(self, body):
        return self.person if (body.get("flags") or 0) & EPHEMERAL else None

    def _check_channel(self):
        if self.channel.deleted:
            raise ApiError(10003)

    def _wake(self):
        if self._progress:
            self._progress.set()
            self._progress = None  # made on demand, since 15 minutes of interactions are kept

    async def _reach(self, stage, within):
        try:
            async with asyncio.timeout(within):
                while getattr(self, stage) is None:
                    self._progress = self._progress or asyncio.Event()
                    await self._progress.wait()
        except TimeoutError:
            what = f"{self.person.name}'s interaction to be {stage.removesuffix('_at')}"
            raise self.channel.discord.gave_up(what) from None
        return self
