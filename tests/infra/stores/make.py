"""Writes a small store for later releases to open: `python -m tests.infra.stores.make NAME`.

Beside it go its export, and what the API says of it. Once released, they never change.
"""

import json
import lzma
import sqlite3
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from api.errors import granted
from domain.conduct import Action
from domain.room import decide
from domain.room.decide import RoomChanges
from domain.room.schedule import due_at, set_next
from domain.round.decide import AskHint, Join
from infra.commands import orders, rooms
from infra.commands.admin import Admin
from infra.commands.arena import Timetable, advance_arena
from infra.commands.packing import pack
from infra.commands.scheduled_matches import ScheduledMatches
from infra.commands.tournaments import plan
from infra.names import ARENA_STREAM
from infra.settings import Settings
from infra.store.backup.dump import dump
from infra.store.rooms import load_room
from infra.store.rounds import round_start
from tests.support.app import local_site
from tests.support.clock import DAY, HOUR, MINUTE, StoppedClock
from tests.support.runs import LENGTH, modest, pasted, send
from tests.support.store import command, lexicon, words_of

MONTH, FIRST_DAY = "2026-09", 1_788_285_600_000
"""1 September, 20:00 in Paris. It is long past on any clock, the tests' own included."""
CHANGING = {"server_time", "over", "solution_open", "streak", "months"}


def lasting(answer):
    """Without what depends on when it is asked."""
    if isinstance(answer, dict):
        return {name: lasting(value) for name, value in answer.items() if name not in CHANGING}
    return [lasting(each) for each in answer] if isinstance(answer, list) else answer


def ask(visitor, method, path, **body):
    answer = visitor.request(method, f"/api/v1{path}", json=body or None)
    assert answer.ok, (path, answer.text)
    return answer.data and answer.json()


