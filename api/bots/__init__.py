"""Simulated players, for demos and load. They use the public API, like any other client."""


class BotsError(Exception):
    """The bots can't go on. The message says why, in one line."""
