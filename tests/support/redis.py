"""A throwaway Redis server."""

import redis

from tests.support.ports import free_port
from tests.support.process import Process


class Redis:
    def __init__(self, program, folder):
        self._program = program
        self._folder = folder
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """Start empty: nothing is saved, so a restart loses the queue."""
        if self.process:
            return
        command = [self._program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        self.process = Process(command, self._folder / "redis.log", cwd=self._folder)
        self.process.wait_until(self._answers)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process = None

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False
