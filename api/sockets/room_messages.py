"""The Socket.IO messages of rooms, by direction."""

from pydantic import BaseModel

from api.payloads import Payload
from api.room_options import RoomChoices
from api.sockets.messages import Ack, Id, Snapshot

# From the client


class InRoom(Payload):
    code: Id


class Configure(InRoom, RoomChoices):
    locked: bool | None = None


class AboutMember(InRoom):
    player_id: Id


class RenameMember(AboutMember):
    nickname: str


# From the server


class Member(BaseModel):
    player_id: str
    nickname: str
    present: bool
    total: int


class RoomView(BaseModel):
    code: str
    creator_id: str
    stand_in_id: str | None
    size: int
    seconds: int
    classic: bool
    locked: bool
    members: list[Member]
    removed: list[Member]
    screens: int
    on_screen: bool
    round_ids: list[str]


# In answer to the client


class RoomAnswer(Ack):
    room: RoomView


class RoomSnapshot(Snapshot, RoomAnswer):
    pass


class Started(Ack):
    round_id: str
