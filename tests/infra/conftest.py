import pytest

from tests.support.game import open_game


@pytest.fixture
def game(tmp_path, database_url):
    with open_game(tmp_path, database_url) as game:
        yield game


@pytest.fixture
def store(game):
    return game.store
