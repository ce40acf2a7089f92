"""The ways in which the surroundings can fail us. Messages are one line, for the operator."""


class SetupError(Exception):
    """The process cannot start as it is set up."""


class StoreUnavailableError(Exception):
    """The database did not answer. A write that was under way may or may not have been made."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"cannot use the database: {reason}")


class StoreBusyError(StoreUnavailableError):
    """Too much is waiting for the database. Nothing was tried."""


class CommandFailedError(Exception):
    """A command met a fault of ours, which is in the log already."""


class AdminError(Exception):
    """An operator's action names something that does not exist, or is in no state for it."""

    def __init__(self, message: str, code: str = "not_found") -> None:
        super().__init__(message)
        self.code = code
