"""Here, routes are asked through Flask's test client. Each test brings its own players."""

import pytest

from infra.commands import orders
from lexicon import builder
from tests.support.app import local_site
from tests.support.clock import StoppedClock
from tests.support.store import lexicon

NOON = 1_780_000_000_000


@pytest.fixture
def site_with_builder(tmp_path, monkeypatch):
    """A site of the test's own, where the worker's job is done each time an order waits."""
    with local_site(tmp_path, clock=StoppedClock(NOON)) as site:

        def work(_seconds):
            orders.fill_orders(site.store, lexicon(), make_way=lambda: None)

        monkeypatch.setattr(orders, "sleep", work)
        monkeypatch.setattr(builder, "FILLINGS", {4: 100, 5: 50})
        monkeypatch.setattr(builder, "LAYOUTS", 2)
        yield site


@pytest.fixture
def ana(site):
    return site.player("Ana")


@pytest.fixture
def bob(site):
    return site.player("Bob")
