from random import Random

import pytest
from sqlalchemy import delete, insert, select

from domain.modes.arena import ARENA
from domain.round.decide import Close, Submit
from infra.commands.players import sign_up
from infra.commands.ratings import any_rating_due, count_rounds_to_rate, rate_due_rounds
from infra.commands.settlement import revise_round, settle_round
from infra.projections.rebuild import rebuild
from infra.projections.verify import round_differences, table_differences
from infra.queries.access import Visit
from infra.queries.rankings import arena_ranking
from infra.queries.ratings import public_card, rating_ranking
from infra.queries.results import report
from infra.store.tables import latest_ratings, ratings, tallies
from tests.support.race import race
from tests.support.store import command, play, start_round

DAY = 86_400_000
WORDS = ["francs", "franc", "tances", "lune", "rat"]


@pytest.fixture
def ids(store):
    return [sign_up(store, name)[0].player_id for name in ("Ana", "Bob", "Eve")]


def closed(store, *player_ids):
    """An arena round that these players finish in this order."""
    round_id = start_round(store, "LUNE/FRAC/ETNO/ESCE")
    play(store, round_id, {who: WORDS[place:] for place, who in enumerate(player_ids)})
    store.clock.advance(120_000)
    return round_id


def rate_all(store):
    while any_rating_due(store):
        rate_due_rounds(store)


def rated(store, *player_ids):
    round_id = closed(store, *player_ids)
    settle_round(store, round_id)
    rate_all(store)
    return round_id


def tables(store):
    return [
        store.rows(select(each).order_by(*each.primary_key)) for each in (ratings, latest_ratings)
    ]


def shown(store, round_id, player_id):
    return report(store, Visit(round_id, player_id), "", 0, link=None).view


def test_a_settlement_does_not_wait_for_the_rating_which_results_then_show(store, ids):
    round_id = closed(store, ids[0])
    settle_round(store, round_id)
    waiting = shown(store, round_id, ids[0])
    assert (waiting.rating_due, waiting.me.rating, list(table_differences(store))) == (
        True,
        None,
        [],
    )
    rate_all(store)
    done = shown(store, round_id, ids[0])
    assert (done.rating_due, done.me.rating.before, done.me.rating.provisional) == (
        False,
        1_250,
        True,
    )
    assert done.me.rating.rounds == 1
    assert public_card(store, ids[0]).rating.value == done.me.rating.after != 1_250


def test_latecomers_onlookers_and_bots_are_not_rated(store, ids):
    (ana, bob, eve), bot = ids, sign_up(store, "Robot", bot=True)[0].player_id
    round_id, now = start_round(store, "LUNE/FRAC/ETNO/ESCE", players=[eve]), store.clock.now()
    command(
        store,
        round_id,
        Submit(now + 10_000, ana, "1", "zzz"),
        Submit(now + 10_001, bob, "1", "lune"),
    )
    play(store, round_id, {bot: WORDS})
    settle_round(store, round_id)
    rate_all(store)
    results = shown(store, round_id, ana).results
    assert [each.player_id for each in results if each.rating] == [ana]
    assert [(each.nickname, each.bot) for each in results[:2]] == [("Robot", True), ("Bob", False)]
    assert [
        (row.nickname, row.wins) for row in arena_ranking(store, "all", None, 0, None).ranking
    ] == [("Bob", 1)]
    assert list(round_differences(store, round_id)) == []


def test_an_interrupted_round_counts_but_is_never_rated(store, ids):
    ana, bob, _ = ids
    round_id, now = start_round(store, "LUNE/FRAC/ETNO/ESCE"), store.clock.now()
    words = Submit(now, ana, "1", "franc"), Submit(now, bob, "1", "lune")
    command(store, round_id, *words, Close(now, interrupted=True))
    settle_round(store, round_id)
    revise_round(store, round_id, bob, disqualified=True)
    list(rebuild(store))
    view = shown(store, round_id, ana)
    assert (view.interrupted, view.rating_due, view.me.score) == (True, False, 2)
    assert tables(store) == [[], []]
    assert [*round_differences(store, round_id), *table_differences(store)] == []


