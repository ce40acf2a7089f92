"""One run: a crowd plays, faults strike one after another, the checker rules."""

import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random

from domain.events import RoundSettled
from domain.room.schedule import due_at
from domain.round.state import State
from infra.commands.ratings import count_rounds_to_rate
from infra.names import ARENA_STREAM, ROUND_PREFIX
from infra.ops.heartbeats import processes
from infra.queries.stock import inventory
from infra.store.conduct import recounts_left
from infra.store.rooms import load_room
from infra.store.tables import rounds
from tests.faults import checker, evidence, places
from tests.faults.contestant import Contestant
from tests.faults.footprint import footprints, leaks, sockets_to_the_stores
from tests.faults.history import History, Outage, now
from tests.support.store import GRID_STOCK
from tests.support.visitor import Visitor
from tests.support.waiting import TIMEOUT, eventually

IN_THE_ARENA = ["polling"] + 3 * ["websocket"]


class Trial:
    def __init__(self, site, store, seed):
        self.site = site
        self.store = store
        """The test's own way into the store, which no fault but a restart touches."""
        self.rng = Random(seed)
        self.history = History()
        self.struck = Counter()
        self.recoveries = defaultdict(list)
        """Seconds, by what came back."""
        self.operator = Visitor(f"{site.url}/api/v1/ops/", site.settings["ops_token"])
        self.in_the_arena = []
        """The ids of those who play there."""
        self.club = None
        """The code of the room whose matches are scheduled."""
        self.footprints = []
        """Before the faults, and after them."""
        self._to_the_stores = set()
        self._tokens = {}
        self.aimed = False
        self.evidence = None
        self.breaches = None

    def strike(self, fault, aimed):
        print(f"{self.struck.total() + 1:3} {fault.__name__}{' at a close' * aimed}", flush=True)
        self.aimed = aimed
        fault(self)
        self.struck[fault.__name__, aimed] += 1
        self._to_the_stores.update(sockets_to_the_stores(self.site))

    def take_aim(self):
        """A fault calls this when it is ready. If aimed, it waits for about the next close."""
        if self.aimed:
            deadline = self.until(self._deadline, "no round starts")
            time.sleep(max(0, (deadline - now()) / 1000 + self.rng.uniform(-0.1, 0.9)))

    def until(self, condition, failure):
        def explain():
            lines = self.site.output().splitlines()
            told = "\n".join(line for line in lines if '"infra.store.streams"' not in line)
            return f"{failure}, after {self.struck.total()} faults:\n{told[-20_000:]}"

        return eventually(condition, 2 * TIMEOUT, explain=explain)

    def until_answered(self, since, *outcomes):
        """Wait until something sent after that instant gets one of these verdicts or errors."""

        def answered():
            return any((a.verdict or a.error) in outcomes for a in self.history.since(since))

        self.until(answered, f"no word is answered {outcomes}")

    def until_counted_again(self):
        self._until_none_left(recounts_left, "a round is never counted again")

    @contextmanager
    def outage(self, part):
        began = now()
        yield began
        self.history.outages.append(Outage(part, began, now()))

    @contextmanager
    def recovery(self, of):
        began = now()
        yield began
        self.recoveries[of].append((now() - began) / 1000)

    def in_full_strength(self):
        """The site, once the processes that were killed have started again."""

        def all_beat():
            beating = {pid_of(each.name) for each in processes(self.store)}
            return all(each.process.pid in beating for each in self.site.services)

        self.until(all_beat, "a process does not start")
        return self.site

    def unsettled(self):
        with self.store.database.read() as connection:
            query = rounds.select().where(rounds.c.state != State.SETTLED.value)
            return connection.execute(query).all()

    def new_player(self):
        player = self.site.player()
        self._tokens[player.id] = player.token
        return player

    @contextmanager
    def crowd(self):
        enough, abandon = threading.Event(), threading.Event()
        contestants = [
            Contestant(player, place, transport, self.history, Random(self.rng.random()))
            for player, place, transport in self._seats()
        ]
        self.footprints.append(footprints(self.in_full_strength(), self._to_the_stores))
        assert self.operator.post("tournaments").ok
        with ThreadPoolExecutor(len(contestants)) as pool:
            plays = [pool.submit(each.play, enough, abandon) for each in contestants]
            try:
                self.until_answered(0, "accepted")
                yield
                enough.set()
                for play in plays:
                    play.result(2 * TIMEOUT)
            finally:
                abandon.set()

    def conclude(self):
        """Let the work end, pack it, correct some rounds, and find the breaches."""
        self.in_full_strength()
        assert self.operator.put("arena/pause").ok
        for token in set(self._tokens.values()):
            player = Visitor(self.site.url, token)
            for round_ in player.get("/api/v1/me/open-rounds").json()["rounds"]:
                assert player.post(f"/api/v1/rounds/{round_['round_id']}/finish").ok
        self.until(lambda: not due_at(load_room(self.store, self.club)), "a match never ends")
        self.until(lambda: not self.unsettled(), "a round is never settled")
        self.until(self._stock_is_whole, "the stock is never made up")
        self.until_counted_again()
        leaked = self._leaks()
        packing = self.site.invoke("pack", "--older-than", 0)
        for round_id in sorted({each.submission.round_id for each in self.history.attempts})[::3]:
            for winner in self.store.of_kinds(ROUND_PREFIX + round_id, RoundSettled)[0].results[:1]:
                assert self.operator.put(f"rounds/{round_id}/disqualified/{winner.player_id}").ok
        self._until_none_left(count_rounds_to_rate, "a round is never rated")
        verification = self.site.invoke("verify")
        self.evidence = evidence.gather(self.site, self.store, self._tokens)
        found = checker.breaches(self.history, self.evidence) + leaked
        found += [line for line in self.site.output().splitlines() if "unexpected error" in line]
        self.breaches = found + [str(each) for each in (packing, verification) if each.returncode]

    def _until_none_left(self, count, failure):
        """A correction grows with the run, so it is a stall that fails, not a long wait."""
        while left := count(self.store):
            self.until(lambda: count(self.store) < left, failure)

    def _seats(self):
        """The arena's players, a classic room's host and guest, and a club, and a lone player."""
        arena = [(self.new_player(), places.Arena(), transport) for transport in IN_THE_ARENA]
        self.in_the_arena = [player.id for player, *_ in arena]
        host, guest, member, alone = (self.new_player() for _ in range(4))
        code = host.post("/api/v1/rooms", json={"classic": True, "rounds": 3}).json()["code"]
        self.club = member.post("/api/v1/rooms", json={"rounds": 2}).json()["code"]
        self._tokens |= {code: host.token, self.club: member.token}
        return [
            *arena,
            (host, places.Host(code, guest.id), "websocket"),
            (guest, places.Guest(code), "websocket"),
            (member, places.Club(self.club), "websocket"),
            (alone, places.Solo(), "websocket"),
        ]

    def _leaks(self):
        """A process may take a while to drop a client that has gone without a word."""
        before, give_up_at = self.footprints[0], time.monotonic() + TIMEOUT
        while True:
            after = footprints(self.site, self._to_the_stores)
            found = list(leaks(before, after))
            if not found or time.monotonic() >= give_up_at:
                self.footprints.append(after)
                return found
            time.sleep(0.5)

    def _deadline(self):
        ends_at = getattr(self.store.latest(ARENA_STREAM), "ends_at", 0)
        return ends_at > now() and ends_at

    def _stock_is_whole(self):
        stock = inventory(self.store, GRID_STOCK)
        return not (stock.unsolved or any(stock.missing.values()))


def pid_of(name):
    """Of a process, from the name under which it beats and signs its settlements."""
    return int(name.rpartition(":")[2])
