"""`chasse bots` against a real server."""

import json
import os
import signal
import sys
from functools import partial

import pytest

from domain.arena import SILENT_ROUNDS, running
from infra.names import ARENA_STREAM, ROUND_PREFIX
from tests.support.proxy import Proxy
from tests.support.site import Site
from tests.support.waiting import eventually


def bots(site, *flags):
    return ("bots", "--url", site.url, "--pace", 0.2, *flags)


def report_of(process):
    return json.loads(process.output().splitlines()[-1])


def wait_for_points(site, players=1):
    """Watch the arena until so many bots have scored. Gives the round and its leaderboard."""

    def have_scored(board):
        scorers = sum(count for score, count in board["scores"] if score)
        return board["round_id"] == round_["round_id"] and scorers >= players

    watcher = site.player()
    round_ = watcher.join_arena()
    return round_, watcher.wait_for("leaderboard", have_scored)


def wait_for_a_non_word(site, round_):
    with site.open_store() as store:
        stream = ROUND_PREFIX + round_["round_id"]
        eventually(lambda: "not_a_word" in {getattr(e, "verdict", 0) for e in store.scan(stream)})


def test_bots_play_their_rounds_and_find_every_accepted_word_in_the_results(tmp_path):
    with Site(tmp_path, break_seconds=0) as site:
        site.launch()
        # More than fit on one page of results.
        process = site.start(*bots(site, "--players", 55, "--rounds", 2, "--json"))
        for _ in range(2):
            round_, _ = wait_for_points(site, players=55)
            wait_for_a_non_word(site, round_)
            site.clock.jump_past(round_)
        assert process.wait() == 0
    report = report_of(process)
    assert (report["players"], report["rounds"], report["unanswered"]) == (55, 2, 0)
    assert report["all_counted"] is True
    assert report["sent"] > report["counted"] == report["verdicts"]["accepted"] > 0
    assert report["verdicts"]["not_a_word"] > 0
    assert list(report["latency_ms"].values()) == sorted(report["latency_ms"].values())
    assert report["cpu_seconds"] > 0


def test_bots_that_stop_mid_round_wait_for_its_results(tmp_path):
    """Their `--seconds` are on their own clock, which the test cuts short."""
    stops_on_a_signal = """if True:
        import asyncio, signal
        from api.cli import main
        timeout = asyncio.timeout
        def until_signalled(seconds):
            limit, loop = timeout(seconds), asyncio.get_running_loop()
            if seconds == 1234:
                loop.add_signal_handler(signal.SIGUSR1, lambda: limit.reschedule(loop.time()))
            return limit
        asyncio.timeout = until_signalled
        main()
    """
    with Site(tmp_path) as site:
        site.launch()
        flags = bots(site, "--players", 2, "--seconds", 1234)
        process = site.spawn([sys.executable, "-c", stops_on_a_signal, *flags], {})
        round_, _ = wait_for_points(site)
        os.kill(process.pid, signal.SIGUSR1)
        process.wait_until(lambda: "for the results" in process.output())
        site.clock.jump_past(round_)
        assert process.wait() == 0
    assert "Playing round" in process.output()
    assert "every accepted word was counted" in process.output()


def test_bots_are_named_as_bots_and_report_on_ctrl_c(tmp_path):
    with Site(tmp_path) as site:
        site.launch()
        process = site.start(*bots(site, "--players", 2, "--json"))
        _, board = wait_for_points(site)
        assert board["top"][0]["nickname"] in ("Robot 1", "Robot 2")
        assert process.interrupt() == 0
    assert "Traceback" not in process.output()
    assert report_of(process)["sent"] > 0
    assert report_of(process)["counted"] == 0


def test_bots_keep_sending_to_a_silent_server(tmp_path):
    with Site(tmp_path) as site, Proxy(site) as proxy:
        site.launch()
        process = site.start(*bots(proxy, "--players", 1, "--json"))
        wait_for_points(site)
        proxy.drop()
        eventually(lambda: proxy.dropped > 2)
        process.interrupt()
    assert report_of(process)["unanswered"] > 1


def test_bots_come_back_after_a_crash_and_lose_no_word(tmp_path):
    with Site(tmp_path) as site:
        site.launch()
        process = site.start(*bots(site, "--players", 1, "--rounds", 1, "--json"))
        round_, _ = wait_for_points(site)
        site.processes[0].kill()
        with site.open_store() as store:
            stream = ROUND_PREFIX + round_["round_id"]
            before = store.head(stream)
            site.web()
            eventually(lambda: store.head(stream) > before + 3)
        site.clock.jump_past(round_)
        assert process.wait() == 0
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
    with Site(tmp_path) as site:
        site.launch()
        flags = bots(site, "--players", 3, "--rounds", 1, "--json")
        process = site.spawn([sys.executable, "-c", shown_empty_results, *flags], {})
        site.clock.jump_past(wait_for_points(site)[0])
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


def test_a_bot_too_slow_to_send_a_word_keeps_the_arena_from_resting(tmp_path):
    with Site(tmp_path, break_seconds=0) as site, site.open_store() as store:
        site.launch()
        site.start("bots", "--url", site.url, "--pace", 10**9, "--players", 1)
        for _ in range(SILENT_ROUNDS + 1):
            round_ = eventually(lambda: running(store.latest(ARENA_STREAM), site.clock.now()))
            eventually(partial(store.read, ROUND_PREFIX + round_.round_id, after=1))  # It is in.
            site.clock.jump_past({"ends_at": round_.ends_at})
