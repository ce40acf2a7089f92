"""A challenge's page: its ranking, who found what, and a player's own challenges."""

from collections import defaultdict

from pydantic import BaseModel
from sqlalchemy import select

from domain.challenge import Challenge
from domain.modes.challenge import CHALLENGE
from domain.places import shared_grid
from domain.refusals import Refusal
from domain.round.state import State
from domain.scoring import points
from domain.tally import PlayerResult
from domain.visibility import LAST_START_SHOWS_WITHIN, shown
from infra.identity.players import names_of
from infra.names import CHALLENGE_PREFIX
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.daily import Attempt
from infra.queries.paging import Link
from infra.queries.rankings import Ranked, ranking
from infra.queries.views import PlayerView
from infra.store.rounds import grid_solution
from infra.store.streams import EventReader, EventStore
from infra.store.tables import challengers, results, rounds

_OWN_LISTED = 10


class ChallengeLink(BaseModel):
    code: str
    ends_at: int


class Challenger(Ranked):
    round_id: str
    ended_at: int
    asked_found: int
    """How many of the words around which the grid was built."""


class ChallengeView(ChallengeLink):
    """It holds nothing of the grid."""

    creator: PlayerView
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
    next: str | None
    me: Challenger | None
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


class Answer(PlayerView):
    score: int
    ended_at: int


class OwnChallenge(ChallengeLink):
    is_creator: bool
    asked_count: int
    players: int
    score: int | None
    latest_answer: Answer | None
    """The latest attempt by someone else."""


class OwnChallenges(BaseModel):
    challenges: list[OwnChallenge]


def load_challenge(reader: EventReader, code: str) -> Challenge | None:
    return Challenge.of(reader.read(CHALLENGE_PREFIX + code))


def challenge_page(
    store: EventStore, code: str, viewer: str | None, after: int, link: Link
) -> ChallengeView | Refusal:
    challenge, now = load_challenge(store, code), store.clock.now()
    if challenge is None:
        return Refusal.UNKNOWN_CHALLENGE
    place, creator = shared_grid(code, challenge.opened.words), challenge.opened.creator
    table = ranking(store, CHALLENGE.board(code), viewer, after, link, place=place)
    # Read again, since the ranking may hold an attempt that began after the first reading.
    latest, asked = load_challenge(store, code) or challenge, set(challenge.opened.words)
    attempts = latest.attempts
    counted = {result.player_id: result for result in challenge_results(store, latest)}

    def with_round(row: Ranked) -> Challenger | None:
        """None for a player who has been disqualified since the ranking was read."""
        result = counted.get(row.player_id)
        return result and Challenger(
            **dict(row),
            round_id=result.round_id,
            ended_at=result.ended_at,
            asked_found=len(asked.intersection(result.keys)),
        )

    state = _state_of_attempt(store, challenge, viewer)
    return ChallengeView(
        code=code,
        ends_at=challenge.opened.ends_at,
        creator=PlayerView(**names_of(store.database, [creator], place)[creator]),
        asked_count=len(asked),
        size=challenge.opened.grid.size,
        left_over=challenge.opened.left_over if viewer == creator else (),
        over=challenge.is_over(now),
        full=challenge.is_full,
        words_open=_sees_words(store, challenge, viewer),
        attempt=Attempt(round_id=attempts[viewer], state=state) if viewer and state else None,
        players=table.players,
        ranking=list(filter(None, map(with_round, table.ranking))),
        next=table.next,
        me=with_round(table.me) if table.me else None,
        server_time=now,
    )


def comparison(store: EventStore, code: str, viewer: str | None) -> Comparison | Refusal:
    challenge = load_challenge(store, code)
    if challenge is None:
        return Refusal.UNKNOWN_CHALLENGE
    if not _sees_words(store, challenge, viewer):
        return Refusal.WORDS_AFTER_ATTEMPT
    (grid_id, grid, scale), counted = challenge.deal, challenge_results(store, challenge)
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
    return Comparison(
        grid=str(grid), players=[PlayerView(**name) for name in names.values()], words=words
    )


def own_challenges(store: EventStore, player_id: str) -> OwnChallenges:
    """The latest that a player opened or attempted."""
    listed = []
    for code in challenge_codes(store, player_id, _OWN_LISTED):
        challenge = load_challenge(store, code)
        assert challenge is not None
        counted = {each.player_id: each for each in challenge_results(store, challenge)}
        players, own, answer = len(counted), counted.pop(player_id, None), None
        if last := max(counted.values(), key=lambda each: each.ended_at, default=None):
            place = shared_grid(code, challenge.opened.words)
            name = names_of(store.database, [last.player_id], place)[last.player_id]
            answer = Answer(**name, score=last.score, ended_at=last.ended_at)
        listed.append(
            OwnChallenge(
                code=code,
                ends_at=challenge.opened.ends_at,
                is_creator=challenge.opened.creator == player_id,
                asked_count=len(challenge.opened.words),
                players=players,
                score=own.score if own else None,
                latest_answer=answer,
            )
        )
    return OwnChallenges(challenges=listed)


def challenge_codes(store: EventStore, player_id: str, limit: int | None = None) -> list[str]:
    query = select(challengers.c.code).filter_by(player_id=player_id)
    return store.database.scalars(query.order_by(challengers.c.opened_at.desc()).limit(limit))


def challenge_results(store: EventStore, challenge: Challenge) -> list[PlayerResult]:
    """Best first."""
    query = select(*RESULT_COLUMNS).where(results.c.round_id.in_(challenge.attempts.values()))
    rows = store.rows(query.order_by(results.c.score.desc(), results.c.ended_at))
    return [read_result(row) for row in rows]


def has_attempted(store: EventStore, challenge: Challenge, viewer: str | None) -> bool:
    return _state_of_attempt(store, challenge, viewer) not in (None, State.RUNNING)


def is_spent(store: EventStore, challenge: Challenge) -> bool:
    """Whether it is over and its last attempt has closed, so that its grid is a secret no more."""
    running = select(rounds).filter_by(state=State.RUNNING.value)
    running = running.where(rounds.c.round_id.in_(challenge.attempts.values()))
    return challenge.is_over(store.clock.now() - LAST_START_SHOWS_WITHIN) and not store.rows(
        running
    )


def _sees_words(store: EventStore, challenge: Challenge, viewer: str | None) -> bool:
    return has_attempted(store, challenge, viewer) or is_spent(store, challenge)


def _state_of_attempt(store: EventStore, challenge: Challenge, viewer: str | None) -> State | None:
    round_id = challenge.attempts.get(viewer or "")
    rows = store.rows(select(rounds.c.state).filter_by(round_id=round_id)) if round_id else ()
    return State(rows[0].state) if rows else None