class Story:
    """A few weeks of a site, in which every kind of event happens. Nothing is left under way."""

    def __init__(self, site):
        self.site, self.store, self.clock = site, site.store, site.store.clock
        names = "Léa", "<b>Bob</b>", "Ève", "Max"
        self.ana, self.bob, self.eve, self.max = map(site.player, names)
        self.operator = Admin(self.store, "operator")
        self.moderator = site.visitor(self.operator.add_moderator("Inès"))
        self.paths = {self.ana.token: [], self.max.token: [], self.moderator.token: []}

    def keep(self, *paths, reader=None):
        """The answers that later releases must still give: by default, to Léa."""
        self.paths[(reader or self.ana).token] += paths

    def play(self, round_id, *players, solver=None):
        """Each finds a word fewer than the one before, and the last has one refused."""
        start = round_start(self.store, round_id)
        grid = str(start.grid)
        words = [words_of({"grid": grid})[0], *modest(4, grid), *start.occasion.words]
        runs = {each.id: words[n:] for n, each in enumerate(players)}
        runs[players[-1].id].append("zzz")
        send(self.store, round_id, runs | ({solver.id: pasted(grid)} if solver else {}))
        self.site.do_the_workers_jobs()
        if self.ana in players:
            self.keep(f"/rounds/{round_id}", f"/rounds/{round_id}/replay")
        return round_id

    def in_the_arena(self, *players, solver=None):
        for _ in ("scheduled", "started"):
            self.clock.advance(MINUTE)
            advance_arena(self.store, Timetable(LENGTH, 25_000), attended=True)
            if round_id := getattr(self.store.latest(ARENA_STREAM), "round_id", None):
                # From the start, so that the round is rated for them.
                joins = (Join(self.clock.now(), each.id) for each in players)
                command(self.store, round_id, *joins)
                return self.play(round_id, *players, solver=solver)
        raise AssertionError("The arena started no round.")

    def alone(self, player, **wish):
        round_id = ask(player, "POST", "/rounds", **wish)["round_id"]
        if wish["mode"] == "training":
            command(self.store, round_id, AskHint(self.clock.now(), player.id))
        return self.play(round_id, player)

    def open_room(self, *guests, **options):
        code = ask(self.ana, "POST", "/rooms", **options)["code"]
        for guest in guests:
            granted(rooms.enter(self.store, code, guest.id))
        self.keep(f"/rooms/{code}/standings?match=1")
        return code

    def host(self, code, rule, **arguments):
        assert granted(rooms.change(self.store, code, self.ana.id, partial(rule, **arguments)))

    def a_tournament(self):
        played = plan(self.store, None, 2, "Coupe d’été").tournament_id
        first = self.in_the_arena(self.ana, self.bob, self.eve, solver=self.max)
        second = self.in_the_arena(self.bob, self.ana, self.max, self.eve)
        self.operator.disqualify(second, self.eve.id)
        called_off = plan(self.store, self.clock.now() + DAY, None, None).tournament_id
        self.operator.call_off_tournament(called_off, ())
        self.operator.pause(), self.operator.resume()
        self.keep(f"/tournaments/{played}", f"/tournaments/season?month={MONTH}")
        self.keep(f"/rounds/{first}/solution", f"/players/{self.bob.id}", "/rankings/all")
        return first

    def solo_rounds(self, ghosts_of):
        self.alone(self.ana, mode="training", words=["ortie"])
        self.alone(self.ana, mode="journey", level=1)
        self.alone(self.ana, mode="daily")
        self.alone(self.ana, mode="ghost", round_id=ghosts_of, rival=self.bob.id)
        self.keep(f"/daily/{MONTH}-01", "/journey")

    def a_club(self):
        """It meets once, loses a week to an outage, and then nobody comes until it lapses."""
        store, members = self.store, (self.bob, self.ana, self.max)
        code = self.open_room(self.bob, self.max, seats=100, rounds=1, teams=2, public=True)
        granted(rooms.configure(store, code, self.ana.id, RoomChanges(name="Les As du dé")))
        self.host(code, decide.promote, player_id=self.bob.id, host=True)
        self.host(code, set_next, starts_at=self.clock.now() + HOUR, weekly=True)
        matches = ScheduledMatches(store, Settings(grid_stock=2))
        while at := due_at(room := load_room(store, code)):
            weeks = len(room.calendar.meetings)
            is_down = weeks == 1 and not room.calendar.is_running
            self.clock.time = max(self.clock.time, at + HOUR * is_down)
            self.site.do_the_workers_jobs()
            rooms.mark_present(store, [(code, each.id) for each in members if not weeks])
            matches.turn()
            if round_id := load_room(store, code).running_round(self.clock.now()):
                send(store, round_id, {}) if weeks else self.play(round_id, *members)
        self.keep(f"/rooms/{code}/season?month={MONTH}", f"/rooms/{code}/calendar")
        self.keep(f"/clubs/{room.club_id}/season?month={MONTH}")

    def a_room(self):
        store, ana, screen = self.store, self.ana, self.site.player("Écran")
        code = self.open_room(self.bob, self.eve, self.max, size=5, classic=True)
        granted(rooms.rename(store, code, ana.id, self.bob.id, "Robert"))
        granted(rooms.enter(store, code, screen.id, as_big_screen=True))
        self.host(code, decide.trust_screen, player_id=screen.id, trusted=True)
        changes = RoomChanges({"rounds": 1, "family": True}, locked=True, words=("cahier",))
        granted(rooms.configure(store, code, ana.id, changes))
        round_id = granted(rooms.start(store, code, ana.id, LENGTH))
        self.host(code, decide.remove, player_id=self.max.id)
        self.play(round_id, ana, self.bob, self.eve)
        self.host(code, decide.mark_revealed, round_id=round_id)
        return code

    def shared_grids(self):
        ana, bob = self.ana, self.bob
        friendly = ask(ana, "POST", "/challenges")["code"]
        homework = ask(ana, "POST", "/challenges", words=["lune"], name="5e B", size=5)["code"]
        for code in (friendly, homework):
            self.alone(ana, mode="challenge", code=code)
            self.alone(bob, mode="challenge", code=code, nickname="Bobby")
        ask(bob, "POST", f"/challenges/{friendly}/rematch")
        ask(ana, "DELETE", f"/challenges/{friendly}/players/{bob.id}")
        ask(ana, "PATCH", f"/challenges/{homework}", days=1)
        self.keep(f"/challenges/{friendly}", f"/challenges/{homework}", "/me/challenges")
        self.keep(f"/challenges/{homework}/words")

    def moderation(self):
        """Max's first held run is given back. His second stays held, and its case open."""
        file = f"/ops/players/{self.max.id}"

        def rule(*actions):
            for action in actions:
                told = ask(self.moderator, "POST", f"{file}/decisions", action=action, note="Vu.")
            return told

        rule(Action.UPHOLD)
        ask(self.max, "POST", "/me/review")
        rule(Action.CLEAR, Action.SET_ASIDE, Action.RESTORE, Action.BAN, Action.UNBAN)
        ask(self.ana, "POST", "/reports", player_id=self.max.id, reason="name")
        number = rule(Action.RENAME, Action.UNLOCK_NAME, Action.SET_ASIDE)["undoable"]
        ask(self.moderator, "POST", f"{file}/undo", number=number)
        held = self.in_the_arena(self.ana, self.eve, solver=self.max)
        ask(self.ana, "POST", "/reports", player_id=self.max.id, reason="cheating", round_id=held)
        self.operator.decide(self.eve.id, Action.SET_ASIDE)
        self.keep("/me/fair-play", f"/rounds/{held}", reader=self.max)
        self.keep("/ops/cases", file, f"{file}/rounds", reader=self.moderator)

    def tell(self):
        """The rounds that come after the packing stay rows, and packed ones are then revised."""
        self.solo_rounds(ghosts_of=self.a_tournament())
        self.a_club()
        assert not any(each.difference for each in pack(self.store))
        room = self.a_room()
        self.shared_grids()
        self.moderation()
        ask(self.ana, "PUT", f"/me/follows/{self.bob.id}")
        ask(self.ana, "PUT", "/me/presence", hidden=True)
        ask(self.eve, "DELETE", "/me")
        self.keep("/me/profile", "/me/history", "/me/rooms", "/me/follows")
        recovery_code = ask(self.ana, "POST", "/me/recovery-code")["code"]
        return {"token": self.ana.token, "recovery_code": recovery_code, "room": room}

    def answers_to(self, token):
        reader = self.site.visitor(token)
        return {f"/api/v1{path}": lasting(ask(reader, "GET", path)) for path in self.paths[token]}


def main(name):
    here = Path(__file__).parent
    with (
        TemporaryDirectory() as folder,
        local_site(Path(folder), clock=StoppedClock(FIRST_DAY)) as site,
        # Whoever waits for a grid that they ordered does the worker's job.
        patch.object(
            orders, "sleep", lambda _: orders.fill_orders(site.store, lexicon(), lambda: None)
        ),
    ):
        story = Story(site)
        expected = story.tell()
        dump(site.store.database, here / f"{name}.jsonl.gz", advance=lambda _: None)
        with closing(sqlite3.connect(site.store.database.file)) as store:
            store.execute("VACUUM INTO ?", (f"{folder}/copy",))
        (here / f"{name}.sqlite3.xz").write_bytes(lzma.compress(Path(folder, "copy").read_bytes()))
        site.store.clock.advance(60 * DAY)  # Every deadline has passed.
        answers = {token: story.answers_to(token) for token in story.paths}
    expected |= {"answers": answers.pop(expected["token"]), "answers_to_others": answers}
    (here / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(expected).encode()))


if __name__ == "__main__":
    main(sys.argv[1])
