"""A match between its hands: totals, tokens, whose deal it is, and who has won."""

from dataclasses import dataclass, replace

from rummy_bot.engine.cards import Cards
from rummy_bot.engine.rules import Rules
from rummy_bot.engine.scoring import Ending, Score

GAME_BONUS, BOX_BONUS = 100, 25


@dataclass(frozen=True, slots=True)
class Bonuses:
    """What the winner of a Gin match adds to the points of their hands."""

    points: int
    boxes: int
    shutout: bool

    @property
    def total(self) -> int:
        return (self.points + GAME_BONUS + BOX_BONUS * self.boxes) * (2 if self.shutout else 1)


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    totals: tuple[int, ...]
    hands_won: tuple[int, ...]  # Players see these as tokens.
    hands_scored: int = 0
    dealer: int = 0
    winners: tuple[int, ...] = ()
    bonuses: Bonuses | None = None

    @staticmethod
    def begin(rules: Rules, seats: int) -> "Match":
        return Match(rules, (0,) * seats, (0,) * seats)

    @property
    def seats(self) -> int:
        return len(self.totals)

    @property
    def pack(self) -> Cards:
        return self.rules.pack_for(self.seats)

    @property
    def places(self) -> tuple[int, ...]:
        """For each seat, how many others have a better total."""
        sign = 1 if self.rules.lowest_wins else -1
        return tuple(sum(sign * t < sign * mine for t in self.totals) for mine in self.totals)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 0)

    def trophy_winners(self, among: tuple[int, ...]) -> tuple[int, ...]:
        """Those of these seats that have the most tokens, if any of them has one."""
        most = max((self.hands_won[seat] for seat in among), default=0)
        return tuple(seat for seat in among if most and self.hands_won[seat] == most)

    @property
    def target_reached(self) -> bool:
        return self.rules.length == "target" and max(self.totals) >= self.rules.target

    @property
    def hands_left(self) -> int | None:
        """The most hands that are still to be scored, or None if only the target ends the match."""
        whole = self.rules.game.hands_in_match
        by_length = {"round": self.seats, "hand": 1}.get(self.rules.length, whole)
        limits = [limit for limit in (by_length, self.rules.most_hands) if limit]
        return max(0, min(limits) - self.hands_scored) if limits else None

    def after(self, score: Score) -> "Match":
        if score.ending is Ending.VOID:
            return self
        match = replace(
            self,
            totals=tuple(map(sum, zip(self.totals, score.points, strict=True))),
            hands_won=tuple(won + (s in score.winners) for s, won in enumerate(self.hands_won)),
            hands_scored=self.hands_scored + 1,
            dealer=(self.dealer + 1) % self.seats,
        )
        over = match.target_reached or match.hands_left == 0
        return self.rules.game.conclude(match) if over else match
