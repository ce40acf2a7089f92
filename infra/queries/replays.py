"""A finished round, word by word: its steps, its standings at any instant, and an overview."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from domain.events import RoundStarted
from domain.grid import Path
from domain.places import Place
from domain.refusals import Refusal
from domain.round.chains import chains, stem
from domain.round.highlights import Highlight, Kind
from domain.round.replay import Step, Strike
from domain.round.standings import rank, standing_of
from domain.visibility import shown
from domain.words import Verdict
from infra.identity.players import names_of
from infra.queries.access import Access, Visit, to_replay
from infra.queries.paging import Link
from infra.queries.replay_cache import CachedReplay, replay_of, run_of
from infra.queries.teams import TeamView, lineup_of, teams_with
from infra.queries.views import DOCUMENTED, PlayerView, RoundView, StandingView, with_nicknames
from infra.store.streams import EventStore

_STEPS_A_PAGE = 500
_TOP = 10
_FEATURED = 8


class StepView(PlayerView):
    index: int
    at: int
    verdict: Verdict | Strike
    key: str | None
    display: str | None
    points: int
    score: int
    path: Path | None


class Steps(BaseModel):
    steps: list[StepView]
    next: str | None


class Instant(BaseModel):
    at: int
    players: int
    top: list[StandingView]
    followed: list[StandingView]
    teams: list[TeamView]


class Featured(StandingView):
    curve: list[tuple[int, int]]


class HighlightView(BaseModel):
    kind: Kind
    step: StepView


class Overview(BaseModel):
    model_config = DOCUMENTED

    round: RoundView
    closed_at: int
    steps: int
    players: int
    featured: list[Featured]
    """The top eight, the caller and the players asked for. A `curve` is `[[at, score], …]`."""
    highlights: list[HighlightView]


class ChainView(BaseModel):
    model_config = DOCUMENTED

    stem: str
    steps: list[int]
    """The `index` of each of its words."""


class CloseUp(BaseModel):
    highlights: list[HighlightView]
    chains: list[ChainView]


def steps(
    store: EventStore, visit: Visit, followed: list[str], after: int, since: int, link: Link
) -> Steps | Refusal:
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    cached = _replay(store, access)
    if after > len(cached.replay.steps):
        return Refusal.BAD_CURSOR
    wanted = cached.replay.of_players(followed) if followed else cached.replay.steps
    first = max(
        bisect_left(wanted, after, key=lambda step: step.number),
        bisect_left(wanted, since, key=lambda step: step.at),
    )
    page, more = wanted[first : first + _STEPS_A_PAGE], first + _STEPS_A_PAGE < len(wanted)
    following = link(after=page[-1].number + 1) if more else None
    return Steps(
        steps=step_views(store, cached, access.place, page, visit.player_id), next=following
    )


def all_steps(
    store: EventStore, visit: Visit
) -> tuple[RoundStarted, Iterator[list[StepView]]] | Refusal:
    """The round's first event, and its steps a page at a time."""
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    cached = _replay(store, access)
    every = cached.replay.steps
    pages = (every[first : first + _STEPS_A_PAGE] for first in range(0, len(every), _STEPS_A_PAGE))
    return access.round.start, (
        step_views(store, cached, access.place, page, visit.player_id) for page in pages
    )


def standings(
    store: EventStore, visit: Visit, followed: list[str], at: int | None
) -> Instant | Refusal:
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    replay = _replay(store, access).replay
    at = replay.closed_at if at is None else at
    totals = replay.totals(at)
    top, among_followed = (
        rank(totals, _TOP),
        {each: totals[each] for each in followed if each in totals},
    )
    others = [standing_of(totals, each.player_id) for each in rank(among_followed)]
    rows = with_nicknames(store.database, top + others, access.place)
    lineup = lineup_of(store, visit.round_id, replay.start)
    return Instant(
        at=at,
        players=len(totals),
        top=rows[: len(top)],
        followed=rows[len(top) :],
        teams=teams_with(lineup, totals),
    )


def overview(store: EventStore, visit: Visit, followed: list[str]) -> Overview | Refusal:
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    cached = _replay(store, access)
    replay, final, asked = cached.replay, cached.final, {*followed, visit.player_id}
    featured = final[:_FEATURED] + [each for each in final[_FEATURED:] if each.player_id in asked]
    return Overview(
        round=access.view(store.clock.now()),
        closed_at=replay.closed_at,
        steps=len(replay.steps),
        players=len(final),
        featured=[
            Featured(**dict(row), curve=[(s.at, s.score) for s in replay.found[row.player_id]])
            for row in with_nicknames(store.database, featured, access.place)
        ],
        highlights=_highlight_views(store, cached, access, cached.highlights.of_round, visit),
    )


def close_up(store: EventStore, visit: Visit, player_id: str) -> CloseUp | Refusal:
    """Empty for someone who is not in the round, as their steps are."""
    if isinstance(access := to_replay(store, visit), Refusal):
        return access
    cached = _replay(store, access)
    found = cached.replay.found.get(player_id, [])
    counts = found and player_id not in cached.replay.disqualified
    moments = cached.highlights.of_player(player_id) if counts else []
    return CloseUp(
        highlights=_highlight_views(store, cached, access, moments, visit),
        chains=[
            ChainView(stem=stem(chain), steps=[step.number for step in chain])
            for chain in chains(found, cached.solution)
        ],
    )


def _highlight_views(
    store: EventStore, cached: CachedReplay, access: Access, of: list[Highlight], visit: Visit
) -> list[HighlightView]:
    views = step_views(store, cached, access.place, [each.step for each in of], visit.player_id)
    return [HighlightView(kind=each.kind, step=step) for each, step in zip(of, views, strict=True)]


def _replay(store: EventStore, access: Access) -> CachedReplay:
    """A solo round that is withheld would be empty, even for its player."""
    cached, owner = replay_of(store, access.round.round_id), access.round.start.occasion.owner
    is_entitled = access.viewing.is_insider or access.viewing.is_operator
    if owner and is_entitled and owner not in cached.replay.found:
        return run_of(store, access.round, owner)
    return cached


def step_views(
    store: EventStore,
    cached: CachedReplay,
    place: Place | None,
    page: Sequence[Step],
    viewer: str | None,
) -> list[StepView]:
    names = names_of(store.database, {step.player_id for step in page}, place)

    def view(step: Step) -> StepView:
        is_own, key, display, path = step.player_id == viewer, None, None, None
        if step.key and step.verdict in (Verdict.ACCEPTED, Strike.CANCELLED):
            typed = cached.replay.spellings.get(step.player_id, ())
            key, display = shown(cached.solution[step.key].as_typed(typed), is_own)
            path = step.path if key == step.key else None
        elif is_own and step.key is not None:
            # Refused text is shown to its sender alone.
            key, display, path = step.key, step.key.lower(), step.path
        told = step._replace(key=key, path=path)._asdict() | names[step.player_id]
        return StepView(index=step.number, display=display, **told)

    return [view(step) for step in page]
