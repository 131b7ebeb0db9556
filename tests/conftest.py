import gc
import logging
import os

import pytest


def pytest_collection_finish():
    """Collect garbage seldom. Each full pass walks every game that an earlier test has cached."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def errors_logged():
    """A test fails if the bot logs an error. One that expects some clears this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not [logging.Formatter().format(record) for record in records]


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """A proxy in the developer's environment must not come between the bot and the stand-in."""
    for name in [each for each in os.environ if each.lower() in ("https_proxy", "no_proxy")]:
        monkeypatch.delenv(name)
