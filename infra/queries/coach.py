"""The coach: what a player nearly had in a finished round, and what their rivals found."""

from collections import Counter
from datetime import date

from pydantic import BaseModel

from domain.coach import CellUse, Coach, Nearness, count_finders
from domain.modes.mode import RoundStatus
from domain.refusals import Refusal
from domain.scoring import points
from infra.names import is_id
from infra.queries.access import Visit, to_solution
from infra.queries.challenges import attempt_results, load_challenge, standings
from infra.queries.daily import earliest_results
from infra.queries.replay_cache import replay_of, run_of
from infra.queries.rounds import withheld_in
from infra.queries.views import DOCUMENTED, Popular, SolutionWord
from infra.store.streams import EventStore

_DAILY_RIVALS = 500


class NearMissView(BaseModel):
    model_config = DOCUMENTED

    word: SolutionWord
    kind: Nearness
    source: str
    """The found word that it was near."""
    lemma: str | None
    """For an inflection, the lemma that the two words share."""


class Advice(BaseModel):
    model_config = DOCUMENTED

    near_misses: list[NearMissView]
    points_left: int
    popular: list[Popular]
    """The missed words that most `rivals` found. A daily's rivals are its first 500 players."""
    rivals: int
    cells: list[CellUse]
    neglected: list[int]
    """The cells that were most overlooked."""


class AskedWords(BaseModel):
    words: list[Popular]
    players: int
    """How many found any word at all."""


def advice(store: EventStore, visit: Visit) -> Advice | Refusal:
    if isinstance(access := to_solution(store, visit), Refusal):
        return access
    cached, start, player_id = replay_of(store, visit.round_id), access.round.start, visit.player_id
    if player_id and withheld_in(store, visit.round_id, [player_id]):
        cached = run_of(store, access.round, player_id)
    if player_id is None or player_id not in cached.replay.found:
        return Refusal.NOT_A_PLAYER
    found = {
        step.key: step.path for step in cached.replay.found[player_id] if step.key and step.path
    }
    finders, rivals = _finds_of_rivals(store, access.round, player_id)
    typed = cached.replay.spellings.get(player_id, ())
    coach = Coach(start.grid, cached.solution, found)
    misses = coach.near_misses()
    return Advice(
        near_misses=[
            NearMissView(
                word=SolutionWord.of(word, start.scale),
                kind=kind,
                source=near.as_typed(typed).display,
                lemma=lemma,
            )
            for word, kind, near, lemma in misses
        ],
        points_left=sum(points(miss.word.key, start.scale) for miss in misses),
        popular=[
            Popular(word=SolutionWord.of(word, start.scale), finders=count)
            for word, count in coach.popular(finders)
        ],
        rivals=rivals,
        cells=coach.cells(),
        neglected=coach.neglected(),
    )


def asked_words(store: EventStore, visit: Visit) -> AskedWords | Refusal:
    if isinstance(access := to_solution(store, visit), Refusal):
        return access
    start, solution = access.round.start, replay_of(store, visit.round_id).solution
    finders, players = _finds_of_rivals(store, access.round, player_id="")
    words = [
        Popular(word=SolutionWord.of(solution[key], start.scale), finders=finders[key])
        for key in start.occasion.words
    ]
    return AskedWords(words=words, players=players)


def _finds_of_rivals(
    store: EventStore, round_: RoundStatus, player_id: str
) -> tuple[Counter[str], int]:
    """Of those who played the same grid: how many found each key, and how many found any."""
    occasion = round_.start.occasion
    source = occasion.ghosts_of or occasion.day or round_.round_id
    challenge = load_challenge(store, occasion.challenge) if occasion.challenge else None
    if challenge or not is_id(source):
        sample = (
            standings(challenge, attempt_results(store, challenge))
            if challenge
            else earliest_results(store, date.fromisoformat(source), _DAILY_RIVALS)
        )
        return count_finders(each.keys for each in sample if each.player_id != player_id)
    cached = replay_of(store, source)
    found = cached.replay.found
    scorers = {each.player_id for each in cached.final if found[each.player_id]}
    # Someone who races a round of their own is not their own rival.
    own = Counter(step.key for each in scorers & {player_id} for step in found[each] if step.key)
    return cached.finders - own, len(scorers - {player_id})
