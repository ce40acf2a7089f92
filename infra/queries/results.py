"""A round's results and its solution."""

from collections.abc import Collection, Iterator, Sequence
from threading import Condition, Lock
from typing import NamedTuple

from cachetools import LRUCache, TTLCache, cached
from pydantic import BaseModel
from sqlalchemy import bindparam, select

from domain.events import RoundStarted
from domain.modes.mode import RoundStatus
from domain.refusals import Refusal
from domain.room.decide import MAX_MEMBERS
from domain.scoring import points
from domain.tally import PlayerResult
from domain.visibility import shown
from infra.identity.players import names_of
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.access import Visit, to_replay, to_results, to_solution
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.ratings import RatingChange, is_rating_due, rating_changes
from infra.queries.rounds import disqualified_players
from infra.queries.views import RoundView, SolutionView, SolutionWord, StandingView
from infra.store.rounds import per_database, round_solution
from infra.store.streams import EventStore
from infra.store.tables import results

CROWD = 200
"""Past this many players, everyone is given the same first page, which is kept for a moment."""
SHARED_FOR = 1_000

# Built once, since a whole arena runs them at the same moment.
_OF_ROUND = select(*RESULT_COLUMNS).where(results.c.round_id == bindparam("round"))
_PLACES = _OF_ROUND.where(results.c.place.between(bindparam("first"), bindparam("last"))).order_by(
    results.c.place
)
_OF_PLAYER = _OF_ROUND.where(results.c.player_id == bindparam("player"))


class ResultWord(BaseModel):
    key: str
    display: str
    spellings: tuple[str, ...]
    points: int
    cancelled: bool


class ResultView(StandingView):
    words: list[ResultWord]
    played: bool
    """False for someone who was entered in the round and sent no word."""
    rating: RatingChange | None


class RoundReport(RoundView):
    """From `players` on, fields are null until the round is settled."""

    share_key: str | None = None
    solution_open: bool = False
    disqualified: bool = False
    rating_due: bool = False
    """Whether the ratings are still being worked out, and worth asking for again."""
    players: int | None = None
    contestants: int | None = None
    """How many of `players` played."""
    results: list[ResultView] | None = None
    next: str | None = None
    me: ResultView | None = None


class HareWords(BaseModel):
    name: str
    words: list[SolutionWord]
    """In the order of the hare's curve."""


class HaresWords(BaseModel):
    hares: list[HareWords]


class SharedPage(BaseModel):
    results: list[ResultView]


class Report(NamedTuple):
    view: RoundReport
    shared_page: SharedPage | None = None
    """Stands for `view.results` in a crowd's round, so that it need be encoded only once."""


def report(
    store: EventStore, visit: Visit, share_key: str, after: int, link: Link
) -> Report | Refusal:
    if isinstance(access := to_results(store, visit), Refusal):
        return access
    status, viewer = access.round, visit.player_id
    view = RoundReport(
        **dict(access.view(store.clock.now())),
        share_key=share_key if access.viewing.may_share else None,
        solution_open=not status.mode.solution_refusal(access.viewing),
        players=status.players,
    )
    if status.players is None:
        return Report(view)
    # Asked before any rating is read, or they could all be made between the two reads.
    view.rating_due, view.contestants = is_rating_due(store, status), status.contestants
    view.next = next_page(link, after, status.players)
    own = result_of(store, status.round_id, viewer) if viewer else None
    if own:
        [view.me] = _views(store, status, [own], viewer)
    elif viewer:
        view.disqualified = viewer in disqualified_players(store, status.round_id)
    # The shared page masks every slur, and a player who found one may read it.
    if status.players > CROWD and after == 0 and not _holds_a_slur(store, status, own):
        return Report(view, _shared_page(store, status, view.rating_due))
    view.results = _views(store, status, result_page(store, status.round_id, after), viewer)
    return Report(view)


def all_pages(store: EventStore, visit: Visit) -> Iterator[list[ResultView]] | Refusal:
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    if access.round.players is None:
        return Refusal.NOT_SETTLED
    starts = range(0, access.round.players, PAGE)
    pages = (result_page(store, visit.round_id, after) for after in starts)
    return (_views(store, access.round, page, visit.player_id) for page in pages)


def solution(store: EventStore, visit: Visit) -> SolutionView | Refusal:
    access = to_solution(store, visit)
    return access if isinstance(access, Refusal) else _solution(store, access.round.start)


def hare_words(store: EventStore, visit: Visit) -> HaresWords | Refusal:
    if isinstance(access := to_solution(store, visit), Refusal):
        return access
    start = access.round.start
    words = round_solution(store, start)
    return HaresWords(
        hares=[
            HareWords(
                name=hare.name,
                words=[SolutionWord.of(words[key], start.scale) for key in hare.keys],
            )
            for hare in start.hares
        ]
    )


def result_page(store: EventStore, round_id: str, after: int = 0) -> list[PlayerResult]:
    rows = store.rows(_PLACES, round=round_id, first=after + 1, last=after + PAGE)
    return [read_result(row) for row in rows]


def result_of(store: EventStore, round_id: str, player_id: str) -> PlayerResult | None:
    return next(map(read_result, store.rows(_OF_PLAYER, round=round_id, player=player_id)), None)


@cached(LRUCache(32), key=per_database, lock=Lock())
def _solution(store: EventStore, start: RoundStarted) -> SolutionView:
    return SolutionView.of(start.grid, round_solution(store, start), start.scale)


@cached(TTLCache(32, ttl=SHARED_FOR / 1000), key=per_database, condition=Condition())
def _shared_page(store: EventStore, status: RoundStatus, _rating_due: bool) -> SharedPage:
    return SharedPage(results=_views(store, status, result_page(store, status.round_id), None))


def _holds_a_slur(store: EventStore, status: RoundStatus, result: PlayerResult | None) -> bool:
    words = round_solution(store, status.start)
    return result is not None and any(words[key].slur for key in result.keys)


def _views(
    store: EventStore, status: RoundStatus, page: Sequence[PlayerResult], viewer: str | None
) -> list[ResultView]:
    start = status.start
    words = round_solution(store, start)
    names = names_of(store.database, [each.player_id for each in page], start.occasion.room)
    changes = rating_changes(store, status, list(names))

    def word(result: PlayerResult, key: str) -> ResultWord:
        label, display = shown(words[key], is_own=result.player_id == viewer)
        return ResultWord(
            key=label,
            display=display,
            spellings=words[key].spellings if label == key else (display,),
            points=points(key, start.scale),
            cancelled=key in result.cancelled,
        )

    return [
        ResultView(
            **names[each.player_id],
            rank=each.rank,
            score=each.score,
            played=each.played,
            rating=changes.get(each.player_id),
            words=[word(each, key) for key in each.keys],
        )
        for each in page
    ]


def rounds_showing(
    store: EventStore, round_ids: Collection[str], player_ids: Collection[str]
) -> set[str]:
    """Which of these rounds have one of these players among their first places."""
    among = results.c.round_id.in_(round_ids), results.c.player_id.in_(player_ids)
    query = select(results.c.round_id).where(*among, results.c.place <= MAX_MEMBERS)
    return set(store.database.scalars(query))
