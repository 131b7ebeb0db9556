import logging

import pytest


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
