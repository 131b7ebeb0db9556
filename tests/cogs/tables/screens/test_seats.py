"""The people in the pictures of a table."""

from cogs.tables.screens import seats
from renderers.scenes import Look
from rummy_bot.locales import words_in
from rummy_bot.model.profiles import Settings, Sort
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.people import walk
from tests.cogs.tables.panel.seat import seat_at, table_at
from tests.positions import at, play

DE = words_in("de")


def scene_of(deal, names, user_id=None):
    table = table_view(table_at(deal, names), user_id)
    return seats.table_scene(DE, Look(), table, table.view)


def test_each_seat_has_its_person_or_level_its_cards_and_its_total():
    deal = play(at("5H 6H 7H", "2S", "KS QD", totals=[4, 50, 6]), "draw")
    shown = scene_of(deal, ("Ann", None, "Bob"), user_id=1).seats
    assert [(s.who.name, s.called, s.cards, s.total, s.to_move) for s in shown] == [
        ("Ann", "Du", 4, 4, True),
        ("Normal", "", 1, 50, False),
        ("Bob", "", 2, 6, False),
    ]


def test_the_others_do_not_see_a_meld_of_a_turn_in_progress():
    drawn = play(at("5H 6H 7H 9C", "2S", mode="rum500"), "draw")
    melded, names = play(drawn, "meld 5H 6H 7H"), ("Ann", "Bob")
    assert scene_of(melded, names, 2) == scene_of(drawn, names, 2)
    mine = scene_of(melded, names, 1).seats[0]
    assert (mine.cards, mine.laid) == (2, 18)


def test_a_sorted_hand_shows_which_cards_the_meld_button_lays():
    settings = Settings(sort=Sort.RANK)
    hand = seat_at("TH JH QH KS KD KC KC 2S", settings=settings).screen.scenes[0].hand
    melds = {" ".join(repr(hand.loose[place]) for place in sorted(m)) for m in hand.melded}
    assert melds == {"TH JH QH", "KS KC KD"}


def test_large_cards_leave_no_small_text():
    screen = seat_at("5H 6H 9S", settings=Settings(large_cards=True, cards_as_words=True)).screen
    assert screen.scenes[0].hand.look.large
    assert not [part for part in walk(screen.parts) if "-# " in part.get("content", "")]
