"""How often one visitor may do the things that cost us, or that could be used to guess a secret."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, RateLimitItemPerDay, RateLimitItemPerHour, RateLimitItemPerMinute

from api.errors import ApiError
from infra.identity.quotas import Quotas
from infra.identity.rate_limits import RateLimits
from infra.settings import Settings

# An address may be a whole class, with its share of typing mistakes.
_GUESSES_BY_ADDRESS = RateLimitItemPerMinute(100, 10)
_GUESSES_BY_ONE = RateLimitItemPerMinute(10)
_ROOMS = RateLimitItemPerHour(30)
_CHALLENGES = RateLimitItemPerHour(60)
_ROUNDS = RateLimitItemPerMinute(120)
_ORDERS = RateLimitItemPerMinute(20)
_ORDERS_BY_ADDRESS = RateLimitItemPerMinute(90)
_RENAMES = RateLimitItemPerMinute(60)
_RULINGS = RateLimitItemPerMinute(40)
_SCHEDULES = RateLimitItemPerMinute(20)
_SEASONS = RateLimitItemPerMinute(120)
_CALENDARS = RateLimitItemPerMinute(600)
_TRANSFER_CODES = RateLimitItemPerMinute(10)
_PICTURES_BY_ADDRESS = RateLimitItemPerMinute(60)
_EXPORTS = RateLimitItemPerHour(10)
_REPORTS = RateLimitItemPerDay(10)
_REPORTS_BY_ADDRESS = RateLimitItemPerDay(100)
_FAIR_PLAY = RateLimitItemPerMinute(60)
_COMPARISONS = RateLimitItemPerMinute(120)
_FOLLOWS = RateLimitItemPerMinute(600)
_MODERATION = RateLimitItemPerMinute(600)

_ROUND_WEIGHT = 100
"""A round uses up a grid, whose solution takes as much room as this many words."""
_ORDER_WEIGHT = 200
"""On top of that: a grid made to order is about three times as rich."""
_SMALL_WEIGHT = 5


class TokenBuckets:
    """One bucket for each player, kept as the time at which it will be full again.

    Every word goes through one, so they are this process's own, and ask nothing of Redis.
    """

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


class Limits:
    """Each method counts one action, or raises the `ApiError` that says why it is one too many."""

    def __init__(self, settings: Settings, quotas: Quotas) -> None:
        self._rates = RateLimits(settings.redis_url, quotas.digest)
        self._quotas = quotas
        self._signups = RateLimitItemPerMinute(settings.signups_per_minute)
        self._words = TokenBuckets(per_second=20, burst=100)
        self._requests = TokenBuckets(per_second=5, burst=100)

    def word(self, address: str, player_id: str) -> None:
        self._words.spend(player_id, time.monotonic())
        self.spend_quota(address, player_id)

    def socket_request(self, player_id: str) -> None:
        self._requests.spend(player_id, time.monotonic())

    def forget_idle(self) -> None:
        for buckets in (self._words, self._requests):
            buckets.forget_idle(time.monotonic())

    def spend_quota(self, address: str, player_id: str | None, events: int = 1) -> None:
        if not self._quotas.spend(address, player_id, events):
            raise ApiError("quota")

    def sign_up(self, address: str) -> None:
        self._hit(self._signups, "too_many_signups", address)
        self.spend_quota(address, None, _SMALL_WEIGHT)

    def open_room(self, address: str, player_id: str) -> None:
        self._hit(_ROOMS, "too_many_rooms", player_id)
        self.spend_quota(address, player_id, _SMALL_WEIGHT)

    def ask_for_round(self, address: str, player_id: str) -> None:
        """This costs as a message. Only `charge_for_round` charges for the round itself."""
        self._hit(_ROUNDS, "too_many_rounds", player_id)
        self.spend_quota(address, player_id)

    def ask_for_challenge(self, address: str, player_id: str) -> None:
        self._hit(_CHALLENGES, "too_many_challenges", player_id)
        self.spend_quota(address, player_id)

    def rule_as_host(self, address: str, player_id: str) -> None:
        self._hit(_RULINGS, "too_fast", player_id)
        self.spend_quota(address, player_id, _SMALL_WEIGHT)

    def charge_for_round(self, address: str, player_id: str, rounds: int = 1) -> None:
        self._quotas.charge(address, player_id, rounds * _ROUND_WEIGHT - 1)

    def schedule_match(self, player_id: str) -> None:
        self._hit(_SCHEDULES, "too_fast", f"schedule {player_id}")

    def read_club_season(self, who: str) -> None:
        """By player, or else by address."""
        self._hit(_SEASONS, "too_fast", f"club season {who}")

    def read_club_calendar(self, address: str) -> None:
        self._hit(_CALENDARS, "too_fast", f"club calendar {address}")

    def order_grid(self, address: str, player_id: str) -> None:
        self._hit(_ORDERS, "too_many_orders", player_id)
        self._hit(_ORDERS_BY_ADDRESS, "too_many_orders", address)
        self.spend_quota(address, player_id, _ORDER_WEIGHT)

    def rename(self, player_id: str) -> None:
        self._hit(_RENAMES, "too_fast", player_id)

    def transfer_code(self, player_id: str) -> None:
        self._hit(_TRANSFER_CODES, "too_many_codes", player_id)

    def draw_picture(self, address: str) -> None:
        self._hit(_PICTURES_BY_ADDRESS, "too_fast", f"pictures {address}")

    def export(self, player_id: str) -> None:
        self._hit(_EXPORTS, "too_many_exports", player_id)

    def report(self, address: str, player_id: str) -> None:
        self._hit(_REPORTS, "too_many_reports", player_id)
        self._hit(_REPORTS_BY_ADDRESS, "too_many_reports", address)
        self.spend_quota(address, player_id)

    def ask_fair_play(self, player_id: str) -> None:
        self._hit(_FAIR_PLAY, "too_fast", f"fair play {player_id}")

    def compare(self, player_id: str) -> None:
        self._hit(_COMPARISONS, "too_fast", f"versus {player_id}")

    def change_follows(self, address: str, player_id: str) -> None:
        self._hit(_FOLLOWS, "too_fast", f"follows {player_id}")
        self.spend_quota(address, player_id)

    def moderate(self, who: str) -> None:
        self._hit(_MODERATION, "too_fast", who)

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
