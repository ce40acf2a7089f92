"""A player's profile: their statistics, best words and trend."""

from pydantic import BaseModel
from sqlalchemy import select

from domain.modes import MODES
from domain.tally import PlayerResult
from infra.identity.players import Player
from infra.projections.results import RESULT_COLUMNS, read_result
from infra.queries.rankings import tallies_of
from infra.queries.ratings import PlayerCard, player_card
from infra.queries.views import ModeName
from infra.store.rounds import word_in_round
from infra.store.streams import EventStore
from infra.store.tables import results

_BEST_WORDS = 10
_TREND, _LONG = 100, 6


class Statistics(BaseModel):
    rounds: int
    wins: int
    score: int
    best: int
    words: int


class BestWord(BaseModel):
    key: str
    display: str
    round_id: str


class Effort(BaseModel):
    ended_at: int
    words: int
    long_words: int
    """How many of the words have six letters or more."""


class Profile(PlayerCard):
    created_at: int
    modes: dict[ModeName, Statistics]
    best_words: list[BestWord]
    trend: list[Effort]
    """The latest rounds with a timer, oldest first."""


def profile(store: EventStore, player: Player) -> Profile:
    tallies = tallies_of(store, player.player_id, [mode.board() for mode in MODES.values()])
    query = select(*RESULT_COLUMNS).filter_by(player_id=player.player_id)
    query = query.where(results.c.longest > 0).limit(_BEST_WORDS)
    rows = store.rows(query.order_by(results.c.longest.desc(), results.c.ended_at.desc()))
    found = {key: each for each in map(read_result, rows) for key in each.keys}
    return Profile(
        **dict(player_card(store, player)),
        created_at=player.created_at,
        trend=_trend(store, player.player_id),
        modes={name: Statistics(**tally._asdict()) for name, tally in tallies.items()},
        best_words=[
            _best_word(store, key, found[key])
            for key in sorted(found, key=len, reverse=True)[:_BEST_WORDS]
        ],
    )


def _best_word(store: EventStore, key: str, result: PlayerResult) -> BestWord:
    word = word_in_round(store, result.round_id, key).as_typed(result.spellings)
    return BestWord(key=key, display=word.display, round_id=result.round_id)


def _trend(store: EventStore, player_id: str) -> list[Effort]:
    timed = results.c.mode.in_([mode.name for mode in MODES.values() if mode.timed])
    query = select(results).filter_by(player_id=player_id, played=True).where(timed)
    rows = store.rows(query.order_by(results.c.ended_at.desc()).limit(_TREND))
    lengths = {row.ended_at: list(map(len, row.found.split())) for row in reversed(rows)}
    return [
        Effort(ended_at=at, words=len(found), long_words=sum(length >= _LONG for length in found))
        for at, found in lengths.items()
    ]
