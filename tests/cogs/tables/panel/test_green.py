"""Green never lies: seeded random play at the real panel, in every mode with random house rules.

The player taps at random, so they reach drafts that no computer would. Whatever is green there
is tried out, and a search that knows nothing of the panel judges where it leads.
"""

import re
from dataclasses import replace
from random import Random

import pytest

from cogs.framework.custom_ids import read_id
from cogs.tables.ids import Action
from rummy_bot.computer.players import choose
from rummy_bot.engine.deal import play_out
from rummy_bot.engine.dealing import deal_from
from rummy_bot.engine.levels import Level
from rummy_bot.engine.modes import allows, step
from rummy_bot.engine.moves import Done, Draw, Lay, LayOff, Regroup, Swap, Take, Undo
from rummy_bot.engine.rules import Mode
from rummy_bot.engine.turn import Phase
from rummy_bot.engine.view import legal_moves
from rummy_bot.locales import catalogue
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.player.hand_layout import picks_of
from tests.cogs.tables.panel.seat import Seat, table_at
from tests.random_play import random_match

DEALS, TURNS, TAPS = 4, 4, 7  # of each mode; tried in a deal; at most in a turn
MOST_DRAFTS = 300
_REASONS = re.findall(r"^grey-[\w-]+ = (.*)", catalogue("en"), re.MULTILINE)
REASON = re.compile("|".join(re.sub(r"\\{.*?\\}", ".+", re.escape(each)) for each in _REASONS))


def way_on(view, turn):
    """Whether some moves but Undo end the turn. None if there are too many to try them all."""
    ahead, known = [turn], set()
    while ahead:
        if len(known) > MOST_DRAFTS:
            return None
        turn = ahead.pop()
        if turn.phase is not Phase.PLAY or allows(turn, Draw()) or allows(turn, Done()):
            return True
        moves = [m for m in legal_moves(replace(view, draft=turn)) if m != Undo()]
        if not all(isinstance(move, Lay | LayOff | Swap) for move in moves):
            return True
        for later in (step(turn, move) for move in moves):
            place = later.hand, frozenset(later.table), later.jokers_owed, later.phase
            if place not in known:
                known.add(place)
                ahead.append(later)
    return None if Regroup in turn.rules.game.moves and turn.opened else False


def is_stuck(seat):
    view = seat.seen.view
    return view.draft is not None and not seat.state.bench and way_on(view, view.draft) is False


def check_green(seat, panel):
    """Returns how many green buttons there were."""
    green = [button for button in panel.buttons if button["style"] == 3]
    undo = [button for button in green if read_id(button["custom_id"]).action == Action.UNDO]
    if not seat.state.advice and not seat.state.bench and seat.turn and panel.button("Undo"):
        assert way_on(seat.seen.view, seat.turn) in (None, not undo), panel
    for button in green:
        tried = seat.copy()
        tried.click(button["custom_id"])
        if tried.state.question:
            answers = [b for b in tried.panel.buttons if b["style"] == 1]
            values = None if answers else [tried.panel.menus[0]["options"][0]["value"]]
            tried.click((answers or tried.panel.menus)[0]["custom_id"], values)
        assert tried.refusal is None, (button, panel)
        assert button in undo or not is_stuck(tried), (button, panel)
    return len(green)


def check_words(seat, panel):
    """The text names a next step, and gives a reason if a grey button names a card."""
    state = seat.state
    if state.page != "hand" or state.notice or state.question or state.advice or state.bench:
        return
    text = panel.text.replace("**Your turn.**", "")
    if panel.green:
        verbs = [re.match(r"[A-Za-z ]*[a-z]\b", label)[0] for label in panel.green]
        assert any(f"**{verb}**" in text for verb in verbs), panel
    else:
        assert re.search(r"Choose|choose|Select|Now play|\*\*Meld\*\*|\*\*Discard", text), panel
    grey = [b["label"] for b in panel.buttons if b["style"] == 2 and " " in b["label"]]
    if any(set(label) & set("♠♥♦♣★") for label in grey if label != "Move ★"):
        assert REASON.search(text), panel


def check_take(seat):
    """A Take that is turned away really leads nowhere, so no legal turn is kept from a player."""
    if seat.turn.phase is Phase.DRAW and allows(seat.turn, Take()):
        tried = seat.copy()
        tried.tap("Take")
        if tried.refusal is TableCode.TAKE_LEADS_NOWHERE:
            assert not way_on(seat.seen.view, step(seat.turn, Take())), seat.panel


def wander(seat, panel, rng):
    """One random tap, or the taps that select the cards of a random legal move."""
    moves = [m for m in legal_moves(seat.seen.view) if isinstance(m, Lay | LayOff | Swap)]
    green = [button for button in panel.buttons if button["style"] == 3]
    if moves and not seat.state.selected and not seat.state.bench and rng.random() < 0.6:
        move = rng.choice(moves)
        cards = move.cards if isinstance(move, Lay) else (move.card,)
        return seat.state.select(picks_of(cards))
    if green and rng.random() < 0.5:
        return seat.click(rng.choice(green)["custom_id"])
    if panel.menus and rng.random() < 0.7:
        menu = rng.choice(panel.menus)
        return seat.click(menu["custom_id"], [rng.choice(menu["options"])["value"]])
    choices = [b for b in panel.buttons if b["label"] not in ("More", "Sort")]
    actions = [b for b in choices if ":card:" not in b["custom_id"]]
    return seat.click(rng.choice(rng.choice([choices, actions]))["custom_id"])


def greens_tried(mode, seed, turns=TURNS):
    rng = Random(f"{mode} {seed}")
    deal, deals = deal_from(random_match(rng, mode), rng.randbytes(32)), []
    while not deal.result and len(deals) < 24:
        deals.append(deal)
        deal, _ = play_out(deal, lambda view: choose(view, Level.EASY))
    tried = 0
    for deal in rng.sample(deals, min(turns, len(deals))):
        seat = Seat(table_at(deal), deal.seat_to_move)
        check_take(seat)
        for _ in range(TAPS):
            if seat.turn is None:
                break
            tried += check_green(seat, panel := seat.panel)
            check_words(seat, panel)
            wander(seat, panel, rng)
    return tried


@pytest.mark.parametrize("mode", Mode)
def test_no_green_tap_is_refused_or_leads_where_only_undo_helps(mode):
    assert sum(greens_tried(mode, seed) for seed in range(DEALS)) > 40


def suggestions_followed(mode, seed, turns=12):
    """Every seat taps Suggest and then what is green, which must play just what was suggested."""
    rng = Random(f"suggest {mode} {seed}")
    deal, followed = deal_from(random_match(rng, mode), rng.randbytes(32)), []
    while not deal.result and deal.turn_number < turns:
        seat = Seat(table_at(deal), deal.seat_to_move)
        seat.now = 60  # any time for claims is over
        panel = seat.tap("Suggest")
        moves, (green,) = seat.state.advice.moves, panel.green
        seat.tap(green)
        if seat.state.question:
            seat.click(next(b for b in seat.panel.buttons if b["style"] == 1)["custom_id"])
        for move in moves:
            deal = deal.play(move)
        assert (seat.refusal, seat.table.deal.draft) == (None, deal.draft), panel
        followed += moves
    return followed


@pytest.mark.parametrize("mode", Mode)
def test_the_green_button_after_suggest_plays_the_suggestion(mode):
    followed = [move for seed in range(DEALS) for move in suggestions_followed(mode, seed)]
    deep = [move for move in followed if isinstance(move, Take) and move.count > 1]
    assert (len(followed) > 40, bool(deep)) == (True, mode is Mode.RUM500)
