"""A round in a private room, played with the options that its host chose."""

from domain.modes.mode import Mode
from domain.rules import RoomOptions, Rules

LONG_ROUND = 2
"""How many usual rounds a long one lasts."""


def match_scope(code: str | None, match: int | None) -> str | None:
    """Each match has a board of its own. The first one's is the room's."""
    return code if match in (None, 1) else f"{code}/{match}"


ROOM = Mode(
    name="room",
    sizes=(4, 5),
    scope=lambda start: match_scope(start.occasion.room, start.occasion.match),
    enters_onlookers=True,
)


def room_rules(options: RoomOptions, usual_duration: int) -> Rules:
    duration = usual_duration * (LONG_ROUND if options.long else 1)
    return Rules(ROOM.name, options.size, duration, options.classic, options.family)
