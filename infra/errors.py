"""The ways in which the surroundings can fail us. Messages are one line, for the host."""


class SetupError(Exception):
    """The process cannot start as it is set up."""


class StoreUnavailableError(Exception):
    """The database did not answer. A write that was under way may or may not have been made."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"cannot use the database: {reason}")


class StoreBusyError(StoreUnavailableError):
    """Too much is waiting for the database. Nothing was tried."""
