"""Players' results as screens show them: each with a name, its words, and a change of rating."""

from collections.abc import Callable, Collection
from functools import cache
from threading import Lock

from cachetools import LRUCache, cached
from pydantic import BaseModel
from sqlalchemy import Executable, and_, bindparam, null, select

from domain.modes.mode import RoundStatus
from domain.nicknames import ANONYMOUS
from domain.places import Place
from domain.rating import PROVISIONAL_ROUNDS
from domain.round.standings import Standing
from domain.scoring import points
from domain.teams import team_of
from domain.visibility import shown
from domain.words import fold
from infra.identity.players import names_of, with_names
from infra.names import sort_key_of
from infra.queries.paging import PAGE
from infra.queries.teams import lineup_of
from infra.queries.views import StandingView, with_nicknames
from infra.store.rounds import per_database, round_solution, round_start
from infra.store.streams import EventStore
from infra.store.tables import ratings, results, withheld

# One query, built once, since a whole arena runs it at the same moment.
_RATING = and_(
    ratings.c.sort_key == bindparam("sort_key"), ratings.c.player_id == results.c.player_id
)
_SHOWN = "player_id", "rank", "score", "found", "cancelled", "spellings", "played"
_OF_ROUND = with_names(
    select(*results.c[_SHOWN])
    .add_columns(*ratings.c["previous", "value", "rounds"])
    .outerjoin_from(results, ratings, _RATING)
    .where(results.c.round_id == bindparam("round")),
    results.c.player_id,
)
_PLACES = _OF_ROUND.where(results.c.place.between(bindparam("first"), bindparam("last"))).order_by(
    results.c.place
)
_OF_PLAYER = _OF_ROUND.where(results.c.player_id == bindparam("player"))
_OF_PLAYERS = _OF_ROUND.where(results.c.player_id.in_(bindparam("players", expanding=True)))
_SET_ASIDE = with_names(
    select(*withheld.c[_SHOWN], null(), null(), null())
    .filter_by(round_id=bindparam("round"), stands=True)
    .where(withheld.c.player_id.in_(bindparam("players", expanding=True))),
    withheld.c.player_id,
)


class ResultWord(BaseModel):
    key: str
    display: str
    spellings: tuple[str, ...]
    points: int
    cancelled: bool


class RatingChange(BaseModel):
    before: int
    after: int
    provisional: bool
    rounds: int
    """How many of the player's rounds are rated, up to this one."""


class ResultView(StandingView):
    words: list[ResultWord]
    played: bool
    """False for someone who was entered in the round and sent no word."""
    rating: RatingChange | None
    team: int | None


def result_page(
    store: EventStore,
    round_: RoundStatus,
    place: Place | None,
    viewer: str | None,
    after: int = 0,
    size: int = PAGE,
) -> list[ResultView]:
    return _views(store, round_, place, {viewer}, _PLACES, first=after + 1, last=after + size)


def first_places(store: EventStore, round_id: str, most: int) -> list[StandingView]:
    """Of a public round: those who played, without their words."""
    query = select(*results.c[Standing._fields]).filter_by(round_id=round_id, played=True)
    rows = store.rows(query.where(results.c.place <= most).order_by(results.c.place))
    return with_nicknames(store.database, list(map(Standing._make, rows)), None)


def own_result(
    store: EventStore, round_: RoundStatus, place: Place | None, player_id: str
) -> ResultView | None:
    return next(iter(_views(store, round_, place, {player_id}, _OF_PLAYER, player=player_id)), None)


def own_results(
    store: EventStore, round_: RoundStatus, player_ids: Collection[str]
) -> dict[str, ResultView]:
    """Of an arena round, each as that player may see it."""
    views = _views(store, round_, None, set(player_ids), _OF_PLAYERS, players=list(player_ids))
    return {view.player_id: view for view in views}


def results_set_aside(
    store: EventStore, round_: RoundStatus, player_ids: Collection[str]
) -> dict[str, ResultView]:
    """Each is for its own player alone, with the rank that it would have had."""
    views = _views(store, round_, None, set(player_ids), _SET_ASIDE, players=list(player_ids))
    return {view.player_id: view for view in views}


def _views(
    store: EventStore,
    round_: RoundStatus,
    place: Place | None,
    viewers: Collection[str | None],
    query: Executable,
    **parameters: object,
) -> list[ResultView]:
    round_id, start = round_.round_id, round_.start
    rows = store.rows(query, round=round_id, sort_key=sort_key_of(round_id, start.at), **parameters)
    there = names_of(store.database, [row.player_id for row in rows], place) if place else {}
    word, lineup, views = _words_of(store, round_id), lineup_of(store, round_id, start), []
    for who, rank, score, found, cancelled, spellings, played, *rest in rows:
        before, after, rounds, nickname, bot = rest
        typed = {fold(spelling): spelling for spelling in spellings.split()}
        is_own, struck, rating = who in viewers, set(cancelled.split()), None
        if rounds:
            provisional = rounds < PROVISIONAL_ROUNDS
            rating = RatingChange(
                before=before, after=after, provisional=provisional, rounds=rounds
            )
        views.append(
            ResultView(
                player_id=who,
                nickname=there[who]["nickname"] if place else nickname or ANONYMOUS,
                bot=bool(bot),
                rank=rank,
                score=score,
                played=played,
                rating=rating,
                team=team_of(lineup, who) if lineup else None,
                words=[word(key, is_own, key in struck, typed.get(key)) for key in found.split()],
            )
        )
    return views


@cached(LRUCache(8), key=per_database, lock=Lock())
def _words_of(
    store: EventStore, round_id: str
) -> Callable[[str, bool, bool, str | None], ResultWord]:
    """A round's players found much the same words, so each is made once."""
    start = round_start(store, round_id)
    assert start is not None
    solution = round_solution(store, start)

    @cache
    def word(key: str, is_own: bool, cancelled: bool, typed: str | None) -> ResultWord:
        found = solution[key].as_typed([typed])
        label, display = shown(found, is_own)
        return ResultWord(
            key=label,
            display=display,
            spellings=found.spellings if label == key else (display,),
            points=points(key, start.scale),
            cancelled=cancelled,
        )

    return word
