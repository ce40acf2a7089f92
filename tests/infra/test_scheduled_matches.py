from functools import partial

import pytest

from domain.appointments import MISSED_AFTER
from domain.events import ScheduledMatchBegan
from domain.room import decide
from domain.room.decide import RoomChanges
from domain.room.schedule import due_at, set_next
from infra.commands import orders, rooms
from infra.commands.erasure import erase
from infra.commands.players import sign_up
from infra.commands.scheduled_matches import ScheduledMatches
from infra.names import ROOM_PREFIX
from infra.projections.comparison import batches, suspect_keys
from infra.projections.projection import ROOM_MILESTONES
from infra.queries.stock import inventory
from infra.settings import Settings
from infra.store.rooms import load_room
from infra.store.rounds import load_round, round_start
from lexicon import builder
from tests.support.clock import HOUR
from tests.support.race import race
from tests.support.store import lexicon, play, stock_grid

GRID = "LUNE/FRAC/ETNO/ESCE"


def clock_of(store, grid_stock=2):
    return ScheduledMatches(store, Settings(grid_stock=grid_stock))


def club(store, *guests, weekly=False, **options):
    """Its match is in an hour."""
    host = sign_up(store, "Ana")[0].player_id
    code = rooms.open_room(store, host, RoomChanges(options))
    for guest in guests:
        rooms.enter(store, code, guest)
    rule = partial(set_next, starts_at=store.clock.now() + HOUR, weekly=weekly)
    rooms.change(store, code, host, rule)
    return code, host


def rounds_of(store, code):
    return [each.round_id for each in load_room(store, code).rounds]


def test_several_processes_start_a_match_once(store):
    code, _ = club(store)
    for _ in range(4):
        stock_grid(store, GRID)
    store.clock.advance(HOUR)
    race(lambda _: clock_of(store).turn())
    assert len(rounds_of(store, code)) == 1
    assert len(store.of_kinds(ROOM_PREFIX + code, ScheduledMatchBegan)) == 1
    assert inventory(store, 2).ready[4] == 3


def test_a_club_goes_on_without_its_host_and_stops_when_nobody_plays(store):
    bob = sign_up(store, "Bob")[0].player_id
    code, host = club(store, bob, weekly=True, rounds=1, public=True)
    erase(store, host)
    while at := due_at(load_room(store, code)):
        store.clock.time = at
        if not load_room(store, code).calendar.is_running:
            stock_grid(store, GRID)
        clock_of(store).turn()
        if load_room(store, code).running_round(at) == rounds_of(store, code)[0]:
            rooms.enter(store, code, bob)
            play(store, rounds_of(store, code)[0], {bob: ["lune"]})
        for batch in batches(store, ROOM_MILESTONES):
            assert not any(suspect_keys(store, ROOM_MILESTONES, batch))
    assert (len(rounds_of(store, code)), load_room(store, code).calendar.mishap) == (5, "lapsed")


def test_a_round_enters_those_who_are_there_and_the_others_as_they_come(store):
    bob, eve, zoe = (sign_up(store, name)[0].player_id for name in ("Bob", "Eve", "Zoé"))
    code, host = club(store, bob, eve, zoe)
    stock_grid(store, GRID)
    store.clock.advance(HOUR)
    rooms.mark_present(store, [(code, bob)])
    clock_of(store).turn()
    [round_id] = rounds_of(store, code)
    assert list(load_round(store, round_id).sheets) == [bob]

    rooms.change(store, code, host, partial(decide.remove, player_id=zoe))
    rooms.enter(store, code, eve), rooms.enter(store, code, eve)
    rooms.enter_round(store, code, {bob, host, zoe})
    round_ = load_round(store, round_id)
    assert (list(round_.sheets), round_.version) == ([bob, eve, host], 4)


@pytest.mark.parametrize(("is_arranged", "sizes"), [(False, [1, 1]), (True, [2, 0])])
def test_teams_that_absences_left_lopsided_are_drawn_again_unless_a_host_made_them(
    store, is_arranged, sizes
):
    guests = [sign_up(store, name)[0].player_id for name in ("Bob", "Eve", "Zoé", "Léa")]
    code, host = club(store, *guests, teams=2, host_plays=False)
    there = load_room(store, code).teams[0]
    if is_arranged:
        for team in (2, 1):
            rooms.assign(store, code, host, min(there), team)
    stock_grid(store, GRID)
    store.clock.advance(HOUR)
    rooms.mark_present(store, [(code, who) for who in there])
    clock_of(store).turn()
    [lineup] = load_room(store, code).match.lineups
    assert [len(team & there) for team in lineup] == sizes


def test_clubs_wait_for_grids_and_leave_some_to_the_arena(store):
    codes = [club(store)[0] for _ in range(3)]
    store.clock.advance(HOUR)
    clock, started = clock_of(store, grid_stock=16), []
    for _ in range(5):
        stock_grid(store, GRID)
        clock.turn()
        started.append(sum(len(rounds_of(store, code)) for code in codes))
    assert started == [0, 0, 1, 2, 3]


def test_a_match_for_which_no_grid_comes_is_called_off(store):
    (code, _), clock = club(store), clock_of(store)
    for wait in (HOUR, MISSED_AFTER + 1):
        store.clock.advance(wait)
        clock.turn()
    assert load_room(store, code).calendar.mishap == "missed"


@pytest.fixture
def listed(store, monkeypatch):
    """A club with a list of two words for two rounds, whose first is due."""
    monkeypatch.setattr(builder, "FILLINGS", {4: 100, 5: 50})
    monkeypatch.setattr(builder, "LAYOUTS", 2)
    code, host = club(store, rounds=2)
    rooms.configure(store, code, host, RoomChanges(words=("mouton", "poule")))
    store.clock.advance(HOUR)
    return code


def test_a_round_hides_its_share_of_the_list_and_the_clock_does_not_wait_for_it(store, listed):
    clock = clock_of(store)
    clock.turn(), clock.turn()
    assert (rounds_of(store, listed), len(orders.orders_to_fill(store))) == ([], 1)
    orders.fill_orders(store, lexicon(), make_way=lambda: None)
    clock.turn()
    [round_id] = rounds_of(store, listed)
    assert round_start(store, round_id).occasion.words == ("MOUTON",)
    assert load_room(store, listed).words_to_hide == ("poule",)


def test_without_workers_the_round_has_a_grid_from_the_stock_and_the_list_waits(store, listed):
    clock = clock_of(store)
    stock_grid(store, GRID)
    clock.turn()
    store.clock.advance(orders.LONGEST_WAIT + 1)
    clock.turn()
    room = load_room(store, listed)
    assert (len(room.rounds), room.words_to_hide) == (1, ("mouton", "poule"))
