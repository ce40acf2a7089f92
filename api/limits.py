"""How often one visitor may do the things that cost us, or that could be used to guess a secret."""

from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute

from api.errors import ApiError
from infra.identity.quotas import Quotas
from infra.identity.rate_limits import RateLimits
from infra.settings import Settings

# An address may be a whole class, with its share of typing mistakes.
_GUESSES_BY_ADDRESS = RateLimitItemPerMinute(100, 10)
_GUESSES_BY_ONE = RateLimitItemPerMinute(10)
_ROOMS = RateLimitItemPerHour(30)
_ROUNDS = RateLimitItemPerMinute(120)
_EXPORTS = RateLimitItemPerHour(10)

_ROUND_WEIGHT = 100
"""A round uses up a grid, whose solution takes as much room as this many words."""
_SMALL_WEIGHT = 5


class Limits:
    """Each method counts one action, or raises the `ApiError` that says why it is one too many."""

    def __init__(self, settings: Settings, quotas: Quotas) -> None:
        self._rates = RateLimits(settings.redis_url)
        self._quotas = quotas
        self._signups = RateLimitItemPerMinute(settings.signups_per_minute)

    def spend_quota(self, address: str, player_id: str | None, events: int = 1) -> None:
        if not self._quotas.spend(address, player_id, events):
            raise ApiError("quota")

    def sign_up(self, address: str) -> None:
        self._hit(self._signups, "too_many_signups", address)
        self.spend_quota(address, None, _SMALL_WEIGHT)

    def open_room(self, address: str, player_id: str) -> None:
        self._hit(_ROOMS, "too_many_rooms", player_id)
        self.spend_quota(address, player_id, _SMALL_WEIGHT)

    def start_round(self, address: str, player_id: str) -> None:
        self._hit(_ROUNDS, "too_many_rounds", player_id)
        self.spend_quota(address, player_id, _ROUND_WEIGHT)

    def export(self, player_id: str) -> None:
        self._hit(_EXPORTS, "too_many_exports", player_id)

    @contextmanager
    def guess(self, wrong: str, address: str, guesser: str | None = None) -> Iterator[None]:
        """Count the blocks that fail with the error `wrong`. After too many, run none at all."""
        counts: list[tuple[RateLimitItem, str]] = [(_GUESSES_BY_ADDRESS, address)]
        if guesser:
            counts.append((_GUESSES_BY_ONE, guesser))
        if not all(self._rates.allows(limit, wrong, who) for limit, who in counts):
            raise ApiError("too_many_guesses")
        try:
            yield
        except ApiError as error:
            if error.problem.code == wrong:
                for limit, who in counts:
                    self._rates.hit(limit, wrong, who)
            raise

    def _hit(self, limit: RateLimitItem, error: str, who: str) -> None:
        if not self._rates.hit(limit, error, who):
            raise ApiError(error)
