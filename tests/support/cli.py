"""`chasse` commands inside the test's own process, which spares a second of imports each."""

import logging
import os
from contextlib import chdir, contextmanager
from subprocess import CompletedProcess
from unittest.mock import patch

from click.testing import CliRunner

from api.cli import main
from tests.support import journal
from tests.support.inputs import inputs_of


def invoke(folder, *arguments, **settings):
    """Run a command on the data of `folder`. Only a real process can run `serve` or `web`."""
    arguments = list(map(str, arguments))
    journal.note("chasse", *arguments)
    variables = environment({"data_dir": folder / "data"} | settings)
    with chdir(folder), patch.dict(os.environ, variables, clear=True), _own_logging():
        result = CliRunner().invoke(
            main, arguments, catch_exceptions=False, obj=inputs_of(folder, "command")
        )
    return CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


@contextmanager
def _own_logging():
    """What the command logs goes to its standard error, as it would in a process."""
    with patch.object(logging.root, "handlers", []):
        try:
            yield
        finally:
            logging.captureWarnings(False)


def environment(settings):
    """The shell's variables, with these settings in the place of any that it has."""
    ambient = {k: v for k, v in os.environ.items() if not k.upper().startswith("CHASSE_")}
    return ambient | {
        f"CHASSE_{name.upper()}": str(value)
        for name, value in settings.items()
        if value is not None
    }


def assert_one_line(done, *causes):
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    for cause in causes:
        assert cause in done.stderr
