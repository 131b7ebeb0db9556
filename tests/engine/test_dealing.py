from dataclasses import replace

import pytest

from rummy_bot.engine.cards import JOKER
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.events import Event, EventKind
from rummy_bot.engine.match import Match
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.shuffle import cut, shuffled
from tests.positions import hand, refused

SEED = bytes(range(32))


def dealt(mode, seats, dealer=0, seed=SEED, **rules):
    return deal_from(replace(Match.begin(Rules.of(mode, rules), seats), dealer=dealer), seed)


def test_a_seed_always_gives_the_same_deal():
    deal = dealt(Mode.GIN, 2, dealer=1)
    assert deal.hands == (
        hand("8C QD 7H 3S 9D 7D TH 6S AH 2S"),
        hand("KC 2H KH 3H 2D JH TD 5C JD 4H"),
    )
    assert (deal.pile, deal.stock[:1], len(deal.stock)) == (hand("TC"), hand("5S"), 31)
    assert refused(deal, "draw") is RuleCode.TAKE_OR_PASS


@pytest.mark.parametrize(("seats", "basic"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_each_seat_gets_its_cards_and_the_player_after_the_dealer_begins(seats, basic):
    for mode, cards in ((Mode.ROMME, 13), (Mode.ROBBER, 13), (Mode.BASIC, basic)):
        deal = dealt(mode, seats, dealer=1)
        assert [len(each) for each in deal.hands] == [cards] * seats
        assert (deal.seat_to_move, len(deal.pile)) == (2 % seats, mode is not Mode.ROBBER)


def test_the_dealer_who_starts_has_a_card_more_and_no_upcard():
    deal = dealt(Mode.ROMME, 3, dealer=1, dealer_starts=True)
    assert ([len(each) for each in deal.hands], deal.seat_to_move, deal.pile) == (
        [13, 14, 13],
        1,
        (),
    )


def test_a_cut_joker_is_one_of_the_cutters_cards_and_everyone_is_told():
    pack, found = Rules.of(Mode.ROMME).pack, 0
    for seed in (n.to_bytes(32) for n in range(100)):
        plain, deal = (dealt(Mode.ROMME, 4, 2, seed, cut_joker=on) for on in (False, True))
        if shuffled(pack, seed, "deal")[cut(len(pack), seed)] != JOKER:
            assert (deal.hands, deal.history) == (plain.hands, plain.history)
            continue
        found += 1
        assert JOKER in deal.hands[1]
        assert deal.view(None).history[0] == Event(1, EventKind.CUT_JOKER, (JOKER,))
        assert deal.view(None).counts == (13,) * 4
        assert sorted(sum(deal.hands, deal.stock + deal.pile)) == sorted(pack)
    assert found
