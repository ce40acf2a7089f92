import pytest

from domain.events import ArenaRoundStarted, GridClaimed, GridDealt, GridSolved, RoundSettled
from domain.occasions import InArena
from domain.refusals import Refusal
from infra.commands import rounds
from infra.commands.arena import Timetable, advance_arena
from infra.commands.grids import deal_grids, solve_grid
from infra.commands.settlement import settle_round
from infra.commands.settlement_retries import rounds_to_settle
from infra.names import ARENA_STREAM, GRID_PREFIX, ROUND_PREFIX
from infra.projections.verify import round_differences
from infra.queries.stock import has_first_grids, inventory
from infra.store.rounds import round_start
from tests.support.race import race
from tests.support.store import (
    ARENA_RULES,
    GRID_STOCK,
    counted,
    lexicon,
    play,
    progress,
    start_round,
    stock_grid,
)

LETTERS = "LUNE/FRAC/ETNO/ESCE"


def start(store):
    with store.transaction() as transaction:
        return rounds.start_round(transaction, ARENA_RULES, InArena())


def execute(store, statement):
    with store.database.write() as connection:
        connection.exec_driver_sql(statement)


def test_a_stocked_grid_that_reads_as_a_crude_word_is_never_played(store, clock):
    stock_grid(store, "PUTE/RAIS/ENLO/SCDE")
    clock.advance(1)
    stock_grid(store, LETTERS)
    assert str(start(store).start.grid) == LETTERS
    assert inventory(store, GRID_STOCK).ready[4] == 0


def test_the_stock_gets_a_few_grids_first_then_its_target_and_no_more(store):
    deal_grids(store, lexicon(), GRID_STOCK)
    assert len(inventory(store, GRID_STOCK).unsolved) == 12 + 12
    deal_grids(store, lexicon(), GRID_STOCK)
    deal_grids(store, lexicon(), GRID_STOCK)
    assert len(inventory(store, GRID_STOCK).unsolved) == 80 + 40
    assert not has_first_grids(store)
    assert start(store) is Refusal.NO_GRID


def test_a_grid_is_solved_once_and_claimed_once_by_racing_processes(store):
    grid_id = stock_grid(store)
    race(lambda _: solve_grid(store, lexicon(), grid_id))
    assert sum(each is not Refusal.NO_GRID for each in race(lambda _: start(store))) == 1
    dealt, solved, claimed = store.read(GRID_PREFIX + grid_id)
    assert (type(dealt), type(solved), type(claimed)) == (GridDealt, GridSolved, GridClaimed)
    assert solved.lexicon == lexicon().digest


def test_a_claim_rests_on_the_stream_and_not_on_the_projection(store):
    grid_id = round_start(store, start_round(store)).grid_id
    execute(store, f"INSERT INTO stock VALUES ('{grid_id}', 4, 0, 0)")
    assert start(store) is Refusal.NO_GRID


def test_racing_clocks_start_one_arena_round(store):
    for _ in range(3):
        stock_grid(store)
    race(lambda _: advance_arena(store, Timetable(90_000, 25_000)))
    assert [type(event) for event in store.read(ARENA_STREAM)].count(ArenaRoundStarted) == 1
    assert inventory(store, GRID_STOCK).ready[4] == 2


def test_racing_workers_settle_a_round_once(store):
    round_id = start_round(store, LETTERS)
    settle_round(store, round_id)
    assert progress(store, round_id) == ("running", None)
    play(store, round_id, {"ana": ["lune"], "bob": ["franc", "zzz"]})
    assert rounds_to_settle(store) == [round_id]
    race(lambda _: settle_round(store, round_id))
    assert [type(event) for event in store.read(ROUND_PREFIX + round_id)].count(RoundSettled) == 1
    assert [result.score for result in counted(store, round_id)] == [2, 1]
    assert rounds_to_settle(store) == []


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        ("UPDATE results SET score = 9", "has score 9 for player ana where the events give 1"),
        ("DELETE FROM results", "table results lacks the row"),
        ("UPDATE rounds SET state = 'running'", "has state 'running' where the events give"),
        ("UPDATE streams SET version = 9", "its head is at 9, but it holds 5 events"),
        (
            "INSERT INTO events SELECT stream, 6, 'Novel', 1, '{}' FROM events WHERE version = 5",
            "this release knows no Novel",
        ),
    ],
)
def test_verification_tells_what_was_altered(store, damage, told):
    round_id = start_round(store, LETTERS)
    play(store, round_id, {"ana": ["lune"]})
    settle_round(store, round_id)
    assert list(round_differences(store, round_id)) == []
    execute(store, damage)
    assert told in "\n".join(round_differences(store, round_id))
