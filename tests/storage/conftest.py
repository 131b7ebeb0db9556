import pytest

from tests.storage.databases import opened, own_postgres, sqlite_at
from tests.storage.games import Games


@pytest.fixture(params=["sqlite", "postgresql"])
async def url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        yield sqlite_at(tmp_path / "rummy.db")
    else:
        async with own_postgres() as url:
            yield url


@pytest.fixture
async def store(url):
    async with opened(url) as store:
        yield store


@pytest.fixture
def games(store):
    return Games(store)
