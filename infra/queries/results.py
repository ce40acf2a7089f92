"""A round's results and its solution."""

from collections.abc import Collection, Iterator, Sequence
from threading import Condition, Lock
from typing import NamedTuple

from cachetools import LRUCache, TTLCache, cached
from pydantic import BaseModel
from sqlalchemy import select

from domain.events import RoundStarted
from domain.modes.mode import RoundStatus
from domain.places import Place, told_apart
from domain.records import RecordKind
from domain.refusals import Refusal
from domain.rules import USUAL_SEATS
from domain.visibility import Audience
from infra.identity.players import names_of
from infra.queries.access import Access, Visit, to_replay, to_results, to_solution
from infra.queries.fair_play import Explanation, Told, told_in
from infra.queries.paging import BRIEF_PLACES, CROWD, PAGE, SHARED_FOR, Link, next_page
from infra.queries.records import records_set
from infra.queries.result_views import (
    ResultView,
    own_result,
    own_results,
    result_page,
    results_set_aside,
)
from infra.queries.rounds import disqualified_players, round_status
from infra.queries.teams import TeamView, teams_in_round
from infra.queries.tournament_standings import TournamentStandings, brief_standings
from infra.queries.views import HareView, RoundView, SolutionView, SolutionWord
from infra.store.rounds import per_database, round_solution, round_start
from infra.store.streams import EventStore
from infra.store.tables import results

_public_solutions = LRUCache[tuple[object, ...], SolutionView](32)


class RoundReport(RoundView):
    """From `players` on, fields are null until the round is settled."""

    share_key: str | None = None
    solution_open: bool = False
    disqualified: bool = False
    """Whether the caller was."""
    held: Explanation | None = None
    """Set if the caller's run was held at the count. They are then in no result."""
    set_aside: Explanation | None = None
    """Set if the caller is set aside. Their result is then in `me` alone."""
    records: tuple[RecordKind, ...] = ()
    """The caller's personal bests that this round set."""
    rating_due: bool = False
    """Whether the ratings are still being worked out, and worth asking for again."""
    interrupted: bool = False
    """Whether the site was out of service for over 5 s of an arena round: it is then unrated."""
    players: int | None = None
    contestants: int | None = None
    """How many of `players` played."""
    results: list[ResultView] | None = None
    next: str | None = None
    me: ResultView | None = None
    teams: list[TeamView] | None = None
    """Null too in a round that had none."""
    overall: TournamentStandings | None = None
    """For a tournament's round: the first places of the tournament, and the caller's."""


class HareWords(BaseModel):
    name: str
    words: list[SolutionWord]
    """In the order of the hare's curve."""


class HaresWords(BaseModel):
    hares: list[HareWords]


class SharedPage(BaseModel):
    hares: list[HareView]
    results: list[ResultView]


class Report(NamedTuple):
    view: RoundReport
    shared_page: SharedPage | None = None
    """Stands for those fields of `view` in a crowd's round, so that they are encoded only once."""


def report(
    store: EventStore, visit: Visit, share_key: str, after: int, link: Link
) -> Report | Refusal:
    if isinstance(access := to_results(store, visit), Refusal):
        return access
    status, viewer = access.round, visit.player_id
    view = _without_results(store, access, share_key)
    if status.players is None:
        return Report(view)
    view.next = next_page(link, after, status.players)
    view.teams = teams_in_round(store, status.round_id, status.start) or None
    view.me = own_result(store, status, access.place, viewer) if viewer else None
    if viewer and not view.me:
        view = view.model_copy(update=_why_left_out(store, status, [viewer])[viewer])
    if view.me:
        view.records = records_set(store, status, [view.me.player_id]).get(view.me.player_id, ())
    if (part := view.tournament) and after == 0:
        [view.overall] = brief_standings(store, part.tournament_id, [viewer])
    # The shared page masks every slur, and a player who found one may read it.
    if status.players > CROWD and after == 0 and not _holds_a_slur(store, status, view.me):
        return Report(view, _shared_page(store, status, access.place))
    view.results = result_page(store, status, access.place, viewer, after)
    return Report(view)


