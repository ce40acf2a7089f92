"""The arena as a watcher reads it. The words come by the store, as from another process."""

import pytest

from domain.conduct import Action
from domain.round.decide import Join, Submit
from infra.commands.arena import Timetable, advance_arena, pause_arena
from infra.commands.decisions import Note, decide
from infra.queries.live_arena import FRESH_FOR, ArenaWatch
from tests.infra.test_query_plans import statements
from tests.support.app import EagerBatcher, LocalSite
from tests.support.clock import StoppedClock
from tests.support.store import command, lexicon, open_store, play, stock_grid
from tests.support.tournaments import NINE, play_a_round

GRID = "LUNE/FRAC/ETNO/ESCE"
ROUND, BREAK = 90_000, 25_000


@pytest.fixture
def site(tmp_path):
    with open_store(tmp_path, clock=StoppedClock()) as store:
        stock_grid(store, GRID)
        store.clock.advance(1)
        yield LocalSite(store)


def read(site, route="live", after=FRESH_FOR):
    site.store.clock.advance(after)
    return site.get(f"/api/v1/arena/{route}").json()


def start(site):
    advance_arena(site.store, Timetable(ROUND, BREAK))
    return site.get("/api/v1/arena").json()["round_id"]


def say(site, round_id, player, word):
    submission = Submit(site.store.clock.now(), player.id, word, word, None, lexicon())
    EagerBatcher(site.store).post(round_id, submission)


def scores(rows):
    return [(row["nickname"], row["score"]) for row in rows]


def test_a_crowd_that_no_cache_holds_back_is_asked_to_read_less_often(site):
    assert read(site)["next_read_in"] == 1_000
    for _ in range(299):
        read(site, after=0)
    assert read(site, after=1_000)["next_read_in"] == 1_200


def test_a_watcher_wakes_nothing_and_is_in_no_count(site):
    site.do_the_workers_jobs()
    events = site.store.size()
    for route in ("leaderboard", "live"):
        answer = site.get(f"/api/v1/arena/{route}")
        assert answer.headers["Cache-Control"] == "public, max-age=1"
        assert "Set-Cookie" not in answer.headers
    assert read(site, "leaderboard") is None
    live = read(site)
    assert [live[name] for name in ("online", "round", "counting", "recap")] == [
        0,
        None,
        False,
        None,
    ]
    assert site.store.size() == events


def test_the_leaderboard_follows_words_renames_and_those_set_aside(site, ana, bob):
    round_id = start(site)
    say(site, round_id, ana, "lune")
    assert scores(read(site, "leaderboard")["top"]) == [("Ana", 1)]
    say(site, round_id, bob, "franc")
    ana.patch("/api/v1/me", json={"nickname": "Anaïs"})
    board = read(site, "leaderboard")
    assert (scores(board["top"]), board["scores"]) == ([("Bob", 2), ("Anaïs", 1)], [[2, 1], [1, 1]])
    decide(site.store, bob.id, Action.SET_ASIDE, Note())
    board = read(site, "leaderboard")
    assert (scores(board["top"]), board["players"]) == ([("Anaïs", 1)], 1)


def test_a_running_round_shows_its_time_and_its_hares_and_no_word(site, ana):
    round_id = start(site)
    say(site, round_id, ana, "francs")
    live, round_ = read(site, after=45_000), site.get(f"/api/v1/rounds/{round_id}").json()
    assert (live["ends_at"] - live["server_time"], live["round"]["grid"]) == (45_000, GRID)
    assert 0 < live["round"]["hares"][-1]["score"] < round_["hares"][-1]["score"]
    assert "FRANCS" not in str(live).upper()


def test_the_break_shows_the_last_round_s_best_and_the_next_round_starts_afresh(site, ana, bob):
    store, round_id = site.store, start(site)
    command(store, round_id, Join(store.clock.now(), site.player("Zoé").id))
    for player, word in [
        (ana, "lune"),
        (bob, "franc"),
        (ana, "rat"),
        (bob, "francs"),
        (bob, "con"),
    ]:
        say(site, round_id, player, word)
    assert read(site)["round"]["leaderboard"]["players"] == 3
    counting = read(site, after=ROUND)
    assert (counting["round"], counting["counting"], counting["recap"]) == (None, True, None)

    play(store, round_id, {})
    advance_arena(store, Timetable(ROUND, BREAK))
    live = read(site)
    assert live["next_round_at"] > live["server_time"]
    assert scores(live["recap"]["top"]) == [("Bob", 6), ("Ana", 2)]
    assert [(each["kind"], each["step"]["key"]) for each in live["recap"]["highlights"]] == [
        ("longest", "FRANCS"),
        ("lead", "FRANC"),
        ("unique", "LUNE"),
        ("unique", "RAT"),
    ]
    assert read(site, "leaderboard") is None

    decide(store, bob.id, Action.SET_ASIDE, Note())
    assert bob.id not in str(read(site))
    store.clock.advance(BREAK)
    start(site)
    pause_arena(store, True)
    live = read(site)
    assert (live["round"]["leaderboard"]["top"], live["recap"], live["paused"]) == ([], None, True)


def test_a_tournament_s_break_shows_its_standings(site, ana, bob):
    site.store.clock.time = NINE
    play_a_round(site.store, {ana.id: ["francs"], bob.id: ["lune"]})
    play_a_round(site.store, {bob.id: ["rat"]})
    live = read(site, after=-BREAK // 2)
    overall = live["recap"]["overall"]
    assert len(live["tournament"]["round_ids"]) == overall["counted"] == 2
    assert [(row["nickname"], row["total"]) for row in overall["standings"]] == [
        ("Ana", 3),
        ("Bob", 2),
    ]


def test_all_who_ask_at_about_the_same_time_cost_one_reading(site):
    start(site)
    watch = ArenaWatch(site.store)
    first = watch.now()
    site.store.clock.advance(FRESH_FOR - 1)
    with statements() as seen:
        assert watch.now() is first
    assert seen == []
