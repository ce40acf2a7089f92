"""A room's options as a client gives them."""

from typing import Literal

from api.payloads import Payload
from domain.rules import RoomOptions


class RoomChoices(Payload):
    size: Literal[4, 5] | None = None
    seconds: Literal[90, 180] | None = None
    classic: bool | None = None

    def over(self, options: RoomOptions) -> RoomOptions:
        return RoomOptions(
            size=self.size or options.size,
            long=options.long if self.seconds is None else self.seconds == 180,
            classic=options.classic if self.classic is None else self.classic,
        )
