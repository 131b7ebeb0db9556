"""Finding a hand's costliest mistakes within a budget of work.

A few playouts pick the suspects, and fresh ones confirm them. Reusing the first would report
whichever line had been luckiest.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from statistics import fmean

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import Draw, Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.scoring import Ending
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.coaching.reasons import FINISHES, Contrast, Reason, ReasonKind, reason_for
from rummy_bot.review.decisions import Decision, decisions, other_lines, shared_beginnings
from rummy_bot.review.mistakes import Mistake
from rummy_bot.review.playouts import Trial
from rummy_bot.review.unseen import Unseen

MOST_MISTAKES = 3
WORK = 70_000  # One hand's review may cost this much, in the units of `Coach.work`.
# A move is reported only if it loses this much. The threshold is higher if Normal found the better
# move, because Normal also plays the playouts, which favours its own moves.
LEAST_LOSS = {Level.HARD: 5, Level.NORMAL: 15}

_PROPOSING = 0.15  # This share of the work goes into finding other lines.
_FINISHING = 0.8  # Missed chances to end the hand are measured first, up to this share.
_SCREENING = 0.4  # This share of what then remains goes into picking the other suspects.
_CONFIRMING = 0.15  # One suspect gets this share, or twice as much if it buys few samples.

_FIRST_SAMPLES, _FINALISTS = 8, 4
_BATCH, _MOST_SAMPLES, _LEAST_SAMPLES = 20, 400, 12
_SURE = 2.5  # A loss is believed once it is so many standard errors above zero.
_HOPE = 3  # A screened suspect may fall so many points short of its threshold and still be tried.
_PLAINER = 1.0  # A line must be so many points better than one that changes less.
_CLEARLY_MORE_WINS = 5  # This counts hands in a hundred.


@dataclass(slots=True)
class _Suspect:
    decision: Decision
    trial: Trial
    finish: Ending | None  # This is set if the better line goes out or makes gin.
    least: dict[Moves, int]  # Each rival line must gain this much to be reported.

    @property
    def best(self) -> Moves:
        rivals = self.trial.rivals
        if len(rivals) == 1:
            return rivals[0]
        enough = [line for line in rivals if self._margin(line, 0) > 0]
        if not enough:
            return max(rivals, key=lambda line: self._margin(line, 0))
        return max(enough, key=lambda r: self.trial.gain(r).mean - _PLAINER * rivals.index(r))

    @property
    def promise(self) -> float:
        return self._margin(self.best, 0.5)

    def _margin(self, rival: Moves, errors: float) -> float:
        return self.trial.gain(rival).bound(errors) - self.least[rival]


def review_hand(
    deal: Deal, moves: Moves, seat: int, not_theirs: Collection[int] = (), work: int = WORK
) -> tuple[Mistake, ...]:
    """The seat's worst mistakes in the deal that these legal moves play, worst first."""
    # The end of a hand comes first, because its playouts are the shortest and the surest.
    latest_first = list(decisions(deal, moves, seat, not_theirs))[::-1]
    suspects, spent = _suspects(latest_first, _PROPOSING * work)
    found: list[Mistake] = []
    for suspect in (suspect for suspect in suspects if suspect.finish):
        if spent < _FINISHING * work and all(m.turn != suspect.decision.turn for m in found):
            spent += _confirm(suspect, _CONFIRMING * work, found)
    if sum(mistake.certain for mistake in found) >= MOST_MISTAKES:
        return _worst(found)
    others = [suspect for suspect in suspects if not suspect.finish]
    others, screening = _screened(others, _SCREENING * (work - spent))
    spent += screening
    for suspect in others:
        if spent + _CONFIRMING * work <= work:
            spent += _confirm(suspect, _CONFIRMING * work, found)
    return _worst(found)


def _worst(found: list[Mistake]) -> tuple[Mistake, ...]:
    """Keep one mistake for each turn. Certain mistakes are preferred to estimated ones."""
    by_turn: dict[int, Mistake] = {}
    for mistake in sorted(found, key=lambda each: (not each.certain, -each.loss, each.at)):
        by_turn.setdefault(mistake.turn, mistake)
    kept = list(by_turn.values())[:MOST_MISTAKES]
    return tuple(sorted(kept, key=lambda each: (-each.loss, each.at)))


def _suspects(choices: list[Decision], work: float) -> tuple[list[_Suspect], int]:
    suspects, spent = [], 0
    for decision in choices:
        view = decision.deal.view(decision.deal.draft.seat)
        coach = coach_of(view.rules.mode)
        cost = len(shared_beginnings(decision)) * (coach.work(view) + coach.hard_work(view))
        if spent + cost > work:
            continue
        unseen, spent = Unseen(decision.deal), spent + cost
        lines, done = other_lines(decision), _finish(unseen, decision.played)
        endings = {ending: line for line in reversed(lines) if (ending := _finish(unseen, line))}
        finish = next((each for each in reversed(FINISHES) if each in (*endings, done)), None)
        least = {line: LEAST_LOSS[level] for line, level in lines.items()}
        if finish and finish is not done:
            least = {endings[finish]: 1}
        elif done:
            continue
        if least:
            trial = Trial(unseen, unseen.chance("screen"), decision.played, list(least))
            suspects.append(_Suspect(decision, trial, finish, least))
    return suspects, spent


