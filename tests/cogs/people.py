"""People at a simulated Discord, who know only what their screens show."""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from random import Random

from rummy_bot.cli.settings import database_url
from rummy_bot.locales import language_of, words_in
from rummy_bot.support.clock import DAY
from rummy_bot.tables.limits import Limits
from rummy_bot.tables.services.container import ServicesConfig
from tests.cogs.simulation import RoughSimulation
from tests.positions import at

# The simulated clock stands still, so a whole match is tapped within one minute.
UNTHROTTLED = Limits(taps_a_minute=100_000)
_RADIO_BUTTONS, _CHECKBOXES = 21, 22
_SUITS = str.maketrans("♤♡♢♧", "♠♥♦♣", "\ufe0e")
_CARD = r"★|\w+[♠♥♦♣]"


def _plainly(parts):
    """With one spelling of each suit."""
    return json.loads(json.dumps(parts, ensure_ascii=False).translate(_SUITS))


def walk(parts):
    for part in parts:
        yield part
        yield from walk(part.get("components", []))
        if "accessory" in part:
            yield part["accessory"]


class Shown:
    """A message as it is at this moment."""

    def __init__(self, message):
        self.message = message
        self.id = message.id
        self.private = message.ephemeral
        self.parts = list(walk(_plainly(message.components)))
        texts = [message.content, *(part.get("content") for part in self.parts)]
        self.text = "\n".join(filter(None, texts))
        self.buttons = [part for part in self.parts if "label" in part and "custom_id" in part]
        self.labels = [button["label"] for button in self.buttons]
        self.menus = [part for part in self.parts if part["type"] in (3, 5, 8)]
        self.alts = [item["description"] for part in self.parts for item in part.get("items", [])]

    @property
    def said(self):
        """Its text, and what its pictures say."""
        return "\n".join([self.text, *self.alts])

    @property
    def cards(self):
        """The cards on buttons or in menus, or else those in the picture, in order."""
        if menus := [menu for menu in self.menus if ":cards:" in menu["custom_id"]]:
            return [option["label"] for menu in menus for option in menu["options"]]
        labels = [button["label"] for button in self.buttons if ":card:" in button["custom_id"]]
        held = re.search(r"(?:Your hand|Deine Karten): ([^.]*)", " ".join([*self.alts, self.text]))
        return re.findall(_CARD, " ".join(labels) or (held[1] if held else ""))

    @property
    def selected(self):
        return [button["label"][1:] for button in self.buttons if ":card::-" in button["custom_id"]]

    @property
    def green(self):
        return [button["label"] for button in self.buttons if button["style"] == 3]

    @property
    def download(self):
        url = next(part["file"]["url"] for part in self.parts if "file" in part)
        return self.message._env.backend.cdn.get(url).decode()

    def button(self, label):
        """The button with this label, or with this label and some cards or a number."""
        what = rf"(?:\w+–)?(?:(?:{_CARD})[♠♥♦♣]* ?)+|\d+(?: cards| Karten)?"
        verb = re.escape(label)
        pattern = rf"{verb}(?: (?:{what}))?|(?:Für |Mit )?(?:{what}) {verb.lower()}"
        return next((b for b in self.buttons if re.fullmatch(pattern, b["label"])), None)

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"


