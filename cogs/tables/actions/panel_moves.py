"""The panel's buttons that make moves."""

from collections.abc import Iterable

from cogs.framework.custom_ids import BadCustomId, read_number
from cogs.tables.actions.panel_tap import PanelTap
from cogs.tables.ids import Action
from cogs.tables.panel.actions import button_for, throws_joker_away
from cogs.tables.panel.state import OBVIOUS, Answer, Question, read_pick
from cogs.tables.screens import phrases
from rummy_bot.engine.cards import JOKER, Card
from rummy_bot.engine.melds import Melds, extensions
from rummy_bot.engine.modes import step
from rummy_bot.engine.moves import Discard, Knock, LayOff, Move, Regroup, Swap, Take, Undo
from rummy_bot.engine.notation import read_move
from rummy_bot.engine.refusal import Malformed, Refusal
from rummy_bot.model.errors import TableCode
from rummy_bot.tables.player import selection
from rummy_bot.tables.player.finishing import can_finish
from rummy_bot.tables.player.offers import Offer, bench_can_finish
from rummy_bot.tables.player.selection import Workbench


def _move(text: str) -> Move:
    try:
        return read_move(text)
    except Malformed:
        raise BadCustomId from None


async def play(tap: PanelTap) -> None:
    move = _move(tap.argument)
    if isinstance(move, Take):
        _require_way_on(tap, move)
    try:
        await tap.play(move)
    except Refusal as refusal:
        if refusal.code is not TableCode.CLAIMS_OPEN:
            raise
        # Draw is green and must not be refused, so it waits until the time for claims is over.
        await tap.ctx.reply.try_to_defer()
        await tap.ctx.services.tables.clock.sleep(refusal.figures["seconds"])
        await tap.play(move)


def _require_way_on(tap: PanelTap, move: Take) -> None:
    taken = step(tap.turn, move)
    if not can_finish(taken):
        reason = "open" if not taken.opened and taken.rules.opening else "play"
        raise Refusal(
            TableCode.TAKE_LEADS_NOWHERE,
            card=taken.taken,
            reason="clean" if taken.lacks_clean_run else reason,
            minimum=taken.rules.opening,
        )


async def undo(tap: PanelTap) -> None:
    count = read_number(tap.parsed.argument)
    if bench := tap.state.bench:
        tap.state.bench = bench.before
        return tap.state.select([])
    await tap.play(*tap.state.unmove or [Undo()] * max(1, min(count, len(tap.turn.steps))))


