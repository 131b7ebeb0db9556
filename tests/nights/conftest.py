from tests.storage.conftest import games, store, url

__all__ = ["games", "store", "url"]
