"""What each of the panel's buttons does."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from cogs.context import Visit
from cogs.panel.controls import button_for
from cogs.panel.state import Desk, Page, Question, read_pick
from cogs.screens import phrases
from cogs.transport.components import MENU_OPTIONS
from cogs.transport.custom_ids import Do, Garbled, Tap, read_choice, read_number
from rummy_bot.computer.advice import Advice, Because
from rummy_bot.computer.players import advise, wants_claim
from rummy_bot.engine.cards import JOKER, Card, Cards, beyond
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Melds, extensions
from rummy_bot.engine.modes import step
from rummy_bot.engine.modes.gin import best_discard
from rummy_bot.engine.moves import (
    Discard,
    Knock,
    Lay,
    LayOff,
    Move,
    Moves,
    Regroup,
    Swap,
    Undo,
)
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Malformed, Refusal, Why
from rummy_bot.engine.turn import Turn
from rummy_bot.engine.view import View
from rummy_bot.model.errors import No
from rummy_bot.tables.changes import play, seats
from rummy_bot.tables.player import selection
from rummy_bot.tables.player.hand_layout import Fan, moved, next_sort, picks_of
from rummy_bot.tables.player.selection import Workbench
from rummy_bot.tables.player.table_view import Sight, sight_of


@dataclass(slots=True)
class Press:
    """One tap on a panel, by a seated player in a running game."""

    visit: Visit
    tap: Tap
    desk: Desk
    sight: Sight
    view: View

    @property
    def fan(self) -> Fan:
        return self.desk.fan(self.sight, self.visit.person.settings.sort)

    @property
    def argument(self) -> str:
        """Of the button, or the value chosen from a menu."""
        return self.visit.value if self.tap.argument.startswith("#") else self.tap.argument

    @property
    def turn(self) -> Turn:
        if self.view.draft is None:
            raise Refusal(Why.HAND_OVER if self.view.result else Why.NOT_YOUR_TURN)
        return self.view.draft

    @property
    def bench(self) -> Workbench:
        if self.desk.bench is None:
            raise Refusal(No.STALE)
        return self.desk.bench

    async def play(self, *moves: Move) -> None:
        if self.desk.bench:
            raise Refusal(No.TRAY_NOT_EMPTY)
        visit, stamp = self.visit, self.sight.stamp
        table = await visit.club.tables.change(
            self.sight.id, play.make_moves, visit.user_id, moves, stamp
        )
        self.desk.select([])
        self.sight = sight_of(table, visit.user_id)
        self.view = self.sight.view or self.view
        self.desk.follow(self.sight)


def _move(text: str) -> Move:
    try:
        return read_move(text)
    except Malformed:
        raise Garbled from None


async def _card(press: Press) -> None:
    sign, pick = press.tap.argument[:1], read_pick(press.tap.argument[1:])
    if pick not in press.fan.picks:
        raise Refusal(No.STALE)
    others = [each for each in press.desk.selected if each != pick]
    press.desk.select([*others, pick] if read_choice(sign, "+-") == "+" else others)


async def _cards(press: Press) -> None:
    start = read_number(press.tap.argument[1:]) * MENU_OPTIONS
    listed = press.fan.picks[start : start + MENU_OPTIONS]
    chosen = list(dict.fromkeys(map(read_pick, press.visit.values)))
    if not set(chosen) <= set(listed):
        raise Refusal(No.STALE)
    press.desk.select([pick for pick in press.desk.selected if pick not in listed] + chosen)


async def clear(press: Press) -> None:
    press.desk.select([])


async def _page(press: Press) -> None:
    page = read_choice(press.tap.argument, Page)
    if page is Page.PLACE and not press.desk.selected:
        raise Refusal(No.SELECT_CARDS)
    if page is Page.LIFT:
        # The table as it stands is a regrouping too, so the engine says whether any is allowed.
        step(press.turn, selection.regrouping(press.turn.table))
    press.desk.page = page


async def _explain(press: Press) -> None:
    press.desk.notice = press.visit.words("panel-deadwood-about")


async def _play(press: Press) -> None:
    move = _move(press.argument)
    if press.desk.bench and move == Undo():
        return await _tray_reset(press)
    await press.play(move)


async def _meld(press: Press) -> None:
    moves = await selection.melding(press.visit.club.thinker, press.turn, press.desk.cards)
    await press.play(*moves)
    if isinstance(moves[0], Regroup):
        press.desk.notice = press.visit.words("panel-rearranged")


async def _lay_off(press: Press) -> None:
    turn, cards = press.turn, press.desk.cards
    if len(cards) > 1:
        return await press.play(*selection.all_laid_off(turn, cards))
    places = selection.layoffs(turn, selection.one_of(cards))
    if len(places) == 1:
        return await press.play(*places)
    _ask_where(press, turn.table, places)


def _ask_where(press: Press, table: Melds, places: list[LayOff]) -> None:
    words = press.visit.words

    def label(move: LayOff) -> str:
        longer = extensions(table[move.meld], move.card, press.view.rules)[move.low]
        return f"{move.meld + 1}: {phrases.meld_text(words, longer)}"

    text = words("ask-lay-off", card=words.card(places[0].card))
    press.desk.question = Question(text, tuple((label(move), move) for move in places))


async def _swap(press: Press) -> None:
    turn, words = press.turn, press.visit.words
    places = selection.swaps(turn, selection.one_of(press.desk.cards))
    if len(places) == 1:
        return await press.play(*places)
    answers = ((f"{m.meld + 1}: {phrases.meld_text(words, turn.table[m.meld])}", m) for m in places)
    press.desk.question = Question(words("ask-swap"), tuple(answers))


def _named_card(press: Press) -> Card:
    """The selected card, unless the button was showing another."""
    if press.tap.argument and (read_pick(press.tap.argument + "0")[0],) != press.desk.cards:
        raise Refusal(No.STALE)
    return selection.one_of(press.desk.cards)


async def _discard(press: Press) -> None:
    turn, words = press.turn, press.visit.words
    move = Discard(_named_card(press))
    goes_out = not step(turn, move).hand
    if not selection.passes_up_gin(turn, move) and (move.card != JOKER or goes_out):
        return await press.play(move)
    text = words("ask-joker" if move.card == JOKER else "ask-gin")
    press.desk.question = Question(
        text, ((words("button-anyway", card=words.card(move.card)), move),)
    )


async def _knock(press: Press) -> None:
    turn, chosen = press.turn, press.tap.argument or press.desk.cards
    move, words = Knock(_named_card(press) if chosen else best_discard(turn)[0]), press.visit.words
    if not selection.passes_up_gin(turn, move):
        return await press.play(move)
    anyway = words("button-knock-anyway", card=words.card(move.card))
    press.desk.question = Question(words("ask-knock"), ((anyway, move),))


async def _reread(press: Press) -> None:
    number, _, move = press.visit.value.partition(" ")
    if read_number(number) >= len(press.turn.steps):
        raise Garbled
    await press.play(*selection.redone(press.turn, read_number(number), _move(move)))


async def _advice(press: Press) -> None:
    # After a restart it is worked out again: the same view always gives the same advice.
    moves = (press.desk.advice or await _advised(press)).moves
    if button_for(moves) != press.tap.argument:
        raise Refusal(No.STALE)
    await press.play(*moves)


async def _advised(press: Press) -> Advice:
    if press.sight.lesson and press.sight.lesson.move:
        return Advice((press.sight.lesson.move,), Because.LOOSE)
    if press.view.draft is None:
        raise Refusal(Why.NOT_YOUR_TURN)
    return await press.visit.club.thinker.run(advise, press.view)


async def suggest(press: Press) -> None:
    words, view, desk = press.visit.words, press.view, press.desk
    if desk.bench:
        raise Refusal(No.TRAY_NOT_EMPTY)
    if view.may_claim:
        wanted = await press.visit.club.thinker.run(wants_claim, view, Level.NORMAL)
        key = "suggest-claim" if wanted else "suggest-no-claim"
        desk.notice = words(key, card=words.card(view.pile[0]))
        return
    advice = await _advised(press)
    desk.selected, desk.advice = picks_of(_cards_for(press.turn, advice.moves)), advice
    if press.sight.lesson:
        return
    card = words.card(advice.card) if advice.card else ""
    what = words.listing(_described(press, move) for move in advice.moves)
    desk.notice = words(
        "suggest",
        what=what[:1].upper() + what[1:],
        why=words(f"because-{phrases.key(advice.because)}", card=card, points=advice.points),
        button=words(f"button-{button_for(advice.moves)}"),
    )


def _cards_for(turn: Turn, moves: Moves) -> Cards:
    """The cards of the hand that these moves use."""
    after = turn
    for move in moves:
        after = step(after, move)
    return beyond(turn.hand, after.hand) if Undo() not in moves else ()


def _described(press: Press, move: Move) -> str:
    words, name = press.visit.words, button_for((move,))
    match move:
        case Lay(cards):
            return words("suggest-meld", cards=words.cards(cards))
        case Regroup():
            return words("suggest-regroup")
        case LayOff(card, meld) | Swap(card, meld):
            return words(f"suggest-{name}", card=words.card(card), meld=meld + 1)
        case Discard(card) | Knock(card):
            return words(f"suggest-{name}", card=words.card(card))
    return words(f"suggest-{name}", card=words.cards(press.view.pile[:1]))


async def sort(press: Press) -> None:
    visit = press.visit
    order = visit.person.settings.sort
    if press.sight.hand_order:
        await visit.club.tables.change(press.sight.id, seats.order_hand, visit.user_id, ())
    else:
        order = next_sort(order, press.view.rules.mode)
        visit.person = await visit.club.profiles.change_settings(visit.user_id, sort=order)
    press.desk.notice = visit.words("panel-sorted", order=visit.words(f"sort-{order}"))


async def _place(press: Press) -> None:
    fan, visit = press.fan, press.visit
    if not press.desk.selected:
        raise Refusal(No.SELECT_CARDS)
    after = read_pick(press.argument) if press.argument else None
    if after and after not in fan.picks:
        raise Refusal(No.STALE)
    order = moved(fan, press.desk.selected, after)
    await visit.club.tables.change(press.sight.id, seats.order_hand, visit.user_id, order)
    press.desk.select([])


async def _lift(press: Press) -> None:
    step(press.turn, selection.regrouping(press.turn.table))
    bench = press.desk.bench or Workbench(press.turn, press.turn.table)
    values = {f"{n} {meld.cards}": n for n, meld in enumerate(bench.melds)}
    if not set(press.visit.values) <= set(values):
        raise Refusal(No.STALE)
    if press.visit.values:
        press.desk.bench = bench.lifted({values[value] for value in press.visit.values})
        press.desk.select([])


async def _tray_meld(press: Press) -> None:
    bench = press.bench
    melds = await selection.split(press.visit.club.thinker, press.desk.cards, press.view.rules)
    await _work_on(press, bench.laid(melds))


async def _tray_lay_off(press: Press) -> None:
    bench = press.bench
    if press.argument:
        if not isinstance(move := _move(press.argument), LayOff):
            raise Garbled
        return await _work_on(press, bench.laid_off(move))
    card = selection.one_of(press.desk.cards)
    if not (places := selection.fits(bench.melds, card, press.view.rules)):
        raise Refusal(No.FITS_NOWHERE, card=card)
    if len(places) == 1:
        return await _work_on(press, bench.laid_off(places[0]))
    _ask_where(press, bench.melds, places)


async def _work_on(press: Press, bench: Workbench) -> None:
    press.desk.bench = bench if bench.tray else None
    press.desk.select([])
    if not bench.tray:
        await press.play(selection.regrouping(bench.melds))


async def _tray_reset(press: Press) -> None:
    press.desk.bench = None
    press.desk.select([])


Handler = Callable[[Press], Awaitable[None]]

LIGHT: dict[Do, Handler] = {
    Do.CARD: _card,
    Do.CARDS: _cards,
    Do.CLEAR: clear,
    Do.PAGE: _page,
    Do.EXPLAIN: _explain,
}
"""These wait for nothing, so the updated panel can be the acknowledgement."""

STAMPED: dict[Do, Handler] = {
    Do.PLAY: _play,
    Do.MELD: _meld,
    Do.LAY_OFF: _lay_off,
    Do.SWAP: _swap,
    Do.DISCARD: _discard,
    Do.KNOCK: _knock,
    Do.ADVICE: _advice,
    Do.REREAD: _reread,
    Do.LIFT: _lift,
    Do.TRAY_MELD: _tray_meld,
    Do.TRAY_LAY_OFF: _tray_lay_off,
}
"""These are carried out only at the point of the game at which they were shown."""

HANDLERS = {
    **LIGHT,
    **STAMPED,
    Do.SUGGEST: suggest,
    Do.SORT: sort,
    Do.PLACE: _place,
    Do.TRAY_RESET: _tray_reset,
}
