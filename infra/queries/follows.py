"""The players whom one follows, and which of them are in the arena."""

from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import select

from domain.rating import Rating
from domain.words import fold
from infra.identity.players import find_players
from infra.queries.arena import is_beating
from infra.queries.ratings import RatingView, as_on_their_cards
from infra.queries.views import PlayerView
from infra.store.conduct import is_ranked
from infra.store.streams import EventReader, EventStore
from infra.store.tables import arena_presence, follows, heartbeats, latest_ratings, players


class Followed(PlayerView):
    """Someone who is banned or set aside has no rating here, and is never online."""

    rating: RatingView | None
    online: bool
    """Whether they are in the arena, and do not hide it."""


class Follows(BaseModel):
    players: list[Followed]
    """By name."""


def follows_of(store: EventStore, player_id: str) -> Follows:
    ids = followed_by(store, player_id)
    if not ids:
        return Follows(players=[])
    ratings, online = _ratings(store, ids), _seen_in_the_arena(store, ids)
    named = as_on_their_cards(store, find_players(store.database, ids))
    return Follows(
        players=[
            Followed(
                **each._asdict(),
                rating=ratings.get(each.player_id),
                online=each.player_id in online,
            )
            for each in sorted(named, key=lambda each: (fold(each.nickname), each.player_id))
        ]
    )


def followed_by(reader: EventReader, player_id: str) -> list[str]:
    query = select(follows.c.followed_id).filter_by(player_id=player_id)
    return [row.followed_id for row in reader.rows(query)]


def hides_presence(store: EventStore, player_id: str) -> bool:
    query = select(players.c.presence_hidden).filter_by(player_id=player_id)
    return any(store.database.scalars(query))


def is_noted_in_the_arena(store: EventStore, player_id: str) -> bool:
    """What is stored, whether or not anyone is shown it."""
    return bool(store.rows(select(arena_presence).filter_by(player_id=player_id)))


def _ratings(store: EventStore, player_ids: Collection[str]) -> dict[str, RatingView]:
    who = latest_ratings.c.player_id
    rows = store.rows(select(latest_ratings).where(who.in_(player_ids), is_ranked(who)))
    return {
        row.player_id: RatingView.of(Rating(row.value, row.deviation, row.rounds)) for row in rows
    }


def _seen_in_the_arena(store: EventStore, player_ids: Collection[str]) -> set[str]:
    who = arena_presence.c.player_id
    query = (
        select(who)
        .join(heartbeats, heartbeats.c.name == arena_presence.c.process)
        .join(players, players.c.player_id == who)
        .where(who.in_(player_ids), is_beating(store.clock.now()))
        .where(~players.c.presence_hidden, is_ranked(who))
    )
    return set(store.database.scalars(query))
