"""The standard Socket.IO client, made to keep messages in order and to leave nothing open."""

import threading
from contextlib import suppress

import engineio
import requests
import socketio

from tests.support.waiting import TIMEOUT


class RefusedError(Exception):
    """The server turned the connection down. `data` is its `{code, message}`."""

    def __init__(self, refusal):
        super().__init__(refusal)
        self.data = refusal.get("data")


class Connection(socketio.Client):
    """Connects at once, and appends each `(name, payload)` that it receives to `messages`."""

    def __init__(self, url, auth, transport="websocket", messages=None, source=None):
        self._http = requests.Session()
        self._http.trust_env = False
        if source:
            # Long-polling from another loopback address, which a proxy takes for another home.
            pools = self._http.get_adapter(url).poolmanager
            pools.connection_pool_kw["source_address"] = source, 0
        super().__init__(
            reconnection=False,
            handle_sigint=False,
            request_timeout=TIMEOUT,
            http_session=self._http,
            websocket_extra_options={"http_no_proxy": ["*"]},
        )
        self.messages = [] if messages is None else messages
        refusals = []
        self.on("*", lambda name, payload=None: self.messages.append((name, payload)))
        self.on("connect_error", refusals.append)
        try:
            self.connect(url, auth=auth, transports=[transport], wait_timeout=TIMEOUT)
        except socketio.exceptions.ConnectionError:
            self.close()
            if refusals and isinstance(refusals[0], dict):
                raise RefusedError(refusals[0]) from None
            raise

    def close(self):
        if self.eio.ws:
            # Drop the link: a polite close takes seconds when the server is gone or frozen.
            self.eio.drop()
        else:
            self.disconnect()
        # Hung up on, the stock client leaves its writer waiting for a packet.
        self.eio.queue.put(None)
        self._http.close()

    def _handle_eio_disconnect(self, reason):
        # Hung up on before it is let in, as by a process that is stopping, the stock client would
        # wait out its whole timeout.
        if not (self.connected or self.namespaces or self.failed_namespaces):
            self.failed_namespaces.append("/")
            self._connect_event.set()
        super()._handle_eio_disconnect(reason)

    def _engineio_client_class(self):
        return _Engine


class _Engine(engineio.Client):
    def drop(self):
        reader = self.read_loop_task
        with suppress(OSError):
            self.ws.abort()
        self.queue.put(None)  # Hung up on, the reader waits for the writer to end.
        if reader:
            reader.join()
        self.ws.shutdown()

    def disconnect(self, abort=False, reason=None):
        # Messages are handled in the reader, which cannot wait for its own end.
        super().disconnect(abort or threading.current_thread() is self.read_loop_task, reason)

    def _trigger_event(self, event, *arguments, **options):
        # The stock client handles each message in a new thread, which shuffles them.
        return super()._trigger_event(event, *arguments, **options | {"run_async": False})
