"""`chasse serve`, `web` or `worker`, on the time and chance of the folder that it starts in."""

# ruff: noqa: E402

import sys
from functools import partial
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))
command = sys.argv[1]
if command != "worker":
    import_module("api.transport.monkey_patch")

from tests.support.clock import ServersClock
from tests.support.inputs import inputs_of

inputs = inputs_of(Path.cwd(), command, ServersClock)
if command == "worker":
    from workers import app

    app.main(inputs)
else:
    from api.cli import main
    from api.process import web

    # Engine.IO's heartbeat keeps real time, so a page whose clock leaps would take it for lost.
    web.SocketServer = partial(web.SocketServer, ping_timeout=20 * 86_400)
    main(obj=inputs, prog_name="chasse")
