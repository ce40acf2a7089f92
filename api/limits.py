"""How often one visitor may do the things that cost us, or that could be used to guess a secret."""

from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from api.errors import ApiError
from infra.settings import Settings

# An address may be a whole class, with its share of typing mistakes.
_GUESSES_BY_ADDRESS = RateLimitItemPerMinute(100, 10)
_GUESSES_BY_ONE = RateLimitItemPerMinute(10)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._signups = RateLimitItemPerMinute(settings.signups_per_minute)

    def sign_up(self, address: str) -> None:
        if not self._limiter.hit(self._signups, "signups", address):
            raise ApiError("too_many_signups")

    @contextmanager
    def guess(self, wrong: str, address: str, guesser: str | None = None) -> Iterator[None]:
        """Count the blocks that fail with the error `wrong`. After too many, run none at all."""
        counts: list[tuple[RateLimitItem, str]] = [(_GUESSES_BY_ADDRESS, address)]
        if guesser:
            counts.append((_GUESSES_BY_ONE, guesser))
        if not all(self._limiter.test(limit, wrong, who) for limit, who in counts):
            raise ApiError("too_many_guesses")
        try:
            yield
        except ApiError as error:
            if error.problem.code == wrong:
                for limit, who in counts:
                    self._limiter.hit(limit, wrong, who)
            raise
