from functools import partial

import pytest
from icalendar import Calendar

from domain.conduct import Action
from domain.room import decide
from domain.room.decide import RoomChanges
from domain.room.schedule import set_next
from infra.commands import decisions, rooms
from infra.commands.scheduled_matches import ScheduledMatches
from infra.settings import Settings
from infra.store.rooms import load_room
from infra.store.rounds import round_start
from tests.support.app import local_site
from tests.support.clock import DAY, HOUR, MINUTE, START, StoppedClock
from tests.support.store import play, words_of


class Club:
    """Ana's, with Bob and Eve. It meets every week for one round, first in an hour."""

    def __init__(self, site):
        self.site, self.store = site, site.store
        self.ana, self.bob, self.eve = map(site.player, ("Ana", "Bob", "Eve"))
        options = {"name": "Les As; du dé", "rounds": 1, "seats": 300}
        self.code = self.ana.post("/api/v1/rooms", json=options).json()["code"]
        self.url = f"/api/v1/rooms/{self.code}"
        rooms.enter(self.store, self.code, self.bob.id, nickname="Robert Durand")
        rooms.enter(self.store, self.code, self.eve.id)
        self.change(partial(set_next, starts_at=START + HOUR, weekly=True))

    def change(self, rule):
        rooms.change(self.store, self.code, self.ana.id, rule)

    def configure(self, **options):
        rooms.configure(self.store, self.code, self.ana.id, RoomChanges(options))

    def meet(self, *players, late_by=0):
        """They finish in this order. Gives the latest round."""
        store, clock = self.store, ScheduledMatches(self.store, Settings(grid_stock=2))
        self.site.do_the_workers_jobs()
        store.clock.time = load_room(store, self.code).calendar.next_at + late_by
        clock.turn()
        if round_id := load_room(store, self.code).running_round(store.clock.now()):
            rooms.enter_round(store, self.code, {each.id for each in players})
            words = words_of({"grid": str(round_start(store, round_id).grid)})
            play(store, round_id, {each.id: words[: 3 - n] for n, each in enumerate(players)})
            store.clock.advance(2 * MINUTE)
            clock.turn()
        return round_id

    def season(self, reader=None, **params):
        return (reader or self.bob).get(f"{self.url}/season", params=params).json()


@pytest.fixture
def club(tmp_path):
    with local_site(tmp_path, clock=StoppedClock()) as site:
        yield Club(site)


def error_code(answer):
    return answer.json()["error"]["code"]


def table(season):
    return [(row["nickname"], row["points"], row["matches"]) for row in season["standings"]]


def test_a_season_adds_up_places_by_month_and_says_what_an_outage_did(club):
    club.meet(club.ana, club.bob, club.eve)
    club.meet(club.eve, club.bob, late_by=10 * MINUTE)
    club.meet(late_by=HOUR)
    assert club.season()["calendar"]["notice"]["kind"] == "missed"
    club.meet()

    february, january = club.season(), club.season(month="2027-01")
    assert (february["months"], february["matches"]) == (["2027-02", "2027-01"], [])
    assert table(january) == [("Eve", 133, 2), ("Robert Durand", 117, 2), ("Ana", 100, 1)]
    assert [
        (each["match"], each["players"], each["winners"][0]["nickname"], each["late"])
        for each in january["matches"]
    ] == [(2, 2, "Eve", True), (1, 3, "Ana", False)]
    assert (january["missed"], february["missed"]) == ([START + HOUR + 14 * DAY], [])
    sheet = club.bob.get(f"{club.url}/season.csv", params={"month": "2027-01"}).text.splitlines()
    assert (sheet[1], sheet[-1]) == ("1;Eve;133;2", "2;Eve;2;1;2027-01-22")
    assert error_code(club.bob.get(f"{club.url}/season?month=2027-13")) == "bad_request"


@pytest.mark.parametrize(("rounds", "counted"), [(1, [2, 1]), (2, []), (None, [])])
def test_a_match_left_unfinished_for_the_scheduled_one_earns_nothing(club, rounds, counted):
    club.configure(rounds=rounds)
    club.site.do_the_workers_jobs()
    round_id = rooms.start(club.store, club.code, club.ana.id, 90_000)
    words = words_of({"grid": str(round_start(club.store, round_id).grid)})
    play(club.store, round_id, {club.ana.id: words[:1]})
    club.meet(club.bob)
    assert [each["match"] for each in club.season()["matches"]] == counted


def test_a_match_that_ends_in_the_next_month_counts_in_the_one_that_it_began_in(club):
    midnight = START + 16 * DAY + 15 * HOUR
    club.change(partial(set_next, starts_at=midnight - MINUTE, weekly=False))
    club.meet(club.ana)
    assert (club.season()["month"], table(club.season())) == ("2027-02", [])
    assert table(club.season(month="2027-01")) == [("Ana", 100, 1)]


def test_a_match_in_teams_is_won_by_a_team(club):
    club.configure(teams=2)
    for player, team in ((club.ana, 1), (club.bob, 2), (club.eve, 2)):
        rooms.assign(club.store, club.code, club.ana.id, player.id, team)
    club.meet(club.bob, club.eve, club.ana)
    [match] = club.season()["matches"]
    assert (match["winning_teams"], match["winners"][0]["player_id"]) == (["Vagues"], club.bob.id)
    assert club.bob.get(f"{club.url}/season.csv").text.splitlines()[-1].startswith("1;Vagues;3")


def test_a_matchs_standings_say_whether_it_began_late(club):
    club.meet(club.bob)
    club.meet(club.bob, late_by=10 * MINUTE)
    told = [club.bob.get(f"{club.url}/standings?match={number}").json() for number in (1, 2)]
    assert [(each["club"], each["late"]) for each in told] == [(True, False), (True, True)]


