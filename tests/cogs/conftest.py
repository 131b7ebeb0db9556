import pytest

from tests.cogs.people import opened_room


@pytest.fixture
async def room(tmp_path):
    async with opened_room(tmp_path) as room:
        yield room
