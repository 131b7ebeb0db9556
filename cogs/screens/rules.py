"""The rules as one table plays them, with examples and tips."""

from cogs.screens import phrases
from cogs.screens.modes import screens_of
from cogs.transport.components import Picture, Piece, lines
from renderers.scenes import Look, MeldsScene
from rummy_bot.engine.melds import read_meld
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.rules import Rules
from rummy_bot.locales import Words

_EXAMPLES = ("8S 8H 8C", "4H 5H 6H", "9C * JC")


def rules_pieces(words: Words, look: Look, rules: Rules) -> list[Piece]:
    mode = screens_of(rules.mode)
    examples = _EXAMPLES if rules.jokers else _EXAMPLES[:2]
    melds = tuple(read_meld(read_cards(text), rules) for text in examples)
    return [
        lines(
            f"## {phrases.mode_name(words, rules.mode)}",
            words("rules-aim", mode=rules.mode.value),
            words("rules-melds", ace="both" if rules.ace_high else "low"),
            words("rules-jokers", jokers=rules.jokers) if rules.jokers else None,
        ),
        Picture(MeldsScene(look, melds), " · ".join(phrases.meld_text(words, m) for m in melds)),
        lines(
            f"### {words('rules-turn-title')}",
            mode.turn_rules(words),
        ),
        lines(*(f"- {point}" for point in mode.finer_points(words, rules))),
        lines(
            f"### {words('rules-scoring-title')}",
            *mode.scoring_rules(words, rules),
            phrases.goal(words, rules),
            f"### {words('rules-tips-title')}",
            words(f"tips-{rules.mode}"),
        ),
    ]
