"""The deployment's files pass their own tools, and ask for what `Cluster` runs."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml

from infra.settings import PREFIX, Settings
from tests.deploy.files import dockerfile_command, unfolded, unit_command
from tests.support import programs
from tests.support.cluster import Cluster
from tests.support.fixtures import require
from tests.support.nginx import DEPLOY, Nginx
from tests.support.ports import free_port
from tests.support.site import CHASSE

ROOT = DEPLOY.parents[1]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def compose(folder, password):
    """`docker compose config`, after the guide's first step."""
    deploy = shutil.copytree(DEPLOY, folder / "infra/deploy")
    settings = unfolded("compose.env").replace("PASSWORD=", f"PASSWORD={password}")
    (deploy / ".env").write_text(settings, encoding="utf-8")
    return run(require(programs.COMPOSE), "config", cwd=deploy, env={"PATH": os.defpath})


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    done = compose(tmp_path_factory.mktemp("compose"), password="secret")
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


@pytest.fixture
def commands(tmp_path):
    """What a cluster runs, once for each process."""
    cluster = Cluster(tmp_path)
    words = ["migrate", *(service.command for service in cluster.webs + cluster.workers)]
    return [("chasse", word) for word in words]


def test_compose_runs_the_cluster_s_commands(services, commands):
    ours = [each for each in services.values() if each["image"] == "chasse-aux-mots"]
    assert sorted(tuple(each["command"]) for each in ours) == sorted(commands)


def test_systemd_runs_the_cluster_s_commands(commands):
    lines = [unit_command(unit.name) for unit in (DEPLOY / "systemd").glob("*.service")]
    others = {("chasse", "serve"), ("chasse", "backup")}
    assert {(Path(program).name, *words) for program, *words in lines} == {*commands, *others}


def test_compose_will_not_start_without_a_password(tmp_path):
    done = compose(tmp_path, password="")
    assert done.returncode != 0
    assert "set it in .env" in done.stderr


def test_in_compose_only_nginx_is_public_and_believed_and_it_knows_each_web_process(services):
    def address(name):
        return services[name]["networks"]["default"]["ipv4_address"]

    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    assert services["web1"]["environment"]["CHASSE_TRUSTED_PROXIES"] == address("nginx")
    port = re.search(r"CHASSE_PORT=(\d+)", unfolded("Dockerfile"))[1]
    servers = re.findall(r"^server (\S+)", unfolded("nginx/webs.compose.conf"), re.M)
    assert servers == [f"{address(name)}:{port}" for name in ("web1", "web2")]


def test_every_setting_that_the_files_name_exists():
    texts = [unfolded(path) for path in DEPLOY.rglob("[!.]*") if path.is_file()]
    named = {name.lower() for name in re.findall(rf"{PREFIX}(\w+)", " ".join(texts))}
    assert {"database_url", "trusted_proxies"} <= named <= set(Settings.model_fields)


def test_the_dockerfile_passes_its_linter_and_does_not_end_as_root():
    tally = shutil.which("tally", path=f"{CHASSE.parent}:{os.environ['PATH']}")
    offline = ["--slow-checks=off", "--no-config", "--fail-level=warning"]
    done = run(tally, "lint", *offline, "--context", ROOT, DEPLOY / "Dockerfile")
    assert done.returncode == 0, done.stdout + done.stderr
    last_stage = unfolded("Dockerfile").rpartition("\nFROM ")[2]
    assert int(re.findall(r"^USER (\d+)", last_stage, re.M)[-1]) > 0
    assert dockerfile_command("CMD") == ["chasse", "serve"]


def test_the_image_s_data_is_in_a_volume():
    folder = re.search(r"CHASSE_DATA_DIR=(\S+)", unfolded("Dockerfile"))[1]
    assert f"\nVOLUME {folder}\n" in unfolded("Dockerfile")


def test_whatever_migrates_can_keep_its_backup(services):
    assert "/var/lib/chasse" in str(services["migrate"]["volumes"])
    folder = re.search(r"CHASSE_BACKUP_DIR=(.+)", unfolded("systemd/chasse.env"))[1]
    for unit in ("chasse-migrate.service", "chasse-serve.service"):
        assert unit_command(unit, "ReadWritePaths") == [f"-{folder}"]


def test_the_image_is_given_every_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(encoding="utf-8"), re.M)
    assert {*packages, *(path.name for path in ROOT.glob("*.py"))} <= set(let_in)


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's.")
def test_the_units_pass_systemd_s_own_check(tmp_path):
    require(programs.CURL)
    units = shutil.copytree(DEPLOY / "systemd", tmp_path / "units")
    for unit in units.glob("*.service"):
        unit.write_text(unit.read_text().replace("/opt/chasse/venv/bin/chasse", str(CHASSE)))
    names = ["chasse-migrate.service", "chasse-web@8001.service", "chasse-worker@1.service"]
    names += ["chasse-serve.service", "chasse-backup.service"]

    timer = "chasse-backup.timer"

    def complaints():
        paths = {"SYSTEMD_UNIT_PATH": f"{units}:"}
        done = run(
            require(programs.SYSTEMD), "verify", "--man=no", *names, timer, env=os.environ | paths
        )
        return done.returncode, [line for line in done.stderr.splitlines() if "chasse-" in line]

    assert complaints() == (0, [])
    # A misspelt key is only a warning, and shows that each unit reads the common part.
    with (units / "chasse-.service.d/common.conf").open("a") as common:
        common.write("Misspelt=yes\n")
    assert len(complaints()[1]) >= len(names)


def test_systemd_hides_the_home_folders_in_a_way_that_leaves_libpq_its_tls():
    assert "\nProtectHome=tmpfs\n" in unfolded("systemd/chasse-.service.d/common.conf")


@pytest.mark.parametrize("webs", ["webs.conf", "webs.compose.conf"])
def test_nginx_accepts_its_configuration(tmp_path, webs):
    nginx = Nginx(require(programs.NGINX), tmp_path, free_port(), [1, 2], webs=webs)
    done = run(*nginx.command, "-t")
    assert done.returncode == 0, done.stderr
