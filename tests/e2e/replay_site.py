"""A real server whose history holds a round of each kind, and a tab that watches their replays."""

from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace

from playwright.sync_api import expect

from domain.days import end_of
from domain.occasions import InRoom
from domain.room.decide import RoomChanges
from domain.rules import Rules
from infra.commands import rounds
from infra.commands.players import sign_up
from infra.commands.rooms import open_room
from tests.e2e.known_grid import GRID, WIDE_GRID
from tests.support.clock import HOUR, StoppedClock
from tests.support.past_rounds import record, record_crowd
from tests.support.site import Site
from tests.support.store import (
    open_store,
    start_daily,
    start_round,
    start_training,
    stock_grid,
)


@contextmanager
def serving_replays(folder):
    with Site(folder) as site:
        with open_store(folder, clock=StoppedClock(), with_journey=True) as store:
            replays = _write_history(store)
        site.launch()
        replays.site = site
        yield replays


def _write_history(store):
    people = [sign_up(store, nickname) for nickname in ("Ana", "<b>Bob", "Eve")]
    ana, bob, eve = (player.player_id for player, _ in people)
    replays = SimpleNamespace(
        ana=SimpleNamespace(id=ana, token=people[0][1]),
        bob=SimpleNamespace(id=bob, token=people[1][1]),
        day=store.clock.today() - timedelta(1),
    )
    script = [
        (1, ana, "porte"),
        (2, bob, "mot"),
        (3, bob, "kiwi"),
        (4, bob, "portiere"),
        (5, eve, "mot"),
        (60, ana, "pacte"),
    ]
    replays.arena = record(store, start_round(store, str(GRID)), script, closed_after=90)
    winner = sign_up(store, "Marie-Hélène de Maupassé")[0].player_id
    script = [(1, eve, "mot"), (2, winner, "portiere")]
    replays.long_name = record(store, start_round(store, str(GRID)), script, closed_after=90)
    replays.crowd = record_crowd(store, players=110, words_each=50)

    stock_grid(store, str(WIDE_GRID))
    room = InRoom(open_room(store, ana, RoomChanges()))
    with store.transaction() as transaction:
        rules = Rules("room", 5, 90_000, classic=True)
        round_id = rounds.start_round(transaction, rules, room, [ana, bob]).round_id
    script = [(1, ana, "porte"), (2, bob, "porte"), (3, ana, "portiere"), (4, bob, "portiere")]
    replays.classic = record(store, round_id, [*script, (5, bob, "mot")], closed_after=90)

    stock_grid(store, str(GRID))
    script = [(1, ana, "porte"), (2 * 3_600, ana, "pacte")]
    replays.training = record(
        store, start_training(store, ana).round_id, script, closed_after=5 * 3_600
    )

    stock_grid(store, str(GRID))
    store.clock.time = end_of(replays.day) - HOUR
    attempt = start_daily(store, bob).round_id
    replays.daily = record(store, attempt, [(1, bob, "porte")], closed_after=90)
    return replays


class Spectator:
    """A tab on a replay. Under reduced motion, as in all these tests, it opens paused."""

    def __init__(self, tab, round_id, query=""):
        page = tab.visit(f"/manche/{round_id}/revoir{query}").page
        self.tab, self.page = tab, page
        self.word = page.locator(".frame-word")
        self.caption = page.locator(".frame-caption")
        self.names = page.locator(".leaderboard .standing bdi")
        self.scores = page.locator(".leaderboard .standing-score")
        self.scrubber = page.get_by_role("slider")
        self.followed = page.get_by_label("Suivre")
        self.speed = page.get_by_label("Vitesse")
        expect(self.scrubber).to_be_visible()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def scrub(self, start, end, steps=5):
        """Drag from one share of the scrubber's width to another."""
        box, mouse = self.scrubber.bounding_box(), self.page.mouse
        y = box["y"] + box["height"] / 2
        mouse.move(box["x"] + start * box["width"], y)
        mouse.down()
        mouse.move(box["x"] + end * box["width"], y, steps=steps)
        mouse.up()
