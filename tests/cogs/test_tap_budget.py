"""Each row of the tap budget. Opening a menu and picking from it count as two."""

OTHER = "3S 9H QD"
GIN_HAND = "7H 8H 9H KS KC KD 2C 3C 4C 5D"
GIN_OTHER = "QS QC QD 9S TS JS 6S 6C AD 2D"


async def test_from_nothing_to_cards_is_a_command_and_two_taps(room):
    ann = room.person("Ann")
    answer = await ann.slash("solo")
    assert room.thread.mention in answer.text
    ann.go(room.thread).taps += 1
    panel = await ann.tap("My hand")
    assert (len(panel.cards), ann.taps) == (13, 2)


async def test_an_invitation_seats_in_one_tap_and_links_the_thread(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await ann.slash("new", friend=bob)
    answer = await bob.tap("Join")
    assert room.thread.mention in answer.text
    assert ([p.name for p in (await room.table()).seated], bob.taps) == (["Ann", "Bob"], 1)


async def test_the_hand_comes_back_in_one_tap_after_a_restart(room):
    ann = await room.solo()
    cards = ann.panel.cards
    await room.simulation.restart(down_for=3 * 86400)
    ann.taps = 0
    assert ((await ann.tap("My hand")).cards, ann.taps) == (cards, 1)


async def test_a_plain_turn_is_three_taps(room):
    ann = await room.solo_at("KS 4H", OTHER)
    await ann.tap("Draw")
    await ann.select("K♠")
    await ann.tap("Discard")
    assert (room.moves(), ann.taps) == (["draw", "discard KS"], 3)


async def test_throwing_the_card_just_drawn_is_two(room):
    ann = await room.solo_at("KS 4H", OTHER)
    await ann.tap("Draw")
    await ann.tap("Discard 5♣")
    assert (room.moves(), ann.taps) == (["draw", "discard 5C"], 2)


async def test_a_whole_opening_is_one_more(room):
    ann = await room.solo_at("TD JD QD 7S 7H * 2S 9C KH", OTHER)
    await ann.tap("Draw")
    await ann.tap("Meld 51")
    assert ([move.split()[0] for move in room.moves()], ann.taps) == (["draw", "meld", "meld"], 2)


async def test_a_layoff_is_one_more(room):
    ann = await room.solo_at("7H 4S", OTHER, table=["4H 5H 6H"], opened=[1])
    await ann.tap("Draw")
    await ann.tap("Lay off 7♥")
    assert (room.moves()[1:], ann.taps) == (["layoff 7H 1"], 1 + 1)


async def test_a_layoff_with_several_places_is_three_more(room):
    ann = await room.solo_at("7H 4S", OTHER, table=["4H 5H 6H", "7S 7D 7C"], opened=[1])
    await ann.tap("Draw")
    await ann.select("7♥")
    asked = await ann.tap("Lay off")
    assert asked.labels == ["1: 4♥ 5♥ 6♥ 7♥", "2: 7♠ 7♥ 7♦ 7♣", "Back"]
    await ann.tap("2: 7♠ 7♥ 7♦ 7♣")
    assert (room.moves()[1:], ann.taps) == (["layoff 7H 2"], 1 + 3)


async def test_a_swap_is_one_more(room):
    ann = await room.solo_at("5S 4D", OTHER, table=["4S * 6S"], opened=[1])
    await ann.tap("Draw")
    await ann.tap("Swap 5♠")
    assert (room.moves()[1:], ann.taps) == (["swap 5S 1"], 1 + 1)


async def test_a_knock_is_no_more_than_a_discard(room):
    ann = await room.solo_at(GIN_HAND, GIN_OTHER, mode="gin", stock="JC 8C 9D 4D")
    await ann.tap("Draw")
    await ann.tap("Knock")
    assert (room.moves(), ann.taps) == (["draw", "knock JC"], 2)
    assert "Ann scores 15 − 5 = 10" in ann.find("Next hand").said
