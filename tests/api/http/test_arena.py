"""What anyone may read of the arena, with no token and no socket."""

import pytest

from domain.days import DAY
from domain.round.decide import Join
from infra.commands.arena import Timetable, advance_arena
from infra.commands.settlement import revise_round
from infra.ops.heartbeats import Heartbeat
from tests.support.app import LocalSite
from tests.support.clock import StoppedClock
from tests.support.store import command, open_store, play, start_round, words_of
from tests.support.visitor import code


def test_the_arena_tells_who_is_there_and_what_is_next_and_lists_its_past_rounds(tmp_path):
    with open_store(tmp_path, clock=StoppedClock()) as store:
        site, start = LocalSite(store), store.clock.now()
        ana = site.player("Ana")

        def arena():
            told = site.get("/api/v1/arena").json()
            return [told[name] for name in ("online", "ends_at", "next_round_at")], told["round_id"]

        assert arena() == ([0, None, None], None)
        Heartbeat(store, "clock").beat(players=9, arena=(2, 1))
        advance_arena(store, Timetable(90_000, 25_000))
        figures, round_id = arena()
        assert figures == [2, start + 90_000, None]
        round_ = site.get(f"/api/v1/rounds/{round_id}").json()
        assert [hare["rating"] for hare in round_["hares"]] == [900, 1150, 1400, 1650, 1900]
        assert site.get(f"/api/v1/rounds/{round_id}/hares").status_code == 403
        assert site.get("/api/v1/arena/rounds").json()["rounds"] == []

        play(store, round_id, {ana.id: words_of(round_)[:1]})
        store.clock.advance(90_000)
        advance_arena(store, Timetable(90_000, 25_000))
        assert arena() == ([0, None, start + 115_000], None)
        [past] = site.get("/api/v1/arena/rounds").json()["rounds"]
        assert (past["round_id"], past["players"], past["first"]["nickname"]) == (
            round_id,
            1,
            "Ana",
        )
        told = site.get(f"/api/v1/rounds/{round_id}/hares").json()["hares"]
        assert [sum(word["points"] for word in hare["words"]) for hare in told] == [
            hare["score"] for hare in round_["hares"]
        ]
        assert (
            site.get(f"/api/v1/rounds/{round_id}/overview").json()["round"]["hares"]
            == round_["hares"]
        )


def test_a_past_round_names_all_who_tied_for_it_and_ops_counts_those_who_played(tmp_path):
    with open_store(tmp_path, clock=StoppedClock()) as store:
        site = LocalSite(store, ops_token="sesame")
        round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
        ana, bob, eve, silent = map(site.player, ("Ana", "Bob", "Eve", "Zoé"))
        command(store, round_id, Join(store.clock.now(), silent.id))
        play(store, round_id, {ana.id: ["franc"], bob.id: ["lune", "rat"], eve.id: ["rat"]})
        [past] = site.get("/api/v1/arena/rounds").json()["rounds"]
        assert [each["nickname"] for each in past["winners"]] == ["Ana", "Bob"]
        [listed] = site.visitor("sesame").get("/api/v1/ops/rounds").json()["rounds"]
        assert (past["players"], listed["players"]) == (3, 3)


def test_a_statistics_site_learns_of_a_revision_and_reads_that_day_s_rankings_again(tmp_path):
    with open_store(tmp_path, clock=StoppedClock()) as store:
        site, round_id = LocalSite(store), start_round(store, "LUNE/FRAC/ETNO/ESCE")
        ana, bob = site.player("Ana"), site.player("Bob")
        play(store, round_id, {ana.id: ["lune"], bob.id: ["franc"]})

        def changed(since):
            return site.get("/api/v1/arena/rounds", params={"changed_since": since}).json()[
                "rounds"
            ]

        def ranked(period, **on):
            ranking = site.get(f"/api/v1/rankings/{period}", params=on).json()["ranking"]
            return [row["nickname"] for row in ranking]

        [before] = changed(store.clock.now())
        store.clock.advance(10 * DAY)
        assert changed(before["changed_at"] + 1) == ranked("day") == ranked("week") == []
        assert ranked("day", on=before["day"]) == ["Bob", "Ana"]
        revise_round(store, round_id, bob.id, disqualified=True)
        [after] = changed(before["changed_at"] + 1)
        assert (after["first"]["nickname"], after["changed_at"]) == ("Ana", store.clock.now())
        assert ranked("day", on=after["day"]) == ranked("week", on=after["day"]) == ["Ana"]


@pytest.mark.parametrize(
    "path",
    [
        "rankings/day?on=2027-02-30",
        "rankings/all?on=2027-01-15",
        "arena/rounds?changed_since=-1",
        "arena/rounds?changed_since=1&before=1-a",
    ],
)
def test_a_read_of_the_past_that_makes_no_sense_is_refused(site, path):
    assert code(site.get(f"/api/v1/{path}")) == (400, "bad_request")
