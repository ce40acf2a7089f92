"""What make decides to do. The steps themselves ran to set up this very test run."""

import os
import shutil
import subprocess
import sys
import time

import pytest

STEPS = {
    "npm ci": " ci ",
    "bundle": "run --silent build",
    "pip": "--editable",
    "cc": "build.kernel",
}


def make(folder, *arguments):
    outside_make = {name: value for name, value in os.environ.items() if "MAKE" not in name}
    command = ["make", *arguments]
    return subprocess.run(command, cwd=folder, env=outside_make, capture_output=True, text=True)


def steps(folder, target):
    plan = make(folder, "--dry-run", target).stdout
    return {step for step, sign in STEPS.items() if sign in plan}


@pytest.fixture
def fresh(clone, tmp_path):
    return shutil.copytree(clone, tmp_path / "game", ignore=shutil.ignore_patterns(".git"))


@pytest.fixture
def ready_to_play(fresh):
    for folder in (".venv/bin", "api/client/node_modules", "api/static"):
        (fresh / folder).mkdir(parents=True)
    make(fresh, "--touch", "run")
    return fresh


def test_a_second_run_sets_up_nothing(ready_to_play):
    assert steps(ready_to_play, "run") == set()


def test_only_the_benchmarks_install_other_solvers(fresh):
    plans = {target: make(fresh, "--dry-run", target).stdout for target in ("run", "test", "bench")}
    assert [target for target, plan in plans.items() if "[bench]" in plan] == ["bench"]


def test_the_tests_need_tools_that_playing_did_not_install(ready_to_play):
    assert steps(ready_to_play, "test") >= {"npm ci", "pip"}


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ("api/client/src/pages/home.tsx", {"bundle"}),
        ("api/client/package-lock.json", {"npm ci", "bundle"}),
        ("pyproject.toml", {"pip"}),
        ("lexicon/kernel.c", {"cc"}),
        ("domain/grid.py", set()),
    ],
)
def test_a_change_repeats_only_the_steps_that_depend_on_it(ready_to_play, changed, expected):
    os.utime(ready_to_play / changed, (time.time() + 10,) * 2)
    assert steps(ready_to_play, "run") == expected


@pytest.mark.parametrize(
    ("defect", "advice"),
    [
        ("sys.version_info = (3, 10, 0)", "Python 3.11 or later is needed"),
        ("sys.modules['ensurepip'] = None", "apt-get install python3-venv"),
    ],
)
def test_a_python_that_will_not_do_is_refused_in_one_line(fresh, defect, advice):
    python = fresh / "python"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; {defect}; $2"\n')
    python.chmod(0o755)
    done = make(fresh, "run", "PYTHON=./python")
    ours, _from_make = done.stderr.splitlines()
    assert advice in ours
    assert not (fresh / ".venv").exists()
