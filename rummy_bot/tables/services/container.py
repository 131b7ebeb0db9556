"""The services that a front end needs, wired together."""

from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom

from rummy_bot.model.channels import Shards
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.support.rate_limits import Throttle
from rummy_bot.support.workers import WorkerPool
from rummy_bot.tables.limits import Limits
from rummy_bot.tables.services.access import Access
from rummy_bot.tables.services.directory import TableDirectory
from rummy_bot.tables.services.history import History
from rummy_bot.tables.services.leaderboards import Leaderboards
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.recounts import Recounts
from rummy_bot.tables.services.scheduler import BEAT_SECONDS, Scheduler
from rummy_bot.tables.services.table_alerts import TableAlerts
from rummy_bot.tables.services.table_service import TableService


@dataclass(frozen=True, slots=True)
class ServicesConfig:
    pace: float  # A computer takes this many seconds for a turn.
    shards: Shards = field(default_factory=Shards)
    limits: Limits = field(default_factory=Limits)
    clock: Clock = field(default_factory=Clock)
    chance: Random = field(default_factory=SystemRandom)
    beat: float = BEAT_SECONDS
    card_emojis: bool = True  # Tests that start a bot of their own save the time of the uploads.


class Services:
    def __init__(self, store: Store, workers: WorkerPool, config: ServicesConfig) -> None:
        self.store = store
        self.workers = workers
        self.clock = config.clock
        self.card_emojis = config.card_emojis
        self.tables = TableService(store, config.clock, config.chance, config.shards, config.pace)
        self.scheduler = Scheduler(self.tables, workers, config.beat)
        self.profiles = Profiles(self.tables)
        self.access = Access(store)
        self.directory = TableDirectory(self.tables, config.limits, self.access)
        self.alerts = TableAlerts(self.tables, self.profiles, self.access)
        self.history = History(store, self.tables, self.access)
        self.leaderboards = Leaderboards(store, config.clock, self.access)
        self.recounts = Recounts(store, workers)
        self.taps = Throttle(config.clock, config.limits.taps_a_minute)
        self.invitations = Throttle(config.clock, config.limits.invitations_a_minute)

    async def close(self) -> None:
        await self.store.database.close()
        self.workers.close()
