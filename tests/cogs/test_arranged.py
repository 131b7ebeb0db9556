"""Tables that the bot opens itself, with given people, rules and cards."""

from dataclasses import replace

import pytest

from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.model.channels import Place
from rummy_bot.model.status import Status
from rummy_bot.model.table import Options
from rummy_bot.support.clock import DAY
from rummy_bot.tables.changes import endings, play, seats
from rummy_bot.tables.changes.seats import Guest

BASIC = Options(Rules.of(Mode.BASIC), 2, timer=0)


async def arranged(room, person, options=BASIC, **given):
    with room.simulation.as_bot():
        enrolled = await room.services.profiles.enrolled(person.id)
        seating = [Guest(enrolled.id, person.id, "Ann", "en"), None]
        place = Place(room.server.id, room.channel.id)
        table = await room.services.directory.arrange(place, seating, options, **given)
    await room.env.settle()
    return table


async def test_a_retry_makes_no_second_table_and_its_last_hand_is_stored(room):
    ann = room.person("Ann")
    first, again = [await arranged(room, ann, table_id=7) for _ in range(2)]
    assert (first.code, room.sql("SELECT id FROM tables")) == (again.code, [(7,)])
    with room.simulation.as_bot():
        await room.services.tables.change(7, endings.call_last_hand)
    await room.env.settle()
    stored = await room.services.store.games.load(7)
    assert (stored.rules.most_hands, stored.deal.rules.most_hands) == (1, 1)


async def test_unlisted_tables_with_one_seed_deal_the_same_cards_and_show_nobody(room):
    until = room.services.clock.now() + DAY
    options = replace(BASIC, unlisted=True, counted=False, sealed_until=until)
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.env.settle()
    before = len(ann.public())
    one, two = [
        await arranged(room, person, options, table_id=n, draw=False, seed=bytes(32))
        for n, person in enumerate((ann, bob), 1)
    ]
    redealt = [play.deal_next(each, room.services.tables.moment()).deal for each in (one, two)]
    assert one.deal.hands == two.deal.hands != redealt[0].hands == redealt[1].hands
    assert (len(ann.public()), await room.table(room.channel)) == (before, None)
    closed = seats.close(one, None, Status.ENDED)
    with pytest.raises(Refusal, match="sealed"):
        await room.services.history.record(closed, until - 1)
    assert "basic" in await room.services.history.record(closed, until)
