"""The page with Pause, Finish and Leave is short enough to be read on a phone."""

from dataclasses import replace
from itertools import product

import pytest

from cogs.framework.fitting import line_count, row_fits
from cogs.tables.screens.match import confirm_leaving, match_page, status
from rummy_bot.locales import LANGUAGES, words_in
from rummy_bot.tables.changes import endings, seats, timers
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.people import walk
from tests.tables.sitting import (
    ANN,
    BOB,
    CAT,
    GOING_OUT,
    HANDS,
    after_a_hand,
    playing,
    under_way,
    went_out,
    when,
)

MOST_WORDS, MOST_PIXELS = 50, 480
# These heights in pixels were measured in the demo, which puts a section's button below its text.
LINE, CONTROLS, SECTION_BUTTON, FRAME = 22, 44, 53, 48
SECTION, ROW = 9, 1


def pages(language):
    def declined(table):
        return endings.answer(endings.offer(table, when(), ANN), when(), BOB, False)

    pauses = [lambda t: t, *(lambda t, p=p: timers.pause(t, when(1), p) for p in (ANN, BOB))]
    offers = [
        lambda t: t,
        declined,
        *(lambda t, p=p: endings.offer(t, when(), p) for p in (ANN, BOB)),
    ]
    starts = playing(ANN, BOB, timer=600), after_a_hand(ANN, BOB, CAT, timer=600)
    tables = [offer(pause(table)) for table, pause, offer in product(starts, pauses, offers)]
    tables += [timers.set_timer(table, when(), ANN, 120) for table in tables]
    last_one = seats.leave(after_a_hand(ANN, BOB), when(), BOB)
    tables += [
        playing(ANN),
        under_way(ANN),
        last_one,
        replace(last_one, options=replace(last_one.options, arranged=True)),
    ]
    return [match_page(words_in(language), table_view(table, ANN)) for table in tables]


def height(part):
    if part["type"] == ROW:
        assert row_fits(each["label"] for each in part["components"] if "label" in each)
        return CONTROLS
    if part["type"] == SECTION:
        return height(part["components"][0]) + SECTION_BUTTON
    return LINE * line_count(part["content"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stop_page_has_at_most_50_words_and_fits_a_phone(language):
    for page in pages(language):
        parts = list(walk(page.parts))
        said = " ".join(part.get("content") or part.get("label", "") for part in parts)
        assert len(said.split()) <= MOST_WORDS, said
        assert sum("label" in part for part in parts) <= 6
        (container,) = page.parts
        assert FRAME + sum(map(height, container["components"])) <= MOST_PIXELS, said


@pytest.mark.parametrize("page", [match_page, confirm_leaving])
def test_someone_alone_is_told_that_an_abandoned_hand_counts_as_lost(page):
    scored = went_out(under_way(ANN, hands=HANDS[:2], position=GOING_OUT))
    tables = playing(ANN), under_way(ANN), scored, under_way(ANN, BOB)
    shown = [str(page(words_in("en"), table_view(table, ANN)).parts) for table in tables]
    assert ["counts as lost" in each for each in shown] == [False, True, False, False]


def test_the_last_one_left_is_told_that_they_have_won():
    table = seats.leave(after_a_hand(ANN, BOB, CAT), when(), CAT)
    assert status(words_in("en"), table_view(table, ANN)) is None
    table = seats.leave(table, when(1), BOB)
    assert "Ann has won" in status(words_in("en"), table_view(table, ANN))
