"""The queue of cases: players against whom there is evidence, or a report, and no decision yet."""

from pydantic import BaseModel
from sqlalchemy import Double, Executable, Integer, cast, func, literal, select, union_all

from domain.conduct import Conduct
from domain.reports import HALF_OF_IT_AT, MOST_GRAVITY, ReportReason
from infra.identity.players import names_of
from infra.queries.evidence import EvidenceView
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.views import PlayerView
from infra.store.conduct import load_conduct
from infra.store.streams import EventStore
from infra.store.tables import OPEN, conduct, reports

_BY_REPORTER = (
    select(
        reports.c.player_id,
        func.max(reports.c.weight).label("weight"),
        func.min(reports.c.at).label("at"),
    )
    .filter_by(decision=OPEN)
    .group_by(reports.c.player_id, reports.c.reporter_id)
    .subquery()
)
_WEIGHT = func.sum(_BY_REPORTER.c.weight)
_GROUNDS = union_all(
    select(
        *conduct.c["player_id", "gravity"],
        conduct.c.case_opened_at.label("at"),
        literal(0).label("reports"),
    ).where(conduct.c.case_opened_at >= 0),
    select(
        _BY_REPORTER.c.player_id,
        cast(_WEIGHT * MOST_GRAVITY / (_WEIGHT + HALF_OF_IT_AT), Double),
        func.min(_BY_REPORTER.c.at),
        func.count(),
    ).group_by(_BY_REPORTER.c.player_id),
).subquery()
_CASES = (
    select(
        _GROUNDS.c.player_id,
        func.sum(_GROUNDS.c.gravity).label("gravity"),
        func.min(_GROUNDS.c.at).label("opened_at"),
        cast(func.sum(_GROUNDS.c.reports), Integer).label("reports"),
    )
    .group_by(_GROUNDS.c.player_id)
    .subquery()
)


class CaseView(PlayerView):
    opened_at: int
    gravity: float
    """Evidence that adds up gives 1 or more, each held run 3, and all the reports under 2."""
    evidence: list[EvidenceView]
    reports: int
    """How many players have an open report."""
    reported_for: list[ReportReason]
    review_asked: bool
    set_aside: bool


class Cases(BaseModel):
    cases: list[CaseView]
    total: int
    next: str | None


class Backlog(BaseModel):
    waiting: int
    oldest_at: int | None


def open_cases(store: EventStore, after: int, link: Link) -> Cases:
    """Gravest first, and then the one that has waited longest."""
    order = _CASES.c.gravity.desc(), _CASES.c.opened_at, _CASES.c.player_id
    total = backlog(store).waiting
    cases = _views(store, select(_CASES).order_by(*order).offset(after).limit(PAGE))
    return Cases(cases=cases, total=total, next=next_page(link, after, total))


def case_against(store: EventStore, player_id: str) -> CaseView | None:
    return next(iter(_views(store, select(_CASES).filter_by(player_id=player_id))), None)


def backlog(store: EventStore) -> Backlog:
    [(waiting, oldest_at)] = store.rows(select(func.count(), func.min(_CASES.c.opened_at)))
    return Backlog(waiting=waiting, oldest_at=oldest_at)


def _views(store: EventStore, query: Executable) -> list[CaseView]:
    rows = store.rows(query)
    names = names_of(store.database, [row.player_id for row in rows])
    reasons = select(*reports.c["player_id", "reason"]).filter_by(decision=OPEN).distinct()
    reported = set(map(tuple, store.rows(reasons.where(reports.c.player_id.in_(names)))))
    return [
        CaseView(
            **row._asdict() | names[row.player_id],
            evidence=_evidence(store, state),
            reported_for=[each for each in ReportReason if (row.player_id, each.value) in reported],
            review_asked=state.review_asked,
            set_aside=state.set_aside is not None,
        )
        for row in rows
        for state in [load_conduct(store, row.player_id)]
    ]


def _evidence(store: EventStore, state: Conduct) -> list[EvidenceView]:
    gravest_first = sorted(state.evidence.values(), key=lambda each: -each.gravity)
    return EvidenceView.all_of(store, (remark for each in gravest_first for remark in each.remarks))
