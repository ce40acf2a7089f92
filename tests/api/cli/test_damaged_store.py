"""A store whose events somebody has edited by hand."""

import json

import pytest
from sqlalchemy import insert, update

from domain.rules import Rules
from infra.commands.settlement import settle_round
from infra.names import ROUND_PREFIX
from infra.store.tables import events, rounds
from tests.support.cli import assert_one_line
from tests.support.site import Site
from tests.support.store import open_store, play, start_round


@pytest.fixture
def edited(tmp_path):
    """Replaces some text in one kind of event of a settled round."""
    with open_store(tmp_path) as store, Site(tmp_path) as site:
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
            return site, round_id

        yield edit


@pytest.mark.parametrize(("old", "new"), [("ana", "eve"), ("LUNE", "ZZZZ")])
def test_a_replay_names_the_event_that_makes_no_sense(edited, old, new):
    site, round_id = edited("WordAccepted", old, new)
    assert_one_line(
        site.invoke("replay", round_id), round_id, "damaged: event 3 (WordAccepted)", new
    )


def test_a_rebuild_names_the_round_that_it_cannot_read_and_finishes(edited):
    site, round_id = edited("RoundClosed", "{", "")
    done = site.invoke("rebuild")
    skipped, summary = done.stdout.splitlines()
    assert skipped.startswith(f"round-{round_id} is left as it was: a RoundClosed is damaged")
    assert (done.returncode, summary[:12]) == (1, "Rebuilt from")


def test_a_server_logs_which_round_it_cannot_close_or_show(tmp_path):
    with open_store(tmp_path) as store, Site(tmp_path) as site:
        round_id = start_round(store, rules=Rules("arena", 4, duration=1))
        with store.database.write() as connection:
            damaged = ROUND_PREFIX + round_id, 2, "PlayerJoined", 1, "{"
            connection.execute(insert(events).values(damaged))
        web = site.web()
        web.wait_until(lambda: "The clock is held up" in web.output())
        with store.database.write() as connection:
            connection.execute(update(rounds).values(state="closed"))
        assert site.get(f"/api/v1/rounds/{round_id}/replay").status_code == 500
        lines = [json.loads(line) for line in web.output().splitlines() if line.startswith("{")]
        told = {
            line["message"].partition(":")[0]: line["round_id"] for line in lines if "error" in line
        }
        assert told == {"The clock is held up": round_id, "unexpected error": round_id}
