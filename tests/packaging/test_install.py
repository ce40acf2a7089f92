"""The package as a stranger gets it: built, installed in a new environment, and played."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from domain.grid import Grid
from hatch_build import KERNEL
from lexicon.dictionary import Lexicon
from lexicon.solver import solve
from tests.support.site import Site
from tests.support.store import end_round


def pip(python, *arguments):
    command = [sys.executable, "-m", "pip", "--python", python, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """New, with the libraries that the package declares and no other, which pip need not fetch."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for name in {name for name, _extra in needed_by("chasse-aux-mots")}:
        library = distribution(name)
        for top in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            source = library.locate_file(top)
            if source.is_dir():
                shutil.copytree(source, packages / top, dirs_exist_ok=True)
            else:
                shutil.copy2(source, packages)
    return folder


@cache
def needed_by(name, extra=""):
    """The `(name, extra)` of all that a distribution requires, directly or not."""
    needed = set()
    for requirement in map(Requirement, distribution(name).requires or []):
        if not requirement.marker or requirement.marker.evaluate({"extra": extra}):
            for each in ("", *requirement.extras):
                needed |= {(requirement.name.lower(), each), *needed_by(requirement.name, each)}
    return needed


@pytest.fixture
def install(environment, clone):
    python, pins = environment / "bin/python", clone / "constraints.txt"

    def install(requirement):
        pip(python, "install", "--no-compile", "--constraint", pins, requirement)
        return environment / "bin/chasse"

    yield install
    pip(python, "uninstall", "--yes", "chasse-aux-mots")


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    for leftover in ("api/static/stale.js", "api/client/node_modules/stale/index.js", KERNEL):
        (clone / leftover).parent.mkdir(parents=True, exist_ok=True)
        (clone / leftover).touch()
    folder = tmp_path_factory.mktemp("wheel")
    pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", folder, clone)
    return next(folder.glob("*.whl"))


@pytest.fixture
def no_tools(tmp_path, monkeypatch):
    """A PATH with git and a shell, and nothing else."""
    (tmp_path / "bin").mkdir()
    for program in ("git", "sh"):
        (tmp_path / "bin" / program).symlink_to(shutil.which(program))
    monkeypatch.setenv("PATH", os.fspath(tmp_path / "bin"))
    for way_around in ("CC", "PYTHONPATH"):
        monkeypatch.delenv(way_around, raising=False)


@pytest.mark.parametrize(
    "pattern",
    [
        r"api/static/arena\.js",
        r"api/static/site\.css",
        r"api/static/licenses\.txt",
        r"api/static/libraries\.json",
        r"api/templates/.+\.html",
        r"lexicon/data/french\.lex",
        r"lexicon/data/french\.lex\.grammar",
        r"lexicon/data/french\.definitions",
        r"lexicon/data/MPL-2\.0\.txt",
        r"migrations/versions/.+\.py",
        r".+\.dist-info/licenses/LICENSE",
    ],
)
def test_the_wheel_holds_what_playing_needs(wheel, pattern):
    with ZipFile(wheel) as archive:
        assert any(re.fullmatch(pattern, name) for name in archive.namelist())


def test_the_wheel_holds_no_client_source_no_test_and_no_leftover(wheel):
    unwanted = re.compile(r"^api/client/|^tests/|node_modules|\.ts$|stale\.js")
    with ZipFile(wheel) as archive:
        assert list(filter(unwanted.search, archive.namelist())) == []


def test_the_wheel_suits_every_python_from_3_11(wheel):
    assert "-cp311-abi3-" in wheel.name


def test_installed_from_a_wheel_the_game_plays_a_round_without_node_or_a_compiler(
    wheel, install, no_tools, tmp_path
):
    play_a_round(install(wheel), tmp_path / "site", solver="C")


def test_installed_from_a_git_url_the_build_brings_its_own_node_and_does_without_a_compiler(
    clone, install, no_tools, tmp_path
):
    program = install(f"git+{clone.as_uri()}")
    play_a_round(program, tmp_path / "site", solver="Python")


def test_an_editable_install_compiles_in_place_a_file_that_git_ignores(clone, tmp_path):
    tree = tmp_path / "tree"
    subprocess.run(["git", "clone", "--quiet", clone, tree], check=True)
    (tree / "api/static").mkdir()  # Spares the bundling.
    venv.create(tmp_path / "venv", symlinks=True)
    pip(tmp_path / "venv/bin/python", "install", "--no-deps", "--editable", tree)
    version = subprocess.check_output([sys.executable, "-m", "api", "--version"], cwd=tree)
    assert b"with the C solver" in version
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=tree) == b""


def play_a_round(program, folder, solver):
    with Site(folder, program=program) as site:
        assert f"with the {solver} solver" in site.run("--version").stdout
        server = site.serve(from_nothing=True)
        assets = re.findall(r'"(/static/[^"]+)"', site.get("/arene").text)
        assert any(".js" in asset for asset in assets)
        assert {site.get(asset).status_code for asset in assets} == {200}

        player, lexicon = site.player(), Lexicon.open()
        round_ = player.join_arena()
        key = next(iter(solve(lexicon, Grid.parse(round_["grid"]))))
        answer = player.submit(round_["round_id"], key)
        assert answer["verdict"] == "accepted"

        end_round(site, round_["round_id"])
        [result] = site.settled(round_["round_id"])["results"]
        assert (result["player_id"], result["score"]) == (player.id, answer["points"])
        assert server.stop() == 0
