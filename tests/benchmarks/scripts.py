"""Rounds played once by the real rules, with blanks for the players, to be stored many times."""

import re
from dataclasses import replace
from functools import cache
from random import Random

from domain.events import RoundStarted
from domain.occasions import InArena, OfTheDay, Practice
from domain.round.decide import Close, Join, Submit, decide
from domain.round.settlement import settle
from domain.round.state import Round
from domain.rules import Rules
from domain.scoring import SCALE
from domain.solution import Deal
from infra.names import new_id
from infra.runtime.inputs import REAL
from infra.store import codec
from lexicon.dealer import deal
from lexicon.solver import solve
from tests.support.store import lexicon

DURATION = 90_000
SETTLED_AT = DURATION + 400

_OCCASIONS = {
    "arena": InArena(),
    "daily": OfTheDay(owner="%(0)s", day="%(day)s"),
    "training": Practice(owner="%(0)s"),
}


@cache
def solved_grid(number):
    grid = deal(lexicon(), 4, Random(number))
    return Deal(new_id(REAL.chance), grid, SCALE), solve(lexicon(), grid)


@cache
def script(mode, grid_number, seats, variant):
    """`(type, schema version, time since the start, the rest of the data)` for each event."""
    rng = Random(f"{mode} {grid_number} {seats} {variant}")
    grid, solution = solved_grid(grid_number)
    rules = Rules(mode, 4, None if mode == "training" else DURATION)
    events = [RoundStarted(0, rules, *grid, _OCCASIONS[mode])]
    round_ = Round(events[0], solution)
    players = [f"%({seat})s" for seat in range(seats)]
    words = [word for player in players for word in _submissions(player, solution, rng)]
    joins = [Join(0, player, invited=True) for player in players]
    for command in (*joins, *sorted(words, key=lambda word: word.at), Close(DURATION + 100)):
        for event in decide(round_, command):
            round_.evolve(event)
            events.append(event)
    events.append(settle(round_, SETTLED_AT))
    return [_timeless(event) for event in events]


def _submissions(player, solution, rng):
    """About twenty, mostly short and common. One in five is mistyped."""
    keys = list(solution)
    weights = [(6 if solution[key].common else 1) / len(key) ** 2 for key in keys]
    for key in rng.choices(keys, weights, k=rng.randint(6, 34)):
        typed = key if rng.random() < 0.8 else key[::-1]
        yield Submit(rng.randrange(1, DURATION), player, new_id(REAL.chance), typed.lower())


def _timeless(event):
    name, schema_version, data = codec.encode(replace(event, at=0))
    return name, schema_version, event.at, re.fullmatch(r'\{"at":0(.*)', data)[1]
