from dataclasses import replace

from cogs.daily.screens import hards_turn
from cogs.review.screens import review
from cogs.review.screens.replay import Place
from renderers.scenes import Look
from rummy_bot.engine.notation import read_cards, read_move
from rummy_bot.review.coaching.reasons import ReasonKind, because
from rummy_bot.review.judgement import Grade, Judgement, Mistake
from rummy_bot.review.replay import frame_of
from rummy_bot.review.turns import turns_of
from rummy_bot.tables.player.table_view import table_view
from tests.cogs.page_limits import Page
from tests.positions import at
from tests.tables.sitting import ANN, BOB, playing

MORE_OUTS = because(
    ReasonKind.MORE_OUTS,
    card=read_cards("8H"),
    other=read_cards("KD"),
    outs=read_cards("8S 6H 9H 8D"),
    fewer=read_cards("KS KC"),
    count=2,
)


def moves_of(text):
    return tuple(map(read_move, text.split(";")))


def outline_of(deal, judgement):
    table = replace(table_view(playing(ANN, BOB)), match=deal.match)
    return review.Outline(table, 1, range(1, 4), judgement, 9, (0, 4))


def turn_page(words, deal, played, better=None, *, step=0, face_up=False):
    """The page of the first seat's first turn, which is a mistake if there is a better one."""
    turns = list(turns_of(deal, moves_of(played)))
    mistake = better and Mistake(0, 1, turns[0].moves, moves_of(better), 12, False, MORE_OUTS)
    judgement = (
        Judgement((Grade.MISTAKE,), (mistake,), 19) if better else Judgement((None,), (), None)
    )
    frame = frame_of(turns[step], 0, mistake)
    return review.turn_page(words, Look(), outline_of(deal, judgement), frame, Place(step, face_up))


def pages(words):
    hands = "7H 8H 8C KH 2S 3S 5S JS 4D 6D TD 2C QC", "AS 4S 9S 2H 3H 5H QH AD 7D 9D 3C 7C TC"
    deal = at(*hands, stock="KD 2D", pile="JH", table=["4C 5C 6C", "QS QD *"], opened=[2])
    outline = outline_of(deal, Judgement((*Grade, None) * 9, (), 61))
    yield Page("review", review.overview(words, outline))
    yield Page("review, first look", review.first_look(words, outline, 2))
    lines = "draw; discard 8H", "draw; discard KD"
    yield Page("review, a mistake", turn_page(words, deal, *lines))
    yield Page("review, face up", turn_page(words, deal, *lines, face_up=True))
    frame = frame_of(next(turns_of(deal, moves_of(lines[1]))), 0)
    yield Page("daily, Hard's turn", hards_turn(words, Look(), outline.table, frame, Place(0), 9))
