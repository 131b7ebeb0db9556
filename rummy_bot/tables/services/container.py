"""Everything that a front end needs, wired together."""

from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom

from rummy_bot.model.channels import Shards
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.support.workers import Thinker
from rummy_bot.tables.limits import Limits, Throttle
from rummy_bot.tables.services.directory import Opener
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.scheduler import BEAT_SECONDS, Scheduler
from rummy_bot.tables.services.table_service import Tables


@dataclass(frozen=True, slots=True)
class Setup:
    pace: float  # seconds that a computer takes for a turn
    shards: Shards = field(default_factory=Shards)
    limits: Limits = field(default_factory=Limits)
    clock: Clock = field(default_factory=Clock)
    chance: Random = field(default_factory=SystemRandom)
    beat: float = BEAT_SECONDS


class Club:
    def __init__(self, store: Store, thinker: Thinker, setup: Setup) -> None:
        self.store = store
        self.thinker = thinker
        self.clock = setup.clock
        self.tables = Tables(store, setup.clock, setup.chance, setup.shards, setup.pace)
        self.scheduler = Scheduler(self.tables, thinker, setup.beat)
        self.profiles = Profiles(self.tables)
        self.opener = Opener(self.tables, setup.limits)
        self.taps = Throttle(setup.clock, setup.limits.taps_a_minute)
        self.invitations = Throttle(setup.clock, setup.limits.invitations_a_minute)

    async def close(self) -> None:
        await self.store.database.close()
        self.thinker.close()
