"""A tournament's standings: a page of the first places, and each reader's own row."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import time

from sqlalchemy import ColumnElement, func, select

from domain.nicknames import ANONYMOUS
from domain.refusals import Refusal
from domain.tournament import Tournament
from infra.identity.players import names_of, with_names
from infra.projections.placings import read_scores
from infra.queries.match_counts import Edition, edition_of
from infra.queries.matches import AwardView, MatchRow, award_views
from infra.queries.paging import BRIEF_PLACES, PAGE, Link, next_page
from infra.queries.tournaments import Found, TournamentView, public_tournament, stored_tournament
from infra.queries.views import HareScore
from infra.store.conduct import unranked_players
from infra.store.rounds import round_start
from infra.store.streams import EventStore
from infra.store.tables import placings, withheld


class TournamentStandings(TournamentView):
    counted: int
    """How many of its rounds are settled."""
    standings: list[MatchRow]
    awards: list[AwardView]
    """Empty until it is finished."""
    hares: list[HareScore]
    """Over the rounds that are settled. They take no rank."""
    me: MatchRow | None = None
    next: str | None = None


def tournament_standings(
    store: EventStore,
    times: Collection[time],
    tournament_id: str,
    viewer: str | None,
    after: int,
    link: Link,
) -> TournamentStandings | Refusal:
    if (found := public_tournament(store, times, tournament_id)) is None:
        return Refusal.UNKNOWN_TOURNAMENT
    view = _standings(store, found, after, PAGE)
    view.next = next_page(link, after, view.players)
    view.me = _own_rows(store, found.tournament, [viewer]).get(viewer) if viewer else None
    return view


def brief_standings(
    store: EventStore, tournament_id: str, player_ids: Sequence[str | None]
) -> list[TournamentStandings]:
    """For the break after one of its rounds: what each of these players is shown."""
    found = stored_tournament(store, tournament_id)
    assert found is not None
    shared = _standings(store, found, 0, BRIEF_PLACES)
    own = _own_rows(store, found.tournament, list(filter(None, player_ids)))
    return [shared.model_copy(update={"me": own.get(who or "")}) for who in player_ids]


def _standings(store: EventStore, found: Found, after: int, size: int) -> TournamentStandings:
    """As in the season, a banned player's place stays empty: a ban changes no round."""
    unranked = frozenset(unranked_players(store))
    edition = edition_of(store, found.tournament.match._replace(unranked=unranked))
    page = _rows(store, found.tournament, placings.c.place.between(after + 1, after + size))
    return TournamentStandings(
        **dict(found.view),
        counted=len(edition.settled),
        standings=[row for row in page if row.player_id not in unranked],
        awards=award_views(store, edition, place=None),
        hares=_hares(store, edition),
    )


def _rows(store: EventStore, tournament: Tournament, which: ColumnElement[bool]) -> list[MatchRow]:
    query = select(*placings.c["player_id", "rank", "previous_rank", "total", "scores"])
    query = query.filter_by(tournament_id=tournament.tournament_id).where(which)
    rows = store.rows(with_names(query, placings.c.player_id).order_by(placings.c.place))
    return [
        MatchRow(
            player_id=who,
            nickname=nickname or ANONYMOUS,
            bot=bool(bot),
            rank=rank,
            previous_rank=previous_rank,
            total=total,
            scores=read_scores(scores, len(tournament.round_ids)),
        )
        for who, rank, previous_rank, total, scores, nickname, bot in rows
    ]


def _own_rows(
    store: EventStore, tournament: Tournament, player_ids: Sequence[str]
) -> dict[str, MatchRow]:
    rows = _rows(store, tournament, placings.c.player_id.in_(player_ids))
    own = {row.player_id: row for row in rows}
    absent = [who for who in player_ids if who not in own]
    return own | _rows_set_aside(store, tournament, absent) if absent else own


def _rows_set_aside(
    store: EventStore, tournament: Tournament, player_ids: Sequence[str]
) -> dict[str, MatchRow]:
    """Each is for its own player alone, with the rank that it would have had."""
    query = select(*withheld.c["player_id", "round_id", "score"]).filter_by(
        stands=True, played=True
    )
    among = withheld.c.round_id.in_(tournament.round_ids), withheld.c.player_id.in_(player_ids)
    scores: dict[str, dict[str, int]] = defaultdict(dict)
    for who, round_id, score in store.rows(query.where(*among)):
        scores[who][round_id] = score
    ahead = select(func.count()).where(placings.c.tournament_id == tournament.tournament_id)
    return {
        who: MatchRow(
            **names_of(store.database, [who])[who],
            rank=1 + store.rows(ahead.where(placings.c.total > sum(own.values())))[0][0],
            previous_rank=None,
            total=sum(own.values()),
            scores=[own.get(each) for each in tournament.round_ids],
        )
        for who, own in scores.items()
    }


def _hares(store: EventStore, edition: Edition) -> list[HareScore]:
    totals: Counter[str] = Counter()
    for start in filter(None, (round_start(store, each) for each in edition.settled)):
        totals.update({hare.name: hare.score(start.scale) for hare in start.hares})
    return [HareScore(name=name, score=score) for name, score in totals.items()]
