"""Taps that cross, on the real process. Where the order matters, a slow request fixes it."""

import asyncio

import pytest

from cogs.tables.ids import Action
from tests.failures.stage import CALLBACK, PANEL_EDIT, answered, button, cards, words

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def together(*interactions):
    return await asyncio.gather(*map(answered, interactions))


async def test_double_taps_draw_once_and_discard_once(stage):
    game = await stage.solo()
    ann = await game.on_turn()

    draw = button(ann.panel, Action.PLAY, "draw")
    await together(ann.click(draw), ann.click(draw))
    assert game.moves() == ["draw"]

    discard = await game.pick(ann)
    await together(ann.click(discard), ann.click(discard))
    assert await game.on_turn() is ann
    assert len(game.moves()) == 2


@pytest.mark.parametrize("slow", [None, CALLBACK, PANEL_EDIT])
async def test_three_quick_taps_select_three_cards(stage, slow):
    ann = await (await stage.solo()).draw()
    chosen = cards(ann.panel)[:3]
    if slow:
        stage.faults.add("delay", slow, seconds=0.2, times=1)

    await together(*map(ann.click, chosen))

    await stage.until(lambda: len(cards(ann.panel, "-")) == 3)
    selected = [card.custom_id for card in cards(ann.panel, "-")]
    assert selected == [card.custom_id.replace(":+", ":-") for card in chosen]


async def test_every_one_of_three_quick_taps_on_my_hand_is_answered(stage):
    game = await stage.solo()
    stage.faults.add("delay", CALLBACK, seconds=0.3, times=1)

    panels = await together(*(game.host.click(button(game.board, Action.HAND)) for _ in range(3)))

    assert len({panel.id for panel in panels}) == 3
    await stage.until(lambda: sum(words("panel-older") in panel.text for panel in panels) == 2)
    assert sum(bool(button(panel, Action.SORT)) for panel in panels) == 1


async def test_my_hand_does_not_wait_for_an_edit_that_hangs(stage):
    game = await stage.solo()
    await game.draw()
    hanging = stage.faults.add("hang", PANEL_EDIT, times=1)
    stage.faults.add("drop_after", CALLBACK, times=1)  # so that the answer is an edit
    game.host.click(cards(game.host.panel)[0])
    await stage.until(lambda: hanging.hits)

    assert cards(await game.open_hand(game.host))
    assert stage.discord.requests(fault="hang", status=None)


async def second_device(stage, game, person):
    """The older panel keeps its buttons if Discord refuses the edit that would mark it."""
    refusing = stage.faults.add("error", PANEL_EDIT, status=400, times=1)
    panel = await game.open_hand(person)
    await stage.until(lambda: refusing.hits)
    return panel


async def test_two_devices_make_one_move_and_one_panel_stays_live(stage):
    game = await stage.solo()
    ann = await game.on_turn()
    phone, laptop = ann.panel, await second_device(stage, game, ann)

    await together(
        ann.click(button(phone, Action.PLAY, "draw")),
        ann.click(button(laptop, Action.PLAY, "take")),
    )

    assert game.moves() == ["draw"]
    await stage.until(lambda: words("panel-older") in phone.text + laptop.text)
    assert bool(cards(phone)) != bool(cards(laptop))


async def test_each_device_discards_the_card_that_it_shows(stage):
    game = await stage.solo()
    ann = await game.draw()
    phone = ann.panel
    discard = await game.pick(ann)
    laptop = await second_device(stage, game, ann)
    await answered(ann.click(cards(laptop)[-1]))

    assert await answered(ann.click(discard)) is phone

    assert game.moves() == ["draw", f"discard {discard.custom_id.rpartition(':')[2]}"]


async def test_an_old_device_gets_new_pictures_while_the_other_is_being_answered(stage):
    game = await stage.solo()
    ann = await game.on_turn()
    phone, laptop = ann.panel, await second_device(stage, game, ann)
    await game.draw()
    old = {file.id for file in phone.files.values()}
    stage.faults.add("delay", CALLBACK, seconds=0.3, times=1)

    await together(ann.click(cards(laptop)[0]), ann.click(button(phone, Action.PAGE)))

    assert not old & {file.id for file in phone.files.values()}


async def test_one_of_two_people_gets_the_last_seat(stage):
    game = await stage.lobby("Ann", "Bob", "Cy", mode="gin")
    join = button(game.board, Action.JOIN)

    answers = await together(*(person.click(join) for person in game.people[1:]))

    assert [words("refusal-table-full") in answer.text for answer in answers].count(True) == 1
    assert len((await game.settled()).seated) == 2


async def test_a_double_tap_on_start_deals_once(stage):
    game = await stage.lobby("Ann")
    start = button(game.board, Action.START)
    await together(game.host.click(start), game.host.click(start))
    assert (await game.settled()).hand_number == 1
    assert game.boards == [game.board]


async def test_two_starts_in_one_thread_make_one_game(stage):
    server = stage.discord.server()
    thread = server.general.thread("Cards")
    ann, bob = (server.member(name).go(thread) for name in ("Ann", "Bob"))

    answers = await together(ann.slash("rummy solo"), bob.slash("rummy new"))

    assert [words("refusal-channel-busy") in answer.text for answer in answers].count(True) == 1
    assert stage.sql("SELECT count(*) FROM tables WHERE channel_id = ?", thread.id) == [(1,)]
