import pytest
from fluent.syntax import ast, parse, visitor

from cogs.transport.errors import DiscordCode
from rummy_bot.computer.advice import AdviceReason
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import Mode, spec_of
from rummy_bot.engine.scoring import Ending
from rummy_bot.locales import ENGLISH, LANGUAGES, catalogue, language_of
from rummy_bot.model.errors import TableCode


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.ctx(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def messages(language):
    entries = parse(catalogue(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    variables = {message.id.name: Variables(message).names for message in found}
    assert len(variables) == len(found)
    return variables


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_keys_and_variables(language):
    assert messages(language) == messages(ENGLISH)


def test_every_code_has_words():
    rules = {name for mode in Mode for name in spec_of(mode).house_rules}
    kinds = {
        "refusal": [*RuleCode, *TableCode, *DiscordCode],
        "because": AdviceReason,
        "ending": Ending,
        "rule": rules,
    }
    keys = {f"{kind}-{code}".replace("_", "-") for kind, codes in kinds.items() for code in codes}
    assert keys - messages(ENGLISH).keys() == set()


def test_an_unknown_locale_gets_english():
    assert [language_of(each) for each in ("de", "en-GB", "fr", "")] == ["de", "en", "en", "en"]
