"""All that a moderator is shown of one player. Of their rounds, only the public modes' are."""

from typing import Any

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Select, func, select

from domain.conduct import Action, decide
from domain.events import NameReset
from domain.refusals import Refusal
from domain.reports import ReportReason
from domain.round.examination import as_remarks
from domain.round.state import State
from infra.identity.aliases import aliases_of, names_among
from infra.identity.players import find_player, joined_at, names_of
from infra.ops.cases import CaseView, case_against
from infra.projections.withheld import EVIDENCE
from infra.queries.decisions import DecisionView, decisions_on
from infra.queries.evidence import EvidenceView
from infra.queries.paging import PAGE, Cursor, Link, latest_first
from infra.queries.replay_cache import run_of
from infra.queries.replays import StepView, step_views
from infra.queries.rounds import round_status, took_part
from infra.queries.views import ModeName, PlayerView, RoundView
from infra.store.conduct import holds_of, is_public_round_of, load_conduct, recounts_left
from infra.store.streams import EventStore
from infra.store.tables import OPEN, exclusions, reports, results, rounds, withheld

_REPORTS_LISTED = 100


class PlayerRecord(PlayerView):
    created_at: int
    banned: bool


class ReportView(BaseModel):
    by: PlayerView
    at: int
    reason: ReportReason
    round_id: str | None
    nickname: str | None
    """The name that was reported, which may have changed since."""
    weight: float
    """1 for a newcomer's. Up to 4 after reports that were upheld, and down to 0.25."""
    open: bool
    upheld: bool | None


class PlayerFile(PlayerRecord):
    erased: bool
    set_aside: bool
    name_locked: bool
    names: list[str]
    """Their other names, in rooms and on shared grids."""
    case: CaseView | None
    reports: list[ReportView]
    """The latest hundred."""
    decisions: list[DecisionView]
    actions: list[Action]
    """Those that would change something now."""
    undoable: int | None
    """The number of the decision that can be undone."""
    rounds: int
    """In the arena and the daily."""
    held_rounds: int
    recounts_left: int
    """How many rounds workers have yet to count again, after a decision."""


class PlayedRound(BaseModel):
    round_id: str
    mode: ModeName
    starts_at: int
    score: int
    words: int
    rank: int | None
    """Null unless the round counts."""
    players: int
    held: bool
    set_aside: bool
    disqualified: bool
    evidence: list[EvidenceView]
    """Why it is held."""


class PlayedRounds(BaseModel):
    rounds: list[PlayedRound]
    next: str | None


class Run(BaseModel):
    """One player's part in a round, in the shapes of a replay."""

    round: RoundView
    closed_at: int
    steps: list[StepView]


def player_file(store: EventStore, player_id: str) -> PlayerFile:
    """For a player who exists, or who was erased."""
    created_at = joined_at(store.database, player_id)
    assert created_at is not None
    player, conduct = find_player(store.database, player_id), load_conduct(store, player_id)
    name = player._asdict() if player else names_of(store.database, [player_id])[player_id]
    case, holds = case_against(store, player_id), holds_of(store, player_id)
    reported = case.reported_for if case else []
    return PlayerFile(
        **dict(PlayerView(**name)),
        created_at=created_at,
        banned=conduct.banned_at is not None,
        erased=player is None,
        set_aside=conduct.set_aside is not None,
        name_locked=conduct.name_locked,
        names=sorted(names_among(aliases_of(store, player_id)) - {name["nickname"]}),
        case=case,
        reports=_reports(store, player_id),
        decisions=decisions_on(store, player_id),
        actions=[
            action
            for action in Action
            if (new := decide(conduct, action, holds, reported, store.clock.now()))
            and (player or not isinstance(new, NameReset))
        ],
        undoable=max(conduct.decisions, default=None),
        rounds=store.rows(_public_rounds(player_id, func.count()))[0][0],
        held_rounds=len(conduct.still_held(holds)),
        recounts_left=recounts_left(store, player_id),
    )


def played_rounds(
    store: EventStore, player_id: str, before: Cursor | None, link: Link
) -> PlayedRounds:
    """Latest first, whether they count or not."""
    # One query, since a recount moves a player's row from one of these tables to another.
    tables = results, withheld, exclusions
    query = _public_rounds(
        player_id,
        *rounds.c["round_id", "mode", "starts_at", "contestants"],
        *(
            func.coalesce(*(table.c[name] for table in tables)).label(name)
            for name in ("score", "found")
        ),
        results.c.rank,
        *withheld.c["held", "set_aside", "evidence"],
        exclusions.c.disqualified,
    )
    for table in tables:
        is_own = (table.c.round_id == rounds.c.round_id) & (table.c.player_id == player_id)
        query = query.outerjoin(table, is_own)
    found = store.rows(
        latest_first(query, rounds.c.starts_at, rounds.c.round_id, before).limit(PAGE + 1)
    )
    page = found[:PAGE]
    views = [
        PlayedRound(
            round_id=row.round_id,
            mode=row.mode,
            starts_at=row.starts_at,
            score=row.score,
            words=len(row.found.split()),
            rank=row.rank,
            players=row.contestants,
            held=bool(row.held),
            set_aside=bool(row.set_aside),
            disqualified=bool(row.disqualified),
            evidence=EvidenceView.all_of(store, as_remarks(row.round_id, holds)),
        )
        for row in page
        for holds in [EVIDENCE.validate_json(row.evidence) if row.held else ()]
    ]
    following = link(before=f"{page[-1].starts_at}-{page[-1].round_id}") if found[PAGE:] else None
    return PlayedRounds(rounds=views, next=following)


def run(store: EventStore, player_id: str, round_id: str) -> Run | Refusal:
    if (status := round_status(store, round_id)) is None:
        return Refusal.UNKNOWN_ROUND
    if not status.mode.competitive:
        return Refusal.PRIVATE_ROUND
    if status.state is not State.SETTLED:
        return Refusal.NOT_SETTLED
    if not took_part(store, round_id, player_id):
        return Refusal.NOT_IN_THAT_ROUND
    alone = run_of(store, status, player_id)
    return Run(
        round=RoundView.of(status, store.clock.now()),
        closed_at=alone.replay.closed_at,
        steps=step_views(store, alone, None, alone.replay.steps, viewer=None),
    )


def _public_rounds(player_id: str, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    return select(*columns).select_from(rounds).where(*is_public_round_of(player_id))


def _reports(store: EventStore, player_id: str) -> list[ReportView]:
    query = select(reports).filter_by(player_id=player_id).order_by(reports.c.at.desc())
    rows = store.rows(query.limit(_REPORTS_LISTED))
    names = names_of(store.database, {row.reporter_id for row in rows})
    return [
        ReportView(
            **row._asdict(), by=PlayerView(**names[row.reporter_id]), open=row.decision == OPEN
        )
        for row in rows
    ]