def _meant(tap: PanelTap, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    """Prefer the moves after which the turn can still be finished. With no card selected, a button
    plays only a move that its label named."""
    if not tap.state.selected and tap.parsed.argument != OBVIOUS:
        return ()
    return tuple(offer for offer in offers if offer.sound) or offers


async def meld(tap: PanelTap) -> None:
    if len(tap.state.cards) == 1 and len(tap.offers.lay_off) > 1:
        # One card can only join a meld, and the player chooses which.
        return await lay_off(tap)
    if offers := _meant(tap, tap.offers.meld):
        moves = offers[0].moves
    else:
        moves = await selection.melding(tap.ctx.services.workers, tap.turn, tap.state.cards)
    if tap.seen.exercise and isinstance(moves[0], Regroup):
        raise Refusal(TableCode.REGROUP_YOURSELF)
    await tap.play(*moves)
    if isinstance(moves[0], Regroup) and not tap.state.advice:
        tap.state.notice = tap.words("panel-rearranged")


async def lay_off(tap: PanelTap) -> None:
    turn, cards = tap.turn, tap.state.cards
    if not (offers := _meant(tap, tap.offers.lay_off)):
        if not cards:
            raise Refusal(TableCode.SELECT_CARDS)
        return await tap.play(*selection.all_laid_off(turn, cards))
    if len(offers) == 1:
        return await tap.play(*offers[0].moves)
    places = ((m, each.sound) for each in offers for m in each.moves if isinstance(m, LayOff))
    _ask_where(tap, turn.table, places, Action.PLAY)


def _ask_where(
    tap: PanelTap, table: Melds, places: Iterable[tuple[LayOff, bool]], action: Action
) -> None:
    words, answers = tap.words, []
    for move, sound in sorted(places, key=lambda place: not place[1]):
        longer = extensions(table[move.meld], move.card, tap.view.rules)[move.low]
        answers.append(Answer(phrases.meld_label(words, move.meld, longer), move, sound))
    text = words("ask-lay-off", card=words.card(move.card))
    tap.state.question = Question(text, tuple(answers), action)


async def swap(tap: PanelTap) -> None:
    turn, words = tap.turn, tap.words
    offers = _meant(tap, tap.offers.swap)
    if not offers:
        return await tap.play(selection.swaps(turn, selection.one_of(tap.state.cards))[0])
    if len(offers) == 1:
        return await tap.play(*offers[0].moves)
    answers = (
        Answer(phrases.meld_label(words, move.meld, turn.table[move.meld]), move, offer.sound)
        for offer in offers
        for move in offer.moves
        if isinstance(move, Swap)
    )
    tap.state.question = Question(words("ask-swap"), tuple(answers))


def _named_card(tap: PanelTap) -> Card:
    """The selected card, or the obvious one, unless the button was showing another."""
    cards = tap.state.cards
    if not tap.parsed.argument:
        return selection.one_of(cards)
    card = read_pick(tap.parsed.argument + "0")[0]
    obvious = not cards and tap.parsed.stamp == tap.seen.stamp
    if (card,) != cards and not obvious:
        raise Refusal(TableCode.STALE)
    return card


def _ask_again(tap: PanelTap, question: str, button: str, move: Discard | Knock) -> None:
    label = tap.words(button, card=phrases.on_button(tap.words.card(move.card)))
    tap.state.question = Question(tap.words(question), (Answer(label, move),))


async def discard(tap: PanelTap) -> None:
    turn, move = tap.turn, Discard(_named_card(tap))
    if throws_joker_away(move.card, step(turn, move)):
        _ask_again(tap, "ask-joker", "button-anyway", move)
    elif turn.rules.game.passes_up_win(turn, move):
        _ask_again(tap, "ask-gin", "button-anyway", move)
    else:
        await tap.play(move)


async def knock(tap: PanelTap) -> None:
    turn, chosen = tap.turn, tap.parsed.argument or tap.state.cards or tap.seen.exercise
    move = Knock(_named_card(tap)) if chosen else turn.rules.game.best_knock(turn)
    if turn.rules.game.passes_up_win(turn, move):
        return _ask_again(tap, "ask-knock", "button-knock-anyway", move)
    await tap.play(move)


async def reread(tap: PanelTap) -> None:
    number, _, move = (tap.argument or tap.ctx.value).partition(" ")
    if (place := read_number(number)) >= len(tap.turn.steps):
        raise BadCustomId
    was = tap.turn.steps[place].move
    await tap.play(*selection.redone(tap.turn, place, _move(move)))
    if was and tap.view.draft:
        tap.state.unmove = selection.redone(tap.turn, place, was)


async def advised(tap: PanelTap) -> None:
    tap.require_help()
    # After a restart it is worked out again: the same view always gives the same advice.
    moves = (tap.state.advice or await tap.advice()).moves
    if button_for(moves) != tap.parsed.argument:
        raise Refusal(TableCode.STALE)
    tap.state.guided = True
    await tap.play(*moves)


async def lift(tap: PanelTap) -> None:
    step(tap.turn, selection.regrouping(tap.turn.table))
    bench = tap.state.bench or Workbench(tap.turn, tap.turn.table)
    values = {f"{n} {meld.cards}": n for n, meld in enumerate(bench.melds)}
    if not set(tap.ctx.values) <= set(values):
        raise Refusal(TableCode.STALE)
    if tap.ctx.values:
        tap.state.bench = bench.lifted({values[value] for value in tap.ctx.values})
        tap.state.select([])


async def tray_meld(tap: PanelTap) -> None:
    if tap.state.cards == (JOKER,):
        return await tray_lay_off(tap)
    bench = tap.bench
    melds = await selection.split(tap.ctx.services.workers, tap.state.cards, tap.view.rules)
    await _work_on(tap, bench.laid(melds))


async def tray_lay_off(tap: PanelTap) -> None:
    bench = tap.bench
    if tap.argument:
        if not isinstance(move := _move(tap.argument), LayOff):
            raise BadCustomId
        return await _work_on(tap, bench.laid_off(move))
    ways = bench.layoffs(tap.state.cards)
    if len(ways) == 1:
        return await _work_on(tap, bench.laid_off(*ways[0]))
    places = ((move, bench_can_finish(bench.laid_off(move))) for (move,) in ways)
    _ask_where(tap, bench.melds, places, Action.TRAY_LAY_OFF)


async def _work_on(tap: PanelTap, bench: Workbench) -> None:
    if not bench.tray:
        return await tap.play(selection.regrouping(bench.melds), bench=tap.bench)
    tap.state.bench = bench
    tap.state.select([])


async def tray_reset(tap: PanelTap) -> None:
    tap.state.bench = None
    tap.state.select([])
