"""The tournaments that are coming, running and past. One that nobody played is shown nowhere."""

from collections.abc import Collection, Iterable
from datetime import time
from typing import Any, Literal, NamedTuple, Self

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Row, and_, exists, select

from domain.agenda import ANNOUNCED_FOR, Agenda
from domain.appointments import is_missed
from domain.events import Cause
from domain.round.state import State
from domain.tournament import Tournament
from infra.identity.players import names_of
from infra.names import is_id
from infra.queries.paging import PAGE, Cursor, Link, latest_first
from infra.queries.views import DOCUMENTED, StandingView
from infra.store.conduct import is_ranked
from infra.store.streams import EventStore
from infra.store.tables import placings, rounds, tournaments
from infra.store.tournaments import TOURNAMENT_COLUMNS, load_agenda, read_tournament

Stage = Literal["planned", "running", "finished", "called_off", "missed"]

_FIRST = and_(placings.c.tournament_id == tournaments.c.tournament_id, placings.c.place == 1)
_SECOND = placings.alias()
_IS_TIED = exists().where(
    _SECOND.c.tournament_id == tournaments.c.tournament_id,
    _SECOND.c.place == 2,
    _SECOND.c.rank == 1,
    is_ranked(_SECOND.c.player_id),
)
_STORED = (
    select(*TOURNAMENT_COLUMNS, rounds.c.state, *placings.c["players", "player_id", "total"])
    .add_columns(_IS_TIED.label("tied"), is_ranked(placings.c.player_id).label("ranked"))
    .outerjoin_from(tournaments, rounds, rounds.c.round_id == tournaments.c.last_round_id)
    .outerjoin(placings, _FIRST)
)
_LEFT_A_TRACE = placings.c.place.is_not(None) | and_(
    tournaments.c.called_off == Cause.OUTAGE.value, tournaments.c.began_at.is_(None)
)


class TournamentView(BaseModel):
    model_config = DOCUMENTED

    tournament_id: str
    name: str
    starts_at: int
    rounds: int
    finished: bool
    state: Stage
    """Only the operator is shown one that was `missed`, because nobody came."""
    round_ids: list[str]
    """Those that have started."""
    began_at: int | None
    late: bool
    resumed: bool
    """Whether it went on after an outage or a pause."""
    called_off: Cause | None
    """Why it never began or, if it has rounds, why it was cut short."""
    players: int = 0
    first: StandingView | None = None
    tied: bool = False
    """Whether `first` shares that place."""

    @classmethod
    def of(cls, tournament: Tournament, state: Stage) -> Self:
        facts = {"state": state, "finished": state == "finished", "late": tournament.began_late}
        return cls.model_validate(tournament._asdict() | facts)


class Tournaments(BaseModel):
    tournaments: list[TournamentView]
    next: str | None


class Found(NamedTuple):
    tournament: Tournament
    view: TournamentView


def next_tournament(agenda: Agenda) -> TournamentView | None:
    """The next to begin."""
    return next((TournamentView.of(each, "planned") for each in agenda.awaited()), None)


def tournament_of_the_moment(store: EventStore, times: Collection[time]) -> TournamentView | None:
    """The one that is running, or else the next."""
    agenda = load_agenda(store, times, store.clock.now())
    begun = [each for each in agenda.stored if each.round_ids and each.due_at >= agenda.now]
    going = agenda.under_way or next(iter(begun), None)
    found = going and stored_tournament(store, going.tournament_id)
    return found.view if found and not found.view.finished else next_tournament(agenda)


def stored_tournament(store: EventStore, tournament_id: str) -> Found | None:
    """Whether it is public or not."""
    which = tournaments.c.tournament_id == tournament_id
    return next(iter(_read(store, which)), None) if is_id(tournament_id) else None


