"""What the web stack costs with no game in it."""

import sys
from pathlib import Path

from tests.support.site import Site


class EmptySite(Site):
    """A site whose server only acknowledges. `run` still runs the real `chasse`."""

    def start(self, _command, *flags, **settings):
        script = Path(__file__).with_name("_empty_server.py")
        return self.spawn([sys.executable, script, *flags], settings)


class NodeSite(Site):
    """The same on Node's socket.io."""

    def start(self, _command, *_flags, **settings):
        return self.spawn(["node", Path(__file__).with_name("node") / "server.js"], settings)
