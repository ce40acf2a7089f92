"""Release 0.2, taken from git, as a baseline. It runs on the libraries that are installed."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from tests.support.site import Site

ROOT = Path(__file__).parents[2]
RELEASE_0_2 = "8b408f7"


def build_release(folder):
    """Fill a folder with its source and its bundles."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE_0_2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(files.extractfile(member).read())
    for built in ("api/client/node_modules", "lexicon/data/french.definitions"):
        (folder / built).symlink_to(ROOT / built)
    subprocess.run(["node", "build.js"], cwd=folder / "api/client", check=True)
    return folder


class ReleasedSite(Site):
    """A site whose server is that of a built release. `run` still runs today's `chasse`."""

    def __init__(self, folder, release, **settings):
        super().__init__(folder, **settings)
        self._python = ["env", f"PYTHONPATH={release}", sys.executable, "-P"]

    def start(self, command, *flags, **settings):
        return self.spawn([*self._python, "-m", "api", command, *flags], settings)
