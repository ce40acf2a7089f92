import errno
import gzip
import os
from hashlib import sha256

import pytest

from infra.commands.players import sign_up
from infra.identity.secrets import Secrets
from infra.settings import Settings
from infra.store import schema
from infra.store.backup import file_format as archive
from infra.store.backup.dump import dump
from infra.store.backup.file_format import TransferError
from infra.store.backup.restore import check, restore
from tests.infra.transfer.copies import FIRST_RELEASE, contents, load, quietly

PLAIN = FIRST_RELEASE.read_bytes()
PACKED = gzip.compress(PLAIN, mtime=0)


def edited(old, new):
    """As someone would who also mends the checksum."""
    *lines, end = PLAIN.splitlines(keepends=True)
    before = b"".join(lines)
    after = before.replace(old, new)
    return after + end.replace(*(sha256(each).hexdigest().encode() for each in (before, after)))


FAULTS = {
    "empty": (b"", "is not a file from `chasse export`"),
    "a database": (b"SQLite format 3\0" + bytes(4_000), "is not a file from"),
    "another archive": (gzip.compress(b"CREATE TABLE events ();\n"), "is not a file from"),
    "another format": (b'{"format": "boggle", "version": 1}\n', "is not a file from"),
    "no end marker": (gzip.compress(PLAIN[: PLAIN.rindex(b'{"rows"')]), "is cut short"),
    "a changed value": (PLAIN.replace(b'"Bob"', b'"Eve"'), "checksum or its counts"),
    "a wrong count": (PLAIN.replace(b'"players":2', b'"players":3'), "checksum or its counts"),
    "two in one": (PACKED * 2, "something follows its end"),
    "a short row": (edited(b'"Bob",', b""), "does not fit its table"),
    "a later format": (edited(b'"version":1', b'"version":2'), "format 2, which needs a newer"),
    "a later schema": (edited(b'"0001"', b'"9999"'), "'9999', which needs a newer"),
    "other columns": (edited(b'"nickname"', b'"name"'), "tables of schema 0001"),
}


@pytest.mark.parametrize(("content", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_file_that_is_not_a_whole_export_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "copy").write_bytes(content)
    with pytest.raises(TransferError, match=cause):
        check(tmp_path / "copy")


def test_a_cut_or_a_changed_byte_is_caught_wherever_it_is(tmp_path):
    # The first ten bytes are gzip's own, and some of them mean nothing.
    for at in range(10, len(PACKED)):
        for content in (PACKED[:at], PACKED[:at] + bytes([PACKED[at] ^ 0xFF]) + PACKED[at + 1 :]):
            (tmp_path / "copy").write_bytes(content)
            with pytest.raises(TransferError):
                check(tmp_path / "copy")


@pytest.mark.parametrize("migrated", [False, True])
@pytest.mark.parametrize(
    ("content", "cause"),
    [(PACKED[:-20], "cut short"), (edited(b'"arena-2026-W52"', b'"arena"'), "refused the import")],
    ids=["cut after its check", "a repeated key"],
)
def test_an_import_that_fails_late_is_undone(target, tmp_path, migrated, content, cause):
    if migrated:
        schema.migrate(target)
        Secrets.load(Settings(), target)
    before, loaded = contents(target), []
    (tmp_path / "copy").write_bytes(content)
    with pytest.raises(TransferError, match=cause):
        restore(target, tmp_path / "copy", loaded.append)
    assert sum(loaded) > 10
    assert contents(target) == before


def test_a_target_that_holds_data_is_left_alone(store):
    sign_up(store, "Ana")
    before = contents(store.database)
    with pytest.raises(TransferError, match="holds data, in table credentials"):
        load(store.database, FIRST_RELEASE)
    assert contents(store.database) == before


def test_a_full_disk_leaves_the_earlier_export_and_no_draft(store, tmp_path):
    def fill_the_disk(_rows):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    sign_up(store, "Ana")
    copy = tmp_path / "backups" / "copy"
    copy.parent.mkdir()
    copy.write_bytes(PACKED)
    with pytest.raises(TransferError, match=r"cannot write .*: No space left"):
        dump(store.database, copy, fill_the_disk)
    assert (list(copy.parent.iterdir()), copy.read_bytes()) == ([copy], PACKED)

    dump(store.database, copy, quietly)
    with archive.read(copy) as reader:
        assert reader.header.schema_version == schema.versions()[-1]
