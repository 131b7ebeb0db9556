from tests.cogs.test_tap_budget import GIN_HAND, GIN_OTHER, OTHER


async def test_a_refusal_is_in_the_panel_with_the_way_out(room):
    ann = await room.solo_at("QS QH QD 2C 3C AC 4S", OTHER.replace("QD", "JD"))
    await ann.tap("Draw")
    await ann.select("Q♠", "Q♥", "Q♦", "A♣", "2♣", "3♣")
    assert "36 / 40" in (await ann.tap("Meld")).text
    await ann.select("4♠")
    before = len(list(ann.sees()))
    panel = await ann.tap("Discard")
    assert "That makes 36 points; you need 40 to open. Add a meld or **Undo**." in panel.text
    assert len(list(ann.sees())) == before


async def test_the_selection_shows_what_it_would_add_to_the_opening(room):
    ann = await room.solo_at("KS KH KD 4S", OTHER)
    await ann.tap("Draw")
    assert "Meld 30" in (await ann.select("K♠", "K♥", "K♦")).labels


async def test_undo_puts_the_taken_card_back(room):
    ann = await room.solo_at("7D 4S", OTHER, pile="KC", must_use_pile=False)
    assert "K♣" in (await ann.tap("Take")).cards
    panel = await ann.tap("Undo")
    assert (panel.cards, panel.button("Take")["label"]) == (["4♠", "7♦"], "Take K♣")


async def test_selecting_uploads_and_stores_nothing(room):
    ann = await room.solo_at("KS 4H", OTHER)
    await ann.tap("Draw")
    await ann.select("4♥")  # the first one finds out whether Discord keeps pictures
    revision, requests = (await room.table()).revision, len(room.env.http_requests)
    assert "K♠" in (await ann.select("K♠")).selected
    (request,) = room.env.http_requests[requests:]
    assert all(int(kept["id"]) > 10 for kept in request.json["data"]["attachments"])
    assert (await room.table()).revision == revision


async def test_twins_are_selected_one_at_a_time(room):
    ann = await room.solo_at("KS KS 4H", OTHER)
    await ann.tap("Draw")
    assert (await ann.select("K♠")).selected == ["K♠"]
    assert (await ann.select("K♠")).selected == ["K♠", "K♠"]


async def test_the_selection_outlives_a_restart(room):
    ann = await room.solo()
    card = next(card for card in (await ann.tap("Draw")).cards if card != "★")
    await ann.select(card)
    await room.simulation.restart()
    await ann.tap("Discard")
    assert [move.split()[0] for move in room.moves()] == ["draw", "discard"]


async def test_discarding_a_joker_asks_once_more(room):
    ann = await room.solo_at("* 4H", OTHER)
    await ann.tap("Draw")
    await ann.select("★")
    await ann.tap("Discard")
    assert room.moves() == ["draw"]
    await ann.tap("Discard ★ anyway")
    assert room.moves() == ["draw", "discard *"]


async def test_passing_up_gin_asks_once_more(room):
    ann = await room.solo_at(GIN_HAND, GIN_OTHER, mode="gin", stock="TH 8C 9D 4D")
    panel = await ann.tap("Draw")
    assert (bool(panel.button("Knock")), panel.button("Big Gin")) == (True, None)
    await ann.select("5♦")
    assert "You have gin" in (await ann.tap("Discard")).text
    assert room.moves() == ["draw"]


async def test_gin_shows_deadwood_and_knock_is_grey_until_it_is_allowed(room):
    ann = await room.solo_at(GIN_OTHER, GIN_HAND, mode="gin", stock="JC 8C 9D 4D")
    assert "Deadwood: **15**" in ann.panel.text
    panel = await ann.tap("Draw")
    assert ("Deadwood without J♣: **15**" in panel.text, panel.green) == (True, ["Discard J♣"])
    assert "knocking needs 10 or less" in (await ann.tap("Knock")).text


