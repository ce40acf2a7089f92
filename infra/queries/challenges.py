"""A challenge's page: its ranking, and who found what."""

from collections import defaultdict

from pydantic import BaseModel
from sqlalchemy import select

from domain.challenge import Challenge
from domain.places import shared_grid
from domain.refusals import Refusal
from domain.round.standings import Total, rank
from domain.round.state import State
from domain.scoring import points
from domain.tally import PlayerResult
from domain.visibility import LAST_START_SHOWS_WITHIN, shown
from infra.identity.players import names_of
from infra.names import CHALLENGE_PREFIX
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.daily import Attempt
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.rankings import Ranked
from infra.queries.rooms import room_names_of
from infra.queries.views import DOCUMENTED, PlayerView, Popular, SolutionView, SolutionWord
from infra.store.rounds import grid_solution
from infra.store.streams import EventReader, EventStore
from infra.store.tables import results, rounds


class ChallengeLink(BaseModel):
    code: str
    ends_at: int


class Challenger(Ranked):
    model_config = DOCUMENTED

    round_id: str
    ended_at: int
    asked_found: int
    """How many of the words around which the grid was built."""


class ChallengeView(ChallengeLink):
    """It holds nothing of the grid."""

    model_config = DOCUMENTED

    name: str | None
    creator: PlayerView
    is_teacher: bool
    asked_count: int
    size: int
    left_over: tuple[str, ...]
    """For its creator: the words of their list that found no room."""
    over: bool
    full: bool
    words_open: bool
    attempt: Attempt | None
    players: int
    ranking: list[Challenger]
    """Until homework ends, a pupil is shown their own row alone."""
    next: str | None
    me: Challenger | None
    removed: list[PlayerView]
    """For its creator: those whom they took out of the ranking."""
    rematch: ChallengeLink | None
    """For those who played, once one of them has asked for it."""
    server_time: int


class ComparedWord(BaseModel):
    key: str
    display: str
    points: int
    finders: list[str]


class Comparison(BaseModel):
    grid: str
    players: list[PlayerView]
    words: list[ComparedWord]
    """Longest first."""
    asked: list[Popular]
    """The words around which the grid was built, and how many of the ranked found each."""


def load_challenge(reader: EventReader, code: str) -> Challenge | None:
    return Challenge.of(reader.scan(CHALLENGE_PREFIX + code))


def link_to(reader: EventReader, code: str) -> ChallengeLink:
    """For a challenge that is known to exist."""
    challenge = load_challenge(reader, code)
    assert challenge is not None
    return ChallengeLink(code=code, ends_at=challenge.ends_at)


def challenge_page(
    store: EventStore, code: str, viewer: str | None, after: int, link: Link
) -> ChallengeView | Refusal:
    challenge, now = load_challenge(store, code), store.clock.now()
    if challenge is None:
        return Refusal.UNKNOWN_CHALLENGE
    ranked = {
        each.player_id: each for each in standings(challenge, attempt_results(store, challenge))
    }
    words_open, is_teacher = sees_words(store, challenge, viewer), challenge.is_teacher(viewer)
    listed = [who for who in ranked if words_open or who == viewer or not challenge.is_homework]
    page, own = listed[after : after + PAGE], [viewer] if viewer in ranked else []
    creator, asked = challenge.opened.creator, set(challenge.opened.words)
    removed = sorted(challenge.removed - ranked.keys()) if viewer == creator else []
    names = names_of(store.database, {creator, *page, *own, *removed}, shared_grid(code, asked))

    def row(player_id: str) -> Challenger:
        result = ranked[player_id]
        return Challenger(
            **names[player_id],
            rank=result.rank,
            score=result.score,
            best=result.score,
            rounds=1,
            wins=0,
            words=len(result.keys),
            round_id=result.round_id,
            ended_at=result.ended_at,
            asked_found=len(asked.intersection(result.keys)),
        )

    attempt = _attempt(store, challenge, viewer)
    return ChallengeView(
        code=code,
        ends_at=challenge.ends_at,
        name=room_names_of(store, [code]).get(code),
        creator=PlayerView(**names[creator]),
        is_teacher=is_teacher,
        asked_count=len(asked),
        size=challenge.opened.grid.size,
        left_over=challenge.opened.left_over if viewer == creator else (),
        over=challenge.is_over(now),
        full=challenge.is_full,
        words_open=words_open,
        attempt=attempt,
        players=len(ranked),
        ranking=[row(who) for who in page],
        next=next_page(link, after, len(listed)),
        me=next(map(row, own), None),
        removed=[PlayerView(**names[who]) for who in removed],
        rematch=link_to(store, challenge.rematch) if attempt and challenge.rematch else None,
        server_time=now,
    )


