"""nginx on the deployment's own configuration, with other ports and paths and nothing else."""

import os
import re
import socket
from pathlib import Path

from tests.support.ports import free_port
from tests.support.process import Process

DEPLOY = Path(__file__).parents[2] / "infra" / "deploy"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    """`front` and `webs` name files of infra/deploy/nginx/. TLS takes its keys from `folder`."""

    def __init__(self, program, folder, port, web_ports, front="plain.conf", webs="webs.conf"):
        self.port = port
        self.tls_port = free_port()
        self.process = None
        self._folder = folder
        self._ports = {80: port, 443: self.tls_port} | dict(enumerate(web_ports, 8001))
        self.command = [program, "-e", "stderr", "-c", folder / "nginx.conf"]
        # Under root, its workers would become nobody, who can't reach a cache in the test's folder.
        user = "user root;" if os.geteuid() == 0 else ""
        self.command += ["-g", f"daemon off; pid {folder}/nginx.pid; {user}"]
        (folder / "chasse").mkdir(parents=True)
        self._install("nginx.conf", "nginx.conf")
        self._install(f"nginx/{front}", "chasse/front.conf")
        self._install(f"nginx/{webs}", "chasse/webs.conf")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        if not self.process:
            self.process = Process(self.command, self._folder / "nginx.log")
            self.process.wait_until(self._answers)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process = None

    def logs(self):
        return "".join((self._folder / name).read_text() for name in ("access.log", "error.log"))

    def _install(self, source, target):
        def on_loopback(match):
            return f"{match[1]} 127.0.0.1:{self._ports[int(match[2])]}"

        text = (DEPLOY / source).read_text(encoding="utf-8")
        text = re.sub(r"listen \[::\].*\n", "", text)
        text = re.sub(r"(listen|server) (?:127\.0\.0\.1:)?(\d+)(?=[ ;])", on_loopback, text)
        text = re.sub("/var/log/nginx|/var/cache|/etc/chasse/tls", str(self._folder), text)
        # The paths that nginx was compiled with are closed to all but root.
        temporary = "".join(f"{kind}_temp_path {self._folder}/{kind};" for kind in _TEMPORARY)
        text = text.replace("\nhttp {", "\nhttp {" + temporary)
        (self._folder / target).write_text(text, encoding="utf-8")

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
