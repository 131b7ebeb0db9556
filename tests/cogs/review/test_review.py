import json

import pytest

from rummy_bot.engine.moves import Discard, Draw, Pass
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Phase
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.review import service as reviews
from rummy_bot.review.coaching.reasons import Reason, ReasonKind
from rummy_bot.review.judge import glance, review_hand
from rummy_bot.review.service import ReviewCode
from tests.tables.whole_hand import played_out


@pytest.fixture
def made(monkeypatch):
    """The arguments of each review that is made, with a small budget."""
    calls = []

    def review(*arguments):
        calls.append(arguments)
        return review_hand(*arguments, work=8_000)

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
    assert page.alts[0].startswith("Accuracy: ")
    overview = page.text
    slip = await ann.tap("First slip")
    assert "**Better:**" in slip.text
    assert " · about " in slip.text
    assert slip.alts[0].count(" holds ") == 1
    assert "**Normal:**" in (await ann.tap("→")).text
    assert (await ann.tap("Face up")).alts[0].count(" holds ") == 2
    assert (await ann.tap("←")).alts[0].count(" holds ") == 2
    assert (await ann.tap("Overview")).text == overview

    await room.simulation.restart()
    await ann.tap("Review")
    assert ann.panel.text == overview
    assert len(made) == 1

    # A review from 1.1.0 has no grades.
    room.sql("UPDATE reviews SET grades = NULL, mistakes = '[{\"reason\": []}]'")
    assert (await ann.tap("Review")).text == overview
    assert len(made) == 2

    onlooker = room.person("Bob").go(room.thread)
    forged = onlooker, onlooker.public()[0], f"r1:{(await room.table()).id:x}:review_turn::1 1 1"
    assert "nothing to review" in (await room.at_once(forged))[0].text

    await ann.slash("end")
    assert "Accuracy in your last reviews" in (await ann.slash("stats")).text

    await ann.slash("data")
    [kept] = json.loads((await ann.press("export")).download)["reviews"]
    assert kept["mistakes"]
    await ann.press("delete")
    await ann.press("delete-now")
    assert room.sql("SELECT * FROM reviews") == []


async def test_new_reviews_are_limited_and_old_ones_stay_open(room, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_AN_HOUR", 1)
    monkeypatch.setattr(reviews, "review_hand", glance)
    ann = await room.solo(mode=Mode.ROMME.value)
    await play_badly(room)
    await ann.press("next")
    await play_badly(room)
    await ann.tap("Review", ann.panel)
    page = ann.panel
    assert "Review of hand 2" in page.text
    assert "1 new reviews an hour" in (await ann.choose("Hand 1", on=page)).text
    await ann.tap("Review")
    assert "Review of hand" in ann.panel.text
    await room.wait(3601)
    await ann.tap("Review")
    assert "Review of hand 1" in (await ann.choose("Hand 1")).text


async def test_each_match_in_the_history_has_a_review(room, monkeypatch):
    monkeypatch.setattr(reviews, "review_hand", glance)
    ann = await room.solo(mode=Mode.GIN.value)
    await play_badly(room)
    history = await ann.go(room.channel).slash("history")
    await ann.tap("Review", await ann.choose(history.menus[0]["options"][0]["label"]))
    assert "Review of hand 1" in ann.panel.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_and_refusal_has_words(language):
    words = words_in(language)
    keys = [Reason(why).key for why in ReasonKind]
    keys += [f"refusal-{code}".replace("_", "-") for code in ReviewCode]
    names = "card cards other meld outs fewer count mine theirs least points more less most until"
    facts = dict.fromkeys(names.split(), 2)
    said = [words(key, **facts) for key in keys]
    assert not set(said) & set(keys)
