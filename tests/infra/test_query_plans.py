"""The statements of the hot paths never read a whole table that grows, on either database."""

import re
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event, insert

from domain.conduct import Action
from domain.days import DAY, day_of
from domain.orders import Order
from domain.round.decide import Submit
from infra.commands.arena import advance_arena
from infra.commands.challenges import open_challenge
from infra.commands.deadlines import abandoned_rounds, expired_rounds
from infra.commands.decisions import Note, decide
from infra.commands.follows import follow, unfollow
from infra.commands.packing import any_packing_due, pack
from infra.commands.players import sign_up
from infra.commands.ratings import count_rounds_to_rate, rate_round
from infra.commands.scheduled_matches import ScheduledMatches
from infra.commands.settlement import settle_round
from infra.commands.settlement_retries import attempt_settlement, rounds_to_settle
from infra.commands.tournaments import plan as plan_tournament
from infra.identity.changes import PlayerChanges
from infra.identity.players import authenticate
from infra.names import ROUND_PREFIX
from infra.ops.verification import verification
from infra.queries.access import Visit
from infra.queries.arena import changed_arena_rounds, past_arena_rounds
from infra.queries.daily import today
from infra.queries.follows import follows_of
from infra.queries.history import history
from infra.queries.live_arena import ArenaWatch
from infra.queries.own_challenges import own_challenges
from infra.queries.pictures import own_round, public_round
from infra.queries.profiles import profile
from infra.queries.public_rounds import public_rounds, versus
from infra.queries.rankings import arena_ranking
from infra.queries.ratings import rating_ranking
from infra.queries.records import arena_records, records_set
from infra.queries.results import report, solution
from infra.queries.rooms import stays_in
from infra.queries.rounds import round_status
from infra.queries.secret_grids import secret_grids
from infra.queries.tournament_season import tournament_season, trophies_of
from infra.queries.tournament_standings import tournament_standings
from infra.queries.tournaments import list_tournaments, tournament_of_the_moment
from infra.settings import Settings
from infra.store.tables import latest_ratings
from tests.support.app import EagerBatcher
from tests.support.store import catch_up_workers, play, start_daily, start_round, stock_grid
from tests.support.tournaments import EVENING, play_a_round

BOUNDED = {"stock", "ratings_due", "recounts_due", "service_spans", "heartbeats"}
"""These hold work in hand, and do not grow with the site's age."""


@contextmanager
def statements():
    seen = []

    def note(_connection, _cursor, statement, parameters, _context, many):
        if re.match(r"\s*(SELECT|UPDATE|DELETE)", statement) and not many:
            seen.append((statement, parameters))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        event.remove(Engine, "before_cursor_execute", note)


def tables_read_whole(database, statement, parameters):
    with database.write() as connection:
        if database.is_sqlite:
            plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
            return {
                name
                for row in plan
                for name in re.findall(r"^SCAN (?!CONSTANT ROW)(\w+)", row.detail)
            }
        # On a test's small tables, PostgreSQL would rightly prefer a scan to any index.
        connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        [plan] = connection.exec_driver_sql(
            f"EXPLAIN (FORMAT JSON) {statement}", parameters
        ).scalar()
        return set(_unbounded_scans(plan["Plan"]))


def _unbounded_scans(node):
    if (
        node["Node Type"] in ("Seq Scan", "Index Scan", "Index Only Scan")
        and "Index Cond" not in node
    ):
        yield node["Relation Name"]
    for child in node.get("Plans", ()):
        yield from _unbounded_scans(child)


def plans_of(database, seen):
    with database.write() as connection:
        explain = "EXPLAIN QUERY PLAN" if database.is_sqlite else "EXPLAIN"
        if not database.is_sqlite:
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
            connection.exec_driver_sql("SET LOCAL enable_bitmapscan = off")
        return [
            str(connection.exec_driver_sql(f"{explain} {statement}", parameters).all())
            for statement, parameters in seen
        ]


def a_word(store, player, _token, _settled):
    round_id = start_round(store)
    EagerBatcher(store).post(round_id, Submit(store.clock.now(), player.player_id, "1", "mot"))
    # Another process then finds that word through the round's outline.
    EagerBatcher(store).post(round_id, Submit(store.clock.now(), player.player_id, "2", "mots"))


def a_connection(store, _player, token, _settled):
    authenticate(store.database, token)


def the_loops(store, _player, _token, settled):
    store.heads([ROUND_PREFIX + settled]), list(store.scan(ROUND_PREFIX + settled, after=1))
    expired_rounds(store), abandoned_rounds(store), rounds_to_settle(store)
    ScheduledMatches(store, Settings()).turn()
    PlayerChanges(store).poll(), stays_in(store, ["ACDEFG"])


def a_settlement(store, player, _token, _settled):
    round_id = start_round(store)
    play(store, round_id, {player.player_id: ["mot"]})
    attempt_settlement(store, round_id, "worker")
    count_rounds_to_rate(store), rate_round(store, round_id)


def setting_aside(store, player, _token, settled):
    decide(store, player.player_id, Action.SET_ASIDE, Note())
    catch_up_workers(store)
    report(store, Visit(settled, player.player_id), "", 0, link=None)
    decide(store, player.player_id, Action.RESTORE, Note())
    catch_up_workers(store)


