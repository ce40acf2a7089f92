"""Which nicknames a room shows, and which it filters out."""

from collections.abc import Callable

from domain.nicknames import is_proposed
from domain.rules import RoomOptions


def is_replaced(
    nickname: str, options: RoomOptions, is_host: bool, is_unfit: Callable[[str], bool]
) -> bool:
    """Whether the room shows a proposed name instead."""
    if options.family and is_unfit(nickname):
        return True
    return options.names != "free" and not is_host and not is_proposed(nickname)
