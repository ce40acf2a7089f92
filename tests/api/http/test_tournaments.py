import pytest
from icalendar import Calendar

from tests.support.app import local_site
from tests.support.cli import assert_one_line, invoke
from tests.support.clock import DAY, HOUR
from tests.support.tournaments import NINE, TONIGHT, play_a_round

LIST, OPS = "/api/v1/tournaments", "/api/v1/ops/tournaments"


@pytest.fixture
def site(tmp_path):
    with local_site(tmp_path, ops_token="sesame") as site:
        yield site


def listed(visitor, path=LIST):
    return [(each["name"], each["state"]) for each in visitor.get(path).json()["tournaments"]]


def calendar(site):
    return Calendar.from_ical(site.get("/tournois.ics").text).events


def test_the_next_one_is_announced_before_it_has_any_event(site):
    [tonight] = site.get(LIST).json()["tournaments"]
    assert (tonight["starts_at"], tonight["rounds"], tonight["finished"]) == (NINE, 5, False)
    assert site.get("/api/v1/arena").json()["tournament"] == tonight
    assert site.get(f"{LIST}/{TONIGHT}").json()["standings"] == []
    assert site.get(f"{LIST}/20270115200001").json()["error"]["code"] == "unknown_tournament"
    events = calendar(site)
    assert (len(events), events[-1].start.timestamp() * 1000) == (30, NINE)


def test_a_site_can_have_none(tmp_path):
    with local_site(tmp_path, tournament_times="none") as site:
        assert (listed(site), calendar(site)) == ([], [])
        assert site.get("/api/v1/arena").json()["tournament"] is None


def test_a_played_one_has_a_page_a_season_and_pages_of_standings(site, ana, bob):
    site.store.clock.time = NINE
    crowd = {f"p{number}": ["francs"] for number in range(50)}
    round_id = play_a_round(site.store, crowd | {bob.id: ["francs"], ana.id: ["lune"]})
    report = ana.get(f"/api/v1/rounds/{round_id}").json()
    assert (report["tournament"]["number"], report["overall"]["me"]["rank"]) == (1, 52)
    assert site.get("/api/v1/arena").json()["tournament"]["round_ids"] == [round_id]
    for _ in range(4):
        play_a_round(site.store, {})
    page = ana.get(f"{LIST}/{TONIGHT}").json()
    assert (len(page["standings"]), page["me"]["scores"]) == (50, [1, None, None, None, None])
    assert (page["first"]["score"], page["tied"]) == (3, True)
    assert site.get(page["next"]).json()["standings"][-1] == page["me"]
    assert ana.get(f"{LIST}/season").json()["me"]["points"] == 2
    winner = site.get(f"/api/v1/players/{bob.id}").json()["trophies"]
    assert (winner["gold"], winner["latest"][0]["tournament_id"]) == (1, TONIGHT)

    site.store.clock.advance(40 * DAY + HOUR)
    february = ana.get(f"{LIST}/season").json()
    assert (february["standings"], february["earlier"]) == ([], "2027-01")
    assert ana.get(f"{LIST}/season?month=2027-01").json()["me"]["matches"] == 1
    assert site.get(f"{LIST}/season?month=2027-13").status_code == 400
    assert listed(site) == [("Tournoi du soir", "planned"), ("Tournoi du soir", "finished")]


def test_the_operator_adds_one_and_calls_off_another(site):
    operator, name = site.visitor("sesame"), "Coupe; d’hiver, <b>"
    for _ in range(2):
        assert operator.post(OPS, json={"at": "18:00", "name": name}).ok
        assert operator.delete(f"{OPS}/{TONIGHT}").ok
    tomorrow = "Tournoi du soir", "planned"
    assert listed(site) == [tomorrow, ("Tournoi du soir", "called_off"), (name, "planned")]
    *_, off, added = calendar(site)
    assert (off["STATUS"], added.summary) == ("CANCELLED", f"{name} · Chasse aux mots")

    site.store.clock.time = NINE + HOUR
    assert listed(site) == [tomorrow]
    assert listed(operator, OPS)[-1] == (name, "missed")
    assert (site.post(OPS).status_code, operator.delete(f"{OPS}/0").status_code) == (401, 404)


def test_the_list_goes_back_a_page_at_a_time(site):
    operator = site.visitor("sesame")
    for minute in range(60):
        assert operator.post(OPS, json={"at": f"10:{minute:02}"}).ok
    site.store.clock.advance(3 * DAY)
    first = operator.get(OPS).json()
    second = operator.get(first["next"]).json()
    starts = [each["starts_at"] for each in first["tournaments"] + second["tournaments"]]
    assert (len(starts), starts, second["next"]) == (61, sorted(set(starts), reverse=True), None)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--at", "25:00"], "a time reads 21:00"),
        (["--at", "2020-01-01T21:00"], "in the future"),
        (["--at", "9999-12-31T23:59"], "within a year"),
        (["--rounds", "0"], "1 to 20 rounds"),
        (["--name", "x" * 41], "1 to 40 printable"),
        (["--call-off", TONIGHT, "--rounds", "2"], "no other option"),
    ],
)
def test_a_bad_option_changes_nothing(tmp_path, site, flags, cause):
    assert_one_line(invoke(tmp_path, "ops", "tournament", *flags), cause)
    assert listed(site) == [("Tournoi du soir", "planned")]
