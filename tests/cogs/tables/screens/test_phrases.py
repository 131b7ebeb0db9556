import pytest

from cogs.framework import wording


@pytest.mark.parametrize("name", ["שרה", "محمد", "Ann שרה 2", "٣"])
def test_a_right_to_left_name_cannot_reorder_the_score_beside_it(name):
    assert wording.plain(name) == f"\u2068{name}\u2069"


def test_a_name_cannot_break_out_of_its_isolation():
    assert wording.isolated("\u2069שרה\u202e") == "\u2068שרה\u2069"
    assert wording.isolated("\u202eAnn") == wording.plain("Ann") == "Ann"
