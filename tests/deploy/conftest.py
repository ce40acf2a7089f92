import subprocess

import pytest

from tests.support import programs
from tests.support.cluster import Cluster
from tests.support.fixtures import require
from tests.support.nginx import Nginx
from tests.support.ports import free_port


@pytest.fixture(scope="package")
def cluster(tmp_path_factory):
    """Its one arena round outlasts the tests. A test that stops a part starts it again."""
    folder = tmp_path_factory.mktemp("cluster")
    with Cluster(folder, round_seconds=3_600, ops_token="sesame") as cluster:
        yield cluster
        # One test has a settlement fail on purpose.
        lines = [line for line in cluster.output().splitlines() if "the ink ran out" not in line]
        assert not [line for line in lines if "Traceback" in line]


@pytest.fixture
def tls_proxy(cluster, tmp_path):
    """The TLS variant before the same web processes. Its certificate is in `tmp_path`."""
    with behind_tls(tmp_path, [web.port for web in cluster.webs]) as nginx:
        yield nginx


def behind_tls(folder, web_ports):
    command = [require(programs.OPENSSL), "req", "-x509", "-nodes", "-subj", "/CN=test"]
    command += ["-newkey", "rsa:2048", "-addext", "subjectAltName=IP:127.0.0.1"]
    command += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return Nginx(require(programs.NGINX), folder, free_port(), web_ports, front="tls.conf")