def brief_reports(
    store: EventStore, round_id: str, player_ids: Sequence[str], link: Link, wait_for_ratings: bool
) -> list[RoundReport] | None:
    """For each player of a settled arena round: their own result, and the podium's without words.

    None while the ratings are due, if they are to be waited for.
    """
    access = to_results(store, Visit(round_id))
    assert isinstance(access, Access)
    shared = _without_results(store, access, share_key=None)
    if shared.rating_due and wait_for_ratings:
        return None
    first = result_page(store, access.round, access.place, None, size=BRIEF_PLACES)
    shared.results = [each.model_copy(update={"words": []}) for each in first]
    shared.next = link(after=BRIEF_PLACES)
    own = own_results(store, access.round, player_ids)
    out = _why_left_out(store, access.round, [who for who in player_ids if who not in own])
    records = records_set(store, access.round, player_ids)
    fields = out | {who: {"me": result} for who, result in own.items()}
    reports = [
        shared.model_copy(update={**fields[who], "records": records.get(who, ())})
        for who in player_ids
    ]
    if part := shared.tournament:
        standings = brief_standings(store, part.tournament_id, player_ids)
        for each, overall in zip(reports, standings, strict=True):
            each.overall = overall
    return reports


def all_pages(
    store: EventStore, visit: Visit
) -> tuple[RoundStarted, Iterator[list[ResultView]]] | Refusal:
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    if access.round.players is None:
        return Refusal.NOT_SETTLED
    starts = range(0, access.round.players, PAGE)
    return access.round.start, (
        result_page(store, access.round, access.place, visit.player_id, after) for after in starts
    )


def namesakes(store: EventStore, visit: Visit) -> dict[str, str]:
    """By player id, the names of a room's round, with the tags that tell its namesakes apart."""
    access = to_replay(store, visit)
    if isinstance(access, Refusal) or not access.place:
        return {}
    players = store.database.scalars(select(results.c.player_id).filter_by(round_id=visit.round_id))
    names = names_of(store.database, players, access.place)
    return told_apart({who: name["nickname"] for who, name in names.items()})


def solution(store: EventStore, visit: Visit) -> SolutionView | Refusal:
    access = to_solution(store, visit)
    return access if isinstance(access, Refusal) else _solution(store, visit.round_id)


def public_solution(store: EventStore, round_id: str) -> SolutionView | None:
    """One that anyone may read. That is then so for good, and the store is not asked again."""
    if (key := per_database(store, round_id)) not in _public_solutions:
        status = round_status(store, round_id)
        if not (status and status.mode.audience is Audience.ANYONE):
            return None
        if isinstance(view := solution(store, Visit(round_id)), Refusal):
            return None
        _public_solutions[key] = view
    return _public_solutions[key]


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


def _why_left_out(
    store: EventStore, status: RoundStatus, player_ids: Sequence[str]
) -> dict[str, dict[str, object]]:
    """For each of these players, who are not in a round's results: their fields of its report."""
    if not player_ids:
        return {}
    disqualified = disqualified_players(store, status.round_id)
    told = told_in(store, status.round_id, player_ids)
    aside = results_set_aside(store, status, told) if told else {}
    return {
        who: told.get(who, Told())._asdict()
        | {"me": aside.get(who), "disqualified": who in disqualified}
        for who in player_ids
    }


def _without_results(store: EventStore, access: Access, share_key: str | None) -> RoundReport:
    status = access.round
    return RoundReport(
        **vars(access.view(store.clock.now())),
        share_key=share_key if access.viewing.may_share else None,
        solution_open=not status.mode.solution_refusal(access.viewing),
        players=status.players,
        contestants=status.contestants,
        # Known before any rating is read, or they could all be made between the two reads.
        rating_due=status.rating_due,
        interrupted=status.interrupted,
    )


@cached(LRUCache(8), key=per_database, lock=Lock())
def _solution(store: EventStore, round_id: str) -> SolutionView:
    start = round_start(store, round_id)
    assert start is not None
    return SolutionView.of(start.grid, round_solution(store, start), start.scale)


def _as_it_stands(
    store: EventStore, status: RoundStatus, place: Place | None
) -> tuple[object, ...]:
    return per_database(store, status.round_id, status.players, status.rating_due, place)


@cached(TTLCache(32, ttl=SHARED_FOR / 1000), key=_as_it_stands, condition=Condition())
def _shared_page(store: EventStore, status: RoundStatus, place: Place | None) -> SharedPage:
    hares = RoundView.of(status, store.clock.now()).hares
    return SharedPage(hares=hares, results=result_page(store, status, place, None))


def _holds_a_slur(store: EventStore, status: RoundStatus, result: ResultView | None) -> bool:
    words = round_solution(store, status.start)
    return result is not None and any(words[word.key].slur for word in result.words)


def rounds_showing(
    store: EventStore, round_ids: Collection[str], player_ids: Collection[str]
) -> set[str]:
    """Which of these rounds have one of these players among their first places."""
    among = results.c.round_id.in_(round_ids), results.c.player_id.in_(player_ids)
    query = select(results.c.round_id).where(*among, results.c.place <= USUAL_SEATS)
    return set(store.database.scalars(query))
