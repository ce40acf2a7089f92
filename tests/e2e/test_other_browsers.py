"""A round, a room and a replay in the two engines that the other tests don't use."""

import json

import pytest

from tests.e2e.known_grid import SOLUTION
from tests.e2e.other_browsers import Firefox, WebKit
from tests.e2e.room import Room
from tests.support import programs
from tests.support.fixtures import require
from tests.support.store import play_solo
from tests.support.waiting import eventually


@pytest.fixture(params=["firefox", "webkit"])
def engine(request, tmp_path):
    if request.param == "firefox":
        started = Firefox.started(require(programs.FIREFOX), tmp_path)
    else:
        started = WebKit.started(require(programs.WEBKIT), require(programs.XVFB), tmp_path)
    with started as engine:
        yield engine


def each(engine, selector, expression):
    """The value of `expression` for each `element` that matches."""
    elements = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return engine.evaluate(f"{elements}.map((element) => {expression})")


def wait_for_text(engine, selector, text):
    def texts():
        return each(engine, selector, "element.textContent")

    eventually(lambda: text in texts(), explain=lambda: f"{selector} has {texts()}")


def boxes(engine, selector):
    return eventually(lambda: each(engine, selector, "element.getBoundingClientRect().toJSON()"))


def assert_the_grid_is_square_and_on_screen(engine):
    [grid] = boxes(engine, ".board")
    width, height = engine.evaluate("[innerWidth, innerHeight]")
    assert grid["width"] == pytest.approx(grid["height"], abs=1)
    assert width / 2 < grid["width"] <= grid["right"] <= width
    assert grid["bottom"] <= height
    assert engine.evaluate("document.documentElement.scrollWidth") <= width


def trace(engine, path):
    [grid] = boxes(engine, ".board")
    cell = grid["width"] / 4
    places = (divmod(index, 4) for index in path)
    engine.drag(
        [
            (round(grid["x"] + (column + 0.5) * cell), round(grid["y"] + (row + 0.5) * cell))
            for row, column in places
        ]
    )


@pytest.mark.release
def test_a_round_a_room_and_a_replay(engine, site):
    player = site.player("Ana")
    engine.visit(f"{site.url}/mentions-legales")
    engine.evaluate(f"localStorage.setItem('chasse.token', '{player.token}')")

    engine.visit(f"{site.url}/arene")
    assert_the_grid_is_square_and_on_screen(engine)
    trace(engine, SOLUTION["PORTE"].path)
    wait_for_text(engine, ".gauge.score b", "2")
    engine.enter("mot")
    wait_for_text(engine, ".gauge.score b", "3")

    with site.player("Bob") as host:
        room = Room(host)
        room.ask(host, "room.join")
        engine.visit(site.url + room.path)
        wait_for_text(engine, ".roster bdi", "Bob")
        room.ask(host, "room.start")
        assert_the_grid_is_square_and_on_screen(engine)
        wait_for_text(engine, ".standing.own bdi", "Ana")

    round_id = play_solo(player, 2, mode="training")["round_id"]
    score = player.get(f"/api/v1/rounds/{round_id}").json()["me"]["score"]
    engine.visit(f"{site.url}/manche/{round_id}/revoir")
    assert_the_grid_is_square_and_on_screen(engine)
    wait_for_text(engine, ".standing-score", str(score))