async def test_discard_is_never_where_draw_or_take_was(room):
    def place(panel, label):
        rows = [part["components"] for part in panel.parts if part["type"] == 1]
        return next(row.index(b) for row in rows for b in row if b["label"].startswith(label))

    for mode in ("romme", "basic", "gin"):
        ann = await room.solo(mode, mode=mode)
        await room.arrange([ann], GIN_OTHER, GIN_HAND, mode=mode, stock="JC 8C 9D 4D")
        assert place(ann.panel, "Take") < place(await ann.tap("Draw"), "Discard")


async def test_a_joker_takes_the_best_place_and_can_be_moved(room):
    ann = await room.solo_at("7D 8D * KS 4S", OTHER, opened=[1])
    await ann.tap("Draw")
    await ann.select("7♦", "8♦", "★")
    assert "7♦ 8♦ ★(9♦)" in (await ann.tap("Meld")).alts[0]
    await ann.tap("Move ★")
    assert "★(6♦) 7♦ 8♦" in (await ann.tap("★(6♦) 7♦ 8♦")).alts[0]


async def test_several_cards_are_laid_off_together(room):
    ann = await room.solo_at("8H 7H 4S", OTHER, table=["4H 5H 6H"], opened=[1])
    await ann.tap("Draw")
    await ann.select("8♥", "7♥")
    assert "4♥ 5♥ 6♥ 7♥ 8♥" in (await ann.tap("Lay off")).alts[0]


async def test_sort_goes_through_suit_rank_and_melds(room):
    ann = await room.solo_at("9S 2H 5H 5S 5C", "3S 9H QD", stock="6C")
    assert [" ".join((await ann.tap("Sort")).cards) for _ in range(3)] == [
        "5♠ 9♠ 2♥ 5♥ 5♣",
        "2♥ 5♠ 5♥ 5♣ 9♠",
        "5♠ 5♥ 5♣ 9♠ 2♥",
    ]


async def test_moved_cards_keep_their_places_from_turn_to_turn(room):
    ann = await room.solo_at("2S 9S KH 4D", OTHER, stock="5C 6C 2D 8D")
    await ann.tap("More")
    await ann.tap("Arrange my cards")
    await ann.tap("2♠")
    assert (await ann.tap("K♥")).cards == ["9♠", "K♥", "2♠", "4♦"]
    await ann.slash("move", text="d")
    await ann.slash("move", text="x 9s")
    assert ann.panel.cards == ["K♥", "2♠", "4♦", "5♣"]


async def test_more_shows_the_pile_the_scores_and_the_rules(room):
    ann = await room.solo_at("KS 4H", OTHER, pile="2C 7D", totals=[12, 80])
    await ann.tap("More")
    assert "2♣ 7♦" in (await ann.tap("Pile")).text
    assert "80 points" in (await ann.tap("Scores")).text
    assert "Standard rules" in (await ann.tap("Rules")).text
    assert (await ann.tap("Back")).cards == ["K♠", "4♥"]


async def test_a_tap_out_of_turn_a_strangers_and_an_old_one_play_nothing(room):
    ann, bob, eve = (room.person(name) for name in ("Ann", "Bob", "Eve"))
    await room.game(ann, bob)
    await room.arrange([ann, bob], "KS 4H", OTHER)
    old = ann.panel
    assert "It isn't your turn" in (await bob.tap("Draw")).text
    assert "don't have a seat" in (await eve.go(room.thread).tap("My hand")).text
    await ann.tap("Draw")
    (answer,) = await room.at_once((ann, old, "Draw"))
    assert "Nothing was played" in answer.text
    assert room.moves() == ["draw"]