def packing(store, player, _token, settled):
    any_packing_due(store), verification(store), list(pack(store, older_than=0))
    stream = ROUND_PREFIX + settled
    (
        store.latest(stream),
        store.of_player(stream, player.player_id),
        list(store.read_at(stream, [2])),
    )


def results_and_rankings(store, player, _token, settled):
    visit, link = Visit(settled, player.player_id), lambda **_: ""
    report(store, visit, "", 0, link), solution(store, visit)
    arena_ranking(store, "week", player.player_id, 50, link)
    past_arena_rounds(store, None, link)


def a_mirror(store, _player, _token, _settled):
    changed_arena_rounds(store, store.clock.now(), link=None)
    arena_ranking(store, "day", None, 0, None, on=day_of(store.clock.now() - DAY))


def a_watcher(store, _player, _token, _settled):
    ArenaWatch(store).now()
    stock_grid(store), advance_arena(store, EVENING)
    assert ArenaWatch(store).now().round


def pictures(store, player, _token, settled):
    public_round(store, settled), own_round(store, settled, player.player_id)


def a_profile(store, player, _token, _settled):
    profile(store, player), history(store, player.player_id, (2**60, "z"), link=None)


def a_card_and_follows(store, player, _token, _settled):
    ana, bob = player.player_id, sign_up(store, "Bob")[0].player_id
    public_rounds(store, ana, bob, (2**60, "z"), link=None)
    arena_records(store, ana), versus(store, ana, bob)
    follow(store, bob, ana), follows_of(store, bob), unfollow(store, bob, ana)


def the_daily(store, player, _token, _settled):
    stock_grid(store)
    start_daily(store, player.player_id), today(store, player.player_id)


def challenges(store, player, _token, _settled):
    stock_grid(store)
    open_challenge(store, player.player_id, days=1, duration=90_000, order=Order(4))
    secret_grids(store)
    for homework in (False, True):
        own_challenges(store, player.player_id, homework, after=0, link=None)


def a_tournament(store, player, _token, _settled):
    planned, link = plan_tournament(store, None, 1, None), lambda **_: ""
    round_id, times = play_a_round(store, {player.player_id: ["lune"]}), EVENING.tournament_times
    report(store, Visit(round_id, "an onlooker"), "", 0, link)
    tournament_standings(store, times, planned.tournament_id, player.player_id, 0, link)
    list_tournaments(store, times, None, link), tournament_of_the_moment(store, times)
    tournament_season(store, None, None, 0, link), trophies_of(store, player.player_id)


@pytest.mark.parametrize(
    "path",
    [
        a_word,
        a_connection,
        the_loops,
        a_settlement,
        setting_aside,
        packing,
        results_and_rankings,
        a_mirror,
        a_watcher,
        pictures,
        a_profile,
        a_card_and_follows,
        the_daily,
        challenges,
        a_tournament,
    ],
)
def test_a_hot_path_goes_through_indexes(store, path):
    (player, token), settled = sign_up(store, "Ana"), start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, settled, {player.player_id: ["lune"]})
    settle_round(store, settled)
    with statements() as seen:
        path(store, player, token, settled)
    whole = {each[0]: tables_read_whole(store.database, *each) - BOUNDED for each in seen}
    assert whole
    assert {statement: tables for statement, tables in whole.items() if tables} == {}


def test_the_ranking_by_rating_is_read_off_its_index_and_never_sorted(store):
    rows = [{"player_id": f"p{number}", "value": number} for number in range(200)]
    with store.database.write() as connection:
        latest = insert(latest_ratings).values(deviation=50, rounds=5, at=store.clock.now())
        connection.execute(latest, rows)
    with statements() as seen:
        rating_ranking(store, "p0", 50, link=lambda **_: "")
    ranked = [each for each in seen if "latest_ratings" in each[0] and "player_id =" not in each[0]]
    plans = plans_of(store.database, ranked)
    # The page, the rank of its first row, the caller's, and the head count.
    assert len(plans) == 4
    for plan in plans:
        assert re.search("(COVERING INDEX|Index Only Scan using) latest_ratings_by_rank", plan)
        assert not re.search("TEMP B-TREE|Sort", plan)


def test_a_player_s_rounds_and_new_records_are_read_back_in_time_and_never_sorted(store):
    ana, settled = sign_up(store, "Ana")[0].player_id, start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, settled, {ana: ["lune"]})
    settle_round(store, settled)
    status = round_status(store, settled)
    with statements() as seen:
        public_rounds(store, ana, "bob", None, link=None)
        public_rounds(store, ana, "bob", (2**60, "z"), link=None)
        records_set(store, status, [ana, "bob"])
    plans = plans_of(store.database, [each for each in seen if "ended_at" in each[0]])
    assert len(plans) == 3
    for plan in plans:
        assert "results_by_mode" in plan
        assert not re.search("TEMP B-TREE|Sort", plan)


def test_the_check_notices_a_statement_with_no_index(store):
    statement = "SELECT * FROM players WHERE nickname = 'Ana'"
    assert tables_read_whole(store.database, statement, ()) == {"players"}
