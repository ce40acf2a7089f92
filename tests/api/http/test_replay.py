import csv
import io

import pytest

from tests.api.older_history import LETTERS
from tests.support.cli import invoke
from tests.support.store import (
    play_solo,
    start_round,
)
from tests.support.visitor import code


def told(answer):
    return [
        (s["verdict"], s["display"], s["score"], s["path"] is not None)
        for s in answer.json()["steps"]
    ]


def test_refused_text_and_slurs_are_shown_to_their_sender_alone(past):
    public = [
        ("accepted", "rîte", 20, True),
        ("accepted", "rit", 10, True),
        ("not_in_grid", None, 20, False),
        ("accepted", "*****", 30, False),
        ("not_in_grid", None, 20, False),
    ]
    assert told(past.site.get(f"{past.path}/replay")) == public
    assert told(past.bob.get(f"{past.path}/replay"))[3] == ("accepted", "rital", 30, True)
    own = past.ana.get(
        f"{past.path}/replay", params={"player": past.ana_id, "since": past.at + 101}
    )
    assert told(own) == [("not_in_grid", "secret", 20, False), ("not_in_grid", "rie", 20, True)]
    for route in ("overview", "replay.csv", "results.csv"):
        text = past.site.get(f"{past.path}/{route}").text.lower()
        assert ("secret" in text, "rital" in text) == (False, False)


def test_a_new_scale_and_dictionary_change_no_old_round(past):
    results = past.site.get(past.path).json()["results"]
    assert [(row["score"], row["words"][0]["display"]) for row in results] == [
        (30, "rit"),
        (20, "rîte"),
    ]
    for solution in (f"{past.path}/solution", f"/api/v1/daily/{past.yesterday}/solution"):
        words = {word["key"]: word for word in past.site.get(solution).json()["words"]}
        assert (words["RITE"]["points"], words["RITE"]["spellings"]) == (20, ["rîte"])
    assert (
        invoke(past.folder, "rebuild").returncode == invoke(past.folder, "verify").returncode == 0
    )
    assert past.site.get(past.path).json()["results"] == results


def test_standings_and_the_overview_follow_the_round(past):
    def scores(**query):
        answer = past.site.get(
            f"{past.path}/standings", params=query | {"player": past.ana_id}
        ).json()
        return [row["score"] for row in answer["top"]], answer["followed"][0]["rank"]

    assert (scores(at=past.at + 200), scores()) == (([20, 10], 1), ([30, 20], 2))
    overview = past.site.get(f"{past.path}/overview").json()
    assert overview["featured"][0]["curve"] == [[past.at + 200, 10], [past.at + 400, 30]]
    # Bob took the lead with a slur, which is never a highlight.
    assert {each["kind"] for each in overview["highlights"]} == {"longest", "unique"}


def test_steps_come_in_pages_and_a_bad_cursor_is_refused(past):
    path = f"/api/v1/rounds/{past.crowded}/replay"
    pages = [past.site.get(path).json()]
    while pages[-1]["next"]:
        pages.append(past.site.get(pages[-1]["next"]).json())
    assert (len(pages), [step["index"] for page in pages for step in page["steps"]]) == (
        3,
        list(range(1_230)),
    )
    assert code(past.site.get(path, params={"after": 10**30})) == (400, "bad_cursor")
    assert code(past.site.get(path, params={"after": "x"})) == (400, "bad_request")


@pytest.mark.parametrize(
    "route", ["replay", "standings", "overview", "results.csv", "replay.csv", "coach"]
)
def test_an_unknown_unfinished_or_private_round_has_no_replay(past, route):
    running = past.ana.post("/api/v1/rounds", json={"mode": "training"}).json()["round_id"]
    assert code(past.ana.get(f"/api/v1/rounds/none/{route}")) == (404, "unknown_round")
    assert code(past.ana.get(f"/api/v1/rounds/{running}/{route}")) == (403, "secret")
    past.ana.post(f"/api/v1/rounds/{running}/finish")
    assert code(past.bob.get(f"/api/v1/rounds/{running}/{route}")) == (403, "secret")


def test_tables_open_in_a_french_spreadsheet(past):
    def rows(name):
        content = past.site.get(f"{past.path}/{name}.csv").data
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))

    assert rows("results")[2][:5] == ["2", "'=1+1", "20", "1", "rîte"]
    assert rows("replay")[2][:7] == ["0,200", "[b]Léa", "accepté", "rit", "10", "10", "A1 B1 C1"]


