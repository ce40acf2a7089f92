"""Why the game turns a command down. Unlike a refused word, a refusal leaves no event."""

from enum import StrEnum


class Refusal(StrEnum):
    UNKNOWN_ROUND = "unknown_round"
    NOT_A_PLAYER = "not_a_player"
    ROUND_OVER = "round_over"
    TOO_MANY_WORDS = "too_many_words"
