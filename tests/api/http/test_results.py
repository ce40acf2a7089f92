import pytest

from infra.commands.players import sign_up
from infra.queries.paging import CROWD
from tests.support.app import LocalSite
from tests.support.store import open_store, play, play_solo, start_round


@pytest.mark.parametrize("crowd", [120, CROWD + 20])
def test_results_come_in_pages_and_a_slur_is_shown_to_its_finder_alone(tmp_path, crowd):
    with open_store(tmp_path) as store:
        players = [sign_up(store, f"Joueur {n}") for n in range(crowd)]
        (finder, token), words = players[-1], {player.player_id: ["rit"] for player, _ in players}
        round_id = start_round(store, "RITA/ESEL/NTRS/AIEU")
        play(store, round_id, words | {finder.player_id: ["rital"]})
        site = LocalSite(store)
        pages = [site.settled(round_id)]
        while pages[-1]["next"]:
            pages.append(site.get(pages[-1]["next"]).json())
        own = site.visitor(token).get(f"/api/v1/rounds/{round_id}").json()
        rivals = [
            site.visitor(token).get(f"/api/v1/rounds/{round_id}", headers=accepted).json()
            for _, token in players[-3:-1]
            for accepted in ({"Accept-Encoding": "gzip"}, {"Accept-Encoding": "identity"})
        ]
        solution = site.get(f"/api/v1/rounds/{round_id}/solution")

    assert [len(page["results"]) for page in pages] == [50] * (crowd // 50) + [20]
    assert [row["rank"] for page in pages for row in page["results"]] == [1] + [2] * (crowd - 1)
    masked = {
        "key": "*****",
        "display": "*****",
        "spellings": ["*****"],
        "points": 2,
        "cancelled": False,
    }
    assert pages[0]["results"][0]["words"] == [masked]
    assert own["me"]["words"][0]["key"] == own["results"][0]["words"][0]["key"] == "RITAL"
    assert all(rival["results"] == pages[0]["results"] for rival in rivals)
    names = [f"Joueur {crowd - back}" for back in (3, 3, 2, 2)]
    assert ([rival["me"]["nickname"] for rival in rivals], pages[0]["me"]) == (names, None)
    assert "RITAL" not in solution.text
    assert "RITE" in solution.text


def test_only_a_solution_that_anyone_may_read_is_kept_by_browsers(site):
    ana, arena = site.player("Ana"), start_round(site.store)
    early = ana.get(f"/api/v1/rounds/{arena}/solution")
    play(site.store, arena, {ana.id: ["mot"]})
    training = play_solo(ana, mode="training")["round_id"]
    answers = [early, *(ana.get(f"/api/v1/rounds/{each}/solution") for each in (arena, training))]
    assert [(each.status_code, each.headers["Cache-Control"]) for each in answers] == [
        (403, "no-store"),
        (200, "public, max-age=86400"),
        (200, "no-store"),
    ]
    assert site.get(f"/api/v1/rounds/{training}/solution").status_code == 403
