"""Fair play on real processes: the live leaderboard, the workers, and the commands."""

import pytest

from infra.queries.results import brief_reports
from tests.support.runs import modest, pasted
from tests.support.site import Site
from tests.support.waiting import eventually


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, fair_play=None) as site:
        site.launch()
        yield site


def ops(site, *arguments):
    done = site.invoke("ops", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_a_solver_is_held_and_a_player_set_aside_leaves_the_live_leaderboard(site):
    ana, bob, eve = (site.player() for _ in range(3))
    round_, *_ = (player.join_arena() for player in (ana, bob, eve))
    round_id, grid = round_["round_id"], round_["grid"]
    for player, words in ((ana, modest(2, grid)), (bob, modest(4, grid)), (eve, pasted(grid))):
        for word in words:
            player.submit(round_id, word)

    def leaderboard_shows(*players):
        ana.messages.clear()
        ops(site, "restore" if bob in players else "set-aside", bob.id)
        board = ana.wait_for("leaderboard", lambda each: each["players"] == len(players))
        assert [row["player_id"] for row in board["top"]] == [each.id for each in players]
        assert sum(count for _, count in board["scores"]) == len(players)

    ana.wait_for("leaderboard", lambda each: each["players"] == 3)
    leaderboard_shows(eve, ana)
    leaderboard_shows(eve, bob, ana)
    leaderboard_shows(eve, ana)

    def results():
        return [each["player_id"] for each in site.settled(round_id)["results"]]

    site.clock.jump_past(round_)
    assert results() == [ana.id]
    with site.open_store() as store:
        held, aside = brief_reports(store, round_id, [eve.id, bob.id], lambda **_: "", False)
    assert (held.me, bool(held.held.reasons), aside.me.score, aside.held) == (None, True, 4, None)
    eventually(lambda: "1 case waits for a moderator" in site.invoke("ops", "status").stdout)

    ops(site, "clear", eve.id), ops(site, "restore", bob.id)
    eventually(lambda: results() == [eve.id, bob.id, ana.id])
    eventually(lambda: not site.settled(round_id)["rating_due"])
    assert site.invoke("verify").returncode == 0

    token = ops(site, "moderator", "add", "Inès")
    assert "already" in site.invoke("ops", "moderator", "add", "ines").stderr
    assert ops(site, "moderator", "list") == "Inès"
    cases = "/api/v1/ops/cases"
    assert site.get(cases, headers={"Authorization": f"Bearer {token}"}).json()["cases"] == []
    ops(site, "moderator", "remove", "Inès")
    assert ops(site, "moderator", "list") == ""
