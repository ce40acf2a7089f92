"""A name belongs to a place: a room or a shared grid. What is typed there is shown there alone."""

from collections import Counter
from collections.abc import Callable, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from domain.nicknames import propose
from domain.occasions import InRoom, Occasion
from domain.words import fold


class Place(NamedTuple):
    code: str
    """The room's or the shared grid's. Their lengths differ, so no code stands for both."""
    match: int | None = None
    """Which of a room's matches. None asks for its names of today."""
    is_homework: bool = False
    from_outside: bool = False
    """Whether the visitor has only a link to one of its rounds."""


class Origin(StrEnum):
    """Where a name in a place comes from."""

    PROFILE = "profile"
    """A copy of the player's nickname, as it was when they played."""
    PLAYER = "player"
    FILTER = "filter"
    """A proposed name, instead of one that the room's options do not let through."""
    HOST = "host"
    """The room's host, or the homework's teacher."""


class Alias(NamedTuple):
    nickname: str
    origin: Origin
    typed: str | None = None
    """What the player typed for this place, whether or not it is shown."""


def place_of(occasion: Occasion) -> Place | None:
    if isinstance(occasion, InRoom):
        return Place(occasion.room, occasion.match)
    return shared_grid(occasion.challenge, occasion.words) if occasion.challenge else None


def shared_grid(code: str, words: object) -> Place:
    return Place(code, is_homework=bool(words))


def name_in(place: Place, player_id: str, alias: Alias, is_unfit: Callable[[str], bool]) -> str:
    is_private = place.from_outside and alias.origin in (Origin.PLAYER, Origin.HOST)
    is_filtered = place.is_homework and alias.origin is not Origin.HOST
    if is_private or (is_filtered and is_unfit(alias.nickname)):
        return stand_in_name(player_id)
    return alias.nickname


def stand_in_name(player_id: str) -> str:
    """For a name that may not be shown. It is always the same, and tells nothing of that name."""
    return propose(Random(player_id))


def told_apart(nicknames: Mapping[str, str]) -> dict[str, str]:
    """By player id, with a tag for namesakes. The client's `nameAsText` follows the same rule."""
    bearers = Counter(map(fold, nicknames.values()))
    return {
        player_id: f"{nickname} {_tag(player_id)}" if bearers[fold(nickname)] > 1 else nickname
        for player_id, nickname in nicknames.items()
    }


def _tag(player_id: str) -> str:
    """The upper half of an FNV-1a hash, in hexadecimal so that it spells nothing rude."""
    hashed = 0x811C9DC5
    for byte in player_id.encode():
        hashed = (hashed ^ byte) * 0x01000193 % 2**32
    return f"#{hashed >> 16:04X}"
