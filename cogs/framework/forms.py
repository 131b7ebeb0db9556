"""Forms (Discord's modals), for choices that would make a page too long.

One route both opens a form and receives it: it is registered with `defer=False`, answers with
`ctx.reply.open_form` unless `ctx.submitted`, and otherwise reads `ctx.form` and `ctx.ticked`.
Options are made with `components.option`, as for a menu.
"""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ui

from cogs.framework.components import Part, clipped

MOST_FIELDS, GROUP_OPTIONS = 5, 10
_LONGEST_TITLE = 45

Field = ui.Label[Any]


def form(title: str, custom_id: str, *fields: Field | None) -> ui.Modal:
    made = ui.Modal(title=clipped(title, _LONGEST_TITLE), custom_id=custom_id)
    for field in filter(None, fields):
        made.add_item(field)
    return made


def one_of(name: str, label: str, options: Iterable[Part]) -> Field | None:
    """Radio buttons, or a menu if there are too many for those. One option leaves no choice."""
    listed = list(options)
    if len(listed) < 2:
        return None
    if len(listed) > GROUP_OPTIONS:
        entries = [discord.SelectOption(**each) for each in listed]
        return _field(label, ui.Select(custom_id=name, options=entries))
    buttons = [discord.RadioGroupOption(**each) for each in listed]
    return _field(label, ui.RadioGroup(custom_id=name, options=buttons))


def any_of(name: str, label: str, options: Iterable[Part]) -> Field | None:
    """At most `GROUP_OPTIONS` checkboxes, of which any number may be ticked."""
    if not (boxes := [discord.CheckboxGroupOption(**each) for each in options]):
        return None
    group: ui.CheckboxGroup[Any] = ui.CheckboxGroup(
        custom_id=name, options=boxes, required=False, min_values=0, max_values=len(boxes)
    )
    return _field(label, group)


def text_field(
    name: str, label: str, text: str, *, example: str, longest: int, required: bool = False
) -> Field:
    typed: ui.TextInput[Any] = ui.TextInput(
        custom_id=name,
        default=text or None,
        placeholder=example,
        required=required,
        max_length=longest,
    )
    return _field(label, typed)


def _field(label: str, control: ui.Item[Any]) -> Field:
    return ui.Label(text=clipped(label, _LONGEST_TITLE), component=control)
