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
    command = [require(programs.OPENSSL), "req", "-x509", "-nodes", "-subj", "/CN=test"]
    command += ["-newkey", "rsa:2048", "-addext", "subjectAltName=IP:127.0.0.1"]
    command += ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    ports = free_port(), [web.port for web in cluster.webs]
    with Nginx(require(programs.NGINX), tmp_path, *ports, front="tls.conf") as nginx:
        yield nginx