def test_a_co_hosts_ruling_corrects_the_season_and_spares_the_creator(club):
    ruling = f"/api/v1/rounds/{club.meet(club.eve, club.ana)}/disqualified"
    assert error_code(club.bob.put(f"{ruling}/{club.eve.id}")) == "not_the_creator"
    club.change(partial(decide.promote, player_id=club.bob.id, host=True))
    assert error_code(club.bob.put(f"{ruling}/{club.ana.id}")) == "not_the_creator"
    assert all(club.bob.get(f"{club.url}/{each}").ok for each in ("word-list", "asked-names"))

    assert club.bob.put(f"{ruling}/{club.eve.id}").ok
    assert table(club.season()) == [("Ana", 100, 1)]
    assert club.bob.delete(f"{ruling}/{club.eve.id}").ok
    assert table(club.season()) == [("Eve", 100, 1), ("Ana", 50, 1)]


def test_a_co_host_cannot_undo_their_own_disqualification(club):
    ruling = f"/api/v1/rounds/{club.meet(club.bob, club.eve)}/disqualified/{club.bob.id}"
    club.change(partial(decide.promote, player_id=club.bob.id, host=True))
    assert club.ana.put(ruling).ok
    assert error_code(club.bob.delete(ruling)) == "not_the_creator"
    assert table(club.season()) == [("Eve", 100, 1)]


def test_a_public_season_gives_away_neither_the_code_nor_the_names_given_there(club):
    site = club.site
    club.meet(club.bob, club.ana)
    assert error_code(site.get(f"{club.url}/season")) == "secret"
    club.configure(public=True)
    address = f"/api/v1/clubs/{club.season()['club_id']}/season"

    assert site.get(address).json() == club.season(site)
    assert [points for _, points, _ in table(club.season(site))] == [100, 50]
    for answer in (site.get(address), site.get(f"{address}.csv")):
        seen = answer.text + str(answer.headers)
        assert ("Ana" in seen, "Durand" in seen, club.code in seen) == (True, False, False)

    club.configure(family=True)
    assert error_code(site.get(address)) == "not_found"
    assert error_code(site.get(f"{club.url}/season")) == "secret"
    club.configure(family=False, public=True)
    assert site.get(address).ok


@pytest.mark.parametrize(
    ("action", "undoing"), [(Action.SET_ASIDE, Action.RESTORE), (Action.BAN, Action.UNBAN)]
)
def test_whom_a_moderator_takes_out_of_the_rankings_leaves_a_public_season(club, action, undoing):
    club.meet(club.eve, club.ana)
    whole = [("Eve", 100, 1), ("Ana", 50, 1)]
    decisions.decide(club.store, club.eve.id, action, decisions.Note())
    assert table(club.season()) == whole
    club.configure(public=True)
    for reader in (club.site, club.bob):
        assert table(club.season(reader)) == [("Ana", 100, 1)]
        assert club.eve.id not in str(club.season(reader))
    if action is Action.SET_ASIDE:
        assert table(club.season(club.eve)) == whole
    decisions.decide(club.store, club.eve.id, undoing, decisions.Note())
    assert table(club.season(club.site)) == whole


def test_a_room_may_be_public_from_the_start_unless_it_is_a_familys(ana, site):
    assert error_code(ana.post("/api/v1/rooms", json={"public": True, "family": True})) == (
        "bad_request"
    )
    code = ana.post("/api/v1/rooms", json={"public": True}).json()["code"]
    club_id = site.get(f"/api/v1/rooms/{code}/season").json()["club_id"]
    assert site.get(f"/api/v1/clubs/{club_id}/season").json()["standings"] == []


def test_guessing_codes_by_their_seasons_is_stopped_and_shuts_no_member_out(club):
    answers = [error_code(club.site.get("/api/v1/rooms/AAAAAA/season")) for _ in range(101)]
    assert answers[-2:] == ["secret", "too_many_guesses"]
    assert club.season()["name"] == "Les As; du dé"


def test_a_phone_subscribes_with_no_token_at_an_address_that_members_alone_are_given(club):
    club.meet(late_by=HOUR)
    assert error_code(club.site.player().get(f"{club.url}/calendar")) == "secret"
    path = club.bob.get(f"{club.url}/calendar").json()["path"]
    assert club.site.get(path[:-1]).status_code == 404

    missed, following, *_ = Calendar.from_ical(club.site.get(path).data).events
    assert (missed.status, following.status) == ("CANCELLED", "CONFIRMED")
    assert following.start.timestamp() * 1000 == START + HOUR + 7 * DAY
    assert following.summary.endswith("Les As; du dé")


def test_a_calendars_address_works_only_while_its_holder_is_a_member(club):
    his, hers = (each.get(f"{club.url}/calendar").json()["path"] for each in (club.bob, club.eve))
    club.change(partial(decide.remove, player_id=club.bob.id))
    paths = hers, his, his.replace(club.bob.id, club.eve.id)
    assert [club.site.get(path).status_code for path in paths] == [200, 404, 404]
    club.change(partial(decide.readmit, player_id=club.bob.id))
    assert club.site.get(his).ok


def test_ones_rooms_begin_with_the_next_match(club):
    club.store.clock.advance(MINUTE)
    club.bob.post("/api/v1/rooms")
    listed = club.bob.get("/api/v1/me/rooms").json()["rooms"]
    assert [(each["club"], each["next_match_at"], each["weekly"]) for each in listed] == [
        (True, START + HOUR, True),
        (False, None, False),
    ]
