"""Celery still calls the methods that we override. test_redis_outage.py shows what they do."""

import inspect

import pytest
from celery.worker.consumer import consumer

from workers.consumer import Consumer


@pytest.mark.parametrize("name", [name for name in vars(Consumer) if not name.startswith("_")])
def test_celery_calls_the_method_that_we_override(name):
    assert f"self.{name}(" in inspect.getsource(consumer.Consumer)
