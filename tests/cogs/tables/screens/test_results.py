"""The public table and a hand's summary."""

from dataclasses import replace

import pytest

from cogs.tables.screens.board import board, details, shuffle_page
from cogs.tables.screens.phrases import spelt
from cogs.tables.screens.result_picture import match_scene
from cogs.tables.screens.scores import match_end, standings
from cogs.tables.screens.summary import summary
from rummy_bot.locales import words_in
from rummy_bot.tables.changes import endings, seats
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.people import walk
from tests.positions import play
from tests.tables.sitting import ANN, BOB, after_a_hand, playing, when

EN = words_in("en")


def text_of(screen):
    return "\n".join(part["content"] for part in walk(screen.parts) if "content" in part)


def ended(hands=1, trophy="", left="AS", **rules):
    """Ann has gone out in each of so many hands, and Bob is left with these cards."""
    position = {"mode": "basic", "opened": [1]} | rules
    table = playing(ANN, BOB, hands=["5H 6H 7H", left], position=position, trophy=trophy)
    deal = play(table.deal, "draw; meld 5H 6H 7H; discard 5C")
    return table_view(replace(table, deal=deal, scores=(deal.result.score,) * hands))


def alt_of(screen):
    return next(part["items"][0]["description"] for part in walk(screen.parts) if "items" in part)


def test_the_table_keeps_all_but_the_game_behind_buttons():
    table = table_view(playing(ANN, BOB))
    shown = text_of(board(EN, table))
    behind = text_of(details(EN, table)) + text_of(shuffle_page(EN, table))
    for detail in (table.seed_hash, "Drawn for seats", "Lowest total wins"):
        assert (detail in shown, detail in behind) == (False, True)


def test_the_table_says_which_hand_of_how_many_it_is():
    shown = board(EN, table_view(playing(ANN, BOB, position={"most_hands": 5})))
    assert shown.scenes[0].caption == "Hand 1/5"
    assert "Hand 1/5" in alt_of(shown)


@pytest.mark.parametrize(("language", "one"), [("en", "1 point"), ("de", "1 Punkt")])
def test_after_a_hand_the_table_has_the_new_totals(language, one):
    words, table = words_in(language), ended()
    shown = board(words, table)
    assert [seat.total for seat in shown.scenes[0].seats] == [1, 0]
    assert f", {one}." in alt_of(shown)
    assert f"**Ann** · {one}\n" in standings(words, table) + "\n"


def test_a_result_is_one_picture_with_the_best_first_and_its_text_has_no_figures():
    table = ended(left="KS QD", totals=[0, 50])
    shown = summary(EN, table, table.ended)
    (scene,) = shown.scenes
    assert [(row.who.name, row.total) for row in scene.rows] == [("Bob", 50), ("Ann", 20)]
    assert "50" not in text_of(shown)
    assert "50" in text_of(summary(spelt(EN), table, table.ended))


@pytest.mark.parametrize(("hands", "charts"), [(1, 0), (2, 0), (3, 1)])
def test_the_chart_comes_from_the_third_hand_on(hands, charts):
    table = ended(hands)
    assert bool(match_scene(EN, table).chart) == bool(charts)


@pytest.mark.parametrize(
    ("most_hands", "left", "target"), [(0, "AS", 100), (5, "AS", None), (5, "KS QD", 100)]
)
def test_a_short_matchs_chart_has_the_target_only_once_it_is_near(most_hands, left, target):
    table = ended(3, left=left, most_hands=most_hands)
    assert match_scene(EN, table).chart.target == target


@pytest.mark.parametrize("trophy", ["", "cake"])
def test_tokens_appear_only_where_there_is_a_trophy(trophy):
    table = ended(trophy=trophy)
    texts = (summary(EN, table, table.ended).scenes[0].rows[0].note, standings(EN, table))
    assert ["token" in text for text in texts] == [bool(trophy)] * 2


@pytest.mark.parametrize("leaver", [ANN, BOB])
def test_someone_who_walks_out_gets_no_trophy(leaver):
    table = endings.finish(
        seats.leave(after_a_hand(ANN, BOB, trophy="cake"), when(), leaver), when()
    )
    has_token = table.match.hands_won[table.player(leaver).seat]
    assert ("cake" in " ".join(match_end(EN, table_view(table)))) == (not has_token)


def test_a_summary_names_the_players_to_a_screen_reader():
    table = ended(3)
    parts = walk(summary(EN, table, table.ended).parts)
    alts = [item["description"] for part in parts for item in part.get("items", [])]
    assert [("Ann" in alt, "Bob" in alt) for alt in alts] == [(True, True)]


def summary_after(moves, *hands, **position):
    table = playing(ANN, BOB, hands=hands, position=position)
    deal = play(table.deal, moves)
    seen = table_view(replace(table, deal=deal, scores=(deal.result.score,)))
    return text_of(summary(spelt(EN), seen, seen.ended))


def test_500_rum_shows_laid_minus_held():
    moves = "draw; meld 5H 6H 7H; discard 5C"
    text = summary_after(moves, "5H 6H 7H", "KS AS", mode="rum500", laid=[0, 9], totals=[0, 10])
    assert "**Ann** · laid 18 − held 0 = **18**" in text
    assert "**Bob** · laid 9 − held 25 = **−16**" in text
    assert "Bob · 10 − 16 = **−6**" in text


def test_gins_arithmetic_follows_the_house_rules():
    hands = ("AS 2S 3S 4H 5H 6H 7D 8D 9D TD", "KS KH KC QS QH QC JS JH JC 9C")
    rules = {"gin_bonus": 20, "oklahoma": True, "spades_double": True, "upcard": "8S"}
    text = summary_after("draw; knock 5C", *hands, mode="gin", stock="5C 6C 2D 3D", **rules)
    assert "Ann scores (9 + 20 bonus) × 2 for the spade = **58**." in text
