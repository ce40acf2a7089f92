"""A store whose events somebody has edited by hand."""

import pytest

from infra.commands.settlement import settle_round
from tests.support.cli import assert_one_line, invoke
from tests.support.store import open_store, play, start_round


@pytest.fixture
def edited(tmp_path):
    """Replaces some text in one kind of event of a settled round."""
    with open_store(tmp_path) as store:
        round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
        play(store, round_id, {"ana": ["lune"]})
        settle_round(store, round_id)

        def edit(kind, old, new):
            with store.database.write() as connection:
                triggers = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
                for name in connection.exec_driver_sql(triggers).scalars().all():
                    connection.exec_driver_sql(f"DROP TRIGGER {name}")
                change = "UPDATE events SET data = replace(data, ?, ?) WHERE type = ?"
                connection.exec_driver_sql(change, (old, new, kind))
            return round_id

        yield edit


@pytest.mark.parametrize(("old", "new"), [("ana", "eve"), ("LUNE", "ZZZZ")])
def test_a_replay_names_the_event_that_makes_no_sense(tmp_path, edited, old, new):
    round_id = edited("WordAccepted", old, new)
    assert_one_line(
        invoke(tmp_path, "replay", round_id), round_id, "damaged: event 3 (WordAccepted)", new
    )


def test_a_rebuild_names_the_round_that_it_cannot_read_and_finishes(tmp_path, edited):
    round_id = edited("RoundClosed", "{", "")
    done = invoke(tmp_path, "rebuild")
    skipped, summary = done.stdout.splitlines()
    assert skipped.startswith(f"round-{round_id} is left as it was: a RoundClosed is damaged")
    assert (done.returncode, summary[:12]) == (1, "Rebuilt from")
