"""Rating a very large round of rated players, reads and writes included, and ranking by rating."""

from random import Random
from time import perf_counter
from timeit import repeat

from sqlalchemy import func, insert, select

from domain.events import PlayerJoined, Result, RoundClosed, RoundSettled
from domain.modes.arena import ARENA
from infra.commands.ratings import rate_due_rounds
from infra.names import ROUND_PREFIX, new_id
from infra.queries.rankings import arena_ranking
from infra.queries.ratings import rating_ranking
from infra.runtime.inputs import REAL
from infra.store.tables import latest_ratings, players, tallies
from tests.benchmarks.figure import Figure
from tests.support.store import open_store, start_round


def measure(folder):
    (_, small), (stored, large) = (seconds(folder / str(n), n) for n in (1_000, 10_000))
    yield Figure(
        what="Rating 10,000 players",
        value=large,
        unit="s",
        baseline=stored,
        baseline_is="storing their results",
        at_most_times=2,
        guard=1,
    )
    each, baseline = large / 10_000 * 1e6, small / 1_000 * 1e6
    yield Figure(
        what="The same for each player",
        value=each,
        unit="µs",
        baseline=baseline,
        at_most_times=1.5,
        guard=1.4,
        baseline_is="in a round of 1,000",
    )
    with open_store(folder / "ranking") as store:
        yield from rankings(store)


def rankings(store, crowd=100_000):
    """As the last player reads them, since their own rank takes longest to count."""
    rng, now = Random(0), store.clock.now()
    values = {new_id(rng): round(rng.gauss(1_300, 250)) for _ in range(crowd)}
    with store.database.write() as connection:
        connection.execute(
            insert(latest_ratings).values(deviation=50, rounds=9, at=now),
            [{"player_id": who, "value": value} for who, value in values.items()],
        )
        totals = dict.fromkeys(("best", "rounds", "wins", "words", "reached_at"), 9)
        connection.execute(
            insert(tallies).values(board=ARENA.board(), **totals),
            [{"player_id": who, "score": value} for who, value in values.items()],
        )

    def milliseconds(ranking, *which, after):
        asked = store, *which, min(values, key=values.get), after, lambda **_: ""
        return 1_000 * min(repeat(lambda: ranking(*asked), number=1, repeat=5))

    for page, after in (("first", 0), ("last", crowd - 50)):
        yield Figure(
            what=f"The {page} page of 100,000 players by rating",
            value=milliseconds(rating_ranking, after=after),
            unit="ms",
            baseline=milliseconds(arena_ranking, "all", after=after),
            baseline_is="by points",
            at_most_times=2,
            guard=1.4,
        )


def seconds(folder, crowd):
    """To store the results and to rate them, in the third round, when ratings have spread out."""
    rng = Random(0)
    skills = {new_id(REAL.chance): rng.lognormvariate(3.2, 0.6) for _ in range(crowd)}
    with open_store(folder) as store:
        with store.database.write() as connection:
            connection.execute(
                insert(players), [{"player_id": who, "created_at": 0} for who in skills]
            )
        for _ in range(3):
            scores = sorted(
                ((round(skill * rng.uniform(0.6, 1.4)), who) for who, skill in skills.items()),
                reverse=True,
            )
            results = tuple(
                Result(who, place, score, ("MOT",)) for place, (score, who) in enumerate(scores, 1)
            )
            stream, now = ROUND_PREFIX + start_round(store), store.clock.now()
            settling = perf_counter()
            with store.transaction() as transaction:
                joins = (PlayerJoined(now, who) for who in skills)
                transaction.append_at(
                    stream, 1, *joins, RoundClosed(now), RoundSettled(now, results, (), ())
                )
            began = perf_counter()
            rate_due_rounds(store)
            took = began - settling, perf_counter() - began
        assert store.database.scalars(select(func.sum(latest_ratings.c.rounds))) == [3 * crowd]
    return took
