"""Well-known combinations of house rules."""

from rummy_bot.engine.rules import Mode, Rules, Value

PRESETS = {
    "traditional": Rules.of(
        Mode.ROMME,
        {
            "dealer_starts": True,
            "final_discard": True,
            "two_joker_limit": True,
            "swap_into_new_meld": True,
            "hand_romme_first": True,
            "must_use_pile": False,
            "length": "round",
        },
    ),
    "rami51": Rules.of(
        Mode.ROMME, {"opening": 51, "clean_run": True, "hand_size": 14, "jokers": 4}
    ),
    "beginner": Rules.of(Mode.BASIC),
    "oklahoma": Rules.of(Mode.GIN, {"oklahoma": True, "spades_double": True, "target": 150}),
}


def nearest_preset(rules: Rules) -> tuple[str | None, dict[str, Value]]:
    """The preset that these rules differ least from, or None for the mode's defaults, and the
    differences that have an effect."""
    effective = {name: getattr(rules, name) for name in rules.offered(rules.seats[-1])}

    def apart_from(base: Rules) -> dict[str, Value]:
        # A target means something else under the other scoring, so it then counts as different.
        rescored = {"target"} if base.scoring != rules.scoring else set()
        return {n: v for n, v in effective.items() if v != getattr(base, n) or n in rescored}

    bases = [(None, Rules.of(rules.mode)), *PRESETS.items()]
    found = [(name, apart_from(base)) for name, base in bases if base.mode is rules.mode]
    return min(found, key=lambda each: len(each[1]))
