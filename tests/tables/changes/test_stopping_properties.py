"""Random leaving, pausing, offers, time-outs and rejoining, judged by what a bystander saw."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from random import Random

from rummy_bot.engine.moves import Lay
from rummy_bot.engine.refusal import Refusal
from rummy_bot.model.stats import Outcome
from rummy_bot.model.status import Status
from rummy_bot.tables.changes import endings, play, seats, timers
from rummy_bot.tables.changes.computer_turn import least_turn
from rummy_bot.tables.changes.moment import Moment
from rummy_bot.tables.changes.tally import tally
from rummy_bot.tables.changes.timing import Chore, next_chore
from rummy_bot.tables.changes.verdict import verdict_of
from rummy_bot.tables.player.controls import Leaving, match_controls
from tests.tables.sitting import ANN, BOB, CAT, DAN, guest, playing

MATCHES = 250
HANDS = ["5S 5H 5C", "6S 6H 6C", "9S 9H 9C", "KS KH KC"]  # each can go out at any time
STOCK = "2D 3D 4D 7D 8D TD JD QD AD 2S 3S 4S 7S 8S"


class Evening:
    """One match, and notes on it that owe nothing to how the table keeps its own."""

    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.people = [ANN, BOB, CAT, DAN][: chance.randint(2, 4)]
        size, timer = chance.randint(len(self.people), 4), chance.choice([120, 120, 0])
        position = {"stock": STOCK, "opened": [1, 2, 3, 4][:size], "most_hands": 4}
        self.table = playing(
            *self.people, seats=size, timer=timer, hands=HANDS[:size], position=position
        )
        self.first_deal, self.now = self.table.deal, 0
        self.moved, self.left, self.told_free, self.said_yes = set(), [], set(), set()
        self.was_away, self.sole_survivor = set(), None

    def change(self, how, *arguments):
        before = self.table
        self.table = table = how(before, Moment(self.now, self.chance), *arguments)
        if table.hand_number != before.hand_number:
            self.table = replace(table, deal=replace(self.first_deal, match=table.deal.match))
        if len(table.scores) != len(before.scores):
            self.said_yes.clear()
        self.was_away |= {each.user_id for each in table.seated if each.away}

    def turn(self):
        deal = self.table.deal
        moves = least_turn(deal)
        return (moves[0], Lay(deal.draft.hand), moves[1]) if self.chance.random() < 0.4 else moves

    def move(self, _):
        if person := self.table.holder(self.table.deal.seat_to_move):
            self.change(timers.tapped, person.user_id)
            self.change(play.make_moves, person.user_id, self.turn())
            self.moved |= {person.user_id} - set(self.left)

    def wait(self, _):
        when, chore = next_chore(self.table, 1)
        if chore is Chore.EXPIRE and self.chance.random() < 0.9:
            return
        self.now = max(self.now, when)
        match chore:
            case Chore.TIME_OUT:
                self.change(play.computer_moves, self.table, least_turn(self.table.deal))
            case Chore.COMPUTER_TURN:
                self.change(play.computer_moves, self.table, self.turn())
            case Chore.NEXT_HAND:
                self.change(play.deal_next)
            case Chore.RESUME:
                self.change(timers.unpaused)
            case Chore.EXPIRE:
                self.change(seats.close, Status.EXPIRED)
            case _:
                self.table = replace(self.table, pinged=True, reminded=chore is Chore.REMIND)

    def offer(self, person):
        present = {each.user_id for each in self.table.present}
        self.change(endings.offer, person)
        self.said_yes.add(person)
        assert self.table.status.is_open or present <= self.said_yes

    def say_no(self, person):
        self.change(endings.answer, person, False)
        self.said_yes.clear()

    def leave(self, person):
        cost = match_controls(self.table, self.table.player(person)).leaving
        self.change(seats.leave, person)
        if person not in self.left:
            self.left.append(person)
            self.told_free |= {person} if cost is Leaving.FREE else set()
            stayed = set(self.people) - set(self.left)
            if len(stayed) == 1 and not stayed & self.was_away:
                (self.sole_survivor,) = stayed

    def rejoin(self, person):
        self.change(seats.join, guest(person))
        self.change(seats.answer_request, self.table.host.user_id, person, True)

    def tap(self, person):
        self.change(self.chance.choice([timers.pause, timers.resume, timers.tapped]), person)

    def break_off(self, _):
        self.change(seats.close, self.chance.choice([Status.ENDED, Status.UNREACHABLE]))

    def played_out(self):
        deeds = {self.move: self.chance.choice([10, 40]), self.wait: 30, self.offer: 8}
        deeds |= {
            self.say_no: 3,
            self.leave: self.chance.choice([1, 5]),
            self.rejoin: 5,
            self.tap: 5,
            self.break_off: 0.3,
        }
        while self.table.status.is_open:
            (deed,) = self.chance.choices(list(deeds), list(deeds.values()))
            with suppress(Refusal):
                deed(self.chance.choice(self.people))
        return self.table


def test_nobody_escapes_a_loss_to_another_person_or_is_given_one_without_having_moved():
    seen = Counter()
    for seed in range(MATCHES):
        evening = Evening(seed)
        table = evening.played_out()
        entries = {entry.stats.person_id: entry for entry in tally(table, {})}
        lost = {person for person, entry in entries.items() if entry.outcome is Outcome.LOST}
        won = {person for person, entry in entries.items() if entry.outcome is Outcome.WON}
        moved, left, away = evening.moved, evening.left, evening.was_away
        seat = {person: table.player(person).seat for person in evening.people}

        assert entries.keys() <= moved, seed
        assert all(d.rival in moved for e in entries.values() for d in e.duels if d.rival in seat)
        assert not lost & evening.told_free - away, seed
        assert {seat[person] for person in won} == {seat[p] for p in moved} & {
            *verdict_of(table).winners
        }, seed
        if evening.sole_survivor in moved and moved != {evening.sole_survivor}:
            assert won == {evening.sole_survivor}, seed
        for one, other in permutations(moved, 2):
            went_first = one in left and other not in left[: left.index(one)]
            trails = table.match.places[seat[one]] > table.match.places[seat[other]]
            beaten = table.status is Status.FINISHED and trails and other not in left
            if other not in away and (went_first or beaten):
                seen["left" if went_first else "trailed"] += 1
                assert one in lost, seed
                assert entries[one].place > entries[other].place, seed
                assert entries[one].stats.rating < entries[other].stats.rating, seed
        seen[table.status] += 1
        seen["never moved"] += len(moved) < len(seat)
        seen["away"] += bool(away)
    assert (len(seen), min(seen.values()) > 1) == (9, True), seen
