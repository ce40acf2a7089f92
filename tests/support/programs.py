"""The programs that tests take from the machine. As a module, it installs a make target's."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Program:
    title: str
    commands: tuple[str, ...]
    places: tuple[str, ...]
    """Where packages put it off the PATH, as patterns from the root."""
    apt: str
    brew: str
    service: str | None = None
    """One that comes with Debian's package and listens on the network, though no test needs it."""
    lighter: str | None = None
    """A package that is taken instead, where apt has it."""

    def find(self):
        on_path = filter(None, map(shutil.which, self.commands))
        placed = [str(path) for place in self.places for path in Path("/").glob(place)]
        return next(on_path, None) or max(placed, key=_version, default=None)

    def package(self):
        show = ["apt-cache", "show", self.lighter]
        known = self.lighter and subprocess.run(show, capture_output=True).returncode == 0
        return self.lighter if known else self.apt


def advice(missing):
    """The one command that installs them all."""
    if sys.platform == "darwin":
        command = "brew install " + " ".join(each.brew for each in missing)
    else:
        command = "sudo apt-get install " + " ".join(each.apt for each in missing)
    return f"Missing: {', '.join(each.title for each in missing)}. To install: {command}"


def _version(path):
    return [int(number) for number in re.findall(r"\d+", path)]


POSTGRES = Program(
    "PostgreSQL",
    commands=("postgres",),
    places=(
        "usr/lib/postgresql/*/bin/postgres",
        "opt/homebrew/opt/postgresql*/bin/postgres",
        "usr/local/opt/postgresql*/bin/postgres",
    ),
    apt="postgresql",
    brew="postgresql@17",
)
REDIS = Program(
    "Redis",
    commands=("redis-server",),
    places=("opt/homebrew/bin/redis-server",),
    apt="redis-server",
    brew="redis",
)
PGBOUNCER = Program(
    "PgBouncer",
    commands=("pgbouncer",),
    places=("usr/sbin/pgbouncer", "opt/homebrew/bin/pgbouncer"),
    apt="pgbouncer",
    brew="pgbouncer",
    service="pgbouncer",
)
NGINX = Program(
    "nginx",
    commands=("nginx",),
    places=("usr/sbin/nginx", "opt/homebrew/bin/nginx"),
    apt="nginx",
    brew="nginx",
    service="nginx",
)
CADDY = Program(
    "Caddy",
    commands=("caddy",),
    places=("opt/homebrew/bin/caddy",),
    apt="caddy",
    brew="caddy",
    service="caddy",
)
CHROMIUM = Program(
    "Chromium",
    # The first is the same engine without a browser's interface, which is lighter.
    commands=("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    places=(
        "Applications/Chromium.app/Contents/MacOS/Chromium",
        "Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ),
    apt="chromium",
    brew="homebrew/cask/chromium",
    lighter="chromium-headless-shell",
)
FIREFOX = Program(
    "Firefox",
    commands=("firefox-esr", "firefox"),
    places=("Applications/Firefox.app/Contents/MacOS/firefox",),
    apt="firefox-esr",
    brew="homebrew/cask/firefox",
)
WEBKIT = Program(
    "WebKit's driver", ("WebKitWebDriver",), places=(), apt="webkit2gtk-driver", brew="webkitgtk"
)
XVFB = Program("Xvfb", ("Xvfb",), places=(), apt="xvfb", brew="xorg-server")
COMPOSE = Program(
    "Docker Compose",
    commands=("docker-compose",),
    places=("usr/lib*/docker/cli-plugins/docker-compose",),
    apt="docker-compose",
    brew="docker-compose",
)
PROMTOOL = Program(
    "promtool",
    commands=("promtool",),
    places=("opt/homebrew/bin/promtool",),
    apt="prometheus",
    brew="prometheus",
    service="prometheus",
)
SYSTEMD = Program("systemd", ("systemd-analyze",), places=(), apt="systemd", brew="systemd")
OPENSSL = Program("OpenSSL", ("openssl",), places=(), apt="openssl", brew="openssl")
CURL = Program("curl", ("curl",), places=(), apt="curl", brew="curl")
RESTIC = Program("restic", ("restic",), places=(), apt="restic", brew="restic")
RCLONE = Program("rclone", ("rclone",), places=(), apt="rclone", brew="rclone")

FOR_TESTS = [CHROMIUM, POSTGRES, REDIS]
FOR_A_RELEASE = [*FOR_TESTS, PGBOUNCER, NGINX, CADDY, COMPOSE, PROMTOOL, OPENSSL, CURL, FIREFOX]
FOR_A_RELEASE += [RESTIC, RCLONE]
if sys.platform == "linux":
    FOR_A_RELEASE += [SYSTEMD, WEBKIT, XVFB]


def install_missing(programs):
    """Only as root, and with apt. Otherwise the run ends on the command that would do it."""
    missing = [program for program in programs if not program.find()]
    if not (missing and os.geteuid() == 0 and shutil.which("apt-get")):
        return
    new_services = [each.service for each in missing if each.service and not _exists(each.service)]
    _apt_get("update")
    _apt_get("install", "--yes", "--no-install-recommends", *(each.package() for each in missing))
    # This very installation started them. A service that the machine already had is left alone.
    for service in filter(_exists, new_services):
        print(f"Turning off the {service} service that came with its package.")
        subprocess.run(["/usr/sbin/invoke-rc.d", service, "stop"], check=False)
        subprocess.run(["/usr/sbin/update-rc.d", service, "disable"], check=False)


def _exists(service):
    places = "/etc/init.d/{}", "/etc/systemd/system/{}.service", "/lib/systemd/system/{}.service"
    return any(Path(place.format(service)).exists() for place in places)


def _apt_get(*arguments):
    """If it fails, the advice and the skipped tests say what is still missing."""
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "--quiet", *arguments], env=unattended, check=False)


if __name__ == "__main__":
    install_missing({"test": FOR_TESTS, "release-check": FOR_A_RELEASE}[sys.argv[1]])