def test_all_the_rounds_that_a_correction_has_yet_to_reach_are_counted(store, ids):
    played = [rated(store, *ids) for _ in range(6)]
    revise_round(store, played[1], ids[0], disqualified=True)
    counts = [count_rounds_to_rate(store)]
    while any_rating_due(store):
        rate_due_rounds(store, others_wait=lambda: True)
        counts.append(count_rounds_to_rate(store))
    assert counts == [5, 3, 1, 0]


def test_a_disqualification_and_its_undoing_correct_all_that_followed(store, ids):
    ana, bob, eve = ids
    store.chance = Random(0)  # With some hares, what reaches Eve is less than a point.
    first, *_ = rated(store, ana, bob), rated(store, bob, eve), rated(store, eve)
    before, eves = tables(store), public_card(store, eve).rating_curve
    revise_round(store, first, ana, disqualified=True)
    rate_all(store)
    assert public_card(store, ana).rating is None
    # She never met Ana, and owes the change to Bob's.
    assert public_card(store, eve).rating_curve != eves
    assert list(table_differences(store)) == []
    revise_round(store, first, ana, disqualified=False)
    rate_all(store)
    assert tables(store) == before


def test_rounds_settled_out_of_order_and_rated_by_racing_workers_give_what_a_rebuild_does(
    store, ids
):
    played = [closed(store, *ids[n:], *ids[:n]) for n in (0, 1, 2, 0, 1)]
    for round_id in (played[3], played[1]):
        settle_round(store, round_id)
        rate_all(store)
    for round_id in (played[4], played[0], played[2]):
        settle_round(store, round_id)
    race(lambda _: rate_all(store))
    made = tables(store)
    assert [row.rounds for row in made[1]] == [5] * 3

    with store.database.write() as connection:
        connection.execute(ratings.update().values(value=ratings.c.value + 1))
        connection.execute(delete(latest_ratings))
    assert "table ratings has value" in "".join(table_differences(store))
    list(rebuild(store))
    assert (tables(store), list(table_differences(store))) == (made, [])


def test_the_ranking_lists_established_ratings_of_the_last_thirty_days(store, ids):
    ana, bob, eve = ids
    for players in [(ana, bob, eve)] * 4 + [(ana, bob)]:
        rated(store, *players)
    listed = rating_ranking(store, bob, 0, link=None)
    assert [(row.rank, row.nickname, row.rounds) for row in listed.ranking] == [
        (1, "Ana", 5),
        (2, "Bob", 5),
    ]
    assert (listed.players, listed.me.rating) == (2, public_card(store, bob).rating.value)
    store.clock.advance(30 * DAY)
    assert rating_ranking(store, bob, 0, link=None).ranking == []


def test_equal_ratings_share_a_rank_across_pages_and_in_the_callers_own_row(store):
    values = [2_000] * 3 + [1_500] * 50 + [1_200] * 2 + [1_000]
    rows = [{"player_id": f"p{n:02}", "value": value} for n, value in enumerate(values)]
    totals = dict.fromkeys(("score", "best", "rounds", "wins", "words", "reached_at"), 5)
    with store.database.write() as connection:
        latest = insert(latest_ratings).values(deviation=50, rounds=5, at=store.clock.now())
        connection.execute(latest, rows)
        in_the_arena = insert(tallies).values(board=ARENA.board(), **totals)
        connection.execute(in_the_arena, [{"player_id": row["player_id"]} for row in rows])
    first, second = (rating_ranking(store, "p54", after, lambda **_: "") for after in (0, 50))
    listed = [*first.ranking, *second.ranking]
    assert [row.player_id for row in listed] == [row["player_id"] for row in rows]
    assert [row.rank for row in listed] == [1] * 3 + [4] * 50 + [54] * 2 + [56]
    assert (first.players, first.me, second.me) == (56, listed[54], listed[54])
