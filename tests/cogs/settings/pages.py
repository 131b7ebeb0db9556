from cogs.settings import screens
from tests.cogs.page_limits import Page


def pages(words):
    yield Page("data", screens.data(words))
    yield Page("data, confirmation", screens.confirm_deletion(words))