async def test_a_panel_updates_when_another_moves_but_shows_no_draft(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await room.arrange([ann, bob], "KS KH 4H 2S", OTHER, pile="KD", opening=30)
    before = bob.panel.parts
    await ann.slash("move", text="p; m ks kh kd")
    assert bob.panel.parts == before
    await ann.slash("move", text="x 4h")
    assert "Ann took K♦, melded K♠ K♥ K♦ and discarded 4♥." in bob.panel.text


async def test_a_buried_panel_is_sent_afresh_when_my_turn_begins(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob)
    await room.arrange([ann, bob], "KS 4H", OTHER)
    old = bob.panel.id
    for _ in range(5):
        await ann.say()
    await ann.slash("move", text="d")
    await ann.slash("move", text="x ks")
    newest = next(bob.sees())
    assert (newest.private, "Your turn" in newest.text) == (True, True)
    assert old not in [shown.id for shown in bob.sees()]
    assert len([shown for shown in bob.public() if shown.alts]) == 1


async def test_a_person_has_one_live_panel_and_an_older_one_says_so(room):
    ann = await room.solo_at("KS 4H", OTHER)
    first = ann.panel.id

    def panels():
        return {shown.id: shown for shown in ann.sees() if shown.private}

    second = (await ann.slash("hand")).id
    assert (panels()[first].labels, panels()[second].cards) == (["Show them here"], ["K♠", "4♥"])
    await ann.tap("Show them here")
    assert (panels()[second].labels, panels()[first].cards) == (["Show them here"], ["K♠", "4♥"])


async def test_of_two_panels_opened_at_once_one_is_live(room):
    ann = await room.solo()
    board = next(shown for shown in ann.public() if shown.button("My hand"))
    await room.at_once((ann, board, "My hand"), (ann, board, "My hand"))
    assert [bool(shown.cards) for shown in ann.sees() if shown.private] == [True, False, False]


async def test_a_changed_setting_shows_on_the_panel_at_once(room):
    ann = await room.solo_at("KS 4H", OTHER)
    with room.simulation.as_bot():
        await room.services.profiles.change_settings(ann.id, cards_as_words=True)
    await room.env.settle()
    assert "king of spades" in ann.panel.text


async def test_the_panel_says_when_it_will_stop_updating(room):
    ann = await room.solo()
    await room.wait(14 * 60 + 45)
    assert "no longer updates" in ann.panel.text
    await room.wait(3600)
    assert "no longer updates" not in (await ann.tap("Refresh")).text


async def test_the_table_is_edited_once_for_a_turn_and_the_computers_after_it(room):
    ann, bob = room.person("Ann"), room.person("Bob")
    await room.game(ann, bob, mode="basic", choices=["4 seats"])
    await room.arrange([ann, bob], "KS 4H", "2C 9D", "3S JD", "8H QH", mode="basic", turn=2)
    await room.wait(5)
    requests = len(room.env.http_requests)
    await room.play_turn(bob)
    assert await room.on_turn(ann, bob) is ann
    public = [r.method for r in room.env.http_requests[requests:] if r.path.startswith("/channels")]
    # The deletion is that of the ping which this turn has answered.
    assert public == ["DELETE", "PATCH"]


async def test_a_claim_is_secret_and_holds_the_stock_for_four_seconds(room):
    ann, bob, cat = (room.person(name) for name in ("Ann", "Bob", "Cat"))
    await room.game(ann, bob, cat, rules=["Tapping"])
    await room.arrange([ann, bob, cat], "KS 4H", OTHER, "8C 8D", pile="8S", tapping=True, turn=1)
    unclaimed = ann.panel.parts
    assert not cat.panel.button("Claim")
    assert "You have claimed 8♠" in (await bob.tap("Claim")).text
    assert ann.panel.parts == unclaimed
    await ann.tap("Draw")
    await room.wait(2)
    assert room.moves() == ["claim 2"]
    await room.wait(2)
    assert ("8♠" in bob.panel.cards, "You drew" in ann.panel.text) == (True, True)


class TestRobber:
    async def test_meld_finds_a_table_for_the_cards(self, room):
        ann = await room.solo_at(
            "8D 4S", OTHER, mode="robber", table=["6D 7D 8D 9D TD"], opened=[1]
        )
        await ann.select("8♦")
        staged = (await ann.tap("Meld")).alts[0]
        assert ("6♦ 7♦ 8♦." in staged, "8♦ 9♦ 10♦." in staged) == (True, True)
        assert "6♦ 7♦ 8♦ 9♦ 10♦" in (await ann.tap("Undo")).alts[0]
        await ann.select("4♠")
        assert "No arrangement" in (await ann.tap("Meld")).text

    async def test_regrouping_by_hand(self, room):
        ann = await room.solo_at(
            "8D 4S", OTHER, mode="robber", table=["6D 7D 8D 9D TD"], opened=[1]
        )
        await ann.tap("Regroup")
        await ann.choose("1: 6♦ 7♦ 8♦ 9♦ 10♦")
        await ann.select("6♦", "7♦", "8♦")
        panel = await ann.tap("Meld")
        assert ("In the tray: 9♦ 10♦" in panel.text, panel.button("Done")) == (True, None)
        await ann.slash("move", text="done")
        assert "The tray isn't empty" in ann.panel.text
        await ann.select("8♦", "9♦", "10♦")
        await ann.tap("Meld")
        await ann.tap("Done")
        assert room.moves() == ["table 6D 7D 8D / 8D 9D TD", "done"]

    async def test_the_tray_can_be_reset(self, room):
        ann = await room.solo_at("8D 4S", OTHER, mode="robber", table=["6D 7D 8D"], opened=[1])
        await ann.tap("Regroup")
        await ann.choose("1: 6♦ 7♦ 8♦")
        assert ((await ann.tap("Reset")).cards, room.moves()) == (["4♠", "8♦"], [])

    async def test_a_hand_of_55_cards_plays_from_menus(self, room):
        cards = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] + ["*"] * 3
        ann = await room.solo_at(" ".join(cards), OTHER, mode="robber")
        await ann.tap("Sort")
        assert len(ann.panel.cards) == 55
        await ann.choose("10♠", "J♠", "Q♠", "K♠")
        await ann.tap("Meld")
        await ann.tap("Done")
        assert room.moves() == ["meld TS JS QS KS", "done"]

    async def test_a_table_of_30_melds_plays(self, room):
        runs = [" ".join(rank + suit for rank in ranks) for suit in "SHDC" for ranks in RUNS] * 2
        ann = await room.solo_at(
            "* KS", "KD", mode="robber", stock="KC", table=runs[:30], opened=[1]
        )
        await ann.select("★")
        await ann.tap("Lay off")
        await ann.choose("30: 4♣ 5♣ 6♣ ★(7♣)")
        await ann.tap("Regroup")
        assert sum(len(menu["options"]) for menu in ann.panel.menus) == 30
        assert room.moves() == ["layoff * 30"]


