"""Which words make a nickname unfit for a family room or a homework."""

from lexicon.dictionary import french


def is_crude(key: str) -> bool:
    labels = french().labels(key)
    return labels is not None and labels.crude
