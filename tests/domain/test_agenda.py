from datetime import datetime, time
from itertools import islice

import pytest

from domain.agenda import Agenda, usual_ones_lost
from domain.appointments import moment_named
from domain.events import TournamentRoundStarted
from domain.tournament import Tournament, set_for
from tests.support.clock import DAY, HOUR, MINUTE, SECOND

EVENING = (time(21),)


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


NINE = at("2027-01-15T21:00+01:00")


def begun(tournament, *starts):
    rounds = [TournamentRoundStarted(each, f"r{each}", each + 115 * SECOND) for each in starts]
    return Tournament.of(tournament.tournament_id, [tournament.planned(0), *rounds])


@pytest.mark.parametrize(
    ("now", "attended", "begins"),
    [
        (NINE - 1, True, False),
        (NINE, True, True),
        (NINE, False, False),
        (NINE + 15 * MINUTE, True, True),
        (NINE + 15 * MINUTE + 1, True, False),
    ],
)
def test_a_tournament_begins_with_a_person_from_its_time_until_it_is_missed(now, attended, begins):
    assert bool(Agenda(EVENING, [], now).has_the_next_round(attended)) == begins


@pytest.mark.parametrize(
    ("eve", "ids"),
    [
        ("2027-03-27", ["20270327200000", "20270328190000"]),
        ("2027-10-30", ["20271030190000", "20271031200000"]),
    ],
)
def test_it_stays_at_nine_in_paris_when_the_clocks_change(eve, ids):
    coming = Agenda(EVENING, [], at(f"{eve}T12:00Z")).awaited()
    assert [each.tournament_id for each in islice(coming, 2)] == ids


def test_a_time_that_october_repeats_gives_one_tournament():
    first = at("2027-10-31T02:30+02:00")
    played = begun(set_for(first, "Tournoi", 1), first)
    assert Agenda([time(2, 30)], [played], first + HOUR).has_the_next_round(True) is None


def test_one_that_falls_due_during_a_long_one_follows_it():
    starts = [NINE - 5 * MINUTE + n * 115 * SECOND for n in range(20)]
    long = set_for(starts[0], "Marathon", 20)
    during = Agenda(EVENING, [begun(long, *starts[:15])], starts[15])
    after = Agenda(EVENING, [begun(long, *starts)], starts[-1] + 115 * SECOND)
    assert during.has_the_next_round(True).name == "Marathon"
    assert after.has_the_next_round(True).starts_at == NINE


@pytest.mark.parametrize(("early", "waits"), [(-5, 0), (20, 20), (25, 25), (26, 0)])
def test_a_break_is_stretched_a_little_to_start_on_the_dot(early, waits):
    ends_at = NINE - early * SECOND
    agenda = Agenda(EVENING, [], ends_at - 25 * SECOND)
    assert agenda.on_the_dot(ends_at, stretch=25 * SECOND) == ends_at + waits * SECOND


@pytest.mark.parametrize(
    ("since", "until", "lost"),
    [
        (-HOUR, 16 * MINUTE, 1),
        (MINUTE, HOUR, 1),
        (-HOUR, 14 * MINUTE, 0),
        (5 * MINUTE, HOUR, 0),
        (-HOUR, 6 * DAY, 0),
    ],
)
def test_only_an_outage_that_leaves_no_time_to_start_calls_it_off(since, until, lost):
    assert len(usual_ones_lost(EVENING, NINE + since, NINE + until)) == lost


def test_a_daily_one_is_named_after_its_hour():
    coming = Agenda([time(9), time(12, 30), time(16), time(21)], [], NINE + HOUR).awaited()
    assert [each.name.removeprefix("Tournoi ") for each in islice(coming, 4)] == [
        "du matin",
        "de midi",
        "de l’après-midi",
        "du soir",
    ]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("22:00", NINE + HOUR),
        ("9:00", NINE + 12 * HOUR),
        ("2027-07-14 21:00", at("2027-07-14T19:00Z")),
        ("2027-07-14T21:00Z", at("2027-07-14T21:00Z")),
        ("2027-07-14", None),
        ("24:00", None),
        ("ce soir", None),
    ],
)
def test_a_typed_time_is_in_paris_unless_it_says_otherwise(text, moment):
    assert moment_named(text, now=NINE) == moment
