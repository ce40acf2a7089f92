"""`chasse bots` against a real server."""

import json
import sys
import time

import pytest

from tests.support.site import Site
from tests.support.waiting import eventually


def bots(site, *flags):
    return ("bots", "--url", site.url, "--pace", 0.2, *flags)


def report_of(process):
    return json.loads(process.output().splitlines()[-1])


def wait_for_points(site):
    """Watch the arena until a bot scores."""
    watcher = site.player()
    watcher.call("arena.join")
    return watcher.wait_for("leaderboard", lambda board: any(row["score"] for row in board["top"]))


def test_bots_play_their_rounds_and_find_every_accepted_word_in_the_results(tmp_path):
    with Site(tmp_path, round_seconds=4, break_seconds=1) as site:
        site.launch()
        # More than fit on one page of results.
        done = site.run(*bots(site, "--players", 55, "--pace", 1, "--rounds", 2, "--json"))
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["players"], report["rounds"], report["unanswered"]) == (55, 2, 0)
    assert report["all_counted"] is True
    assert report["sent"] > report["counted"] == report["verdicts"]["accepted"] > 0
    assert report["verdicts"]["not_a_word"] > 0
    assert list(report["latency_ms"].values()) == sorted(report["latency_ms"].values())
    assert report["cpu_seconds"] > 0


def test_bots_that_stop_mid_round_wait_for_its_results(tmp_path):
    with Site(tmp_path, round_seconds=8) as site:
        site.launch()
        site.player().join_arena()
        done = site.run(*bots(site, "--players", 2, "--seconds", 3))
    assert done.returncode == 0, done.stderr
    assert "Playing round" in done.stderr
    assert "every accepted word was counted" in done.stdout


def test_bots_are_named_as_bots_and_report_on_ctrl_c(tmp_path):
    with Site(tmp_path) as site:
        site.launch()
        process = site.start(*bots(site, "--players", 2, "--json"))
        assert wait_for_points(site)["top"][0]["nickname"] in ("Robot 1", "Robot 2")
        assert process.interrupt() == 0
    assert "Traceback" not in process.output()
    assert report_of(process)["sent"] > 0
    assert report_of(process)["counted"] == 0


def test_bots_keep_sending_to_a_frozen_server(tmp_path):
    with Site(tmp_path) as site:
        server = site.serve()
        process = site.start(*bots(site, "--players", 1, "--json"))
        wait_for_points(site)
        with server.frozen():
            time.sleep(2)  # The length of the freeze: time for about ten words.
            process.interrupt()
    assert report_of(process)["unanswered"] > 1


def test_bots_come_back_after_a_crash_and_lose_no_word(tmp_path):
    with Site(tmp_path, round_seconds=10) as site:
        server = site.serve()
        process = site.start(*bots(site, "--players", 1, "--rounds", 1, "--json"))
        wait_for_points(site)
        server.kill()
        site.serve()
        assert process.wait(60) == 0
    report = report_of(process)
    assert report["errors"]["disconnected"] == 1
    assert (report["unanswered"], report["all_counted"]) == (0, True)


def test_bots_exit_with_1_when_the_results_lack_an_accepted_word(tmp_path):
    shown_empty_results = """if True:
        from unittest.mock import AsyncMock, patch
        from api.cli import main
        with patch("api.bots.server.Server.counted_keys", AsyncMock(return_value={})):
            main()
    """
    with Site(tmp_path, round_seconds=3) as site:
        site.launch()
        flags = bots(site, "--players", 3, "--rounds", 1, "--json")
        process = site.spawn([sys.executable, "-c", shown_empty_results, *flags], {})
        assert process.wait() == 1
    assert report_of(process)["missing"] == report_of(process)["verdicts"]["accepted"]


def test_bots_recognise_another_kind_of_server(tmp_path):
    with Site(tmp_path) as site:
        command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", site.port]
        other = site.spawn(command, {})
        other.wait_until(other.output)
        done = site.run(*bots(site, "--players", 3))
    [line] = done.stderr.splitlines()
    assert line.endswith("is it a Chasse aux mots server?")


def test_bots_past_the_sign_up_limit_wait_while_the_others_play(tmp_path):
    with Site(tmp_path, signups_per_minute=2) as site:
        site.launch()
        process = site.start(*bots(site, "--players", 4, "--json"))
        eventually(lambda: "Playing round" in process.output() and "sign-ups" in process.output())
        assert process.stop() == 0
    assert process.output().count("CHASSE_SIGNUPS_PER_MINUTE") == 1
    assert report_of(process)["errors"] == {}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ((), "cannot reach http://127.0.0.1:"),
        (("--url", "127.0.0.1:1"), "--url must look like"),
        (("--url", "http://127.0.0.1:port"), "--url must look like"),
        (("--players", 0), "--players must be a positive number"),
        (("--players", 10**12), "open files"),
        (("--pace", "nan"), "--pace must be a positive number"),
        (("--seconds", -1), "--seconds must be a positive number"),
    ],
)
def test_bots_that_cannot_start_say_why_in_one_line(tmp_path, flags, cause):
    with Site(tmp_path) as site:
        done = site.run(*bots(site, "--players", 20, *flags))
    [line] = done.stderr.splitlines()
    assert cause in line
    assert (done.returncode, done.stdout) == (2, "")
