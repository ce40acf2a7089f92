"""Which of a past round's players run as ghosts."""

_GHOSTS = 9
_PODIUM = 3


def ghost_places(scorers: int) -> list[int]:
    """Places from 0: the podium, then evenly down to the last, so anyone has a close rival."""
    if scorers <= _GHOSTS:
        return list(range(scorers))
    others, span = _GHOSTS - _PODIUM, scorers - _PODIUM
    return [*range(_PODIUM), *(_PODIUM - 1 + span * n // others for n in range(1, others + 1))]