RUNS = ("A23", "456", "789", "TJQ")


async def test_a_knock_that_passes_up_gin_asks_once_more(room):
    hand = "AS 2S 3S 4S 7H 7C 7D 9C TC 2D"
    ann = await room.solo_at(hand, "QS QC QD 9S TS JS 6S 6C AD 3D", mode="gin", stock="JC 8D 9D 4D")
    await ann.tap("Draw")
    await ann.select("A♠")
    assert "a gin that scores more" in (await ann.tap("Knock")).text
    assert room.moves() == ["draw"]


async def test_the_prompt_knows_that_hand_romme_needs_no_minimum(room):
    ann = await room.solo_at("3C 4C KD", OTHER)
    await ann.tap("Draw")
    await ann.select("3♣", "4♣", "5♣")
    assert "**Discard** K♦ to go out" in (await ann.tap("Meld")).text
    await ann.tap("Discard K♦")
    assert (await room.table()).deal.result.score.ending == "hand_romme"


async def test_a_dealer_who_starts_is_told_why_there_is_no_draw(room):
    ann = await room.solo_at("3C 4C KD", OTHER, dealer_starts=True, first_turn=True)
    assert ("begin without drawing" in ann.panel.text, ann.panel.button("Draw")) == (True, None)


async def test_robbers_green_button_is_one_that_is_allowed(room):
    ann = await room.solo_at("3C KD", OTHER, mode="robber", stock="")
    assert [button["label"] for button in ann.panel.buttons if button["style"] == 3] == ["Done"]
