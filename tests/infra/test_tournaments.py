from datetime import date

import pytest
from sqlalchemy import delete, select

from domain.conduct import Action
from domain.events import Cause
from infra.commands.arena import advance_arena, pause_arena, run_tournaments
from infra.commands.decisions import Note, decide
from infra.commands.players import sign_up
from infra.commands.settlement import revise_round
from infra.commands.tournaments import call_off_after_outage, plan
from infra.names import ARENA_STREAM, TOURNAMENT_PREFIX
from infra.projections.rebuild import rebuild
from infra.projections.verify import table_differences
from infra.queries.results import brief_reports
from infra.queries.tournament_season import tournament_season, trophies_of
from infra.queries.tournament_standings import tournament_standings
from infra.queries.tournaments import list_tournaments
from infra.store.rounds import round_start
from infra.store.tables import placings, tournaments
from tests.support.clock import DAY, HOUR, MINUTE
from tests.support.race import race
from tests.support.store import catch_up_workers, stock_grid
from tests.support.tournaments import EVENING, NINE, TONIGHT, play_a_round

TIMES = EVENING.tournament_times


@pytest.fixture(autouse=True)
def _at_nine(store):
    store.clock.time = NINE


def link(**_):
    return "next"


def shown(store, viewer=None, tournament_id=TONIGHT):
    return tournament_standings(store, TIMES, tournament_id, viewer, 0, link)


def listed(store, **options):
    found = list_tournaments(store, TIMES, None, link, **options).tournaments
    return [(each.starts_at - NINE, each.state) for each in found]


def season(store):
    table = tournament_season(store, None, None, 0, link).standings
    return [(row.player_id, row.points) for row in table]


def test_racing_processes_start_each_round_of_a_tournament_once(store):
    for _ in range(2):
        stock_grid(store), stock_grid(store)
        race(lambda _: run_tournaments(store, EVENING, attended=True))
        store.clock.advance(115_000)
    kinds = [type(each).__name__ for each in store.read(TOURNAMENT_PREFIX + TONIGHT)]
    assert kinds == ["TournamentPlanned", "TournamentRoundStarted", "TournamentRoundStarted"]
    parts = [round_start(store, each).occasion.tournament for each in shown(store).round_ids]
    assert [(each.number, each.rounds) for each in parts] == [(1, 5), (2, 5)]


def test_the_break_before_it_ends_on_the_dot(store):
    store.clock.time = NINE - 130_000
    play_a_round(store, {})
    store.clock.time = store.latest(ARENA_STREAM).ends_at
    advance_arena(store, EVENING, attended=True)
    assert store.latest(ARENA_STREAM).starts_at == NINE


def test_five_rounds_are_won_on_total_points_and_the_sixth_is_ordinary(store):
    first = play_a_round(store, {"ana": ["franc"], "bob": ["lune"]})
    second = play_a_round(store, {"bob": ["francs"], "eve": ["rat"]})
    midway = shown(store)
    assert [(r.player_id, r.rank, r.previous_rank, r.scores) for r in midway.standings] == [
        ("bob", 1, 2, [1, 3]),
        ("ana", 2, 1, [2, None]),
        ("eve", 3, None, [None, 1]),
    ]
    assert (midway.finished, midway.awards, season(store)) == (False, [], [])
    assert trophies_of(store, "bob").gold == 0
    starts = [round_start(store, each) for each in (first, second)]
    assert midway.hares[0].score == sum(each.hares[0].score(each.scale) for each in starts)
    reports = brief_reports(store, second, ["eve", "bob"], link, wait_for_ratings=False)
    assert [each.overall.me.rank for each in reports] == [3, 1]

    *_, sixth = [play_a_round(store, {}) for _ in range(4)]
    end = shown(store)
    assert (end.finished, end.late, end.resumed, end.awards[0].word) == (
        True,
        False,
        False,
        "francs",
    )
    assert season(store) == [("bob", 100), ("ana", 67), ("eve", 33)]
    assert (trophies_of(store, "bob").gold, trophies_of(store, "eve").bronze) == (1, 1)
    assert round_start(store, sixth).occasion.tournament is None


def test_corrections_reach_the_standings_the_trophies_and_the_season(store):
    ana, bob = (sign_up(store, name)[0].player_id for name in ("Ana", "Bob"))
    first = play_a_round(store, {ana: ["francs"], bob: ["lune"]})
    for _ in range(4):
        play_a_round(store, {})

    def outcome():
        assert list(table_differences(store)) == []
        winner = shown(store).standings[0].player_id
        return winner, trophies_of(store, ana).gold, trophies_of(store, bob).gold, season(store)

    fair, without_ana = (ana, 1, 0, [(ana, 100), (bob, 50)]), (bob, 0, 1, [(bob, 100)])
    assert outcome() == fair
    revise_round(store, first, ana, disqualified=True)
    assert (outcome(), shown(store, ana).me) == (without_ana, None)
    revise_round(store, first, ana, disqualified=False)
    decide(store, ana, Action.SET_ASIDE, Note())
    catch_up_workers(store)
    assert (outcome(), shown(store, ana).me.total) == (without_ana, 3)
    decide(store, ana, Action.RESTORE, Note())
    catch_up_workers(store)
    assert outcome() == fair
    decide(store, ana, Action.BAN, Note())
    assert season(store) == [(bob, 50)]


