import subprocess
import sys

from tests.support.cli import invoke
from tests.support.store import open_store

_STALLED_EXPORT = """
import sys
from pathlib import Path
from infra.bootstrap import connect
from infra.settings import Settings
from infra.store.backup.dump import dump

def stall(_rows):
    print(flush=True)
    sys.stdin.read()

dump(connect(Settings(data_dir=sys.argv[1])), Path(sys.argv[2]), stall)
"""


def test_a_partial_copy_is_removed_once_its_writer_is_dead_and_not_before(tmp_path):
    folder = tmp_path / "copies"
    folder.mkdir()
    (folder / ".of-another-program.partial").touch()
    with open_store(tmp_path, with_journey=True):
        command = [sys.executable, "-c", _STALLED_EXPORT, tmp_path / "data", folder / "first.gz"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
            assert writer.stdout.readline()
            assert invoke(tmp_path, "backup", backup_dir=folder).returncode == 0
            assert len(list(folder.glob(".*"))) == 2
            writer.kill()
        assert invoke(tmp_path, "export", folder / "second.gz").returncode == 0
    assert [each.name for each in folder.glob(".*")] == [".of-another-program.partial"]
