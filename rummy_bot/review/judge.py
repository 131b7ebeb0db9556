"""Grading each of a seat's turns within a budget of work."""

from collections.abc import Collection
from statistics import fmean

from rummy_bot.engine.deal import Deal
from rummy_bot.engine.moves import Moves
from rummy_bot.engine.refusal import Refusal
from rummy_bot.review.coaching import coach_of
from rummy_bot.review.coaching.reasons import (
    FINISHES,
    Contrast,
    Reason,
    ReasonKind,
    because,
)
from rummy_bot.review.decisions import Decision, decisions, shared_beginnings
from rummy_bot.review.judgement import Grade, Judgement, Mistake
from rummy_bot.review.playouts import Stuck
from rummy_bot.review.suspects import LEAST_LOSS, LEAST_SAMPLES, Suspect, suspect_at
from rummy_bot.review.turns import PlayedTurn, turns_of

WORK = 90_000  # One hand's review may cost this much, in the units of `Coach.work`.

_PROPOSING = 0.5  # At most this share of the work goes into finding other lines.
_GLANCE = 20_000  # A first look, which has no playouts, may cost this much.
# Asking Hard and valuing the lines costs about this much more work than asking Normal.
_HARD_WORK = 50
_BATCH = 4
_MISTAKE = 10  # A smaller loss is a slip.
_AS_GOOD = 0.25  # A line that gains no more points than this is no better.
_HALF_ACCURACY = 5  # A turn that loses this many points has an accuracy of 50.
_CLEARLY_MORE_WINS = 5  # This counts hands in a hundred.


def review_hand(
    deal: Deal, moves: Moves, seat: int, not_theirs: Collection[int] = (), work: int = WORK
) -> Judgement:
    """Judge the seat's turns in the deal that these legal moves play. A turn is left unjudged if
    the index of one of its moves is in `not_theirs`."""
    turns = [turn for turn in turns_of(deal, moves) if turn.seat == seat]
    suspects, spent = _suspects(turns, not_theirs, _PROPOSING * work)
    _play_out([each for found in suspects.values() for each in found], work - spent)
    return _judgement(turns, suspects)


def glance(deal: Deal, moves: Moves, seat: int, not_theirs: Collection[int] = ()) -> Judgement:
    """A quick judgement by the values alone, which leaves the suspects unjudged."""
    turns = [turn for turn in turns_of(deal, moves) if turn.seat == seat]
    return _judgement(turns, _suspects(turns, not_theirs, _GLANCE)[0])


def _suspects(
    turns: list[PlayedTurn], not_theirs: Collection[int], work: float
) -> tuple[dict[int, list[Suspect]], int]:
    """The suspects of each turn that there was time to look at, by its number, and the work that
    it took. The end of a hand comes first, because most is at stake there."""
    suspects, spent = {}, 0
    for turn in reversed(turns):
        choices = list(decisions(turn))
        cost = sum(map(_work_of_proposing, choices))
        if spent + cost <= work and not any(place in not_theirs for place in turn.places):
            suspects[turn.number] = [found for each in choices if (found := suspect_at(each))]
            spent += cost
    return suspects, spent


def _work_of_proposing(decision: Decision) -> int:
    view = decision.deal.view(decision.deal.draft.seat)
    once = _HARD_WORK + 3 * coach_of(view.rules.mode).work(view)
    return once * len(shared_beginnings(decision))


def _play_out(suspects: list[Suspect], work: int) -> None:
    """Sample the most urgent suspect, again and again, until all are settled or the work ends."""
    urgencies = [suspect.urgency for suspect in suspects]
    while work > 0 and any(urgencies):
        index = urgencies.index(max(urgencies))
        try:
            for _ in range(_BATCH):
                work -= suspects[index].sample() if work > 0 else 0
            urgencies[index] = suspects[index].urgency
        except (Refusal, Stuck):  # A record's position may have too few cards to be played out.
            urgencies[index] = 0


def _judgement(turns: list[PlayedTurn], suspects: dict[int, list[Suspect]]) -> Judgement:
    grades: list[Grade | None] = []
    mistakes: list[Mistake] = []
    losses: list[float] = []
    for turn in turns:
        grade, found = None, suspects.get(turn.number)
        named = [mistake for each in found or () if (mistake := _mistake(turn, each))]
        doubts = [max(0.0, each.loss.mean) for each in found or () if not each.is_hards]
        unsure = any(_is_undecided(each) for each in found or ())
        if named:
            worst = max(named, key=lambda each: (each.certain, each.loss))
            grade = Grade.MISTAKE if worst.certain or worst.loss >= _MISTAKE else Grade.SLIP
            mistakes.append(worst)
            losses.append(max(worst.loss, _MISTAKE * worst.certain))
        elif found is not None and turn.is_finished and not unsure:
            grade = Grade.GOOD if sum(doubts) > _AS_GOOD else Grade.BEST
            losses.append(sum(doubts))
        grades.append(grade)
    accuracy = round(fmean(map(_accuracy, losses))) if losses else None
    return Judgement(tuple(grades), tuple(mistakes), accuracy)


def _accuracy(loss: float) -> float:
    return float(100 * 0.5 ** (loss / _HALF_ACCURACY))


def _is_undecided(suspect: Suspect) -> bool:
    """Whether a loss is likely but unproved. Such a turn is neither named nor praised."""
    if suspect.trial.samples < LEAST_SAMPLES:
        return suspect.loss.mean >= suspect.least
    return suspect.loss.mean >= suspect.least + LEAST_LOSS


def _mistake(turn: PlayedTurn, suspect: Suspect) -> Mistake | None:
    certain = _is_certain(suspect)
    if not (certain or suspect.is_confirmed):
        return None
    true_share = coach_of(turn.before.rules.mode).CALIBRATION.true_share
    return Mistake(
        at=suspect.decision.at,
        turn=turn.number,
        played=turn.moves,
        better=(*suspect.decision.earlier, *suspect.best),
        loss=max(1, round(true_share * suspect.loss.mean)),
        certain=certain,
        reason=Reason(FINISHES[suspect.finish]) if suspect.finish else _reason(suspect),
    )


def _is_certain(suspect: Suspect) -> bool:
    """Whether the player could have finished, and had nothing to gain by waiting."""
    trial, view = suspect.trial, suspect.trial.unseen.view
    if not suspect.finish or not any(gain > 0 for gain in trial.gains(suspect.best)):
        return False
    matches = {outcome.match for outcome in trial.outcomes[suspect.best]}
    played, lost = suspect.decision.after(trial.played), suspect.is_confirmed
    waiting = coach_of(view.rules.mode).may_gain_by_waiting(view, played, lost=lost)
    # Nothing beats winning the match, and anything beats losing it.
    return matches == {1} or not (waiting or -1 in matches)


def _reason(suspect: Suspect) -> Reason:
    trial, unseen = suspect.trial, suspect.trial.unseen
    lines = trial.played, suspect.best
    next_holds = unseen.clues[(unseen.seat + 1) % unseen.view.seats].known
    played, better = map(suspect.decision.after, lines)
    contrast = Contrast(unseen.view, played, better, unseen.cards, next_holds, suspect.loss.mean)
    if reason := next(coach_of(unseen.view.rules.mode).reasons(contrast), None):
        return reason
    less, more = (round(100 * fmean(each.won for each in trial.outcomes[line])) for line in lines)
    if more >= less + _CLEARLY_MORE_WINS:
        return because(ReasonKind.WINS_MORE, more=more, less=less)
    return Reason(ReasonKind.SCORES_MORE)