def test_the_coach_tells_a_player_what_they_nearly_had_and_what_others_found(past):
    lesson = past.ana.get(f"{past.path}/coach").json()
    misses = {each["word"]["key"]: each for each in lesson["near_misses"]}
    assert (misses["RITES"]["kind"], misses["RITES"]["source"]) == ("inflection", "rîte")
    assert lesson["points_left"] == sum(each["word"]["points"] for each in misses.values())
    assert ([each["word"]["key"] for each in lesson["popular"]], lesson["rivals"]) == (["RIT"], 1)
    daily = past.ana.get(f"/api/v1/rounds/{past.daily}/coach").json()
    assert [(each["word"]["key"], each["finders"]) for each in daily["popular"]] == [("RITE", 1)]
    assert code(past.site.player().get(f"{past.path}/coach")) == (403, "not_a_player")


def test_a_ghost_race_is_on_the_same_grid_and_scale_and_counts_in_no_ranking(past):
    eve = past.site.player()
    before = past.site.get("/api/v1/rankings/all").json()
    race = play_solo(eve, 1, mode="ghost", round_id=past.round_id)
    assert (race["grid"], race["me"]["score"], race["ghosts_of"]) == (LETTERS, 20, past.round_id)
    ghosts = eve.get(f"/api/v1/rounds/{race['round_id']}/ghosts").json()["ghosts"]
    assert [each["curve"] for each in ghosts] == [[[200, 10], [400, 30]], [[100, 20]]]
    assert past.site.get("/api/v1/rankings/all").json() == before

    def scores(**wish):
        round_id = eve.post("/api/v1/rounds", json={"mode": "ghost"} | wish).json()["round_id"]
        return [
            each["score"] for each in eve.get(f"/api/v1/rounds/{round_id}/ghosts").json()["ghosts"]
        ]

    assert scores(day=str(past.yesterday)) == scores(round_id=past.daily) == [30, 10]
    assert scores(round_id=past.crowded) == [30] * 5 + [20] * 4
    assert past.site.get(f"/api/v1/daily/{past.yesterday}").json()["players"] == 2


def test_a_ghost_race_counts_the_scores_of_all_who_played_and_not_of_the_ghosts_alone(past):
    eve = past.site.player()

    def scores(**wish):
        race = play_solo(eve, mode="ghost", **wish)
        return eve.get(f"/api/v1/rounds/{race['round_id']}/ghosts").json()["scores"]

    assert scores(round_id=past.crowded) == [[30, 10], [20, 10], [0, 10]]
    assert scores(day=str(past.yesterday)) == [[30, 1], [10, 1]]


def test_after_a_ghost_race_the_coach_tells_what_the_recorded_players_found(past):
    def popular(player, **wish):
        round_id = player.post("/api/v1/rounds", json={"mode": "ghost"} | wish).json()["round_id"]
        player.post(f"/api/v1/rounds/{round_id}/finish")
        lesson = player.get(f"/api/v1/rounds/{round_id}/coach").json()
        words = {each["word"]["key"]: each["finders"] for each in lesson["popular"]}
        return words, lesson["rivals"]

    eve = past.site.player()
    assert popular(eve, round_id=past.round_id) == ({"RITE": 1, "RIT": 1}, 2)
    assert popular(past.ana, round_id=past.round_id) == ({"RIT": 1}, 1)
    assert popular(eve, day=str(past.yesterday)) == ({"RITE": 1, "RIT": 2}, 2)


def test_only_what_is_public_and_over_can_be_raced(past):
    eve = past.site.player()
    today, training = play_solo(eve, mode="daily"), play_solo(eve, mode="training")
    running = {"round_id": start_round(past.site.store)}
    for wish in [
        {"day": today["day"]},
        *({"round_id": each["round_id"]} for each in (today, training, running)),
    ]:
        assert code(eve.post("/api/v1/rounds", json={"mode": "ghost"} | wish)) == (403, "no_ghosts")


def test_a_ghost_race_against_nothing_names_the_missing_field(past):
    refusal = past.site.player().post("/api/v1/rounds", json={"mode": "ghost"})
    assert code(refusal) == (400, "bad_request")
    assert "round_id" in refusal.json()["error"]["message"]
