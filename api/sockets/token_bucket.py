"""How fast one player may send. It is checked for every word, so it asks nobody else."""

from api.errors import ApiError


class TokenBuckets:
    """One bucket for each player, kept as the time at which it will be full again."""

    def __init__(self, per_second: int, burst: int) -> None:
        self._cost = 1 / per_second
        self._credit = burst / per_second
        self._full_at: dict[str, float] = {}

    def spend(self, player_id: str, now: float) -> None:
        full_at = max(now, self._full_at.get(player_id, now)) + self._cost
        # Half a token of slack keeps rounding from refusing the last word of a burst.
        if full_at - now > self._credit + self._cost / 2:
            raise ApiError("too_fast")
        self._full_at[player_id] = full_at

    def forget_idle(self, now: float) -> None:
        self._full_at = {player: at for player, at in self._full_at.items() if at > now}
