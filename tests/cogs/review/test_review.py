import json

import pytest

from rummy_bot.engine.moves import Discard, Draw, Pass
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Phase
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.review import service as reviews
from rummy_bot.review.coaching.reasons import Reason, ReasonKind
from rummy_bot.review.judge import review_hand
from rummy_bot.review.service import ReviewCode
from tests.tables.whole_hand import played_out


@pytest.fixture
def made(monkeypatch):
    """The arguments of each review that is made, with a small budget."""
    calls = []

    def review(*arguments):
        calls.append(arguments)
        return review_hand(*arguments, work=20_000)

    monkeypatch.setattr(reviews, "review_hand", review)
    return calls


def throws_what_it_draws(view):
    turn = view.draft
    return [{Phase.OFFER: Pass(), Phase.DRAW: Draw()}.get(turn.phase) or Discard(turn.drawn)]


async def play_badly(room):
    table = await room.table()
    with room.simulation.as_bot():
        await room.services.tables.change(table.id, played_out, throws_what_it_draws)
    await room.env.settle()


async def test_a_hand_is_reviewed_privately_once_and_kept(room, made):
    ann = await room.solo(mode=Mode.GIN.value)
    await play_badly(room)
    panel = ann.panel
    await ann.tap("Review", panel)
    page = ann.panel
    assert page.id != panel.id
    assert "Review of hand 1" in page.text
    assert "**You:**" in page.text
    assert "**Cost:** about" in page.text
    assert any("Your hand:" in alt for alt in page.alts)
    assert "Moment 2 of" in (await ann.tap("Next moment")).text

    await room.simulation.restart()
    await ann.tap("Review", ann.public()[0])
    assert ann.panel.text == page.text
    assert len(made) == 1

    onlooker = room.person("Bob").go(room.thread)
    assert "nothing to review" in (await onlooker.tap("Review")).text

    await ann.slash("data")
    [kept] = json.loads((await ann.press("export")).download)["reviews"]
    assert kept["mistakes"]
    await ann.press("delete")
    await ann.press("delete-now")
    assert room.sql("SELECT * FROM reviews") == []


async def test_new_reviews_are_limited_and_old_ones_stay_open(room, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_AN_HOUR", 1)
    monkeypatch.setattr(reviews, "review_hand", lambda *_: ())
    ann = await room.solo(mode=Mode.ROMME.value)
    await play_badly(room)
    await ann.press("next")
    await play_badly(room)
    await ann.tap("Review", ann.panel)
    page = ann.panel
    assert "No costly moments" in page.text
    assert "1 new reviews an hour" in (await ann.choose("Hand 1", on=page)).text
    await ann.tap("Review", ann.public()[0])
    assert "No costly moments" in ann.panel.text
    await room.wait(3601)
    await ann.tap("Review", ann.public()[0])
    assert "Review of hand 1" in (await ann.choose("Hand 1")).text


async def test_each_match_in_the_history_has_a_review(room, monkeypatch):
    monkeypatch.setattr(reviews, "review_hand", lambda *_: ())
    ann = await room.solo(mode=Mode.GIN.value)
    await play_badly(room)
    history = await ann.go(room.channel).slash("history")
    await ann.tap("Review", history)
    assert "Review of hand 1" in ann.panel.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_and_refusal_has_words(language):
    words = words_in(language)
    keys = [Reason(why).key for why in ReasonKind]
    keys += [f"refusal-{code}".replace("_", "-") for code in ReviewCode]
    said = [words(key, cards="7♥", more=8, less=2, most=3, until="1") for key in keys]
    assert not set(said) & set(keys)
