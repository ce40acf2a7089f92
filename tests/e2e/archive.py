"""A real server whose history holds a round of each kind, and a tab that watches their replays."""

from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace

from playwright.sync_api import expect

from domain.days import end_of
from domain.rules import Mode, Occasion, RoomOptions, Rules
from tests.e2e.known_grid import GRID, HOUR
from tests.support.game import open_game, start_round, stock_grid, wait_out_midnight
from tests.support.history import record, record_crowd
from tests.support.site import Site

WIDE_GRID = "MCELS/AOTIE/PERET/NURSA/LINOD"


@contextmanager
def serving_archive(folder):
    with Site(folder, round_seconds=HOUR) as site:
        with open_game(folder) as game:
            archive = _write_history(game)
        site.serve()
        archive.site = site
        yield archive


def _write_history(game):
    people = [game.players.create(nickname) for nickname in ("Ana", "<b>Bob", "Eve")]
    ana, bob, eve = (player.player_id for player, _ in people)
    archive = SimpleNamespace(
        ana=SimpleNamespace(id=ana, token=people[0][1]),
        bob=SimpleNamespace(id=bob, token=people[1][1]),
        day=wait_out_midnight(game) - timedelta(1),
    )
    script = [
        (1, ana, "porte"),
        (2, bob, "mot"),
        (3, bob, "ptr"),
        (4, bob, "portiere"),
        (5, eve, "mot"),
        (60, ana, "pacte"),
    ]
    archive.arena = record(game, start_round(game, str(GRID)), script, closed_after=90)
    # A race on this one lasts an hour, and Ana's last word is still to come however slow the test.
    script[-1] = (HOUR / 2, ana, "pacte")
    round_id = start_round(game, str(GRID), Rules(Mode.ARENA, 4, HOUR * 1000))
    archive.marathon = record(game, round_id, script, closed_after=HOUR)
    winner = game.players.create("Marie-Hélène de Maupassé")[0].player_id
    script = [(1, eve, "mot"), (2, winner, "portiere")]
    archive.long_name = record(game, start_round(game, str(GRID)), script, closed_after=90)
    archive.empty = record(game, start_round(game), [], closed_after=90)
    archive.crowd = record_crowd(game, players=110, words_each=50)

    stock_grid(game, WIDE_GRID)
    room = Occasion(room=game.rooms.open(ana, RoomOptions()))
    with game.store.transaction() as transaction:
        rules = Rules(Mode.ROOM, 5, 90_000, classic=True)
        round_id, _ = game.rounds.start(transaction, rules, room, [ana, bob])
    script = [(1, ana, "porte"), (2, bob, "porte"), (3, ana, "portiere"), (4, bob, "portiere")]
    archive.classic = record(game, round_id, [*script, (5, bob, "mot")], closed_after=90)

    stock_grid(game, str(GRID))
    script = [(1, ana, "porte"), (2 * HOUR, ana, "pacte")]
    archive.training = record(game, game.solo.train(ana, 4).round_id, script, closed_after=5 * HOUR)

    stock_grid(game, str(GRID))
    game.clock.now = lambda: end_of(archive.day) - HOUR * 1000
    attempt = game.solo.attempt_daily(bob).round_id
    archive.daily = record(game, attempt, [(1, bob, "porte")], closed_after=90)
    return archive


class Spectator:
    """A tab on a replay. Under reduced motion, as in all these tests, it opens paused."""

    def __init__(self, tab, round_id, query=""):
        page = tab.visit(f"/manche/{round_id}/revoir{query}").page
        self.tab, self.page = tab, page
        self.word = page.locator(".take-word")
        self.take = page.locator(".take")
        self.clock = page.locator(".clock")
        self.names = page.locator(".leaderboard bdi")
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
