from redis import Redis

from tests.support.app import LocalSite
from tests.support.store import open_store


def test_a_refused_round_costs_the_quota_no_more_than_a_message(tmp_path):
    with open_store(tmp_path) as store:
        ana = LocalSite(store, daily_events_per_player=2_000).player()
        locked = {"mode": "journey", "level": 9}
        assert {ana.post("/api/v1/rounds", json=locked).status_code for _ in range(25)} == {403}
        started = [
            ana.post("/api/v1/rounds", json={"mode": "journey"}).status_code for _ in range(21)
        ]
        assert started == [201] * 20 + [429]


def test_redis_counts_an_address_without_being_told_it(tmp_path, redis):
    with open_store(tmp_path) as store, Redis.from_url(redis.url) as client:
        sites = [LocalSite(store, redis_url=redis.url, signups_per_minute=1) for _ in range(2)]
        assert [site.post("/api/v1/players").status_code for site in sites] == [201, 429]
        assert b"127.0.0.1" not in b" ".join(client.keys())
