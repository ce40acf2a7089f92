"""A round in a private room, played with the options that its host chose."""

from domain.modes.mode import Mode
from domain.rules import RoomOptions, Rules

LONG_ROUND = 2
"""How many usual rounds a long one lasts."""


ROOM = Mode(
    name="room",
    sizes=(4, 5),
    scope=lambda start: start.occasion.room,
    board_scopes=lambda _code: (),
    enters_onlookers=True,
    raced_by_insiders=True,
)


def room_rules(options: RoomOptions, usual_duration: int) -> Rules:
    duration = usual_duration * (LONG_ROUND if options.long else 1)
    return Rules(ROOM.name, options.size, duration, options.classic, options.family)