def _finish(unseen: Unseen, line: Moves) -> Ending | None:
    """The ending, if this line goes out or makes gin. No hidden card can change that."""
    if isinstance(line[-1], Draw):
        return None
    deal = reduce(Deal.play, line, unseen.sample(unseen.chance("finish")))
    ending = deal.result.score.ending if deal.result else None
    return ending if ending in FINISHES else None


def _screened(suspects: list[_Suspect], work: float) -> tuple[list[_Suspect], int]:
    """The suspects, the most promising first. Each round drops a third and doubles the samples."""
    spent, samples = 0, _FIRST_SAMPLES
    dropped: list[_Suspect] = []
    while suspects:
        # The first round must leave something for the later ones.
        limit = work * (0.6 if samples == _FIRST_SAMPLES else 1)
        for suspect in suspects:
            with suppress(Refusal):
                while suspect.trial.samples < samples and spent < limit:
                    spent += suspect.trial.sample()
        tried = (suspect for suspect in suspects if suspect.trial.samples >= _FIRST_SAMPLES)
        suspects = sorted(tried, key=lambda suspect: -suspect.promise)
        if spent >= work or (len(suspects) <= _FINALISTS and samples >= 4 * _FIRST_SAMPLES):
            break
        kept = max(_FINALISTS, len(suspects) * 2 // 3)
        suspects, dropped, samples = suspects[:kept], suspects[kept:] + dropped, 2 * samples
    return [suspect for suspect in (*suspects, *dropped) if suspect.promise > -_HOPE], spent


def _confirm(suspect: _Suspect, work: float, found: list[Mistake]) -> int:
    """Add the suspect to `found` if fresh playouts bear it out, and return their work."""
    decision, unseen = suspect.decision, suspect.trial.unseen
    trial = Trial(unseen, unseen.chance("confirm"), decision.played, [suspect.best])
    least = suspect.least[suspect.best]
    # A position from a record may have too few cards to be played out.
    with suppress(Refusal):
        while not _is_settled(trial, least, work):
            trial.sample()
        found += _verdict(decision, trial, least, suspect.finish)
    return trial.work


def _is_settled(trial: Trial, least: int, work: float) -> bool:
    """Whether the loss is known well enough, or is plainly too small, or the work is used up."""
    if trial.samples <= _BATCH:
        return trial.work >= 2 * work
    if trial.work >= work or trial.samples >= _MOST_SAMPLES:
        return True
    if trial.samples % _BATCH:
        return False
    gain = trial.gain(trial.rivals[0])
    hopeless = gain.bound(2) < least
    return hopeless or gain.error < max(0.5, gain.mean / 15)


def _verdict(
    decision: Decision, trial: Trial, least: int, finish: Ending | None
) -> Iterator[Mistake]:
    better, view = trial.rivals[0], trial.unseen.view
    gain, outcomes = trial.gain(better), trial.outcomes[better]
    lost = trial.samples >= _LEAST_SAMPLES and gain.bound(-_SURE) > 0
    certain = False
    pairs = zip(outcomes, trial.outcomes[trial.played], strict=True)
    if finish and any(finished.lead > waited.lead for finished, waited in pairs):
        played = decision.after(decision.played)
        matches = {each.match for each in outcomes}
        waiting = coach_of(view.rules.mode).may_gain_by_waiting(view, played, lost=lost)
        # Nothing beats winning the match, and anything beats losing it.
        certain = matches == {1} or not (waiting or -1 in matches)
    # Points are no gain if they cost the match.
    confirmed = lost and trial.gain(better, "match").bound(1) >= 0
    if certain or (confirmed and gain.mean >= least):
        yield Mistake(
            at=decision.at,
            turn=decision.turn,
            played=(*decision.earlier, *decision.played, *decision.later),
            better=(*decision.earlier, *better),
            loss=max(1, round(gain.mean)),
            certain=certain,
            reason=Reason(FINISHES[finish]) if finish else _reason(decision, trial),
        )


def _reason(decision: Decision, trial: Trial) -> Reason:
    unseen, lines = trial.unseen, (trial.played, trial.rivals[0])
    next_holds = unseen.clues[(unseen.seat + 1) % unseen.view.seats].known
    played, better = map(decision.after, lines)
    if reason := reason_for(Contrast(unseen.view, played, better, unseen.cards, next_holds)):
        return reason
    less, more = (round(100 * fmean(each.won for each in trial.outcomes[line])) for line in lines)
    if more >= less + _CLEARLY_MORE_WINS:
        return Reason(ReasonKind.WINS_MORE, more=more, less=less)
    return Reason(ReasonKind.SCORES_MORE)
