"""Ratings: a player's public card, the change in a round, and the ranking by rating."""

from collections.abc import Collection
from typing import Self

from pydantic import BaseModel
from sqlalchemy import ColumnElement, func, select

from domain.days import DAY
from domain.modes import MODES
from domain.modes.arena import ARENA
from domain.places import stand_in_name
from domain.rating import Rating
from domain.refusals import Refusal
from infra.identity.players import Player, find_player, hidden_somewhere, names_of
from infra.identity.room_nicknames import is_unfit
from infra.queries.paging import PAGE, Link, next_page
from infra.queries.rankings import Ranked, page_ranks
from infra.queries.tournament_season import Trophies, trophies_of
from infra.queries.views import PlayerView
from infra.store.conduct import is_ranked
from infra.store.streams import EventStore
from infra.store.tables import IS_ESTABLISHED, latest_ratings, ratings, tallies

_CURVE_POINTS = 200
_ACTIVE_FOR = 30 * DAY


class RatingView(BaseModel):
    value: int
    deviation: int
    provisional: bool
    rounds: int

    @classmethod
    def of(cls, rating: Rating) -> Self:
        rounded = rating._replace(deviation=round(rating.deviation))
        return cls(**rounded._asdict(), provisional=rating.provisional)


class PlayerCard(PlayerView):
    rating: RatingView | None
    rating_curve: list[tuple[int, int]]
    """The time of each of the latest rated rounds and the rating after it, oldest first."""
    trophies: Trophies


class Rated(Ranked):
    """`rank` is by rating. The other figures are the arena's, for all time."""

    rating: int


class RatingRanking(BaseModel):
    players: int
    ranking: list[Rated]
    next: str | None
    me: Rated | None


def public_card(store: EventStore, player_id: str) -> PlayerCard | Refusal:
    player = find_player(store.database, player_id)
    if player is None:
        return Refusal.UNKNOWN_PLAYER
    return player_card(store, *as_on_their_cards(store, [player]))


def as_on_their_cards(store: EventStore, players: Collection[Player]) -> list[Player]:
    """Rooms and homework give away players' ids, which must lead to no name that they hide."""
    if hidden := hidden_somewhere(store.database, players):
        boards = [mode.board() for mode in MODES.values() if mode.competitive]
        ranked = select(tallies.c.player_id).where(tallies.c.board.in_(boards))
        hidden -= set(store.database.scalars(ranked.where(tallies.c.player_id.in_(hidden))))
    return [
        each._replace(nickname=stand_in_name(each.player_id))
        if each.player_id in hidden or is_unfit(each.nickname)
        else each
        for each in players
    ]


def player_card(store: EventStore, player: Player) -> PlayerCard:
    own = select(ratings).filter_by(player_id=player.player_id).order_by(ratings.c.sort_key.desc())
    rows = store.rows(own.limit(_CURVE_POINTS))
    view = RatingView.of(Rating(rows[0].value, rows[0].deviation, rows[0].rounds)) if rows else None
    curve = [(row.at, row.value) for row in reversed(rows)]
    trophies = trophies_of(store, player.player_id)
    return PlayerCard(**player._asdict(), rating=view, rating_curve=curve, trophies=trophies)


def rating_history(store: EventStore, player_id: str) -> list[dict[str, object]]:
    own = select(*ratings.c["at", "value", "deviation"]).filter_by(player_id=player_id)
    return [row._asdict() for row in store.rows(own.order_by(ratings.c.sort_key))]


def rating_ranking(store: EventStore, viewer: str | None, after: int, link: Link) -> RatingRanking:
    """Those past their provisional rounds who have played in the last 30 days."""
    player, value = latest_ratings.c["player_id", "value"]
    listed = (
        IS_ESTABLISHED,
        latest_ratings.c.at >= store.clock.now() - _ACTIVE_FOR,
        is_ranked(player),
    )

    def count(*conditions: ColumnElement[bool]) -> int:
        return int(store.rows(select(func.count()).where(*listed, *conditions))[0][0])

    def rank_of(rating: int) -> int:
        return 1 + count(value > rating)

    query = select(player, value).where(*listed)
    page = store.rows(query.order_by(value.desc(), player).offset(after).limit(PAGE))
    ranks = page_ranks([row.value for row in page], after, rank_of)
    own = store.rows(query.where(player == viewer)) if viewer else ()
    ranks |= {row.value: rank_of(row.value) for row in own if row.value not in ranks}
    shown = {row.player_id: row.value for row in (*page, *own)}
    names = names_of(store.database, shown)
    totals = select(tallies).where(tallies.c.board == ARENA.board(), tallies.c.player_id.in_(shown))
    rows = {
        who: Rated(**row._asdict() | names[who], rating=shown[who], rank=ranks[shown[who]])
        for row in store.rows(totals)
        for who in [row.player_id]
    }
    players = count()
    return RatingRanking(
        players=players,
        ranking=[rows[who] for who, _ in page if who in rows],
        next=next_page(link, after, players),
        me=rows.get(viewer or ""),
    )
