"""The real program, on the real clock and real chance. No other test waits for a deadline."""

import time

from tests.support.site import CHASSE, Site


def test_a_round_ends_by_the_real_clock_and_the_next_one_follows(tmp_path):
    with Site(tmp_path, program=CHASSE, round_seconds=1, break_seconds=0.2) as site:
        site.serve()
        ana, began = site.player(), time.time() * 1000
        first = ana.join_arena()
        assert began - 50 <= first["starts_at"] <= time.time() * 1000 + 50
        assert site.settled(first["round_id"])["server_time"] >= first["ends_at"]
        assert time.time() * 1000 >= first["ends_at"]
        ana.wait_for("round.started", lambda round_: round_["starts_at"] > first["ends_at"])


def test_no_variable_makes_the_real_program_deal_seeded_grids(tmp_path):
    site = Site(tmp_path, program=CHASSE, seed=0)  # The tests' own seed is in its environment too.
    assert site.run("deal").stdout != site.run("deal").stdout
