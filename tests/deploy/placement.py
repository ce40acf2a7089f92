"""Players on a web process of the test's choice, who still come through the proxy."""

import sys

import pytest

TRANSPORTS = ["websocket", "polling"]


def one_on_each_web(cluster, transport):
    """One player on each web process."""
    if sys.platform != "linux":
        pytest.skip("Only Linux has more than one loopback address.")
    return [_connect_to(cluster.player(), web, transport) for web in cluster.webs]


def _connect_to(player, web, transport):
    for number in range(1, 20):
        player.connect(transport, source=f"127.0.0.{number}")
        if web.holds(player):
            return player
    raise AssertionError(f"The proxy sends no {transport} to port {web.port}.")
