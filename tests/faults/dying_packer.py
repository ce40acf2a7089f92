"""`chasse pack --older-than 0`, which kills itself at a chosen statement: STATEMENT NUMBER."""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from sqlalchemy import Engine, event

from api.cli import main
from tests.support.inputs import inputs_of

COMMAND = [sys.executable, "-P", __file__]
STATEMENTS = ["INSERT INTO packs", "DELETE FROM events", "DELETE FROM packs_due"]
"""All that packing writes. It dies just after one, which it has yet to commit."""

if __name__ == "__main__":
    fatal, number, seen = sys.argv[1], int(sys.argv[2]), count(1)

    @event.listens_for(Engine, "after_cursor_execute")
    def die(_connection, _cursor, statement, *_):
        if statement.startswith(fatal) and next(seen) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    main(["pack", "--older-than", "0"], obj=inputs_of(Path.cwd(), "packer"))