class Person:
    def __init__(self, room, name, locale="en-US", roles=()):
        self.room = room
        self.member = room.server.add_member(room.env.create_user(name), roles=roles)
        self.id = self.member.id
        self.channel = room.channel
        self.words = words_in(language_of(locale))
        self.taps = 0
        room.simulation.locales[self.id] = locale

    def go(self, channel):
        self.channel = channel
        return self

    async def slash(self, name, /, **options):
        options = {k: v.member if isinstance(v, Person) else v for k, v in options.items()}
        command = name if name.startswith("rummy-") else f"rummy {name}"
        return self._answer(await self.member.slash(self.channel, command, **options))

    def sees(self):
        """This channel's messages, newest first."""
        return map(Shown, self.room.simulation.visible(self.channel.id, self.id))

    def find(self, label):
        return next((shown for shown in self.sees() if shown.button(label)), None)

    @property
    def panel(self):
        return next(shown for shown in self.sees() if shown.private)

    async def tap(self, label, on=None):
        """Tap this button in the newest message that has it, and return the answer."""
        on = on or self.find(label)
        if not (on and on.button(label)) and self.panel.button(self.words("button-result")):
            # Between hands the panel has Next hand and Rematch only once it shows the result.
            on = await self.tap(self.words("button-result"), self.panel)
        assert on, f"no button {label!r} in {list(self.sees())[:3]}"
        self.taps += 1
        result = await self.member.click(on.message, custom_id=on.button(label)["custom_id"])
        return self._answer(result)

    async def press(self, name):
        """Tap the button with this name in the catalogue, whatever the language."""
        return await self.tap(self.words(f"button-{name}"))

    async def select(self, *cards):
        for card in cards:
            free = [b for b in self.panel.buttons if b["label"] == card and ":+" in b["custom_id"]]
            self.taps += 1
            await self.member.click(self.panel.message, custom_id=free[0]["custom_id"])
        return self.panel

    async def choose(self, *labels, on=None):
        """Pick these options in the menu that has them."""
        on = on or self.panel
        for menu in on.menus:
            values = {option["label"]: option["value"] for option in menu.get("options", [])}
            if set(labels) <= set(values):
                self.taps += 2
                chosen = [values[label] for label in labels]
                result = await self.member.select(on.message, chosen, custom_id=menu["custom_id"])
                return self._answer(result)
        raise AssertionError(f"no menu has {labels}: {on.menus}")

    async def open_form(self, label, on=None):
        on = on or self.find(label)
        assert on, f"no button {label!r} in {list(self.sees())[:3]}"
        return await self.member.click(on.message, custom_id=on.button(label)["custom_id"])

    async def fill(self, button, *labels, on=None, **typed):
        """Open this button's form, tap the options with these labels, type, and submit.

        As in Discord, tapping a ticked checkbox unticks it, and all else stays as it was shown.
        """
        opened, values, found = await self.open_form(button, on), {}, set()
        for field in (each["component"] for each in opened.modal["components"]):
            options, name = field.get("options"), field["custom_id"]
            if options is None:
                values[name] = typed.get(name, field.get("value") or "")
                continue
            tapped = {each["value"] for each in options if each["label"] in labels}
            found |= {each["label"] for each in options}
            before = {each["value"] for each in options if each.get("default")}
            chosen = sorted(before ^ tapped if field["type"] == _CHECKBOXES else tapped or before)
            values[name] = chosen[0] if field["type"] == _RADIO_BUTTONS else chosen
        assert set(labels) <= found, f"{labels} aren't all among {found}"
        return self._answer(await self.member.submit_modal(opened, values))

    async def options_in(self, button):
        fields = (await self.open_form(button)).modal["components"]
        return {o["label"] for field in fields for o in field["component"].get("options", [])}

    async def pick(self, *labels):
        """Choose each label in turn, in whichever menu or form of this page of rules has it."""
        for label in labels:
            page = self.panel
            if any(o["label"] == label for menu in page.menus for o in menu.get("options", [])):
                await self.choose(label)
                continue
            names = ("rules-play", "rules-scoring", "table-form")
            buttons = filter(page.button, (self.words(f"button-{name}") for name in names))
            having = [button for button in buttons if label in await self.options_in(button)]
            assert having, f"nothing on {page} offers {label!r}"
            await self.fill(having[0], label)
        return self.panel

    async def set_up(self, *labels):
        await self.press("setup")
        return await self.pick(*labels)

    def public(self):
        return [shown for shown in self.sees() if not shown.private]

    async def say(self, text="hello"):
        await self.member.send(self.channel, text)

    async def follow_suggest(self):
        """Press Suggest and then the button that it names."""
        advised = await self.press("suggest")
        green = [button for button in advised.buttons if button["style"] == 3]
        assert len(green) == 1, advised
        after = await self.tap(green[0]["label"], advised)
        # Discarding a joker asks once more.
        if asked := [b for b in after.buttons if ":play:" in b["custom_id"] and b["style"] == 1]:
            after = await self.tap(asked[0]["label"], after)
        assert "⚠️" not in after.text, after
        return after

    def _answer(self, result):
        assert result.acknowledged
        answers = [each for each in (result.response, *result.followups) if each and each.ephemeral]
        return Shown(answers[-1]) if answers else None


