from types import SimpleNamespace

import pytest

from cogs.framework import portraits
from cogs.framework.portraits import forget, portrait, remember
from rummy_bot.locales import words_in
from rummy_bot.support.tasks import TaskSet
from tests.renderers.gallery import photo

EN = words_in("en")


class Avatar:
    def __init__(self, key, answer):
        self.key, self.answer, self.reads = key, answer, 0

    def replace(self, **_):
        return self

    async def read(self):
        self.reads += 1
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer


@pytest.fixture(autouse=True)
def nobody_known(monkeypatch):
    monkeypatch.setattr(portraits, "_known", portraits.LRUCache(3))


async def meet(avatar=None, user_id=1):
    tasks = TaskSet()
    remember(SimpleNamespace(id=user_id, name="sakura", avatar=avatar), tasks)
    at_once = portrait(EN, user_id, "Ann")
    await tasks.finish(5)
    return at_once


async def test_an_avatar_is_fetched_once_and_nothing_waits_for_it():
    avatar = Avatar("a", photo())
    assert (await meet(avatar)).avatar is None
    assert (await meet(avatar)).avatar
    assert avatar.reads == 1


async def test_an_avatar_that_was_removed_or_forgotten_is_shown_no_more():
    await meet(Avatar("a", photo()))
    assert (await meet(None)).avatar is None
    await meet(Avatar("b", photo()))
    forget(1)
    assert portrait(EN, 1, "Ann").avatar is None


@pytest.mark.parametrize("answer", [b"not a picture", TimeoutError()])
async def test_a_failed_fetch_leaves_the_initial_and_is_not_repeated(answer):
    avatar = Avatar("a", answer)
    await meet(avatar)
    assert ((await meet(avatar)).avatar, avatar.reads) == (None, 1)


async def test_a_name_that_the_font_lacks_gives_way_to_the_username():
    await meet()
    names = [
        portrait(EN, *who).name for who in ((1, "Ann"), (1, "さくら"), (2, "さくら"), (None, ""))
    ]
    assert names == ["Ann", "sakura", "Player", "Former player"]
