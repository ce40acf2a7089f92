"""What finished tournaments leave behind: a month's season, and each player's trophies."""

from collections import Counter
from datetime import date
from threading import Condition

from cachetools import LRUCache, cached
from pydantic import BaseModel
from sqlalchemy import func, select

from domain.round.standings import PODIUM
from domain.round.state import State
from domain.season import BEST, Placing, SeasonStanding, month_of, span_of, standings
from infra.identity.players import names_of
from infra.names import ROUND_PREFIX
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.views import SeasonRow
from infra.runtime.turns import in_turns
from infra.store.conduct import is_ranked, unranked_players
from infra.store.rounds import per_database
from infra.store.streams import EventStore
from infra.store.tables import placings, rounds, tournaments

_LATEST_TROPHIES = 5
_IS_FINISHED = (rounds.c.round_id == tournaments.c.last_round_id) & (
    # Written so that SQLite starts from the tournaments, and not from every settled round.
    rounds.c.state + "" == State.SETTLED.value
)


class TournamentSeason(BaseModel):
    month: str
    earlier: str | None
    """The latest month before it in which a tournament was played."""
    best: int
    """How many of a player's tournaments count."""
    standings: list[SeasonRow]
    me: SeasonRow | None
    next: str | None


class Trophy(BaseModel):
    tournament_id: str
    name: str
    starts_at: int
    rank: int


class Trophies(BaseModel):
    gold: int
    silver: int
    bronze: int
    latest: list[Trophy]


def tournament_season(
    store: EventStore, month: date | None, viewer: str | None, after: int, link: Link
) -> TournamentSeason:
    month = month or month_of(store.clock.now())
    span = span_of(month)
    query = select(*tournaments.c["tournament_id", "round_ids"]).join(rounds, _IS_FINISHED)
    query = query.where(tournaments.c.began_at.between(span.start, span.stop - 1))
    finished = store.rows(query.order_by(tournaments.c.began_at))
    heads = store.heads([ROUND_PREFIX + each for row in finished for each in row.round_ids.split()])
    ids, unranked = tuple(row.tournament_id for row in finished), unranked_players(store)
    table = _table(store, ids, frozenset(unranked), sum(heads.values()))
    page, own = table[after : after + PAGE], [row for row in table if row.player_id == viewer]
    names = names_of(store.database, {row.player_id for row in page + own})
    rows = [SeasonRow(**row._asdict() | names[row.player_id]) for row in page + own]
    return TournamentSeason(
        month=f"{month:%Y-%m}",
        earlier=_month_played_before(store, span.start),
        best=BEST,
        standings=rows[: len(page)],
        me=rows[-1] if own else None,
        next=next_page(link, after, len(table)),
    )


def trophies_of(store: EventStore, player_id: str) -> Trophies:
    """A podium earns one, to those who scored. They are hidden while their player is unranked."""
    query = (
        select(*tournaments.c["tournament_id", "name", "starts_at"], placings.c.rank)
        .join_from(placings, tournaments, tournaments.c.tournament_id == placings.c.tournament_id)
        .join(rounds, _IS_FINISHED)
        .where(placings.c.player_id == player_id, placings.c.rank <= PODIUM, placings.c.total > 0)
        .where(is_ranked(placings.c.player_id))
    )
    won = store.rows(query.order_by(tournaments.c.starts_at.desc()))
    by_rank = Counter(row.rank for row in won)
    latest = [Trophy(**row._asdict()) for row in won[:_LATEST_TROPHIES]]
    return Trophies(gold=by_rank[1], silver=by_rank[2], bronze=by_rank[3], latest=latest)


@cached(LRUCache(24), key=per_database, condition=Condition())
def _table(
    store: EventStore, tournament_ids: tuple[str, ...], unranked: frozenset[str], _versions: int
) -> list[SeasonStanding]:
    """It is kept under the sum of its rounds' versions, which any revision raises."""
    query = select(*placings.c["player_id", "rank", "players"]).order_by(placings.c.place)
    rows = (
        row for each in tournament_ids for row in store.rows(query.filter_by(tournament_id=each))
    )
    return standings(Placing(*row) for row in in_turns(rows) if row.player_id not in unranked)


def _month_played_before(store: EventStore, at: int) -> str | None:
    played = (
        select(placings).where(placings.c.tournament_id == tournaments.c.tournament_id).exists()
    )
    [(latest,)] = store.rows(
        select(func.max(tournaments.c.began_at)).where(tournaments.c.began_at < at, played)
    )
    return None if latest is None else f"{month_of(latest):%Y-%m}"
