"""Rate limits: counted in Redis for all processes, and by each for itself should Redis be away."""

import time
from collections.abc import Callable
from typing import Any

from limits import RateLimitItem
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter, RateLimiter
from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from infra.runtime.outage import Outage

_RETRY_REDIS_AFTER_SECONDS = 5


class RateLimits:
    def __init__(self, redis_url: str | None, digest: Callable[[str], str]) -> None:
        """Redis is given digests and no addresses, since by default it saves its keys to disk."""
        self._digest = digest
        self._own = MovingWindowRateLimiter(MemoryStorage())
        self._shared: RateLimiter | None = None
        self._ask_again_at = 0.0
        self._outage = Outage("Sharing rate limits through Redis")
        if redis_url:
            timeouts: dict[str, Any] = {
                "socket_timeout": 0.5,
                "socket_connect_timeout": 0.5,
                "retry": Retry(NoBackoff(), 0),
            }
            self._shared = MovingWindowRateLimiter(RedisStorage(redis_url, **timeouts))

    def hit(self, limit: RateLimitItem, *who: str) -> bool:
        """Count one more, unless that is too many."""
        return (
            self._own.test(limit, *who)
            and self._ask(lambda shared: shared.hit(limit, *map(self._digest, who)))
            and self._own.hit(limit, *who)
        )

    def allows(self, limit: RateLimitItem, *who: str) -> bool:
        return self._own.test(limit, *who) and self._ask(
            lambda shared: shared.test(limit, *map(self._digest, who))
        )

    def _ask(self, question: Callable[[RateLimiter], bool]) -> bool:
        if self._shared is None or time.monotonic() < self._ask_again_at:
            return True
        try:
            answer = question(self._shared)
        except (RedisError, OSError) as error:
            self._outage.failed(ConnectionError(error))
            self._ask_again_at = time.monotonic() + _RETRY_REDIS_AFTER_SECONDS
            return True
        self._outage.succeeded()
        return answer
