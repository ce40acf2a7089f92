"""The day on a real server, whose clock is the database's and cannot be moved by a test."""

from datetime import datetime, timedelta

from domain.days import PARIS
from tests.support.waiting import eventually


def steady_today():
    """Today in Paris, once it is sure to stay today for a minute and a half."""

    def day(seconds_from_now):
        return (datetime.now(PARIS) + timedelta(seconds=seconds_from_now)).date()

    return eventually(lambda: day(-3) == day(90) and day(0), timeout=100)
