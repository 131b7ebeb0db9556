import pytest

from cogs.framework.components import button, menu, option, rows, screen
from rummy_bot.locales import LANGUAGES
from tests.cogs.page_limits import Page, catalogue, faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_within_the_limits(language):
    assert [fault for page in catalogue(language) for fault in faults(page)] == []


def test_each_limit_is_noticed_and_a_list_has_only_its_height():
    menus = [menu(str(number), [option("One", 1)]) for number in range(4)]
    buttons = rows([button("Go", str(number)) for number in range(7)])
    crowded = screen("word " * 51, *menus, *buttons)
    assert [each.split()[-1] for each in faults(Page("crowded", crowded))] == [
        "pixels",
        "menus",
        "buttons",
        "words",
    ]
    assert len(faults(Page("crowded", crowded, is_list=True))) == 1
