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
