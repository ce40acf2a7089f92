"""Whatever goes wrong, a word command exits with 2 and one line that names the cause."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from api.cli import main
from tests.support.cli import assert_one_line, invoke

GRID = "SENT/RTIA/EARS/PISE"
BUILD = ["lexicon", "build", "--words", "mots.txt", "--output"]


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_word_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mots.txt").write_text("lune\nmer\n")


def failure(*arguments, stdout=subprocess.DEVNULL, **options):
    command = [sys.executable, "-m", "api", *arguments]
    result = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, **options)
    assert result.returncode == 2
    [line] = result.stderr.decode().splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "SENT"], "argument 1: a grid has 16 or 25 letters, not 4"),
        (["solve", "SENT", "RTIA", "EARS", "PISE"], "not 4: join its rows"),
        (["solve", GRID, "SENT/RT1A/EARS/PISE"], "argument 2: a grid holds only letters, not '1'"),
        (["solve", "--json", "--totals", GRID], "choose between"),
        (["solve", "--lexicon", "absent", GRID], "cannot read absent: No such file"),
        (["solve", "--lexicon", ".", GRID], "cannot read .: Is a directory"),
        (["solve", "--lexicon", "mots.txt", GRID], "mots.txt is not a lexicon"),
        (["deal", "--size", "6"], "--size"),
        (["deal", "--count", "-1"], "--count"),
        (["lexicon", "build"], "--output"),
        (["lexicon", "build", "--words", "absent", "--output", "x"], "cannot read absent"),
        (["lexicon", "build", "--words", os.devnull, "--output", "x"], "no usable word"),
        ([*BUILD, "absent/mots.lex"], "cannot write absent/mots.lex: No such file"),
        ([*BUILD, "mots.txt/mots.lex"], "cannot write mots.txt/mots.lex: Not a directory"),
        ([*BUILD, "."], "not a regular file"),
        ([*BUILD, "mots.txt"], "the word list itself"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_written(arguments, cause):
    assert_one_line(invoke(Path(), *arguments), cause)
    assert [path.read_text() for path in Path().iterdir()] == ["lune\nmer\n"]


def test_an_argument_must_be_text():
    assert "argument 2 is not UTF-8 text" in failure("check", "lune", b"\xe9t\xe9")
    assert [path.read_text() for path in Path().iterdir()] == ["lune\nmer\n"]


def test_a_bad_grid_on_standard_input_is_told_by_its_line():
    assert "line 3: a grid has" in failure("solve", input=f"{GRID}\n\nSENT\n".encode())


def test_standard_input_must_be_text():
    assert "standard input: not text" in failure("check", input=b"PK\3\4\0\0")


def test_standard_input_must_be_open():
    assert "standard input is closed" in failure("check", preexec_fn=lambda: os.close(0))


@pytest.mark.parametrize("arguments", [["lexicon", "export"], ["deal"], ["check", "lune"]])
def test_a_closed_pipe_leaves_no_traceback(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert "standard output: Broken pipe" in failure(*arguments, stdout=pipe)


def test_a_build_that_runs_out_of_room_leaves_the_old_file_whole():
    def allow_only_tiny_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))

    Path("mots.lex").write_text("old")
    assert "cannot write mots.lex" in failure(*BUILD, "mots.lex", preexec_fn=allow_only_tiny_files)
    assert Path("mots.lex").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["mots.lex", "mots.txt"]


def test_building_french_without_wordfreq_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    result = CliRunner().invoke(main, ["lexicon", "build", "--output", "french.lex"])
    assert result.exit_code == 2
    assert "pip install '.[lexicon]'" in result.stderr
