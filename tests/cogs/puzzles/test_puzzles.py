import json
from functools import partial

from cogs.framework.custom_ids import custom_id
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.levels import Level
from rummy_bot.engine.moves import BigGin, Discard, Knock
from rummy_bot.engine.notation import write_move
from rummy_bot.model.stamp import Stamp
from rummy_bot.puzzles import supply
from rummy_bot.puzzles.model import Note
from rummy_bot.review import service as reviews
from rummy_bot.review.judge import review_hand
from rummy_bot.support.clock import HOUR
from rummy_bot.tables.changes import play
from tests.cogs.review.test_review import play_badly
from tests.puzzles.examples import GO_OUT, KNOCK, OPEN, ROB


def supplying(monkeypatch, *puzzles):
    waiting = list(puzzles)

    async def take(*_):
        return waiting.pop(0)

    monkeypatch.setattr(supply.Supply, "take", take)


async def test_solving_missing_and_giving_up_move_the_rating_once_each(room, monkeypatch):
    supplying(monkeypatch, OPEN, KNOCK, ROB, GO_OUT)
    ann = room.person("Ann")
    first = await ann.slash("puzzle")
    assert "**Open** with 42" in first.text
    assert not first.button("Suggest")
    await ann.select("A♠", "A♥", "A♦", "A♣")
    await ann.tap("Meld")
    await room.simulation.restart()
    await ann.select("2♠")
    solved = await ann.tap("Discard")
    assert "Solved" in solved.text
    assert "**1040** (+40)" in solved.text

    await ann.tap("Next puzzle")
    assert "⚠️" in (await ann.tap("Knock")).text
    await ann.select("3♣")
    missed = await ann.tap("Knock")
    assert "You had 9 deadwood. This leaves 8:\n- Knock with 4♥" in missed.text

    await ann.tap("Next puzzle")
    await ann.select("7♠", "7♣")
    assert "**Regroup** lifts" in (await ann.tap("Meld")).text
    assert "- Lift 4♥ 5♥ 6♥ 7♥" in (await ann.tap("Solution")).text
    assert room.sql("SELECT tried, round(rating), table_id FROM puzzlers") == [(3, 956, None)]
    assert room.sql("SELECT * FROM results") == []
    assert len(ann.public()) == 1  # It is the welcome.

    await ann.tap("Next puzzle")
    exported = await room.services.profiles.export(ann.id)
    assert exported["puzzle_rating"][0]["tried"] == 3
    with room.simulation.as_bot():
        await room.services.profiles.forget(ann.id)
    assert room.sql("SELECT * FROM puzzlers") == []
    assert {json.loads(o)["exercise"] for (o,) in room.sql("SELECT options FROM tables")} == {""}


async def test_an_unanswered_puzzle_comes_again_and_is_not_rated(room, monkeypatch):
    supplying(monkeypatch, GO_OUT)
    ann = room.person("Ann")
    cards = (await ann.slash("puzzle")).cards
    assert (await ann.slash("puzzle")).cards == cards
    await room.wait(2 * HOUR)
    assert (await ann.slash("puzzle")).cards == cards
    assert room.sql("SELECT status FROM tables ORDER BY created_at") == [("expired",), ("playing",)]
    assert room.sql("SELECT tried FROM puzzlers") == [(0,)]


async def test_a_finish_that_i_missed_comes_back_once(room, monkeypatch):
    def never_knocking(view):
        moves = choose(view, Level.NORMAL)
        if isinstance(moves[0], Knock | BigGin):
            return (Discard(view.rules.game.best_knock(view.draft).card),)
        return moves

    def dithering(table, moment):
        """Nobody knocks. With this seed, Ann's hand comes to gin before the stock ends."""
        while not table.deal.result:
            moves = play_out(table.deal, never_knocking)[1]
            if table.holder(table.deal.seat_to_move):
                table = play.make_moves(table, moment, ann.id, moves)
            else:
                table = play.computer_moves(table, moment, table, moves)
        return table

    supplying(monkeypatch, GO_OUT)
    room.services.tables.chance.seed(2)
    ann = await room.solo(mode="gin")
    with room.simulation.as_bot():
        await room.services.tables.change((await room.table()).id, dithering)
    await room.env.settle()

    assert "from your own game" in (await ann.slash("puzzle")).text
    assert "rating" not in (await ann.tap("Solution")).text
    assert "puzzle rated 1000" in (await ann.tap("Next puzzle")).text
    assert room.sql("SELECT tried FROM puzzlers") == [(0,)]


async def test_a_mistake_is_tried_again_below_its_review(room, monkeypatch):
    monkeypatch.setattr(reviews, "review_hand", partial(review_hand, work=8_000))
    ann = await room.solo(mode="gin")
    await play_badly(room)
    await ann.tap("Review", ann.panel)
    slip = await ann.tap("First slip")

    again = await ann.tap("Try again", slip)
    assert again.id != slip.id
    assert "**better**" in again.text
    ((options,),) = room.sql("SELECT options FROM tables WHERE script <> ''")
    for move in Note.read(json.loads(options)["exercise"]).solution:
        target = again.button("Solution")["custom_id"].split(":")[1]
        table = await room.services.tables.get(int(target, 16))
        stamp = Stamp.of(table, table.deal.view(table.host.seat))
        await room.at_once((ann, ann.panel, custom_id(table.id, "play", write_move(move), stamp)))
    if ann.panel.button("Solution"):
        await ann.select(ann.panel.cards[-1])
        await ann.tap("Discard")
    assert "Solved" in ann.panel.text
    assert room.sql("SELECT * FROM puzzlers") == []
