"""Runs on one rich grid: a solver's, a modest person's, and that of someone who peeks."""

from functools import cache, lru_cache

from domain.grid import Grid
from domain.occasions import InArena
from domain.round.decide import Close, Submit
from domain.scoring import SCALE
from domain.solution import Deal
from infra.commands.rounds import start_round
from infra.commands.settlement import settle_round
from infra.store.rounds import round_start
from lexicon.solver import solve
from tests.support.store import ARENA_RULES, command, lexicon, stock_grid

GRID = "RITA/ESEL/NTRS/AIEU"
LENGTH = 90_000


@cache
def _words(grid):
    return [word for word in solve(lexicon(), Grid.parse(grid)).values() if not word.crude]


@lru_cache(1)
def _grid_id(store):
    return stock_grid(store, GRID)


def pasted(grid=GRID):
    """From A to Z."""
    return sorted(word.key for word in _words(grid))[:60]


def modest(count=5, grid=GRID):
    short = [word.key for word in _words(grid) if word.common and len(word.key) <= 4]
    return sorted(short, key=lambda key: key[::-1])[:count]


def with_peeks(grid=GRID):
    longest = sorted((word.key for word in _words(grid)), key=len)[-3:]
    usual = modest(15, grid)
    return [key for turn in range(3) for key in (*usual[turn::3], longest[turn])]


def send(store, round_id, runs):
    """Each player's words are spread over the round, which is then closed. The clock moves on."""
    start = round_start(store, round_id).at
    words = [
        (start + LENGTH * number // (len(keys) + 1), player_id, str(number), key)
        for player_id, keys in runs.items()
        for number, key in enumerate(keys, 1)
    ]
    command(store, round_id, *(Submit(*word) for word in sorted(words)), Close(start + LENGTH))
    store.clock.advance(LENGTH + 25_000)
    return round_id


def closed_arena_round(store, runs):
    """On the rich grid, whatever else is in stock, and rated for all its players."""
    about = ARENA_RULES, InArena(), runs, Deal(_grid_id(store), Grid.parse(GRID), SCALE)
    with store.transaction() as transaction:
        round_id = start_round(transaction, *about, hares=()).round_id
    return send(store, round_id, runs)


def arena_round(store, runs, **options):
    round_id = closed_arena_round(store, runs)
    settle_round(store, round_id, **options)
    return round_id
