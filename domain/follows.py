"""Following a player: private, one-way, and never an event."""

from collections.abc import Collection

from domain.refusals import Refusal

MAX_FOLLOWS = 200


def refusal_to_follow(player_id: str, wanted: str, followed: Collection[str]) -> Refusal | None:
    if wanted == player_id:
        return Refusal.FOLLOWS_ONESELF
    if wanted not in followed and len(followed) >= MAX_FOLLOWS:
        return Refusal.TOO_MANY_FOLLOWS
    return None