def comparison(store: EventStore, code: str, viewer: str | None) -> Comparison | Refusal:
    if isinstance(challenge := _with_words_open(store, code, viewer), Refusal):
        return challenge
    (grid_id, grid, scale), counted = challenge.deal, attempt_results(store, challenge)
    finders, typed = defaultdict(list), dict[str, tuple[str, ...]]()
    for result in counted:
        for key in result.keys:
            finders[key].append(result.player_id)
            if key not in typed or result.player_id == viewer:
                typed[key] = result.spellings
    solution, words = grid_solution(store, grid_id), []
    for key in sorted(finders, key=lambda key: (-len(key), key)):
        label, display = shown(solution[key].as_typed(typed[key]), is_own=viewer in finders[key])
        words.append(
            ComparedWord(
                key=label, display=display, points=points(key, scale), finders=finders[key]
            )
        )
    place = shared_grid(code, challenge.opened.words)
    names = names_of(store.database, [result.player_id for result in counted], place)
    ranked = {each.player_id for each in standings(challenge, counted)}
    return Comparison(
        grid=str(grid),
        players=[PlayerView(**name) for name in names.values()],
        words=words,
        asked=[
            Popular(
                word=SolutionWord.of(solution[key], scale),
                finders=len(ranked.intersection(finders[key])),
            )
            for key in challenge.opened.words
        ],
    )


def challenge_solution(store: EventStore, code: str, viewer: str | None) -> SolutionView | Refusal:
    if isinstance(challenge := _with_words_open(store, code, viewer), Refusal):
        return challenge
    grid_id, grid, scale = challenge.deal
    return SolutionView.of(grid, grid_solution(store, grid_id), scale)


def attempt_results(store: EventStore, challenge: Challenge) -> list[PlayerResult]:
    """Of everyone who played, best first."""
    query = select(*RESULT_COLUMNS).where(results.c.round_id.in_(challenge.attempts.values()))
    rows = store.rows(query.order_by(results.c.score.desc(), results.c.ended_at))
    return [read_result(row) for row in rows]


def standings(challenge: Challenge, played: list[PlayerResult]) -> list[PlayerResult]:
    """The ranking that every screen shows. Declared bots and the teacher play outside it."""
    counted = {
        each.player_id: each
        for each in played
        if not (each.bot or challenge.is_teacher(each.player_id))
    }
    ranked = rank({who: Total(each.score, each.ended_at) for who, each in counted.items()})
    return [counted[each.player_id]._replace(rank=each.rank) for each in ranked]


def confides_in(store: EventStore, challenge: Challenge, viewer: str | None) -> bool:
    attempt = _attempt(store, challenge, viewer)
    has_finished = attempt is not None and attempt.state is not State.RUNNING
    return challenge.confides_in(viewer, has_finished)


def is_spent(store: EventStore, challenge: Challenge) -> bool:
    """Whether it is over and its last attempt has closed, so that its grid is a secret no more."""
    running = select(rounds).filter_by(state=State.RUNNING.value)
    running = running.where(rounds.c.round_id.in_(challenge.attempts.values()))
    return challenge.is_over(store.clock.now() - LAST_START_SHOWS_WITHIN) and not store.rows(
        running
    )


def sees_words(store: EventStore, challenge: Challenge, viewer: str | None) -> bool:
    return confides_in(store, challenge, viewer) or is_spent(store, challenge)


def _with_words_open(store: EventStore, code: str, viewer: str | None) -> Challenge | Refusal:
    challenge = load_challenge(store, code)
    if challenge is None:
        return Refusal.UNKNOWN_CHALLENGE
    if sees_words(store, challenge, viewer):
        return challenge
    return Refusal.WORDS_AFTER_DEADLINE if challenge.is_homework else Refusal.WORDS_AFTER_ATTEMPT


def _attempt(store: EventStore, challenge: Challenge, viewer: str | None) -> Attempt | None:
    round_id = challenge.attempts.get(viewer or "")
    rows = store.rows(select(rounds.c.state).filter_by(round_id=round_id)) if round_id else ()
    return Attempt(round_id=round_id, state=State(rows[0].state)) if round_id and rows else None
