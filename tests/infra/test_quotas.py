from contextlib import contextmanager

import pytest

from infra.identity.quotas import STEP, Quotas
from infra.identity.secrets import Secrets
from infra.settings import Settings


@pytest.fixture
def two_processes(store):
    settings = Settings(daily_events_per_address=3 * STEP)
    return [Quotas(store, settings, Secrets.load(settings, store.database)) for _ in range(2)]


def test_a_step_spent_while_the_store_answers_is_pooled_at_the_next_turn(
    store, two_processes, monkeypatch
):
    (here, there), write = two_processes, store.database.write

    @contextmanager
    def write_as_the_visitor_plays_on():
        with write() as connection:
            yield connection
            here.charge("home", None, STEP)

    here.charge("home", None, STEP)
    with monkeypatch.context() as patch:
        patch.setattr(store.database, "write", write_as_the_visitor_plays_on)
        here.pool()
    here.pool()

    assert there.spend("home", None, STEP)
    there.pool()
    assert not there.spend("home", None, 1)
