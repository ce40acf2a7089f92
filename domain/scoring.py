"""What a word is worth."""

Scale = tuple[int, ...]
"""Points by number of letters, from none. The last figure holds for all longer words."""

SCALE: Scale = (0, 0, 0, 1, 1, 2, 3, 5, 11)


def points(key: str, scale: Scale = SCALE) -> int:
    return scale[min(len(key), len(scale) - 1)]
