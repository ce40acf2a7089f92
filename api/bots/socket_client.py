"""A minimal Socket.IO client, which decodes only the events that have a listener.

socketio.AsyncClient takes 2.6 times the CPU time per word, and falls behind before 6,000 bots.
"""

import asyncio
import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import count
from typing import Any, Self

from aiohttp import ClientWebSocketResponse, WSMsgType

Json = dict[str, Any]
Listener = Callable[[Json], None]

# An Engine.IO packet type, followed by a Socket.IO one if it is 4, "message".
OPEN, PING, PONG, CONNECT, DISCONNECT, EVENT, ACK = "0", "2", "3", "40", "41", "42", "43"


class SocketClient:
    def __init__(self, socket: ClientWebSocketResponse, ping_timeout: float) -> None:
        self._socket = socket
        self._ping_timeout = ping_timeout
        self._numbers = count()
        self._waiting: dict[int, Listener] = {}

    @classmethod
    async def open(cls, socket: ClientWebSocketResponse, token: str) -> Self:
        handshake = json.loads((await _read(socket)).removeprefix(OPEN))
        await socket.send_str(CONNECT + json.dumps({"token": token}))
        if not (answer := await _read(socket)).startswith(CONNECT):
            raise ConnectionError(f"the server refused the socket: {answer[2:]}")
        return cls(socket, (handshake["pingInterval"] + handshake["pingTimeout"]) / 1000)

    async def send(self, name: str, payload: Json, on_answer: Listener) -> None:
        """Send a request, without waiting for its answer."""
        number = next(self._numbers)
        self._waiting[number] = on_answer
        await self._socket.send_str(f"{EVENT}{number}{json.dumps([name, payload])}")

    async def listen(self, listeners: Mapping[str, Listener]) -> None:
        """Pass answers and events to their listeners, until a ConnectionError or a TimeoutError."""
        clock = asyncio.get_running_loop().time
        async with asyncio.timeout(self._ping_timeout) as timeout:
            while True:
                packet = await _read(self._socket)
                if packet.startswith(EVENT):  # 42["name",{…}]
                    if listener := listeners.get(packet[4 : packet.index('"', 4)]):
                        listener(_payload_of(packet))
                elif packet.startswith(ACK):  # 43NUMBER[{…}]
                    bracket = packet.index("[")
                    self._waiting.pop(int(packet[2:bracket]))(json.loads(packet[bracket:])[0])
                elif packet == PING:
                    timeout.reschedule(clock() + self._ping_timeout)
                    await self._socket.send_str(PONG)
                elif packet.startswith(DISCONNECT):
                    raise ConnectionError("the server closed the socket")


@lru_cache(maxsize=1)
def _payload_of(event: str) -> Json:
    """Every bot gets the same event. Decoding 10,000 copies would make their first words late."""
    payload: Json = json.loads(event[2:])[1]
    return payload


async def _read(socket: ClientWebSocketResponse) -> str:
    message = await socket.receive()
    if message.type is not WSMsgType.TEXT:
        raise ConnectionError("the socket was closed")
    packet: str = message.data
    return packet
