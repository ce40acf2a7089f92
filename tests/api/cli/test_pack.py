"""`chasse pack`, and what an operator sees of packing."""

import json

import pytest
from sqlalchemy import func, insert, select, update

from domain.round.decide import Submit
from infra.commands.settlement_retries import MAX_TRIES, rounds_to_settle
from infra.names import ROUND_PREFIX
from infra.ops.heartbeats import Heartbeat
from infra.store.tables import backoffs, packs, results
from tests.support.app import local_site
from tests.support.cli import assert_one_line, invoke
from tests.support.past_rounds import record_crowd
from tests.support.store import append_damaged, command, open_store, play, start_round
from tests.support.visitor import code

NOW = "pack", "--older-than", 0


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path) as store:
        yield store


@pytest.fixture
def operator(tmp_path, store):
    with local_site(tmp_path, ops_token="sesame") as site:
        yield site.visitor("sesame")


def test_the_room_goes_back_to_the_disk_once_no_server_is_running(tmp_path, database_url):
    def pack(*flags):
        return invoke(tmp_path, "pack", *flags, database_url=database_url).stdout.splitlines()

    def size():
        if store.database.file:
            return store.database.file.stat().st_size
        return store.database.scalars(select(func.pg_total_relation_size("events")))[0]

    with open_store(tmp_path, database_url) as store:
        record_crowd(store, players=30, words_each=50)
        (server := Heartbeat(store, "worker")).beat()
        assert pack()[0] == "Verified 0 rounds, and packed 0 events."
        assert pack("--older-than", 0) == [
            "Verified 1 round, and packed 1,531 events.",
            "A server is running, so the room stays in the database, for new events.",
        ]
        before = size()
        server.stop()
        assert pack()[1] == "The room is given back to the disk."
        assert size() < before - 200_000


@pytest.mark.parametrize("age", ["-1", "soon", "1e99", 10**20])
def test_a_bad_age_is_refused(tmp_path, age):
    assert_one_line(invoke(tmp_path, "pack", "--older-than", age), "--older-than")


def test_a_difference_is_told_everywhere_until_it_is_accepted(tmp_path, store, operator):
    round_id = record_crowd(store, players=1, words_each=2)
    with store.database.write() as connection:
        connection.execute(update(results).values(score=99))

    for _ in range(2):
        done = invoke(tmp_path, *NOW)
        assert done.returncode == 1
        assert done.stdout.startswith(
            f"round-{round_id} is left unpacked: table results has score 99"
        )
    assert f"round-{round_id} differs" in invoke(tmp_path, "ops", "status").stdout
    assert operator.get(f"/api/v1/ops/rounds/{round_id}").json()["differs"]
    assert "chasse_rounds_differing 1.0" in operator.get("/metrics").text

    assert invoke(tmp_path, *NOW, "--accept-differences").returncode == 0
    assert "chasse_rounds_differing 0.0" in operator.get("/metrics").text
    assert operator.get("/api/v1/ops/audit").json()["entries"][0]["action"] == "accept-differences"
    assert not store.rows(select(packs).filter_by(stream=ROUND_PREFIX + round_id))
    assert invoke(tmp_path, "verify").returncode == 1


def test_a_round_that_differed_is_packed_once_it_is_mended(tmp_path, store):
    record_crowd(store, players=1, words_each=2)
    with store.database.write() as connection:
        connection.execute(update(results).values(score=99))
    assert (invoke(tmp_path, *NOW).returncode, invoke(tmp_path, "rebuild").returncode) == (1, 0)
    done = invoke(tmp_path, "pack")
    assert (done.returncode, done.stdout[:39]) == (0, "Verified 1 round, and packed 3 events.\n")


def test_a_round_s_events_download_the_same_once_packed_without_refused_text(
    tmp_path, store, operator
):
    round_id = record_crowd(store, players=21, words_each=15)
    [start, join] = store.read(ROUND_PREFIX + round_id, limit=2)
    command(store, round_id, Submit(start.at, join.player_id, "late", "rite", (0, 1, 2, 6)))
    path = f"/api/v1/ops/rounds/{round_id}/events.jsonl"
    before = operator.get(path)
    assert invoke(tmp_path, *NOW).returncode == 0
    assert operator.get(path).text == before.text

    *_, settlement, refused = lines = list(map(json.loads, before.text.splitlines()))
    assert [line["version"] for line in lines] == list(range(1, 341))
    assert len(settlement["data"]["results"]) == 21
    assert refused["data"].keys() == {"at", "player_id", "submission_id", "verdict"}
    assert before.headers["Content-Disposition"] == f'attachment; filename="round-{round_id}.jsonl"'
    assert code(operator.get(f"/api/v1/ops/rounds/{'a' * 14}/events.jsonl")) == (
        404,
        "unknown_round",
    )


@pytest.mark.parametrize(("kind", "data"), [("WordAccepted", "{"), ("WordRejected", None)])
def test_a_damaged_event_downloads_as_text_unless_it_may_hold_refused_text(
    store, operator, kind, data
):
    append_damaged(store, round_id := start_round(store), kind)
    lines = operator.get(f"/api/v1/ops/rounds/{round_id}/events.jsonl").text.splitlines()
    assert json.loads(lines[1])["data"] == data


def test_all_parked_rounds_are_retried_at_once_and_no_other(tmp_path, store, operator):
    tries = {start_round(store): number for number in (MAX_TRIES, MAX_TRIES, 1)}
    for round_id, number in tries.items():
        play(store, round_id, {})
        with store.database.write() as connection:
            connection.execute(insert(backoffs).values((round_id, number, 2**60 * (number == 1))))
    assert invoke(tmp_path, "ops", "retry-parked").stdout == "Rounds sent to the workers: 2.\n"
    assert set(rounds_to_settle(store)) == set(list(tries)[:2])
    answer = operator.post("/api/v1/ops/parked-rounds/retry").json()
    assert answer["message"] == "No round is parked."
