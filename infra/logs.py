"""Where log lines go, and which are worth reading."""

import logging


def configure() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    for package in ("api", "infra", "workers"):
        logging.getLogger(package).setLevel(logging.INFO)
    # These tell of every client that leaves abruptly.
    for library in ("engineio", "socketio"):
        logging.getLogger(library).setLevel(logging.ERROR)
