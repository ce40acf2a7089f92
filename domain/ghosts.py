"""Which of a past round's players run as ghosts."""

from domain.round.standings import PODIUM

_GHOSTS = 9


def ghost_places(scorers: int) -> list[int]:
    """Places from 0: the podium, then evenly down to the last, so anyone has a close rival."""
    if scorers <= _GHOSTS:
        return list(range(scorers))
    others, span = _GHOSTS - PODIUM, scorers - PODIUM
    return [*range(PODIUM), *(PODIUM - 1 + span * n // others for n in range(1, others + 1))]
