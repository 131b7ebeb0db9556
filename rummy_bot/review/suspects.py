"""What another line would have gained: first by the coach's values, and then by playouts too.

The values are quick and have no luck in them, but they can be wrong. Playouts are right on average,
but slow and noisy. An estimate weighs the two by how exact each is, which also keeps a lucky run of
playouts from inflating a cost.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from math import exp, sqrt
from statistics import fmean

from rummy_bot.engine.cards import without
from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.scoring import Ending
from rummy_bot.engine.turn import Turn
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.coaching.counting import broken_meld
from rummy_bot.review.coaching.reasons import FINISHES
from rummy_bot.review.decisions import Decision, other_lines
from rummy_bot.review.playouts import Gain, Trial
from rummy_bot.review.unseen import Unseen

LEAST_LOSS = 2.0  # A turn is reported only if it loses this many points.
# Normal plays the playouts, which favours its own moves. So it takes more to overrule Hard.
LEAST_LOSS_OF_HARDS = 4.0
LEAST_SAMPLES = 12  # A turn is reported only after this many playouts of each line.

_SURE = 1.2  # A loss is believed once it is this many standard errors above zero.
_SURE_BY_VALUES = 1.5  # With this many, the values are believed unless playouts refute them.
_SURE_OF_WAITING = 2.0  # A missed finish needs this many, since only playouts can show its loss.
# Sampling stops once the loss is this many standard errors above, or below, the threshold.
_GUILTY, _INNOCENT = 1.2, 0.7
# A line is not played out at all if its value falls short by this many standard errors.
_HOPELESS = 1.0
_DESPITE_HARD = 8.0  # Hard's own move is questioned if the values prefer another by this much.
_EXACT_ENOUGH = 1.1  # Sampling also stops at this standard error, in points.
_MOST_SAMPLES, _FINISH_SAMPLES = 600, 32
_MOST_RIVALS = 2
_PLAINER = 1.0  # A line must be this many points better than one that changes less.

# Hard's values count on a plan of holding cards back, which few players follow to its end. Only
# this share of what they promise for laying less comes true in the playouts.
_TRUST_IN_WAITING = 0.12
# The doubt is this many times larger after a broken meld, or if less was laid.
_DOUBT_OF_COUNTABLE = 2.5
# The mode's usual noise counts as this many samples, in case a few real ones happen to be alike.
_IMAGINED_SAMPLES = 4


@dataclass(slots=True)
class Suspect:
    """A decision at which another line may have been better."""

    decision: Decision
    trial: Trial
    expected: dict[Moves, Gain]  # The values promise this for each line, the plainest first.
    is_hards: bool  # Hard would have played as the player did.
    finish: Ending | None = None  # This is set if the only other line goes out or makes gin.

    @property
    def least(self) -> float:
        return 1 if self.finish else LEAST_LOSS_OF_HARDS if self.is_hards else LEAST_LOSS

    @property
    def best(self) -> Moves:
        lines = self.trial.rivals
        enough = [line for line in lines if self._is_loss(self.gain(line))]
        if not enough:
            return max(lines, key=lambda line: self.gain(line).mean)
        return max(enough, key=lambda line: self.gain(line).mean - _PLAINER * lines.index(line))

    @property
    def loss(self) -> Gain:
        return self.gain(self.best)

    @property
    def is_confirmed(self) -> bool:
        """Whether the playouts bear the loss out. Points are no gain if they cost the match."""
        if self.trial.samples < LEAST_SAMPLES or not self._is_loss(self.loss):
            return False
        lead, match = (self.trial.gain(self.best, measure) for measure in ("lead", "match"))
        # Where the values alone are sure, a few noisy playouts need only not refute them.
        benefit = 1 if self.expected[self.best].bound(-_SURE_BY_VALUES) > 0 else 0
        return lead.bound(benefit) > 0 and match.bound(2) >= 0

    @property
    def urgency(self) -> float:
        """How much the review gains by sampling this suspect next. At zero it is settled."""
        loss, samples = self.loss, self.trial.samples
        distance = (loss.mean - self.least) / max(loss.error, 0.01)
        if samples < LEAST_SAMPLES:
            if self.finish:
                return 10_000
            if distance < -_HOPELESS:
                return 0
            # An unlikely suspect gets a first few samples, and then has to compete for more.
            if distance >= 0 or not samples:
                return 1_000 + loss.bound(1)
            return self._use_of_more(loss, distance)
        if samples >= _MOST_SAMPLES or loss.error <= _EXACT_ENOUGH or distance < -_INNOCENT:
            return 0
        is_rough = loss.error > loss.mean / 3 or (self.finish and samples < _FINISH_SAMPLES)
        if distance > _GUILTY and not self.is_confirmed and not self.finish:
            # The estimate is sure, so the playouts have probably been unlucky.
            return loss.error / sqrt(self.trial.work)
        if distance > _GUILTY and not is_rough:
            return 0
        return self._use_of_more(loss, distance)

    def gain(self, line: Moves) -> Gain:
        expected, gains = self.expected[line], self.trial.gains(line)
        if self.finish:
            return Gain.of(gains) if gains else expected
        if not gains:
            return expected
        noise, mean = coach_of(self.decision.deal.rules.mode).CALIBRATION.noise, fmean(gains)
        squares = sum((gain - mean) ** 2 for gain in gains) + _IMAGINED_SAMPLES * noise**2
        by_playouts = len(gains) * (len(gains) + _IMAGINED_SAMPLES) / squares
        by_values = 1 / expected.error**2
        weight = by_playouts + by_values
        return Gain((mean * by_playouts + expected.mean * by_values) / weight, 1 / sqrt(weight))

    def sample(self) -> int:
        """Play the lines out once more, give up those that have fallen behind, and return the work
        that it took."""
        work, trial = self.trial.sample(), self.trial
        if trial.rivals[1:] and trial.samples % LEAST_SAMPLES == 0:
            best = self.best
            bar = max(self.gain(best).mean, self.least)
            trial.rivals = [r for r in trial.rivals if r == best or self.gain(r).bound(0.7) > bar]
        return work

    def _use_of_more(self, loss: Gain, distance: float) -> float:
        """More samples help most where a loss is near the threshold, rough, and cheap to sample."""
        return loss.error * (0.1 + exp(-(distance**2) / 2)) / sqrt(self.trial.work)

    def _is_loss(self, gain: Gain) -> bool:
        sure = _SURE_OF_WAITING if self.finish else _SURE
        return gain.mean >= self.least and gain.bound(-sure) > 0


def suspect_at(decision: Decision) -> Suspect | None:
    """The decision with its most promising other lines, or None if the player's line is the best
    that the review knows of."""
    unseen, (lines, is_hards) = Unseen(decision.deal), other_lines(decision)
    done = _finish(unseen, decision.played)
    endings = {ending: line for line in reversed(lines) if (ending := _finish(unseen, line))}
    finish = next((each for each in reversed(FINISHES) if each in (*endings, done)), None)
    if done and finish is done:
        return None
    if finish:
        expected = {endings[finish]: Gain(10, 10)}
    else:
        expected = dict(_by_values(decision, unseen, lines, is_hards))
        likeliest = sorted(expected, key=lambda line: -expected[line].bound(1))[:_MOST_RIVALS]
        expected = {line: gain for line, gain in expected.items() if line in likeliest}
    if not expected:
        return None
    trial = Trial(unseen, unseen.chance("playouts"), decision.played, list(expected))
    return Suspect(decision, trial, expected, is_hards, finish)


def _by_values(
    decision: Decision, unseen: Unseen, lines: list[Moves], is_hards: bool
) -> Iterator[tuple[Moves, Gain]]:
    if not lines:
        return
    coach = coach_of(unseen.view.rules.mode)
    played, *others = turns = [decision.after(line) for line in (decision.played, *lines)]
    mine, *worths = coach.worths(unseen.view, turns)
    for line, other, worth in zip(lines, others, worths, strict=True):
        gain, countable = worth - mine, _is_countable(played, other)
        if gain * (len(other.played) - len(played.played)) < 0:
            gain *= _TRUST_IN_WAITING
        doubt = coach.CALIBRATION.doubt * (_DOUBT_OF_COUNTABLE if countable else 1)
        doubt += coach.CALIBRATION.doubt_a_point * abs(gain)
        if countable or not is_hards or gain >= _DESPITE_HARD:
            yield line, Gain(gain, doubt)


def _is_countable(played: Turn, other: Turn) -> bool:
    """Whether the player broke a meld, or kept cards that the other line lays."""
    lays_more = len(without(other.played, played.played)) > 0
    return lays_more or bool(broken_meld(played) and not broken_meld(other))


def _finish(unseen: Unseen, line: Moves) -> Ending | None:
    """The ending, if this line goes out or makes gin. No hidden card can change that."""
    if isinstance(line[-1], Draw):
        return None
    deal = reduce(Deal.play, line, unseen.sample(unseen.chance("finish")))
    ending = deal.result.score.ending if deal.result else None
    return ending if ending in FINISHES else None
