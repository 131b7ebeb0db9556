"""A person at a Discord client, looking at one channel at a time.

Commands and taps go out at once and return an `Interaction`: await it for the answer, or make
several first to race them. What a client would not let a person do raises LookupError.
"""

from tests.loopback import limits
from tests.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, Interaction
from tests.loopback.messages import Control
from tests.loopback.places import Channel
from tests.loopback.wire import DM, PRIVATE_THREAD, snowflake, user_json


class Person:
    def __init__(self, discord, name, locale):
        self.discord = discord
        self.id = snowflake()
        self.name = name
        self.locale = locale
        self.json = user_json(self.id, name)
        self.asked_by = None  # the interaction whose modal is open
        self.dm = Channel(discord, None, name, DM)
        self.dm.members.add(self.id)
        self.channel = self.dm

    def __repr__(self):
        return f"<@{self.name}>"

    def go(self, channel):
        self.channel = channel
        return self

    @property
    def messages(self):
        """What this person can see in their channel, oldest first."""
        if not self._has_access():
            return []
        return [m for m in self.channel.by_id.values() if m.only_for in (None, self)]

    @property
    def panel(self):
        """Their newest ephemeral message here that has buttons or menus, or None."""
        own = (m for m in reversed(self.messages) if m.only_for and (m.buttons or m.menus))
        return next(own, None)

    def find(self, words):
        """The newest message with these words in its text or on a button, or None."""
        for message in reversed(self.messages):
            if words in message.text or any(words in button.label for button in message.buttons):
                return message
        return None

    async def sees(self, words, within=5):
        return await self.channel.until(lambda: self.find(words), within)

    def say(self, words):
        return self.channel.send({"content": words}, author=self.json)

    def join_voice(self, channel):
        channel.server.move_in_voice(self, channel)

    def leave_voice(self):
        for server in self.discord.servers.values():
            if self in server.in_voice:
                server.move_in_voice(self, None)

    def slash(self, command, /, **options):
        """Runs a registered command such as "rummy new". People and channels can be values."""
        return self._interact(COMMAND, self._command(command, options))

    def autocomplete(self, command, /, **options):
        """Types into the last option given. The answer is the interaction's `choices`."""
        return self._interact(AUTOCOMPLETE, self._command(command, options, list(options)[-1]))

    def click(self, button, message=None):
        """Presses a `Control`, or the newest button whose label is or begins with these words."""
        button = self._control(button, "buttons", message)
        return self.forge(button.message, button.custom_id)

    def select(self, menu, *choices, message=None):
        """Picks values, labels, people or channels from a `Control` or a menu by placeholder."""
        menu = self._control(menu, "menus", message)
        if not menu.json.get("min_values", 1) <= len(choices) <= menu.json.get("max_values", 1):
            raise LookupError(f"{menu} does not take {len(choices)} choices")
        values = [_value(menu.json, choice) for choice in choices]
        data = {"custom_id": menu.custom_id, "component_type": menu.json["type"], "values": values}
        return self._interact(COMPONENT, data | self._resolved(choices), menu.message)

    def forge(self, message, custom_id, values=None):
        """Sends any custom_id and menu values, whether or not the message offers them."""
        data = {"custom_id": custom_id, "component_type": limits.BUTTON}
        if values is not None:
            data |= {"component_type": limits.STRING_MENU, "values": values}
        return self._interact(COMPONENT, data, message)

    def submit(self, answers=None):
        """Submits the open modal. `answers` go by custom_id or label; the rest keep defaults."""
        if not self.asked_by:
            raise LookupError(f"{self} has no modal open")
        asked, self.asked_by = self.asked_by, None
        left, chosen = dict(answers or {}), []
        fields = [_fill(part, left, chosen) for part in asked.modal["components"]]
        if left:
            raise LookupError(f"the modal has no {list(left)}: {asked.modal}")
        data = {"custom_id": asked.modal["custom_id"], "components": fields}
        return self._interact(MODAL_SUBMIT, data | self._resolved(chosen), asked.source)

    def _has_access(self):
        channel = self.channel
        invited = channel.type != PRIVATE_THREAD or self.id in channel.members
        return invited and channel.permissions(self.id)

    def _interact(self, kind, data, message=None):
        channel = message.channel if message else self.channel
        if not channel.permissions(self.id):
            raise LookupError(f"{self} cannot see {channel}")
        return Interaction(self, channel, kind, message).dispatch(data)

    def _control(self, wanted, kind, message):
        if isinstance(wanted, Control):
            return wanted
        messages = [message] if message else self.messages[::-1]
        for candidate in messages:
            usable = [c for c in getattr(candidate, kind) if c.custom_id and not c.disabled]
            exact = [c for c in usable if wanted in (c.label, c.custom_id)]
            if found := exact or [c for c in usable if c.label.startswith(wanted)]:
                return found[0]
        raise LookupError(f"{self} sees no {wanted!r} among the {kind} of {messages[:4]}")

    def _command(self, command, values, focused=None):
        name, *path = command.split()
        spec = top = _named(self.discord.commands, name)
        data = level = {"id": top["id"], "name": name, "type": 1}
        for word in path:
            spec = _named(spec.get("options", ()), word)
            level["options"] = [{"name": word, "type": spec["type"]}]
            level = level["options"][0]
        level["options"] = []
        for key, value in values.items():
            option = _named(spec.get("options", ()), key)
            if option.get("choices") and value not in [c["value"] for c in option["choices"]]:
                raise LookupError(f"{key} offers no {value!r}: {option['choices']}")
            sent = str(value.id) if isinstance(value, Person | Channel) else value
            focus = {"focused": True} if key == focused else {}
            level["options"].append({"name": key, "type": option["type"], "value": sent} | focus)
        return data | self._resolved(values.values())

    def _resolved(self, values):
        resolved, server = {}, self.channel.server
        for value in values:
            if isinstance(value, Channel):
                granted = {"permissions": str(value.permissions(self.id))}
                resolved.setdefault("channels", {})[str(value.id)] = value.json() | granted
            elif isinstance(value, Person):
                resolved.setdefault("users", {})[str(value.id)] = value.json
                if server and value.id in server.members:
                    member = server.member_json(value.id)
                    del member["user"]
                    member["permissions"] = str(self.channel.permissions(value.id))
                    resolved.setdefault("members", {})[str(value.id)] = member
        return {"resolved": resolved} if resolved else {}


