import pytest

from domain.events import ArenaRoundStarted, GridClaimed, GridDealt, GridSolved, RoundSettled
from domain.rules import Occasion
from infra.names import ARENA, GRID, ROUND
from infra.projections.verify import differences
from tests.support.game import ARENA_RULES, play, start_round, stock_grid
from tests.support.racing import race

LETTERS = "LUNE/FRAC/ETNO/ESCE"


def start(game):
    with game.store.transaction() as transaction:
        return game.rounds.start(transaction, ARENA_RULES, Occasion())


def execute(game, statement):
    with game.database.write() as connection:
        connection.exec_driver_sql(statement)


def test_the_stock_gets_a_few_grids_first_then_its_target_and_no_more(game):
    game.stock.replenish()
    assert len(game.stock.inventory().unsolved) == 12 + 12
    game.stock.replenish()
    game.stock.replenish()
    inventory = game.stock.inventory()
    assert len(inventory.unsolved) == 80 + 40
    assert not game.stock.has_begun()
    assert start(game) is None


def test_a_grid_is_solved_once_and_claimed_once_by_racing_processes(game):
    grid_id = stock_grid(game)
    race(lambda _: game.stock.solve(grid_id))
    assert sum(each is not None for each in race(lambda _: start(game))) == 1
    dealt, solved, claimed = game.store.read(GRID + grid_id)
    assert (type(dealt), type(solved), type(claimed)) == (GridDealt, GridSolved, GridClaimed)
    assert solved.lexicon == game.lexicon.digest


def test_a_claim_rests_on_the_stream_and_not_on_the_projection(game):
    grid_id = game.rounds.started(start_round(game)).grid_id
    execute(game, f"INSERT INTO stock VALUES ('{grid_id}', 4, 0, 0)")
    assert start(game) is None


def test_racing_clocks_start_one_arena_round(game):
    for _ in range(3):
        stock_grid(game)
    race(lambda _: game.arena.advance())
    assert [type(event) for event in game.store.read(ARENA)].count(ArenaRoundStarted) == 1
    assert game.stock.inventory().ready[4] == 2


def test_racing_workers_settle_a_round_once(game):
    round_id = start_round(game, LETTERS)
    game.rounds.settle(round_id)
    assert game.results.progress(round_id) == ("running", None)
    play(game, round_id, {"ana": ["lune"], "bob": ["franc", "zzz"]})
    assert game.settlements.due() == [round_id]
    race(lambda _: game.rounds.settle(round_id))
    assert [type(event) for event in game.store.read(ROUND + round_id)].count(RoundSettled) == 1
    assert [line.result.score for line in game.results.page(round_id, 0, 10)] == [2, 1]
    assert game.settlements.due() == []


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
def test_verification_tells_what_was_altered(game, damage, told):
    round_id = start_round(game, LETTERS)
    play(game, round_id, {"ana": ["lune"]})
    game.rounds.settle(round_id)
    assert list(differences(game, ROUND + round_id)) == []
    execute(game, damage)
    assert told in "\n".join(differences(game, ROUND + round_id))
