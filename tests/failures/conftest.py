import pytest

from tests.cogs.people import opened_room


@pytest.fixture
async def room(tmp_path):
    async with opened_room(tmp_path, beat=15) as room:
        yield room
