import pytest
from sqlalchemy import delete, insert, select

from infra.names import ROUND
from infra.projections.rebuild import rebuild_streams, rebuild_tallies
from infra.projections.verify import differences, loose_ends
from infra.store import tables
from tests.support.game import play, start_round, stock_grid

PROJECTIONS = tables.stock, tables.rounds, tables.results, tables.tallies


@pytest.fixture
def played(game):
    round_ids = [start_round(game, "LUNE/FRAC/ETNO/ESCE") for _ in range(4)]
    for round_id in round_ids[:3]:
        play(game, round_id, {"ana": ["lune", "franc"], "bob": ["rat"]})
    for round_id in round_ids[:2]:
        game.rounds.settle(round_id)
    stock_grid(game)
    return round_ids


def contents(game):
    with game.database.read() as connection:
        return [connection.execute(select(t).order_by(*t.primary_key)).all() for t in PROJECTIONS]


def rebuild(game):
    covered = sum(step.events for step in rebuild_streams(game.store))
    list(rebuild_tallies(game.database))
    return covered


def faults(game):
    by_stream = [each for name, _ in game.store.all_heads() for each in differences(game, name)]
    return by_stream + list(loose_ends(game))


def test_emptied_projections_come_back_as_they_were_even_after_an_interruption(
    game, played, monkeypatch
):
    monkeypatch.setattr("infra.projections.rebuild._STEP_WEIGHT", 10)
    before = contents(game)
    with game.database.write() as connection:
        for table in PROJECTIONS:
            connection.execute(delete(table))
    next(rebuild_streams(game.store))
    assert contents(game) != before
    assert rebuild(game) == game.store.size()
    assert contents(game) == before


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (
            "UPDATE tallies SET wins = 7 WHERE board = 'arena'",
            "on board arena, has wins 7 for player ana",
        ),
        ("INSERT INTO tallies VALUES ('eve', 'arena', 1, 1, 1, 1, 1, 1)", "has an extra row"),
        (
            "INSERT INTO stock VALUES ('made-up', 4, 0, 0)",
            "row for 'made-up', of which there is no event",
        ),
        ("UPDATE results SET player_id = 'eve' WHERE place = 1", "has player_id 'eve'"),
    ],
)
def test_what_was_altered_is_found_and_then_mended(game, played, damage, told):
    before = contents(game)
    with game.database.write() as connection:
        connection.exec_driver_sql(damage)
    assert told in "\n".join(faults(game))
    rebuild(game)
    assert (faults(game), contents(game)) == ([], before)


def test_a_lost_result_casts_no_doubt_on_those_after_it(game, played):
    with game.database.write() as connection:
        connection.execute(delete(tables.results).where(tables.results.c.place == 1))
    [fault] = differences(game, ROUND + played[0])
    assert fault.startswith("table results lacks the row")


def test_unreadable_streams_are_named_and_keep_their_rows_while_the_others_are_mended(game, played):
    before, damaged = contents(game), ROUND + played[0]
    with game.database.write() as connection:
        connection.exec_driver_sql("INSERT INTO streams VALUES ('round-lost', 3, 0)")
        connection.execute(insert(tables.events).values((damaged, 99, "RoundClosed", 1, "{")))
        connection.execute(delete(tables.rounds).where(tables.rounds.c.round_id != played[0]))
    [step] = rebuild_streams(game.store)
    assert step.unreadable.keys() == {"round-lost", damaged}
    assert step.unreadable["round-lost"] == "it does not begin with RoundStarted"
    assert step.unreadable[damaged].startswith("a RoundClosed is damaged")
    assert contents(game) == before


def test_a_round_settled_while_it_is_being_rebuilt_keeps_its_results(game, played, monkeypatch):
    read = game.store.milestones_of

    def read_then_settle(names):
        milestones = read(names)
        game.rounds.settle(played[2])
        return milestones

    monkeypatch.setattr(game.store, "milestones_of", read_then_settle)
    rebuild(game)
    assert (game.results.progress(played[2]), faults(game)) == (("settled", 2), [])


def test_a_disqualification_and_its_undoing_correct_the_rankings(game, played):
    def ranking():
        return [
            (tally.player_id, tally.score, tally.wins)
            for _, tally in game.rankings.page("arena", 0, 9)
        ]

    play(game, played[3], {"ana": ["francs"], "bob": ["franc"], "eve": ["rat"]})
    game.rounds.settle(played[3])
    before = contents(game)
    for _ in range(2):
        assert game.rounds.revise(played[3], "ana", disqualified=True) is None
    assert (ranking(), faults(game)) == ([("ana", 6, 2), ("bob", 4, 1), ("eve", 1, 0)], [])
    game.rounds.revise(played[3], "ana", disqualified=False)
    assert (contents(game), faults(game)) == (before, [])
    assert game.rounds.revise(played[2], "ana", disqualified=True) == "not_settled"
