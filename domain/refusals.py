"""Why the game turns a command down. Unlike a refused word, a refusal leaves no event."""

from enum import StrEnum


class Refusal(StrEnum):
    UNKNOWN_ROUND = "unknown_round"
    NOT_A_PLAYER = "not_a_player"
    ROUND_OVER = "round_over"
    TOO_MANY_WORDS = "too_many_words"
    NOT_SOLO = "not_solo"
    NO_HINTS = "no_hints"
    NO_GRID = "no_grid"
    DAILY_PLAYED = "daily_played"
    LEVEL_LOCKED = "level_locked"
    UNKNOWN_LEVEL = "unknown_level"
    UNKNOWN_ROOM = "unknown_room"
    UNKNOWN_MEMBER = "unknown_member"
    ROOM_FULL = "room_full"
    ROOM_LOCKED = "room_locked"
    REMOVED = "removed"
    NOT_THE_CREATOR = "not_the_creator"
    CREATOR_STAYS = "creator_stays"
    ROUND_RUNNING = "round_running"
    NO_GHOSTS = "no_ghosts"
    NOT_SETTLED = "not_settled"
