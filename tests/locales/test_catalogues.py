import pytest
from fluent.syntax import ast, parse, visitor

from cogs.framework.errors import DiscordCode
from rummy_bot import locales
from rummy_bot.computer.advice import AdviceReason
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import Mode, game_of
from rummy_bot.engine.scoring import Ending
from rummy_bot.locales import ENGLISH, LANGUAGES, catalogue, language_of
from rummy_bot.model.errors import TableCode
from rummy_bot.model.seasons import LeaderboardCode
from rummy_bot.moderation.model import ModerationCode
from rummy_bot.nights.model import NightCode
from rummy_bot.tables.player.typed.refusals import TypedCode


class Variables(visitor.Visitor):
    def __init__(self, message, messages):
        self.names, self.messages = set(), messages
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(self.messages[node.id.name])


def messages(language):
    entries = parse(catalogue(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    by_key = {message.id.name: message for message in found}
    variables = {key: Variables(message, by_key).names for key, message in by_key.items()}
    assert len(variables) == len(found)
    return variables


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_keys_and_variables(language):
    assert messages(language) == messages(ENGLISH)


def test_every_code_has_words():
    rules = {name for mode in Mode for name in game_of(mode).house_rules}
    features = [*NightCode, *LeaderboardCode, *ModerationCode]
    kinds = {
        "refusal": [*RuleCode, *TableCode, *TypedCode, *DiscordCode, *features],
        "because": AdviceReason,
        "ending": Ending,
        "rule": rules,
    }
    keys = {f"{kind}-{code}".replace("_", "-") for kind, codes in kinds.items() for code in codes}
    assert keys - messages(ENGLISH).keys() == set()


def test_an_unknown_locale_gets_english():
    assert [language_of(each) for each in ("de", "en-GB", "fr", "")] == ["de", "en", "en", "en"]


def test_a_message_that_a_language_lacks_is_said_in_english(monkeypatch):
    texts = {"en": "card-courts = JQK\nbutton-draw = Draw", "de": "card-courts = BDK"}
    monkeypatch.setattr(locales, "catalogue", texts.get)
    words = locales.Words("de")
    assert (words.courts, words("button-draw")) == ("BDK", "Draw")


def test_a_missing_message_or_variable_is_logged(errors_logged):
    words = locales.Words("de")
    words("no-such-message")
    words("list-and", first="one")
    assert len(errors_logged) == 2
    errors_logged.clear()


def test_no_message_reads_as_its_own_key():
    """That is how Fluent says that a message is missing."""
    for language in LANGUAGES:
        plain = [key for key, variables in messages(language).items() if not variables]
        assert [key for key in plain if not locales.words_in(language).has(key)] == []


def test_german_never_says_that_a_player_is_out():
    """To a German reader, "draußen" sounds like being knocked out."""
    assert "draußen" not in catalogue("de")
