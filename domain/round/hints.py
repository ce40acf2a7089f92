"""Training hints: a word's first cell, then its length, then the word."""

from domain.events import HintGiven
from domain.round.state import Round

FIRST_CELL, LENGTH, WORD = 1, 2, 3


def next_hint(round_: Round, player_id: str, at: int, wanted: str | None) -> HintGiven | None:
    """Tell more of the `wanted` word, or of the one being hinted at, or else turn to another.

    The words that the grid was built around come first, then common and long ones.
    """
    sheet = round_.sheets[player_id]
    left = {
        key: (key not in round_.start.occasion.words, not word.common, -len(key), key)
        for key, word in round_.solution.items()
        if not (word.crude or key in sheet.found) and sheet.hinted.get(key, 0) < WORD
    }
    if wanted and wanted in round_.start.occasion.words and wanted not in sheet.found:
        choices = [wanted]
    else:
        choices = [sheet.hint.key] if sheet.hint and sheet.hint.stage < WORD else list(left)
    key = min(left.keys() & choices, key=left.__getitem__, default=None)
    return HintGiven(at, player_id, key, sheet.hinted.get(key, 0) + 1) if key else None


def is_legal_hint(round_: Round, hint: HintGiven) -> bool:
    """Whether some labels could have led to this hint: which words are common changes with time."""
    sheet = round_.sheets[hint.player_id]
    drops_another = sheet.hint and sheet.hint.stage < WORD and sheet.hint.key != hint.key
    if drops_another and hint.key not in round_.start.occasion.words:
        return False
    is_next_stage = hint.stage == sheet.hinted.get(hint.key, 0) + 1 <= WORD
    return hint.key in round_.solution and hint.key not in sheet.found and is_next_stage
