"""What a word is worth."""

from collections.abc import Sized

Scale = tuple[int, ...]
"""Points by number of letters, from none. The last figure holds for all longer words."""

SCALE: Scale = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def points(word: Sized, scale: Scale = SCALE) -> int:
    """For a key, or for its path."""
    return scale[min(len(word), len(scale) - 1)]
