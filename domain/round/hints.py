"""Training hints: a word's first cell, then its length, then the word."""

from domain.events import HintGiven
from domain.round.state import Round

FIRST_CELL, LENGTH, WORD = 1, 2, 3


def next_hint(round_: Round, player_id: str, at: int) -> HintGiven | None:
    """Tell more of the word being hinted at, or begin another.

    The words that the grid was built around come first, then common and long ones.
    """
    sheet = round_.sheets[player_id]
    if sheet.hint and sheet.hint.stage < WORD:
        return HintGiven(at, player_id, sheet.hint.key, sheet.hint.stage + 1)
    left = [
        (key not in round_.start.occasion.words, not word.common, -len(key), key)
        for key, word in round_.solution.items()
        if not (word.crude or key in sheet.found or key in sheet.hinted)
    ]
    return HintGiven(at, player_id, min(left)[-1], FIRST_CELL) if left else None


def is_legal_hint(round_: Round, hint: HintGiven) -> bool:
    """Whether some labels could have led to this hint: which words are common changes with time."""
    sheet = round_.sheets[hint.player_id]
    if sheet.hint and sheet.hint.stage < WORD:
        return (hint.key, hint.stage) == (sheet.hint.key, sheet.hint.stage + 1)
    is_new = hint.key not in sheet.found and hint.key not in sheet.hinted
    return hint.key in round_.solution and is_new and hint.stage == FIRST_CELL
