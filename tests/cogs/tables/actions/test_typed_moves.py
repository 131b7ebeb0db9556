import pytest

from tests.cogs.test_tap_budget import OTHER


async def test_the_answer_to_a_list_replaces_the_panel(room):
    ann = await room.solo_at("KS KH 4H 2S", OTHER, pile="KD", opening=30)
    panel = ann.panel.id
    answer = await ann.slash("move", text="P;  m k♠, KH kd ; x 4h")
    assert room.moves() == ["take", "meld KS KH KD", "discard 4H"]
    assert (answer.id, answer.cards) == (ann.panel.id, ["2♠"])
    assert panel not in [message.id for message in ann.sees()]


async def test_a_list_is_played_whole_or_not_at_all(room):
    ann = await room.solo_at("KS KH 4H 2S", OTHER, pile="KD")
    await ann.slash("move", text="p; m ks kh kd; x 4h")
    assert ("you need 40" in ann.panel.text, room.moves()) == (True, [])


async def test_a_draw_ends_a_list(room):
    ann = await room.solo_at("KS 4H", OTHER)
    await ann.slash("move", text="d; x ks")
    assert ("wasn't played" in ann.panel.text, room.moves()) == (True, ["draw"])


async def test_the_tools_have_short_forms(room):
    ann = await room.solo_at("KS 4H", OTHER)
    await ann.slash("move", text="d; h")
    assert len(ann.panel.selected) == 1
    await ann.slash("move", text="c; s")
    assert (ann.panel.selected, "by suit" in ann.panel.text) == ([], True)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("jump", "I don't know the move “jump”"),
        ("x 1z", "“1z” isn't a card"),
        ("layoff", "`layoff 9H 2`"),
        ("@everyone", "@\u200beveryone"),
        (";", "I don't know the move"),
        ("d;" * 400, "at most 600 characters"),
    ],
)
async def test_what_does_not_parse_says_what_to_type(room, text, answer):
    ann = await room.solo_at("KS 4H", OTHER)
    await ann.slash("move", text=text)
    assert (answer in ann.panel.text, room.moves()) == (True, [])


async def test_autocomplete_offers_legal_moves_to_the_player_alone(room):
    ann = await room.solo_at("KS KH 4H", OTHER, pile="KD", opening=30)

    async def offered(person, text):
        found = await person.member.autocomplete(room.thread, "rummy move", "text", text)
        return [choice["value"] for choice in found]

    assert await offered(ann, "") == ["draw", "take"]
    assert await offered(ann, "p; m") == ["p; meld KS KH KD"]
    assert await offered(ann, "d; ") == []
    assert await offered(room.person("Eve"), "") == []


async def test_without_a_panel_the_answer_is_one(room):
    ann = room.person("Ann")
    await ann.slash("solo")
    ann.go(room.server.create_text_channel("general"))
    assert room.thread.mention in (await ann.slash("move", text="d")).text
    assert len((await ann.go(room.thread).slash("move", text="d")).cards) == 14


async def test_undo_closes_the_tray_and_sort_takes_an_order(room):
    ann = await room.solo_at("8D 4S", OTHER, mode="robber", table=["6D 7D 8D"], opened=[1])
    await ann.tap("Regroup")
    await ann.choose("1: 6♦ 7♦ 8♦")
    assert len(ann.panel.cards) == 5
    assert ((await ann.slash("move", text="undo")).cards, room.moves()) == (["4♠", "8♦"], [])
    for order in ("by rank", "by rank", "by suit"):
        assert order in (await ann.slash("move", text=f"sort {order}")).text


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("lay the ten of clubs", "`discard ten of clubs`"),
        ("discard 2h", "two of hearts"),
        ("discard a king", "discard king of spades · discard king of hearts"),
    ],
)
async def test_under_cards_as_words_a_refusal_is_in_words(room, text, answer):
    ann = await room.solo_at("KS KH TC", OTHER)
    await ann.slash("settings")
    await ann.tap("Cards as words: off")
    await ann.slash("move", text="d")
    assert (answer in (await ann.slash("move", text=text)).text, room.moves()) == (True, ["draw"])
