"""A player's study list, worked out from their latest results. Nothing is stored for it."""

from collections.abc import Iterator
from functools import lru_cache

from pydantic import BaseModel
from sqlalchemy import Table

from domain.events import SoloRoundStarted
from domain.modes.training import TRAINING
from domain.study_list import LATEST_ROUNDS, PastRound, keeps_missing
from infra.queries.access import Access, Visit, to_solution
from infra.queries.own_results import Query, latest, results_of
from infra.queries.rounds import solo_stream
from infra.store.rounds import load_round
from infra.store.streams import EventStore
from lexicon.dictionary import french
from lexicon.solver import search


class StudyWord(BaseModel):
    key: str
    display: str
    missed: int
    """In how many rounds, since it was last found."""


class StudyList(BaseModel):
    words: list[StudyWord]


def study_list(store: EventStore, player_id: str) -> StudyList:
    missing = keeps_missing(_latest_rounds(store, player_id), _lemmas_of)
    return StudyList(
        words=[
            StudyWord(key=key, display=french()[key].spellings[0], missed=missed)
            for key, missed in missing
        ]
    )


@lru_cache(maxsize=8_192)
def _lemmas_of(key: str) -> tuple[str, ...]:
    """An old round may hold a word that today's dictionary lacks."""
    return entry.lemmas if (entry := french().entry(key)) else ()


def _latest_rounds(store: EventStore, player_id: str) -> Iterator[PastRound]:
    def recent(query: Query, table: Table) -> Query:
        return query.filter_by(played=True).order_by(table.c.ended_at.desc()).limit(LATEST_ROUNDS)

    settled = latest(results_of(store, player_id, recent), LATEST_ROUNDS)
    # A training round may stay open for a day, and what it has found already counts.
    training = store.latest(solo_stream(player_id, TRAINING))
    if isinstance(training, SoloRoundStarted) and not results_of(
        store, player_id, lambda own, _table: own.filter_by(round_id=training.round_id, played=True)
    ):
        round_ = load_round(store, training.round_id)
        yield PastRound(round_.sheets[player_id].found if round_ else (), on_offer=())
    for result in settled:
        yield PastRound(result.keys, _on_offer(store, Visit(result.round_id, player_id)))


def _on_offer(store: EventStore, visit: Visit) -> list[str]:
    access = to_solution(store, visit)
    if not isinstance(access, Access):
        return []
    start, lexicon = access.round.start, french()
    # Solving again is a hundred times quicker than reading the stored solution.
    common = [key for key, number, _ in search(lexicon, start.grid) if lexicon.is_common(number)]
    # A grid that was built around some words is about those, and holds hundreds of others.
    return (
        [key for key in common if key in start.occasion.words] if start.occasion.words else common
    )
