"""Rounds to replay, for the tests of the routes and of `chasse replay`."""

from contextlib import contextmanager
from datetime import date
from types import SimpleNamespace

import pytest

from domain import scoring
from domain.days import end_of
from domain.round.decide import Close, Submit
from infra.commands.players import sign_up
from infra.store.rounds import round_start
from lexicon.dictionary import Entry
from tests.support.app import LocalSite
from tests.support.clock import StoppedClock
from tests.support.store import (
    command,
    lexicon,
    open_store,
    play,
    start_daily,
    start_round,
    stock_grid,
)

LETTERS = "RITA/ESEL/NTRS/AIEU"
HOUR = 3_600_000


@contextmanager
def older_history(folder):
    """A site whose history was played under another scale and another dictionary than today's."""
    yesterday = date(2026, 3, 9)
    clock = StoppedClock(end_of(yesterday) + 12 * HOUR)
    with open_store(folder, clock=clock) as store, pytest.MonkeyPatch.context() as patch:
        (ana, ana_token), (bob, bob_token) = (
            sign_up(store, "=1+1"),
            sign_up(store, "[b]Léa"),
        )
        patch.setattr(scoring, "SCALE", (0, 0, 0, 10, 20))
        entry = type(lexicon()).entry_at
        older = Entry(("rîte",), ("rite",), common=True, slur=False)
        patch.setattr(
            type(lexicon()),
            "entry_at",
            lambda self, n, key, *given: older if key == "RITE" else entry(self, n, key, *given),
        )
        round_id = start_round(store, LETTERS)
        at = round_start(store, round_id).at
        words = [
            (ana, "rite", None),
            (bob, "rit", None),
            (ana, "secret", None),
            (bob, "rital", None),
            (ana, "rie", (0, 1, 2)),
        ]
        command(
            store,
            round_id,
            *(
                Submit(at + 100 * n, who.player_id, str(n), word, path, lexicon())
                for n, (who, word, path) in enumerate(words, 1)
            ),
            Close(at + 1_000),
        )
        crowded = start_round(store, LETTERS)
        play(
            store, crowded, {f"p{n:02}": ["zz"] * 40 + ["rite", "rit"][: n % 3] for n in range(30)}
        )

        stock_grid(store, LETTERS)
        clock.advance(-13 * HOUR)
        dailies = [start_daily(store, each.player_id).round_id for each in (ana, bob)]
        play(store, dailies[0], {ana.player_id: ["rit"]})
        play(store, dailies[1], {bob.player_id: ["rite", "rit"]})
        clock.advance(14 * HOUR)
        patch.undo()

        site = LocalSite(store)
        visitors = {"ana": site.visitor(ana_token), "bob": site.visitor(bob_token)}
        site.settled(round_id), site.settled(crowded)
        visitors["ana"].settled(dailies[0]), visitors["bob"].settled(dailies[1])
        yield SimpleNamespace(
            site=site,
            folder=folder,
            round_id=round_id,
            path=f"/api/v1/rounds/{round_id}",
            at=at,
            crowded=crowded,
            yesterday=yesterday,
            daily=dailies[0],
            ana_id=ana.player_id,
            bob_id=bob.player_id,
            **visitors,
        )
