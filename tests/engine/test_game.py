"""Shared code follows the answers of a mode that it has never heard of."""

from dataclasses import replace

import pytest

from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.game import Game
from rummy_bot.engine.match import Match
from rummy_bot.engine.melds import extensions, possible_melds, read_meld
from rummy_bot.engine.modes.romme import Romme
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.refusal import Refusal
from rummy_bot.engine.rules import Mode, Rules
from tests.positions import at, play


class Unusual(Game):
    house_rules = Romme.house_rules
    shortest_run = 4

    def hand_size(self, match):
        return 5 + match.hands_scored

    def set_fault(self, cards):
        return None

    def opens(self, turn):
        return len(turn.table) - turn.old_melds == 2

    def card_value(self, card, rules):
        return 7


@pytest.fixture
def rules(monkeypatch):
    monkeypatch.setattr("rummy_bot.engine.rules.game_of", lambda mode: Unusual())
    return Rules.of(Mode.ROMME)


def test_it_says_how_many_cards_a_hand_deals(rules):
    deal = deal_from(replace(Match.begin(rules, 3), hands_scored=4), bytes(32))
    assert [len(hand) for hand in deal.hands] == [9, 9, 9]


def test_it_says_what_a_meld_is(rules):
    with pytest.raises(Refusal):
        read_meld(read_cards("2S 3S 4S"), rules)
    kings = read_meld(read_cards("KS KS KH KH"), rules)
    assert extensions(kings, *read_cards("KD"), rules)
    found = {meld.cards for meld in possible_melds(read_cards("2S 3S 4S 5S 5S 5H"), rules)}
    assert found == {read_cards("2S 3S 4S 5S"), read_cards("5S 5S 5H")}


def test_it_says_when_a_player_has_opened_and_what_a_card_is_worth(rules):
    deal = play(at("KS KH KD 2S 2H 2D", "AS 9H", stock="5C 6C"), "draw; meld KS KH KD")
    assert not deal.draft.opened
    deal = play(deal, "meld 2S 2H 2D")
    assert deal.draft.opened
    assert play(deal, "discard 5C").result.values == (0, 14)
