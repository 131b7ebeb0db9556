"""The only way to change a stored value: lock it, change it, commit, unlock, and then notify."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import ClassVar, Generic, Protocol, TypeVar, TypeVarTuple

from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.channels import Shards
from rummy_bot.model.errors import Conflict, TableCode
from rummy_bot.support.clock import Clock
from rummy_bot.support.logs import log_failure
from rummy_bot.support.tasks import Locks
from rummy_bot.tables.changes.moment import Moment

log = logging.getLogger(__name__)

_TRIES = 3


class OnServer(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def server_id(self) -> int: ...


Value = TypeVar("Value", bound=OnServer)
Arguments = TypeVarTuple("Arguments")


class ChangeService(ABC, Generic[Value]):
    """Changes immutable values, such as tables, under a lock.

    A subclass says how they are loaded and committed.
    """

    noun: ClassVar[str]  # The log calls a value by this word.

    def __init__(self, clock: Clock, chance: Random, shards: Shards) -> None:
        self.clock = clock
        self.chance = chance
        self.shards = shards
        self.listeners: list[Callable[[Value], None]] = []
        self._locks = Locks()

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self.chance)

    async def add(self, value: Value) -> Value:
        """Store a new value. Raises `Conflict` if it clashes with a stored one."""
        async with self._locks[value.id]:
            value = await self._commit(None, value)
        self.notify(value)
        return value

    async def change(
        self,
        value_id: int,
        how: Callable[[Value, Moment, *Arguments], Value],
        *arguments: *Arguments,
    ) -> Value:
        """Store what `how` makes of the value. After `Refusal` or `Unavailable` it is unchanged."""
        async with self._locks[value_id]:
            for _ in range(_TRIES):
                before = await self._load(value_id)
                after = how(before, self.moment(), *arguments)
                try:
                    after = before if after is before else await self._commit(before, after)
                    break
                except Conflict:
                    log.warning("Another process has changed %s %x", self.noun, value_id)
            else:
                raise Refusal(TableCode.NOT_STORED)
        if after is not before:
            self.notify(after)
        return after

    def notify(self, value: Value) -> None:
        """Call the listeners, unless the value's server belongs to another process."""
        if not self.shards.own(value.server_id):
            return
        for listener in self.listeners:
            try:
                listener(value)
            except Exception as error:
                # The change is stored, so whoever made it must not hear that it failed.
                log_failure(log, f"A listener of {self.noun} {value.id:x} failed", error)

    @abstractmethod
    async def _load(self, value_id: int) -> Value:
        """Return the value as last committed, or raise `Refusal`. The lock is held."""

    @abstractmethod
    async def _commit(self, before: Value | None, after: Value) -> Value:
        """Save `after` and return it as saved. Raises `Conflict` if `before` is out of date."""
