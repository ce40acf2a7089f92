"""`kill -9` of everything, before a tournament and in the middle of one."""

from infra.store.tables import heartbeats
from tests.support.clock import HOUR, MINUTE
from tests.support.site import Site
from tests.support.store import words_of
from tests.support.waiting import eventually


def outage(site, servers, until):
    with site.open_store() as store:
        eventually(lambda: store.database.rows(heartbeats.select().filter_by(role="clock")))
    for server in servers:
        server.kill()
    site.clock.time = until
    return site.launch()


def tournament(site, tournament_id):
    return site.get(f"/api/v1/tournaments/{tournament_id}").json()


def test_an_outage_calls_one_off_and_another_resumes_with_nobody_there(tmp_path):
    with Site(tmp_path, tournament_times="9:10,10:00") as site:
        servers = outage(site, site.launch(), until=site.clock.now() + HOUR)
        eventually(lambda: tournament(site, "20270115081000").get("called_off") == "outage")

        ana = site.player()
        first = ana.join_arena()
        assert ana.submit(first["round_id"], words_of(first)[-1])["verdict"] == "accepted"
        eventually(
            lambda: ana.call("arena.join")["next_tournament"]["starts_at"] > first["ends_at"]
        )
        ana.disconnect()
        outage(site, servers, until=first["ends_at"] + 5 * MINUTE)
        eventually(lambda: tournament(site, "20270115090000")["resumed"])
        site.settled(first["round_id"])
        resumed = tournament(site, "20270115090000")
        assert (len(resumed["round_ids"]), resumed["standings"][0]["scores"]) == (2, [1, None])
        assert site.invoke("verify").returncode == 0
