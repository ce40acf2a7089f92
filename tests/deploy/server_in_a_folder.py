"""The small server's real scripts, with a folder for a root and stand-ins for the system."""

import os
import re
import shutil
import subprocess

from tests.support.cli import environment
from tests.support.nginx import DEPLOY

_STAND_INS = {
    "apt-get": "",
    "id": "",
    "useradd": "",
    # Restarting the game runs its release's `chasse serve`, which exits with 0 if it is ready.
    "systemctl": """
        case "$*" in
        "restart chasse-serve"*)
            rm -f "$ROOT/running"
            INSTALLER=$PPID "$ROOT/usr/local/sbin/chasse" serve
            "$ROOT/usr/local/sbin/chasse" --version >"$ROOT/running" ;;
        "stop chasse-serve"*) rm -f "$ROOT/running" ;;
        is-active*) test -e "$ROOT/running" ;;
        esac""",
    "systemd-run": """
        while [[ $1 == --* ]]; do shift; done
        set -a && . "$ROOT/etc/chasse/chasse.env" && exec "$@" """,
    "python3": 'mkdir "$3/bin" && cp "$ROOT/stand-ins/pip" "$3/bin"',
    # A release is the one script `game`.
    "pip": 'install "${@: -1}/game" "$(dirname "$0")/chasse"',
}
_FOLDERS = "etc/caddy etc/systemd/system run/systemd/system usr/local/sbin stand-ins"


class ServerInAFolder:
    def __init__(self, root):
        self.root, self._origin = root, root / "origin"
        for folder in _FOLDERS.split():
            (root / folder).mkdir(parents=True)
        for name, script in _STAND_INS.items():
            (root / "stand-ins" / name).write_text(f"#!/bin/bash -e\n{script}\n")
            (root / "stand-ins" / name).chmod(0o755)
        (root / "etc/caddy/Caddyfile").write_text("# Debian's own\n\n:80 {\n\tfile_server\n}\n")
        deploy = shutil.copytree(DEPLOY, self._origin / "infra/deploy")
        for file in (*deploy.glob("small-server/*"), deploy / "systemd/chasse"):
            text = re.sub(r"(?<![\w.])/(etc|opt|run|usr|var)/", rf"{root}/\1/", file.read_text())
            file.write_text(re.sub(" -[og] chasse", "", text).replace("$EUID", "0"))
        self._git("init")

    def publish(self, name, serve="true", other="true"):
        """A commit, with what `chasse serve` and its other commands do. With None, pip fails."""
        game = self._origin / "game"
        game.write_text(
            f"#!/bin/bash -e\ncase $1 in\n--version) echo {name} ;;\nserve) {serve} ;;\n"
            f'*) echo "$1" >>"$ROOT/commands"; {other} ;;\nesac\n'
        )
        if serve is None:
            game.unlink()
        self._git("add", "--all")
        self._git("-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", name)

    def install(self, *arguments):
        clone = self.root / "opt/chasse/source"
        if not clone.exists():
            self._git("clone", ".", clone)
        return self.run(clone / "infra/deploy/small-server/install", *arguments)

    def upgrade(self):
        return self.run(self.root / "usr/local/sbin/chasse-upgrade")

    def releases(self):
        """The names of the one that runs and of `previous`, and how many are on the disk."""
        running, previous = self.root / "running", self.root / "opt/chasse/previous/bin/chasse"
        return (
            running.read_text().strip() if running.exists() else None,
            self.run(previous, "--version").stdout.strip() if previous.exists() else None,
            len(list(self.root.glob("opt/chasse/releases/*"))),
        )

    def run(self, *command):
        path = f"{self.root}/stand-ins:{os.environ['PATH']}"
        variables = environment({}) | {"ROOT": str(self.root), "PATH": path}
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    def _git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self._origin, check=True, capture_output=True)
