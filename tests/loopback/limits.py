"""What Discord refuses in a message or a modal."""

import re

from tests.loopback.wire import COMPONENTS_V2, ApiError, demand

ROW, BUTTON, STRING_MENU, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 3, 4, 10, 18
RADIO_GROUP, CHECKBOX_GROUP, CHECKBOX = 21, 22, 23
USER_MENU, CHANNEL_MENU = 5, 8
MENUS = frozenset({STRING_MENU, USER_MENU, 6, 7, CHANNEL_MENU})
_NO_EMOJI = re.compile("[A-Za-z★♡♢\ufe0e\U0001f0a0-\U0001f0ce]")  # of those that cards invite


def flatten(components):
    """Every component, containers and rows included, in reading order."""
    found = []
    for component in components:
        found.append(component)
        if "components" in component:
            found += flatten(component["components"])
        if inner := component.get("accessory") or component.get("component"):
            found.append(inner)
    return found


def check_message(content, components, flags, has_more):
    """`has_more` says whether the message has files or embeds."""
    parts = flatten(components)
    if flags & COMPONENTS_V2:
        demand(not content, "content cannot be used with Components V2")
        demand(len(parts) <= 40, f"{len(parts)} components; at most 40")
        length = sum(len(part["content"]) for part in parts if part["type"] == TEXT_DISPLAY)
        demand(length <= 4000, f"{length} characters of text; at most 4000")
    else:
        demand(len(content) <= 2000, f"{len(content)} characters of content; at most 2000")
        demand(len(components) <= 5, "at most 5 rows without Components V2")
        demand(all(top["type"] == ROW for top in components), "only rows without Components V2")
    if not (content or components or has_more):
        raise ApiError(50006)
    _check_parts(parts)


def check_modal(modal):
    _check_length(modal, "title", 45)
    _check_length(modal, "custom_id", 100)
    demand(1 <= len(modal["components"]) <= 5, "a modal holds 1 to 5 components")
    _check_parts(flatten(modal["components"]))


def _check_parts(parts):
    seen = set()
    for part in parts:
        kind = part["type"]
        if (custom_id := part.get("custom_id")) is not None:
            _check_length(part, "custom_id", 100)
            demand(custom_id not in seen, f"custom_id {custom_id!r} is used twice")
            seen.add(custom_id)
        if kind == BUTTON:
            demand(part.get("label") or part.get("emoji"), "a button needs a label or an emoji")
            _check_length(part, "label", 80, least=0)
            emoji = (part.get("emoji") or {}).get("name") or ""
            demand(not _NO_EMOJI.search(emoji) or part["emoji"].get("id"), "invalid emoji")
        elif kind == ROW:
            row = part["components"]
            demand(1 <= len(row) <= 5, f"{len(row)} components in a row; 1 to 5")
            demand(len(row) == 1 or all(c["type"] == BUTTON for c in row), "a menu fills its row")
        elif kind == TEXT_DISPLAY:
            _check_length(part, "content", 4000)
        elif kind == LABEL:
            _check_length(part, "label", 45)
        elif "options" in part:
            _check_options(part, 25 if kind == STRING_MENU else 10)
        elif "components" in part:
            demand(part["components"], "a container or section cannot be empty")
        for item in part.get("items", ()):
            _check_length(item, "description", 1024, least=0)


def _check_options(menu, most):
    options = menu["options"]
    demand(1 <= len(options) <= most, f"{len(options)} options; 1 to {most}")
    demand(len({option["value"] for option in options}) == len(options), "a value is used twice")
    demand((menu.get("max_values") or 1) <= len(options), "max_values exceeds the options")
    _check_length(menu, "placeholder", 150, least=0)
    for option in options:
        _check_length(option, "label", 100)
        _check_length(option, "value", 100)
        _check_length(option, "description", 100, least=0)


def _check_length(part, field, most, least=1):
    length = len(part.get(field) or "")
    if not least <= length <= most:
        raise ApiError(50035, f"{field} has {length} characters; {least} to {most}")
