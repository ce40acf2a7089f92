"""PgBouncer in transaction mode, with one session of a database for all its clients."""

import os
import socket
from contextlib import contextmanager

from sqlalchemy import make_url

from tests.support.ports import free_port
from tests.support.process import Process


@contextmanager
def pgbouncer(program, folder, database_url, sessions=1):
    """Yields the URL that goes through it."""
    url, port = make_url(database_url), free_port()
    lines = [
        "[databases]",
        f"{url.database} = host={url.host} port={url.port} user={url.username}",
        "[pgbouncer]",
        "listen_addr = 127.0.0.1",
        f"listen_port = {port}",
        "unix_socket_dir =",
        "auth_type = any",
        "pool_mode = transaction",
        f"default_pool_size = {sessions}",
        # It refuses to run as root.
        "user = nobody" if os.geteuid() == 0 else "",
    ]
    (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
    process = Process([program, folder / "pgbouncer.ini"], folder / "pgbouncer.log")

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        process.wait_until(listens)
        yield url.set(port=port).render_as_string()
    finally:
        process.kill()
