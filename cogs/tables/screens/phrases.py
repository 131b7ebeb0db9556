"""How seats, goals, melds and the table are named in messages."""

from collections.abc import Iterable
from functools import cache, lru_cache

from cogs.framework.components import Picture, clipped
from cogs.framework.wording import filled, key, person
from renderers.scenes import Look, TableScene
from rummy_bot.engine.cards import JOKER, Card, card_of
from rummy_bot.engine.levels import Level
from rummy_bot.engine.melds import Meld, Melds
from rummy_bot.engine.rules import Rules, Value
from rummy_bot.engine.view import SeatView
from rummy_bot.locales import Words
from rummy_bot.tables.player.table_view import TableView

_LONGEST_NAME = 32  # Discord allows no longer names.
_HOLLOW = str.maketrans("♠♥♦♣", "♤♡♢♧", "\ufe0e")


class _SpeltWords(Words):
    def card(self, card: Card) -> str:
        return self.card_name(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card_name, cards))


@cache
def spelt(words: Words) -> Words:
    """The same language with every card in words, for screen readers."""
    return _SpeltWords(words.language)


def spells_cards(words: Words) -> bool:
    return isinstance(words, _SpeltWords)


def computer_names(words: Words, level: Level, count: int) -> list[str]:
    """Name the computers by their level, with a number where there are several."""
    name = words(f"level-{level}")
    return [f"{name} {number + 1}" if count > 1 else name for number in range(count)]


def seat_names(words: Words, table: TableView, longest: int = _LONGEST_NAME) -> list[str]:
    """The seats' names.

    Where room is short, they are cut to `longest` letters, and a robot marks those who are away.
    """
    count = sum(seat.name is None for seat in table.seats)
    computers = iter(computer_names(words, table.options.level, count))
    names = []
    for seat in table.seats:
        name = person(words, clipped(seat.name or "", longest))
        if seat.name is None:
            name = next(computers)
        elif seat.away or not seat.held:
            said = words("seat-away" if seat.held else "seat-left", name=name)
            name = said if longest >= _LONGEST_NAME else f"🤖{name}"
        names.append(name)
    return names


def goal(words: Words, rules: Rules) -> str:
    if rules.most_hands == 1 or rules.length == "hand":
        return words("goal-hand")
    name = f"goal-{rules.length}{'-most-hands' if rules.most_hands else ''}"
    return words(name, target=rules.target, scoring=rules.scoring, hands=rules.most_hands)


def rule_label(words: Words, name: str, value: Value) -> str:
    if isinstance(value, bool):
        return words(f"rule-{key(name)}")
    return words(f"rule-{key(name)}", value=value)


def on_button(text: str) -> str:
    """Some phones draw the suits as emoji whatever we ask, and a black emoji vanishes on a grey
    button as a red one does on red. The hollow signs have no emoji."""
    return text.translate(_HOLLOW)


def meld_text(words: Words, meld: Meld) -> str:
    """A meld's cards, with what each joker in a run stands for."""

    def said(place: int, card: Card) -> str:
        if card != JOKER or meld.suit is None:
            return words.card(card)
        meant = words.card(card_of(meld.rank + place, meld.suit))
        if isinstance(words, _SpeltWords):
            return words("card-joker-as", card=meant)
        return f"{words.card(card)}({meant})"

    between = ", " if isinstance(words, _SpeltWords) else " "
    return between.join(said(place, card) for place, card in enumerate(meld.cards))


def meld_label(words: Words, index: int, meld: Meld) -> str:
    return f"{index + 1}: {on_button(meld_text(words, meld))}"


def table_picture(words: Words, look: Look, view: SeatView) -> Picture:
    return Picture(table_scene(look, view), table_text(words, view).replace("\n", " "))


def table_scene(look: Look, view: SeatView, melds: Melds | None = None) -> TableScene:
    melds = view.table if melds is None else melds
    changed = frozenset(index for index, meld in enumerate(melds) if meld not in view.seen_table)
    top = view.pile[0] if view.pile else None
    spread = view.pile[::-1] if view.rules.game.pile_reach > 1 else ()
    return TableScene(look, view.stock, view.rules.has_pile, top, melds, changed, spread)


def table_text(words: Words, view: SeatView, melds: Melds | None = None) -> str:
    melds = view.table if melds is None else melds
    said = [words("alt-stock", cards=view.stock)]
    shown = view.pile[: view.rules.game.pile_reach]
    said += [filled(words, "alt-pile", {"card": words.cards(shown)})] if shown else []
    said += [_numbered(words, number, meld) for number, meld in enumerate(melds, 1)]
    return "\n".join(said)


@lru_cache(maxsize=2048)
def _numbered(words: Words, number: int, meld: Meld) -> str:
    return filled(words, "alt-meld", {"meld": number, "cards": meld_text(words, meld)})
