"""A table's rules in short: the preset that they are nearest to, and how they differ from it."""

from cogs.framework.wording import key
from rummy_bot.engine.presets import nearest_preset
from rummy_bot.engine.rules import Rules, Value
from rummy_bot.locales import Words


def preset_and_differences(words: Words, rules: Rules, *, but: tuple[str, ...] = ()) -> list[str]:
    """The preset's name, then a line for each difference. `but` names the rules that the caller
    has stated already."""
    preset, differences = nearest_preset(rules)
    said = [sentence(words, name, value) for name, value in differences.items() if name not in but]
    title = words(f"preset-{preset}") if preset else words("house-rules-none")
    if not said:
        return [title]
    return [words("house-rules-except", preset=title), *(f"- {line}" for line in said)]


def sentence(words: Words, name: str, value: Value) -> str:
    """What holds with the rule at this value."""
    if isinstance(value, bool):
        return words(f"rule-{key(name)}-{'about' if value else 'off'}")
    return words(f"rule-{key(name)}-about", value=value)
