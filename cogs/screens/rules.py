"""The rules as one table plays them, with examples and tips."""

from cogs.screens import phrases
from cogs.transport.components import Picture, Piece, lines
from renderers.scenes import Look, MeldsScene
from rummy_bot.engine.cards import JOKER, card_of
from rummy_bot.engine.melds import read_meld
from rummy_bot.engine.notation import read_cards
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.engine.scoring import card_value
from rummy_bot.locales import Words

_EXAMPLES = ("8S 8H 8C", "4H 5H 6H", "9C * JC")


def rules_pieces(words: Words, look: Look, rules: Rules) -> list[Piece]:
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
            words(f"rules-turn-{Mode.ROMME if rules.mode is Mode.BASIC else rules.mode}"),
        ),
        lines(*(f"- {point}" for point in _finer_points(words, rules))),
        lines(
            f"### {words('rules-scoring-title')}",
            *_scoring(words, rules),
            phrases.goal(words, rules),
            f"### {words('rules-tips-title')}",
            words(f"tips-{rules.mode}"),
        ),
    ]


def _finer_points(words: Words, rules: Rules) -> list[str]:
    if rules.mode is Mode.GIN:
        return []
    switches = [name for name, value in rules.spelt_out().items() if value is True]
    return [
        words("rules-opening", points=rules.opening),
        *([words("rules-swap")] if rules.jokers and rules.has_pile else []),
        *(words(f"rule-{phrases.key(name)}-about") for name in switches),
        words("rules-draft"),
    ]


def _scoring(words: Words, rules: Rules) -> list[str | None]:
    if rules.mode is Mode.GIN:
        bonuses = words("rules-gin-bonuses") if rules.length == "target" else None
        return [words("rules-scoring-gin"), bonuses]
    joker = card_value(JOKER, rules) if rules.jokers else 0
    return [
        words(f"rules-scoring-{rules.scoring}"),
        words("rules-values", ace=card_value(card_of(1, 0), rules), joker=joker),
        words("rules-hand-romme", mode=rules.mode.value),
        words("rules-waiver") if rules.opening else None,
        words("rules-all-passed") if rules.mode is Mode.ROBBER else None,
    ]
