"""A class plays in teams."""

import pytest
from sqlalchemy import insert

from infra.commands import rooms
from infra.commands.settlement import revise_round
from infra.projections.verify import table_differences
from infra.store.rooms import load_room
from infra.store.tables import latest_ratings
from tests.api.http.test_matches import Classroom
from tests.support.app import local_site
from tests.support.clock import StoppedClock
from tests.support.visitor import code


@pytest.fixture
def school(tmp_path):
    with local_site(tmp_path, clock=StoppedClock()) as site:
        yield site


def totals(answer):
    return [(each["name"], each["rank"], each["total"]) for each in answer.json()["teams"]]


def test_a_match_its_rounds_and_its_replays_count_teams_and_follow_a_disqualification(school):
    room = Classroom(school, teams=2)
    ana, bob, eve, zoe = map(room.pupil, ("Ana", "Bob", "Eve", "Zoé"))
    first = room.play({ana: "franc lune", bob: "rat", eve: "zzz"})
    rooms.assign(room.store, room.code, room.host.id, eve.id, 2)
    room.play({ana: "lune", bob: "rat", eve: "franc"})

    told = ana.get(f"{room.path}/standings")
    assert totals(told) == [("Flammes", 1, 2.5), ("Vagues", 1, 2.5)]
    assert told.json()["teams"][1]["members"] == [[bob.id, 2], [eve.id, 2]]
    teams = {row["nickname"]: row["team"] for row in told.json()["standings"]}
    assert teams == {"Ana": 1, "Bob": 2, "Eve": 2}
    lines = [
        line.split(";")[:6] for line in ana.get(f"{room.path}/standings.csv").text.splitlines()
    ]
    assert lines[0][1:4] == ["Pseudo", "Équipe", "Total"]
    assert lines[1] == ["1", "Ana", "Flammes", "4", "3", "1"]
    assert lines[4] == ["", "Zoé", "", "aucun mot"]
    assert lines[6] == ["1", "Moyenne de l’équipe", "Flammes", '"2,500"', '"1,500"', '"1,000"']

    round_, replay = f"/api/v1/rounds/{first}", f"/api/v1/rounds/{first}/standings"
    assert totals(zoe.get(round_)) == [("Flammes", 1, 1.5), ("Vagues", 2, 1)]
    assert totals(zoe.get(replay)) == totals(zoe.get(round_))
    assert eve.get(round_).json()["me"]["team"] == 1

    revise_round(room.store, first, ana.id, disqualified=True)
    assert totals(zoe.get(round_)) == [("Vagues", 1, 1), ("Flammes", 2, 0)]
    assert totals(zoe.get(replay)) == totals(zoe.get(round_))
    assert totals(zoe.get(f"{room.path}/standings")) == [("Vagues", 1, 2.5), ("Flammes", 2, 1)]
    # The classroom empties the stock by hand.
    assert [each for each in table_differences(room.store) if "table stock" not in each] == []


@pytest.mark.parametrize(
    ("teams", "heading", "cells"), [(2, ["Équipe"], ["Vagues"]), (0, [], [])], ids=["two", "none"]
)
def test_a_rounds_csv_ends_with_the_team_if_it_had_teams(school, teams, heading, cells):
    room = Classroom(school, teams=teams)
    _, bob = map(room.pupil, ("Ana", "Bob"))
    sheet = bob.get(f"/api/v1/rounds/{room.play({bob: 'lune'})}/results.csv").text
    assert [line.split(";")[6:] for line in sheet.splitlines()] == [
        ["Identifiant", *heading],
        [bob.id, *cells],
    ]


def test_teams_are_drawn_by_the_arenas_ratings_and_the_unrated_are_taken_for_newcomers(school):
    room = Classroom(school)
    best, good, unrated, weak = (room.pupil(name).id for name in ("Ana", "Bob", "Eve", "Zoé"))
    with room.store.database.write() as connection:
        for who, value in {best: 1_900, good: 1_700, weak: 1_000}.items():
            connection.execute(insert(latest_ratings).values((who, value, 80, 9, 0)))
    rooms.configure(room.store, room.code, room.host.id, rooms.RoomChanges({"teams": 2}))
    assert load_room(room.store, room.code).teams == ({best, weak}, {good, unrated})


@pytest.mark.parametrize("teams", [1, 9, "2"])
def test_a_bad_number_of_teams_opens_no_room(school, teams):
    ana = school.player("Ana")
    assert code(ana.post("/api/v1/rooms", json={"teams": teams})) == (400, "bad_request")
    assert ana.get("/api/v1/me/rooms").json()["rooms"] == []
