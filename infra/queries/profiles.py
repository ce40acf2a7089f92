"""A player's profile: their statistics, best words and trend."""

from pydantic import BaseModel
from sqlalchemy import Table

from domain.modes import MODES
from domain.tally import PlayerResult, add_up
from infra.identity.players import Player, names_of
from infra.queries.follows import hides_presence
from infra.queries.own_results import Query, latest, results_aside, results_of
from infra.queries.rankings import tallies_of
from infra.queries.ratings import PlayerCard, player_card
from infra.queries.views import DOCUMENTED, ModeName
from infra.store.rounds import word_in_round
from infra.store.streams import EventStore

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
    model_config = DOCUMENTED

    created_at: int
    name_hidden: bool
    """Whether others see a proposed name, since the filter refuses the one that was stored."""
    presence_hidden: bool
    """Whether followers are kept from knowing that the player is in the arena."""
    modes: dict[ModeName, Statistics]
    best_words: list[BestWord]
    trend: list[Effort]
    """The latest rounds with a timer, oldest first."""


def profile(store: EventStore, player: Player) -> Profile:
    tallies = tallies_of(store, player.player_id, [mode.board() for mode in MODES.values()])
    for (_, board), aside in add_up(results_aside(store, player.player_id)).items():
        if board in MODES:
            tallies[board] = tallies[board].plus(aside) if board in tallies else aside

    def longest(query: Query, table: Table) -> Query:
        query = query.where(table.c.longest > 0).limit(_BEST_WORDS)
        return query.order_by(table.c.longest.desc(), table.c.ended_at.desc())

    found = {
        key: each for each in results_of(store, player.player_id, longest) for key in each.keys
    }
    in_public = names_of(store.database, [player.player_id])[player.player_id]
    return Profile(
        **dict(player_card(store, player)),
        created_at=player.created_at,
        name_hidden=in_public["nickname"] != player.nickname,
        presence_hidden=hides_presence(store, player.player_id),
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
    def recent(query: Query, table: Table) -> Query:
        timed = table.c.mode.in_([mode.name for mode in MODES.values() if mode.timed])
        query = query.filter_by(played=True).where(timed)
        return query.order_by(table.c.ended_at.desc()).limit(_TREND)

    played = latest(results_of(store, player_id, recent), _TREND)
    lengths = {each.ended_at: list(map(len, each.keys)) for each in reversed(played)}
    return [
        Effort(ended_at=at, words=len(found), long_words=sum(length >= _LONG for length in found))
        for at, found in lengths.items()
    ]