def public_tournament(
    store: EventStore, times: Collection[time], tournament_id: str
) -> Found | None:
    agenda = load_agenda(store, times, store.clock.now())
    if found := stored_tournament(store, tournament_id):
        return found if _is_public(_as_of(agenda, found.view), agenda.now) else None
    coming = agenda.announced(tournament_id)
    return coming and Found(coming, TournamentView.of(coming, "planned"))


def list_tournaments(
    store: EventStore,
    times: Collection[time],
    before: Cursor | None,
    link: Link,
    for_operator: bool = False,
) -> Tournaments:
    """Latest first. Of the daily ones to come, only the next is listed."""
    agenda = load_agenda(store, times, store.clock.now())
    usual = (each for each in agenda.awaited() if each not in agenda.stored)
    coming = []
    for each in usual:
        coming.append(each)
        if each.starts_at > agenda.now:
            break
    views = _with_the_stored(store, agenda, coming, before, for_operator)
    last = views[PAGE - 1] if views[PAGE:] else None
    return Tournaments(
        tournaments=views[:PAGE],
        next=link(before=f"{last.starts_at}-{last.tournament_id}") if last else None,
    )


def tournament_calendar(store: EventStore, times: Collection[time]) -> list[TournamentView]:
    """A month ahead, and the latest ones that were played."""
    agenda = load_agenda(store, times, store.clock.now())
    return _with_the_stored(store, agenda, agenda.awaited(until=agenda.now + ANNOUNCED_FOR))


def _with_the_stored(
    store: EventStore,
    agenda: Agenda,
    coming: Iterable[Tournament],
    before: Cursor | None = None,
    for_operator: bool = False,
) -> list[TournamentView]:
    """More than a page of them, if there are that many."""
    recent = tournaments.c.tournament_id.in_([each.tournament_id for each in agenda.stored])
    older = tournaments.c.starts_at <= agenda.now, *([] if for_operator else [_LEFT_A_TRACE])
    stored = _read(store, recent) + _read(store, *older, before=before, limit=PAGE + 1)
    views = {each.tournament_id: TournamentView.of(each, "planned") for each in coming}
    views |= {each.view.tournament_id: _as_of(agenda, each.view) for each in stored}
    by_start = {(view.starts_at, view.tournament_id): view for view in views.values()}
    return [
        view
        for start, view in sorted(by_start.items(), reverse=True)
        if (before is None or start < before) and (for_operator or _is_public(view, agenda.now))
    ]


def _as_of(agenda: Agenda, view: TournamentView) -> TournamentView:
    """No event says that nobody came: its time has only passed."""
    if view.state != "planned" or view.starts_at > agenda.now:
        return view
    is_awaited = any(
        each.tournament_id == view.tournament_id for each in agenda.awaited(agenda.now)
    )
    return view if is_awaited else view.model_copy(update={"state": "missed"})


def _is_public(view: TournamentView, now: int) -> bool:
    if view.state == "called_off":
        return view.called_off is Cause.OUTAGE or not is_missed(view.starts_at, now)
    return view.state in ("planned", "running") or view.players > 0


def _read(
    store: EventStore,
    *which: ColumnElement[bool],
    before: Cursor | None = None,
    limit: int | None = None,
) -> list[Found]:
    query = _STORED.where(*which).limit(limit)
    rows = store.rows(
        latest_first(query, tournaments.c.starts_at, tournaments.c.tournament_id, before)
    )
    leaders = [row.player_id for row in rows if row.total]
    names = names_of(store.database, leaders) if leaders else {}
    found = []
    for row in rows:
        tournament = read_tournament(row)
        view = TournamentView.of(tournament, _stage(tournament, row))
        view.players = row.players or 0
        if row.total and row.ranked:
            view.first = StandingView(**names[row.player_id], rank=1, score=row.total)
            view.tied = row.tied
        found.append(Found(tournament, view))
    return found


def _stage(tournament: Tournament, row: Row[*tuple[Any, ...]]) -> Stage:
    if tournament.round_ids:
        return "finished" if row.state == State.SETTLED else "running"
    return "called_off" if tournament.called_off else "planned"
