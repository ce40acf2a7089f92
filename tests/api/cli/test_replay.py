import json
import os
import pty
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import pytest
from rich.console import Console

from api.cli.replay_screen import animate
from domain.grid import Grid
from infra.queries.replays import StepView
from tests.support.cli import assert_one_line, invoke
from tests.support.site import CHASSE


def test_the_command_prints_the_same_steps_as_json_or_as_a_list(past):
    lines = invoke(past.folder, "replay", past.round_id, "--json").stdout.splitlines()
    assert list(map(json.loads, lines)) == past.site.get(f"{past.path}/replay").json()["steps"]
    listed = invoke(past.folder, "replay", past.round_id).stdout.splitlines()
    assert (listed[0], listed[4].split()) == (
        "R I T A",
        ["0:00.1", "=1+1", "accepted", "rîte", "+20", "20"],
    )
    unknown = invoke(past.folder, "replay", "none")
    assert (unknown.returncode, unknown.stderr) == (2, "Error: there is no round 'none'\n")


def test_the_command_draws_on_a_terminal(past):
    screen, terminal = pty.openpty()
    arguments = [CHASSE, "replay", past.round_id, "--data-dir", past.folder / "data"]
    with subprocess.Popen(
        arguments, stdout=terminal, env=os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    ) as process:
        os.close(terminal)
        drawn = b""
        with open(screen, "rb", buffering=0) as output, suppress(OSError):  # noqa: PTH123
            while chunk := output.read(65_536):
                drawn += chunk
    assert process.returncode == 0
    assert all(part in drawn.decode() for part in ("╭", "[b]Léa", "rîte"))


def test_the_fullest_drawing_fits_a_terminal_of_80_by_24(capsys, monkeypatch):
    monkeypatch.setattr("rich._console", Console(width=80, height=24))
    word = {
        "nickname": "W" * 24,
        "bot": False,
        "verdict": "accepted",
        "key": "E" * 25,
        "display": "é" * 25,
        "path": range(25),
    }
    steps = [
        StepView(index=n, at=0, player_id=str(n), points=11, score=11, **word) for n in range(12)
    ]
    animate(SimpleNamespace(at=0, grid=Grid("E" * 25)), steps, speed=1)
    drawn = capsys.readouterr().out
    assert len(drawn.splitlines()) <= 24
    assert drawn.count("é" * 25) == 9


def test_a_player_who_is_struck_out_leaves_the_drawings_scores(capsys):
    ana = {"player_id": "1", "nickname": "Ana", "bot": False, "at": 0}
    ana |= dict.fromkeys(("key", "display", "path"))
    steps = [
        StepView(index=0, verdict="accepted", points=1, score=1, **ana),
        StepView(index=1, verdict="disqualified", points=-1, score=0, **ana),
    ]
    animate(SimpleNamespace(at=0, grid=Grid("E" * 16)), steps, speed=1_000)
    scores, _, words = capsys.readouterr().out.partition("Time")
    assert ("Ana" in scores, "Ana" in words) == (False, True)


@pytest.mark.parametrize("name", ["verify", "rebuild"])
def test_a_report_that_cannot_be_written_is_not_taken_for_a_difference(past, name):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        arguments = [CHASSE, name, "--data-dir", past.folder / "data"]
        done = subprocess.run(arguments, stdout=pipe, stderr=subprocess.PIPE, text=True)
    assert_one_line(done, "cannot write to standard output")
