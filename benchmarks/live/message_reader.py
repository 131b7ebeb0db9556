"""What a person takes in from one of the bot's messages: its buttons, text and alt texts."""

import re
import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cogs.framework.components import Style
from cogs.framework.custom_ids import Tap, read_id
from cogs.tables.ids import Action
from rummy_bot.engine.cards import DECK, JOKER, Cards
from rummy_bot.locales import ENGLISH, words_in
from tests.loopback import Channel, Control, Message, Person, Server
from tests.loopback.limits import flatten
from tests.loopback.wire import BOT_ID, PUBLIC_THREAD

WORDS = words_in(ENGLISH)
_CARDS = {WORDS.card(card): card for card in (*DECK, JOKER)}


class Button(NamedTuple):
    """A button or a menu, with what its custom_id says."""

    tap: Tap
    control: Control

    @property
    def is_green(self) -> bool:
        return self.control.json.get("style") == Style.GREEN


@cache
def _pattern(key: str, *variables: str) -> re.Pattern[str]:
    said = re.escape(WORDS(key, **dict.fromkeys(variables, "@")))
    return re.compile(said.replace("@", "([^.:]*)"))


def _cards(text: str) -> Cards:
    """Skips the dots between groups, and what a joker stands for."""
    names = (word.partition("(")[0] for word in text.split())
    return tuple(_CARDS[name] for name in names if name in _CARDS)


class Glance:
    """A message as it stood at one moment."""

    def __init__(self, message: Message) -> None:
        self.message = message
        self.edits = message.edits
        self.at = time.time()
        parts = flatten(message.components)
        self.buttons = [
            Button(tap, Control(message, part))
            for part in parts
            if "custom_id" in part and (tap := read_id(part["custom_id"]))
        ]
        self.text = "\n".join(part["content"] for part in parts if "content" in part)
        self.alts = [item["description"] for part in parts for item in part.get("items", ())]
        self.table_id = self.buttons[0].tap.table_id if self.buttons else 0
        stamps = (button.tap.stamp for button in self.buttons)
        self.stamp = next((stamp for stamp in stamps if stamp and stamp.step is not None), None)
        # On one's own turn there are cards to tap, a green Draw or Pass, or a question.
        signs = (
            each.tap.action in (Action.CARD, Action.CARDS)
            or (each.is_green and not each.tap.argument.startswith("claim"))
            or not self.button(Action.UNDO)
            for each in self.buttons
        )
        self.my_turn = bool(self.stamp) and any(signs)

    def button(self, action: Action, argument: str | None = None) -> Button | None:
        fitting = (each for each in self.buttons if each.tap.action == action)
        return next((each for each in fitting if argument in (None, each.tap.argument)), None)

    @property
    def hand(self) -> Cards:
        return _cards(" ".join(self._found("alt-hand", "cards")))

    @property
    def top(self) -> Cards:
        """The top of the pile, if there is one."""
        return _cards(" ".join(self._found("alt-pile", "card")))[:1]

    @property
    def melds(self) -> tuple[Cards, ...]:
        return tuple(_cards(cards) for _, cards in self._found("alt-meld", "meld", "cards"))

    def _found(self, key: str, *variables: str) -> list:
        return _pattern(key, *variables).findall(" ".join(self.alts))


class Thread(Channel):
    """A game's thread, in which every version of every message gets a glance."""

    def __init__(self, server: Server) -> None:
        super().__init__(server.discord, server, "Game", PUBLIC_THREAD, parent_id=server.general.id)
        self.members.add(BOT_ID)
        self.onlookers: list[Callable[[Glance], None]] = []
        self._glances: dict[int, Glance] = {}

    def panel_of(self, person: Person) -> Glance | None:
        return self._newest(lambda seen: seen.message.only_for is person and bool(seen.buttons))

    def public(self, *actions: Action) -> Glance | None:
        """The newest public message that has one of these buttons."""
        return self._newest(
            lambda seen: not seen.message.only_for and any(map(seen.button, actions))
        )

    def onward(self, panel: Glance, action: Action) -> Button | None:
        """Next hand or Rematch for this panel's player. They are on the public summary."""
        if not panel.button(Action.RESULT):
            return panel.button(action)
        summary = self.public(Action.NEXT, Action.REMATCH)
        button = summary.button(action) if summary else None
        if not button or button.tap.table_id != panel.table_id:
            return None
        over = WORDS("panel-hand-over", hand=button.tap.argument)
        return button if action is Action.REMATCH or over in panel.text else None

    def forget(self, message: Message) -> None:
        self._glances.pop(message.id, None)
        super().forget(message)

    def touch(self) -> None:
        for message in self.by_id.values():
            known = self._glances.get(message.id)
            if known is None or known.edits != message.edits:
                seen = self._glances[message.id] = Glance(message)
                for onlooker in self.onlookers:
                    onlooker(seen)
        super().touch()

    def _newest(self, fits: Callable[[Glance], bool]) -> Glance | None:
        return next(filter(fits, reversed(self._glances.values())), None)
