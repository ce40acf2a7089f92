"""Here, routes are asked through Flask's test client. Each test brings its own players."""

import pytest


@pytest.fixture
def ana(site):
    return site.player("Ana")


@pytest.fixture
def bob(site):
    return site.player("Bob")
