"""`kill -9` of everything in the middle of a round."""

import shutil
import signal
from datetime import datetime

from domain.days import PARIS
from domain.rules import Rules
from infra.identity.secrets import Secrets
from infra.settings import Settings
from tests.faults import dying_packer
from tests.support.clock import DAY, HOUR, MINUTE
from tests.support.past_rounds import record_crowd
from tests.support.ports import free_port
from tests.support.site import Site
from tests.support.store import append_damaged, open_store, start_round, words_of
from tests.support.visitor import Visitor
from tests.support.waiting import eventually


def kill_while_words_fly(servers, player, round_):
    """The keys that were acknowledged as accepted before the kill."""
    answers = []
    for word in words_of(round_)[:90]:
        submission = {"round_id": round_["round_id"], "submission_id": word, "word": word}
        player.socket.emit("word.submit", submission, callback=answers.append)
    eventually(lambda: answers)
    for server in servers:
        server.kill()
    player.disconnect()
    return {answer["key"] for answer in answers if answer["verdict"] == "accepted"}


def test_a_restart_carries_on_with_the_round_and_every_acknowledged_word(tmp_path, database_url):
    with Site(tmp_path, database_url=database_url) as site:
        servers, ana = site.launch(), site.player()
        round_ = ana.join_arena()
        acknowledged = kill_while_words_fly(servers, ana, round_)

        site.launch()
        snapshot = ana.call("arena.join")
        assert snapshot["round"] | {"server_time": 0} == round_ | {"server_time": 0}
        assert {word["key"] for word in snapshot["words"]} >= acknowledged != set()
        for word in words_of(round_)[:90]:
            assert ana.submit(round_["round_id"], word, submission_id=word)["verdict"] == "accepted"
        assert len(ana.call("arena.join")["words"]) == 90
        assert site.invoke("verify").returncode == 0


def test_a_restart_after_the_deadline_settles_the_round_even_with_a_wrecked_queue(tmp_path):
    with Site(tmp_path) as site:
        servers, ana = site.launch(), site.player()
        round_ = ana.join_arena()
        acknowledged = kill_while_words_fly(servers, ana, round_)
        shutil.rmtree(site.data_dir / "queue")
        (site.data_dir / "queue").mkdir()
        (site.data_dir / "queue" / "0_cut-short.chasse.msg").write_text('{"bo')
        site.clock.jump_past(round_)

        site.launch()
        [result] = site.settled(round_["round_id"])["results"]
        assert {word["key"] for word in result["words"]} >= acknowledged != set()
        assert "Traceback" not in site.output()
        assert site.invoke("verify").stdout == "Rounds checked: 1. Differences: 0.\n"

        with open_store(tmp_path) as store, store.database.write() as connection:
            connection.exec_driver_sql("UPDATE results SET score = score + 1")
        tampered = site.invoke("verify")
        assert (tampered.returncode, round_["round_id"] in tampered.stdout) == (1, True)


def test_a_club_outlives_outages_and_a_change_of_the_clocks_and_says_what_they_did(tmp_path):
    def back_at(moment, kind):
        """The club's calendar, once two web processes have started after an outage."""
        for process in site.processes:
            process.kill()
        site.clock.time = moment
        site.start("web", port=free_port())
        site.launch()

        def told():
            calendar = ana.get(f"/api/v1/rooms/{code}/season").json()["calendar"]
            return calendar["notice"] and calendar["notice"]["kind"] == kind and calendar

        return eventually(told, explain=site.output)

    first = int(datetime(2027, 3, 23, 20, 30, tzinfo=PARIS).timestamp()) * 1000
    in_summer = first + 7 * DAY - HOUR
    with Site(tmp_path) as site:
        site.launch()
        ana = site.player()
        code = ana.post("/api/v1/rooms").json()["code"]
        assert ana.call("room.schedule", {"code": code, "starts_at": first, "weekly": True})["ok"]
        ana.disconnect()

        assert back_at(first + HOUR, "missed")["starts_at"] == in_summer
        assert back_at(in_summer + 5 * MINUTE, "late")["running"]
        assert not back_at(in_summer + HOUR, "cut_short")["running"]
        assert len(ana.get(f"/api/v1/rooms/{code}/standings").json()["round_ids"]) == 1
        assert site.invoke("verify").returncode == 0


def test_packing_that_is_killed_at_each_step_loses_nothing_and_goes_on(tmp_path, database_url):
    with Site(tmp_path, database_url=database_url) as site, site.open_store() as store:
        record_crowd(store, players=40, words_each=40)
        streams = {name: store.stored(name, limit=head) for name, head in store.all_heads()}
        for statement, number in zip(dying_packer.STATEMENTS, (2, 2, 1), strict=True):
            packer = site.spawn([*dying_packer.COMMAND, statement, number], {})
            assert packer.wait() == -signal.SIGKILL, packer
            assert {name: store.stored(name, limit=10_000) for name in streams} == streams
        assert site.invoke("pack", "--older-than", 0).returncode == 0
        assert site.invoke("verify").stdout == "Rounds checked: 1. Differences: 0.\n"


def test_a_round_that_cannot_be_read_holds_up_no_other(tmp_path):
    with open_store(tmp_path) as store, Site(tmp_path) as site:
        damaged = start_round(store, rules=Rules("arena", 4, duration=1))
        append_damaged(store, damaged, "WordAccepted")
        site.launch()
        round_ = site.player().join_arena()
        site.clock.jump_past(round_)
        assert site.settled(round_["round_id"])
        assert "a WordAccepted is damaged" in site.output()

        operator = Visitor(
            f"{site.url}/api/v1/ops/", Secrets.load(Settings(), store.database).ops_token
        )
        eventually(lambda: operator.get("overview").json()["health"]["round_id"] == damaged)
        assert "a WordAccepted is damaged" in operator.get(f"rounds/{damaged}/events").text
        assert "unexpected error" not in site.output()