@pytest.mark.parametrize(
    ("action", "undoing"), [(Action.SET_ASIDE, Action.RESTORE), (Action.BAN, Action.UNBAN)]
)
def test_a_winner_who_leaves_the_rankings_loses_every_honour_at_once(store, action, undoing):
    ana, bob = (sign_up(store, name)[0].player_id for name in ("Ana", "Bob"))
    plan(store, None, 1, None)
    store.clock.advance(HOUR)
    round_id = play_a_round(store, {ana: ["francs"], bob: ["lune"]})
    tournament_id = round_start(store, round_id).occasion.tournament.tournament_id

    def honours():
        page = shown(store, tournament_id=tournament_id)
        named = page.standings, page.awards, filter(None, [page.first])
        return trophies_of(store, ana).gold, *({each.player_id for each in own} for own in named)

    decide(store, ana, action, Note())
    assert honours() == (0, {bob}, {bob}, set())
    assert shown(store, ana, tournament_id).me.total == 3
    decide(store, ana, undoing, Note())
    assert honours() == (1, {ana, bob}, {ana}, {ana})


def test_one_that_ends_in_the_next_month_counts_in_the_one_that_it_began_in(store):
    midnight = NINE + 16 * DAY + 3 * HOUR
    store.clock.time = plan(store, midnight - MINUTE, 2, None).starts_at
    play_a_round(store, {"ana": ["lune"]}), play_a_round(store, {"bob": ["franc"]})
    january = tournament_season(store, date(2027, 1, 1), None, 0, link).standings
    assert ([row.player_id for row in january], season(store)) == (["bob", "ana"], [])


@pytest.mark.parametrize("table", [tournaments, placings], ids=str)
def test_a_lost_row_is_found_and_rebuilt(store, table):
    play_a_round(store, {"ana": ["lune"]})
    before = store.rows(select(table))
    with store.database.write() as connection:
        connection.execute(delete(table))
    [fault] = table_differences(store)
    assert f"table {table.name} lacks the row" in fault
    list(rebuild(store))
    assert store.rows(select(table)) == before


def test_nobody_there_or_nobody_who_plays_leaves_no_trace(store):
    stock_grid(store)
    run_tournaments(store, EVENING, attended=False)
    assert store.latest(ARENA_STREAM) is None
    for _ in range(5):
        play_a_round(store, {})
    assert (listed(store), shown(store)) == ([(DAY, "planned")], "unknown_tournament")
    assert listed(store, for_operator=True) == [(DAY, "planned"), (0, "finished")]


def test_a_first_visitor_starts_it_late_and_it_resumes_after_a_short_outage(store):
    store.clock.advance(5 * MINUTE)
    play_a_round(store, {"ana": ["lune"]})
    assert (shown(store).late, shown(store).resumed) == (True, False)
    store.clock.advance(10 * MINUTE)
    play_a_round(store, {})
    assert (shown(store).resumed, shown(store).counted) == (True, 2)


@pytest.mark.parametrize(("paused", "cause"), [(False, Cause.OUTAGE), (True, Cause.PAUSE)])
def test_a_long_stop_cuts_it_short_and_its_rounds_count(store, paused, cause):
    play_a_round(store, {"ana": ["lune"]})
    pause_arena(store, paused)
    store.clock.advance(7 * DAY - HOUR)
    stock_grid(store)
    advance_arena(store, EVENING, attended=True)
    race(lambda _: run_tournaments(store, EVENING, attended=False))
    end = shown(store)
    assert (end.finished, end.called_off, len(end.round_ids)) == (True, cause, 1)
    assert (trophies_of(store, "ana").gold, store.head(TOURNAMENT_PREFIX + TONIGHT)) == (1, 3)


def test_an_outage_calls_off_once_all_that_it_covers_and_none_that_was_played(store):
    plan(store, NINE + HOUR, 3, "Coupe")
    store.clock.advance(2 * HOUR)
    race(lambda _: call_off_after_outage(store, TIMES, since=NINE - MINUTE))
    store.clock.time = NINE + DAY
    play_a_round(store, {"ana": ["lune"]})
    store.clock.advance(20 * MINUTE)
    call_off_after_outage(store, TIMES, since=NINE + DAY)
    assert listed(store)[1:] == [(DAY, "running"), (HOUR, "called_off"), (0, "called_off")]
    assert store.head(TOURNAMENT_PREFIX + TONIGHT) == 2


def test_one_with_no_time_waits_for_the_next_round_however_long_that_takes(store):
    store.clock.advance(HOUR)
    planned = plan(store, None, 1, None)
    assert plan(store, None, 1, None) == planned
    store.clock.advance(3 * DAY)
    play_a_round(store, {"ana": ["lune"]})
    end = shown(store, tournament_id=planned.tournament_id)
    assert (end.finished, end.late) == (True, False)
    assert round_start(store, play_a_round(store, {})).occasion.tournament is None
