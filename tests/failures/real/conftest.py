import pytest_asyncio

from tests.failures.stage import real_bot


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def shared(tmp_path_factory):
    """A process takes seconds to start, so the tests share one, with a server each."""
    async with real_bot(tmp_path_factory.mktemp("bot")) as stage:
        yield stage


@pytest_asyncio.fixture(loop_scope="session")
async def stage(shared):
    async with shared.scene():
        yield shared
