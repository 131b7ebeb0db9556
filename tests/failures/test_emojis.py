"""Card faces on buttons, over real sockets. Whatever befalls them costs only their looks."""

import json

import pytest

from cogs.framework.conditions import FileKeeping
from cogs.tables.panel import emojis
from cogs.tables.panel.emojis import CardEmojis
from tests.failures.sockets import bot_on_sockets
from tests.failures.stage import answered, cards

UPLOAD = "POST /applications/{app}/emojis"
ALL = len(emojis._faces())


@pytest.fixture
async def stage(tmp_path, monkeypatch):
    monkeypatch.setattr(emojis, "FIRST_PAUSE", 0.3)
    async with bot_on_sockets(tmp_path) as stage:
        yield stage


def check(stage):
    """The bot starts without emojis, so that a test can first arrange what Discord does."""
    return stage.app.part(CardEmojis)._check(0)


def faces(person):
    return [each.json.get("emoji", {}).get("name") for each in cards(person.panel)]


async def test_only_what_is_missing_or_changed_is_uploaded(stage):
    await check(stage)
    held, upkeep = stage.discord.emojis, stage.store.upkeep
    names = {each["name"] for each in held.values()}
    assert {"seven_of_spades", "joker_selected", "herz_dame", "ace_of_clubs_alt"} < names
    missing, changed, *_ = held
    del held[missing]
    older = json.loads(await upkeep.note("emojis")) | {changed: "an older picture"}
    await upkeep.set_note("emojis", json.dumps(older))

    for _ in range(2):
        await check(stage)

    assert (stage.discord.counts[UPLOAD], len(held), changed in held) == (ALL + 2, ALL, False)


async def test_while_uploads_fail_the_cards_have_labels_and_later_faces(stage):
    refusing = stage.faults.add("error", UPLOAD, status=403)
    await check(stage)
    game = await stage.solo()
    await game.play_turn()
    ann = await game.draw()
    assert (refusing.hits, set(faces(ann))) == (1, {None})

    stage.faults.clear()
    await check(stage)
    await game.pick(ann)

    (selected,) = cards(ann.panel, "-")
    assert (all(faces(ann)), selected.json["emoji"]["name"].endswith("_selected")) == (True, True)
    await stage.app.services.profiles.change_settings(ann.id, cards_as_words=True)
    await stage.until(lambda: not any(faces(ann)))


@pytest.mark.parametrize("is_final", [False, True])
async def test_deleted_emojis_cost_one_refusal_and_are_uploaded_again(stage, is_final):
    await check(stage)
    game = await stage.solo()
    ann = await game.draw()
    await game.pick(ann)
    await stage.until(lambda: stage.app.conditions.file_keeping is FileKeeping.WORKS)
    held = stage.discord.emojis
    del held[cards(ann.panel)[-1].json["emoji"]["id"]]
    stage.discord.refusal_is_final = is_final

    ann.click(cards(ann.panel)[0])
    await stage.until(lambda: len(cards(ann.panel, "-")) == 2)

    assert (set(faces(ann)), bool(ann.panel.files)) == ({None}, True)
    assert (stage.discord.counts[400], stage.app.conditions.file_keeping) == (1, FileKeeping.WORKS)
    await stage.until(lambda: len(stage.app.part(CardEmojis).ids) == ALL)
    await answered(ann.click(cards(ann.panel, "-")[0]))
    assert all(faces(ann))
