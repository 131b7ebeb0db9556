import pytest

from cogs.tables.screens import phrases


@pytest.mark.parametrize("name", ["שרה", "محمد", "Ann שרה 2", "٣"])
def test_a_right_to_left_name_cannot_reorder_the_score_beside_it(name):
    assert phrases.plain(name) == f"\u2068{name}\u2069"


def test_a_name_cannot_break_out_of_its_isolation():
    assert phrases.isolated("\u2069שרה\u202e") == "\u2068שרה\u2069"
    assert phrases.isolated("\u202eAnn") == phrases.plain("Ann") == "Ann"