def _named(specs, name):
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise LookupError(f"the bot registered no {name!r}, only {[spec['name'] for spec in specs]}")


def _value(menu, choice):
    if not isinstance(choice, str):
        return str(choice.id)
    for key in ("value", "label"):
        for option in menu.get("options", ()):
            if option[key] == choice:
                return option["value"]
    raise LookupError(f"no option {choice!r} in {menu.get('options')}")


def _fill(part, answers, chosen, label=None):
    """One part of a modal as submitted. Takes its answer out of `answers`."""
    kind = part["type"]
    filled = {"type": kind, "id": part.get("id", 0)}
    if kind == limits.ROW:
        return filled | {"components": [_fill(p, answers, chosen) for p in part["components"]]}
    if kind == limits.LABEL:
        return filled | {"component": _fill(part["component"], answers, chosen, part["label"])}
    if kind == limits.TEXT_DISPLAY:
        return filled
    filled["custom_id"] = part["custom_id"]
    answer = answers.pop(part["custom_id"], answers.pop(label or part.get("label"), None))
    if kind == limits.TEXT_INPUT:
        return filled | {"value": part.get("value") or "" if answer is None else answer}
    if kind == limits.CHECKBOX:
        return filled | {"value": part.get("default", False) if answer is None else answer}
    if answer is None:
        answer = [option["value"] for option in part.get("options", ()) if option.get("default")]
    choices = answer if isinstance(answer, list) else [answer]
    chosen += choices
    values = [_value(part, choice) for choice in choices]
    if kind == limits.RADIO_GROUP:
        return filled | {"value": values[0] if values else None}
    return filled | {"values": values}
