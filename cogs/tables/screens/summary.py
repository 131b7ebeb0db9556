"""The end of a hand: who won it, and one picture of what everyone held and how the match stands.

The picture's alt text gives the whole arithmetic, and so does the text under Cards as words.
"""

from cogs.framework import slots, wording
from cogs.framework.components import (
    Part,
    Picture,
    Piece,
    Screen,
    Style,
    button,
    lines,
    row,
    screen,
    small,
)
from cogs.framework.custom_ids import custom_id
from cogs.tables.ids import Action
from cogs.tables.screens import phrases, stories
from cogs.tables.screens.buttons import action_button
from cogs.tables.screens.lobby import more_button
from cogs.tables.screens.result_picture import hand_scene
from cogs.tables.screens.scores import best_first, hand_title, match_end, tokens
from renderers.scenes import Look
from rummy_bot.engine.match import BOX_BONUS, GAME_BONUS, Match
from rummy_bot.engine.scoring import Ending, card_value
from rummy_bot.engine.showdown import Showdown
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import Ended, TableView

_LONGEST_TURN = 30  # The last turn is told from at most this many events.
_LONGEST_SUM = 14  # A hand with more cards shows only its value.


def summary(words: Words, table: TableView, ended: Ended) -> Screen:
    return screen(
        *result_pieces(words, Look(words.courts), table, ended),
        row(
            onward(words, table, ended),
            *slots.RESULT_BUTTONS(words, table, ended.hand_number),
            more_button(words, table),
        ),
        accent=None,
    )


def onward(words: Words, table: TableView, ended: Ended) -> Part:
    if not table.status.is_open:
        return action_button(words, table, table.options.leads_to or Action.REMATCH, Style.GREEN)
    target = custom_id(table.id, Action.NEXT, ended.hand_number)
    return button(words("button-next"), target, Style.GREEN)


def result_pieces(words: Words, look: Look, table: TableView, ended: Ended) -> list[Piece]:
    """The parts of a hand's result.

    For someone who reads cards as words, the text repeats all that the picture shows.
    """
    names, result = phrases.seat_names(words, table), ended.result
    ending = words(
        f"ending-{wording.key(result.score.ending)}",
        name=words.listing(names[seat] for seat in result.score.winners),
        count=len(result.score.winners),
        mode=ended.before.rules.mode.value,
    )
    last_turn = stories.of_turns(words, names, ended.history[-_LONGEST_TURN:], ended.table)[-1:]
    won = _match_end(words, table, ended.after)
    account = _account(words, table, names, ended)
    # The picture can't show how a bonus or a doubling made the winner's points.
    gain = _gain(words, names, ended) if result.bonus or result.doubled else None
    return [
        lines(*won, small(ending)) if won else lines(f"### {ending}", small(lines(*last_turn))),
        Picture(hand_scene(words, look, table, ended), account.replace("**", "")),
        account if phrases.spells_cards(words) else small(gain or ""),
    ]


def _account(words: Words, table: TableView, names: list[str], ended: Ended) -> str:
    """The result as text.

    The totals come first, so that long hands can't push them out of an alt text.
    """
    order, hands = best_first(table, ended.after), ended.result.hands
    return lines(
        hand_title(words, ended.before, ended.hand_number),
        *_standing(words, table, names, ended),
        *(f"**{names[seat]}** · {_held(words, ended, seat)}" for seat in order),
        _gain(words, names, ended),
        *(f"{names[seat]}: {words.cards(hands[seat])}." for seat in order if hands[seat]),
    )


def _sum(values: list[int]) -> str:
    if 1 < len(values) <= _LONGEST_SUM:
        return f"{'+'.join(map(str, values))} = {sum(values)}"
    return str(sum(values))


def _held(words: Words, ended: Ended, seat: int) -> str:
    result, rules = ended.result, ended.before.rules
    if result.showdown:
        return _deadwood(words, ended, result.showdown, seat)
    if result.laid:
        laid, points = result.laid[seat], _signed(result.score.points[seat])
        return words("summary-laid", laid=laid, held=result.values[seat], points=points)
    if not result.hands[seat]:
        return words("summary-out")
    held = _sum(sorted((card_value(card, rules) for card in result.hands[seat]), reverse=True))
    if result.score.ending is Ending.HAND_ROMME and rules.lowest_wins:
        return words("summary-doubled", sum=held, points=result.score.points[seat])
    return words("summary-held", sum=held)


def _deadwood(words: Words, ended: Ended, showdown: Showdown, seat: int) -> str:
    hand = showdown.hands[seat]
    values = sorted((card_value(card, ended.before.rules) for card in hand.loose), reverse=True)
    if hand.layoffs:
        laid = words.cards(card for card, _ in hand.layoffs)
        return words("summary-deadwood-laid-off", sum=_sum(values), cards=laid)
    return words("summary-deadwood", sum=_sum(values))


def _gain(words: Words, names: list[str], ended: Ended) -> str | None:
    """How the winner's points add up, in a game where only the winner scores."""
    result, score = ended.result, ended.result.score
    if ended.before.rules.lowest_wins or result.laid or not score.winners:
        return None
    winner = score.winners[0]
    if result.showdown:
        high, low = max(result.values), min(result.values)
        sums = f"{high} − {low}" if low else str(high)
        if result.bonus:
            sums += f" + {words('summary-bonus', points=result.bonus)}"
    else:
        sums = " + ".join(str(value) for seat, value in enumerate(result.values) if seat != winner)
    if result.doubled or score.ending is Ending.HAND_ROMME:
        sums = f"{sums} × 2" if sums.isdigit() else f"({sums}) × 2"
    if result.doubled:
        sums += f" {words('summary-spade')}"
    points = score.points[winner]
    total = f"**{points}**" if sums == str(points) else f"{sums} = **{points}**"
    return words("summary-gain", name=names[winner], sum=total)


def _standing(words: Words, table: TableView, names: list[str], ended: Ended) -> list[str]:
    before, after, points = ended.before, ended.after, ended.result.score.points
    told = [f"**{words('summary-totals')}** · {phrases.goal(words, after.rules)}"]
    for seat in best_first(table, after):
        was, added = before.totals[seat], points[seat]
        total = f"**{_signed(was + added)}**"
        if was and added:
            total = f"{_signed(was)} {'−' if added < 0 else '+'} {abs(added)} = {total}"
        told.append(f"{names[seat]} · {total}{tokens(words, table, after, seat)}")
    return told


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _match_end(words: Words, table: TableView, match: Match) -> list[str]:
    if not match.winners:
        return []
    told = match_end(words, table)
    if bonuses := match.bonuses:
        told.append(
            words(
                "match-shutout" if bonuses.shutout else "match-bonuses",
                points=bonuses.points,
                game=GAME_BONUS,
                hands=bonuses.boxes,
                box=BOX_BONUS,
                total=bonuses.total,
            )
        )
    return told
