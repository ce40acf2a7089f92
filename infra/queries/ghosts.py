"""The recorded players of a ghost race or of a challenge, with their scores over time."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from pydantic import BaseModel
from sqlalchemy import select

from domain.ghosts import ghost_places
from domain.modes.daily import DAILY
from domain.refusals import Refusal
from domain.round.replay import Replay
from infra.identity.players import names_of
from infra.names import is_id
from infra.queries.access import Visit, to_results
from infra.queries.challenges import attempt_results, load_challenge, sees_words, standings
from infra.queries.daily import result_on
from infra.queries.rankings import board_page, players_by_score, rank_of, scores_of
from infra.queries.replay_cache import replay_of
from infra.queries.views import DOCUMENTED, PlayerView
from infra.store.streams import EventStore
from infra.store.tables import results

_Field = tuple[dict[str, Replay], Mapping[int, int]]
"""The replay of each player who runs as a ghost, and how many of the others made each score."""


class Ghost(PlayerView):
    score: int
    curve: list[tuple[int, int]]


class Ghosts(BaseModel):
    model_config = DOCUMENTED

    ghosts: list[Ghost]
    """Nine at most, from the best to the last who scored."""
    scores: list[tuple[int, int]]
    """Of all the other recorded players, as in `leaderboard`."""


def ghosts(store: EventStore, visit: Visit) -> Ghosts | Refusal:
    if isinstance(access := to_results(store, visit), Refusal):
        return access
    occasion = access.round.start.occasion
    source, racer = occasion.ghosts_of, occasion.owner or ""
    if occasion.rival and source:
        chosen, scores = _of_rival(store, source, occasion.rival, racer)
        # The rival keeps the name that they had there, as far as this visitor may read it.
        access = to_results(store, Visit(source, visit.player_id, has_link=True))
        if isinstance(access, Refusal):
            return access
    elif occasion.challenge:
        chosen, scores = _of_challenge(store, occasion.challenge, racer, visit.player_id)
    elif source:
        chosen, scores = (_of_round if is_id(source) else _of_day)(store, source, racer)
    else:
        return Refusal.NOT_A_RACE
    names = names_of(store.database, chosen, access.place)
    curves = {
        player_id: [(step.at - replay.start.at, step.score) for step in replay.found[player_id]]
        for player_id, replay in chosen.items()
    }
    return Ghosts(
        ghosts=[
            Ghost(**names[player_id], score=curve[-1][1], curve=curve)
            for player_id, curve in curves.items()
            if curve
        ],
        scores=sorted(scores.items(), reverse=True),
    )


def _of_round(store: EventStore, round_id: str, racer: str) -> _Field:
    cached = replay_of(store, round_id)
    scorers = [each.player_id for each in cached.final if each.score]
    chosen = {scorers[place]: cached.replay for place in ghost_places(len(scorers))}
    others = results.c.round_id == round_id, results.c.played, results.c.player_id != racer
    return chosen, Counter(store.database.scalars(select(results.c.score).where(*others)))


def _of_rival(store: EventStore, round_id: str, rival: str, racer: str) -> _Field:
    """Nobody, for a hare or for a player who no longer counts. In a race, no word is cancelled."""
    cached = replay_of(store, round_id)
    if all(each.player_id != rival for each in cached.final):
        return {}, {}
    score = sum(step.points for step in cached.replay.found[rival])
    return {rival: cached.replay}, {} if rival == racer else {score: 1}


def _of_day(store: EventStore, source: str, racer: str) -> _Field:
    day = date.fromisoformat(source)
    board, chosen = DAILY.board(day), {}
    for place in ghost_places(scorers=rank_of(store, board, score=0) - 1):
        for _, player_id, _ in board_page(store, board, after=place, limit=1):
            if result := result_on(store, player_id, day):
                chosen[player_id] = replay_of(store, result.round_id).replay
    own = Counter(scores_of(store, board, [racer]).values())
    return chosen, Counter(players_by_score(store, board)) - own


def _of_challenge(store: EventStore, code: str, racer: str, viewer: str | None) -> _Field:
    challenge = load_challenge(store, code)
    assert challenge is not None
    if challenge.is_homework and not sees_words(store, challenge, viewer):
        return {}, {}
    ranked = standings(challenge, attempt_results(store, challenge))
    others = [each for each in ranked if each.player_id != racer]
    runners = [others[place] for place in ghost_places(sum(each.score > 0 for each in others))]
    chosen = {each.player_id: replay_of(store, each.round_id).replay for each in runners}
    return chosen, Counter(each.score for each in others)
