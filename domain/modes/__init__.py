"""The game's modes. Other code asks a mode what it allows, and never compares its name."""

from domain.events import RoundStarted
from domain.modes.arena import ARENA
from domain.modes.challenge import CHALLENGE
from domain.modes.daily import DAILY
from domain.modes.ghost import GHOST
from domain.modes.journey import JOURNEY
from domain.modes.mode import Mode
from domain.modes.room import ROOM
from domain.modes.training import TRAINING

MODES = {mode.name: mode for mode in (ARENA, ROOM, DAILY, JOURNEY, TRAINING, GHOST, CHALLENGE)}


def mode_of(start: RoundStarted) -> Mode:
    return MODES[start.rules.mode]


def solo_modes() -> list[Mode]:
    return [mode for mode in MODES.values() if mode.plan]