class Room:
    """A server with a text channel."""

    def __init__(self, simulation, file):
        self.simulation = simulation
        self.env = simulation.env
        self.file = file
        self.server = self.env.create_guild("Card club")
        self.channel = self.server.create_text_channel("games")

    @property
    def services(self):
        return self.simulation.bot.services

    @property
    def thread(self):
        return self.channel.threads[-1]

    def person(self, name, **options):
        return Person(self, name, **options)

    async def table(self, channel=None):
        """The stored table, for checking what the screens say."""
        return await self.services.directory.latest_in((channel or self.thread).id)

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.file)) as connection, connection:
            return connection.execute(query, parameters).fetchall()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def at_once(self, *taps):
        """Each (person, message, label or custom_id) arrives at the same instant."""

        def data(shown, label):
            button = shown.button(label)
            return {"custom_id": button["custom_id"] if button else label, "component_type": 2}

        sent = [(person.member, shown.message, data(shown, label)) for person, shown, label in taps]
        results = await self.simulation.emit_taps(*sent)
        return [tap[0]._answer(result) for tap, result in zip(taps, results, strict=True)]

    async def solo(self, name="Ann", **options):
        person = self.person(name)
        await person.slash("solo", **options)
        await person.go(self.thread).tap("My hand")
        return person

    async def game(self, *people, mode="romme", choices=(), rules=()):
        """The first hosts, the others join, and everyone has their panel."""
        host = people[0].go(self.channel)
        await host.slash("new", mode=mode)
        for person in people:
            person.go(self.thread)
        if choices or rules:
            await host.set_up(*choices, *rules)
        for guest in people[1:]:
            await guest.tap(host.words("button-join"))
        await host.press("start")

    async def arrange(self, people, *hands, **position):
        """Put these people in the first seats, at a position. It won't survive a restart."""

        def arranged(table, moment):
            deal = at(*hands, **position)
            options = replace(table.options, rules=deal.rules, seats=len(hands))
            for seat, person in enumerate(people):
                table = table.with_player(table.player(person.id), seat=seat)
            deal = replace(deal, turn_number=table.deal.turn_number + 10)
            return replace(table, deal=deal, options=options, since=moment.now)

        table = await self.table(people[0].channel)
        with self.simulation.as_bot():
            await self.services.tables.change(table.id, arranged)
        await self.env.settle()

    async def solo_at(self, *hands, **position):
        ann = await self.solo(mode=position.get("mode", "romme"))
        await self.arrange([ann], *hands, **position)
        ann.taps = 0
        return ann

    def moves(self):
        """The log of the people's moves."""
        found = self.sql("SELECT text FROM moves WHERE mover = 'person' ORDER BY hand, number")
        return [text for (text,) in found]

    async def on_turn(self, *people):
        table = await self.table(people[0].channel)
        holder = table.holder(table.deal.seat_to_move)
        return next((person for person in people if holder and person.id == holder.user_id), None)

    async def play_turn(self, person):
        before = await self.table(person.channel)
        while True:
            await person.follow_suggest()
            table = await self.table(person.channel)
            if table.deal.turn_number != before.deal.turn_number:
                return

    async def play_hand(self, *people):
        while not (await self.table(people[0].channel)).deal.result:
            if person := await self.on_turn(*people):
                await self.play_turn(person)
            else:
                await self.wait(5)

    async def play_match(self, *people):
        await self.play_hand(*people)
        while (await self.table(people[0].channel)).status.is_open:
            for person in people:
                await person.tap(person.words("button-next"), person.panel)
            await self.play_hand(*people)


@asynccontextmanager
async def opened_room(folder, seed=1, **setup):
    file = folder / "rummy.db"
    setup = {"pace": 0, "chance": Random(seed), "limits": UNTHROTTLED, "beat": DAY / 2} | setup
    async with RoughSimulation(
        database_url(f"sqlite:///{file}", "test"), ServicesConfig(card_emojis=False, **setup)
    ).running() as simulation:
        room = Room(simulation, file)
        # The bot greets a new server, and that message must not race with the test's first.
        await simulation.env.settle()
        yield room
        simulation.env.raise_errors()
