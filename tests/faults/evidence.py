"""What the store holds once the faults are over, and what the API tells of it."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from domain.events import GridSolved, PlayerJoined, WordAccepted, WordRejected
from infra.names import GRID_PREFIX, ROOM_PREFIX, ROUND_PREFIX
from tests.support.ports import free_port
from tests.support.visitor import Visitor

NEXT_RELEASE = [sys.executable, "-P", Path(__file__).with_name("next_release.py")]


@dataclass
class Account:
    """A round as the API tells it."""

    results: list[dict]
    steps: list[dict]


@dataclass
class Record:
    """One round."""

    events: list
    solution: set[str]
    told: Account
    retold: Account
    """After a rebuild, by a release with another dictionary and another scale."""

    def of_kind(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]

    @property
    def words(self):
        return self.of_kind(WordAccepted, WordRejected)

    @property
    def players(self):
        return {event.player_id for event in self.of_kind(PlayerJoined)}


@dataclass
class Evidence:
    rounds: dict[str, Record]
    unsolved: list[str]
    """Grids that were dealt and never solved."""
    rooms: dict[str, list] = field(default_factory=dict)
    """Each one's events, by its code."""
    tournaments: dict[str, list[dict]] = field(default_factory=dict)
    """The standings of each one that has a round, as the API tells them."""


def gather(site, store, tokens):
    """From the streams themselves: a projection that lost a round would hide it.

    `tokens` opens the private rounds. It has one for each player's id, and for each room's code.
    """
    heads = dict(store.all_heads())
    round_ids = [name.removeprefix(ROUND_PREFIX) for name in heads if name.startswith(ROUND_PREFIX)]

    def account(server, round_id):
        occasion = store.read(ROUND_PREFIX + round_id, limit=1)[0].occasion
        return _account(Visitor(server.url, tokens.get(occasion.owner or occasion.room)), round_id)

    told = {round_id: account(site, round_id) for round_id in round_ids}
    successor = _upgrade(site)
    rounds = {}
    for round_id in round_ids:
        events = list(store.scan(ROUND_PREFIX + round_id))
        [solved] = store.of_kinds(GRID_PREFIX + events[0].grid_id, GridSolved)
        solution = {word.key for word in solved.words}
        rounds[round_id] = Record(events, solution, told[round_id], account(successor, round_id))
    unsolved = [
        name for name, version in heads.items() if name.startswith(GRID_PREFIX) and version < 2
    ]
    codes = [name.removeprefix(ROOM_PREFIX) for name in heads if name.startswith(ROOM_PREFIX)]
    rooms = {code: list(store.scan(ROOM_PREFIX + code)) for code in codes}
    parts = filter(None, (record.events[0].occasion.tournament for record in rounds.values()))
    tournaments = {
        each: _pages(site, f"/api/v1/tournaments/{each}", "standings")
        for each in {part.tournament_id for part in parts}
    }
    return Evidence(rounds, unsolved, rooms=rooms, tournaments=tournaments)


def _account(visitor, round_id):
    path = f"/api/v1/rounds/{round_id}"
    return Account(_pages(visitor, path, "results"), _pages(visitor, f"{path}/replay", "steps"))


def _pages(visitor, path, name):
    rows = []
    while path:
        page = visitor.get(path).json()
        rows += page.get(name) or []
        path = page.get("next")
    return rows


def _upgrade(site):
    (site.folder / "next.txt").write_text("zzz\n")
    assert site.invoke("lexicon", "build", "--words", "next.txt", "--output", "next.lex").stdout
    port = free_port()
    web = site.spawn([*NEXT_RELEASE, "web"], {"port": port})
    proof = site.spawn([*NEXT_RELEASE, "check", "--json", "zzz"], {})
    assert (proof.wait(), '"points": 30' in proof.output()) == (0, True), proof
    rebuild = site.spawn([*NEXT_RELEASE, "rebuild"], {})
    assert rebuild.wait(timeout=300) == 0, rebuild
    successor = Visitor(f"http://127.0.0.1:{port}")
    web.wait_until(lambda: successor.answers("/healthz"))
    return successor
