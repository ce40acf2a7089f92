import codecs
import gzip
import os
from io import BytesIO

import pytest

from lexicon.plaintext import read_lines


class Trickle(BytesIO):
    """A slow pipe, which cuts characters and line endings in two."""

    def read1(self):
        return super().read1(5)


def lines(data):
    return list(read_lines(BytesIO(data)))


@pytest.mark.parametrize("stream", [BytesIO, Trickle])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be")),
        ("", "utf-8"),
        ("", "cp1252"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(stream, ending, mark, encoding):
    data = (mark + ending.join(["été", "", " \t", "cœur", "l’eau"])).encode(encoding)
    first, *others = read_lines(stream(data))
    assert [first.removeprefix(mark), *others] == ["été", "", " \t", "cœur", "l’eau"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("plain_letters", range(10))
def test_the_first_accent_may_come_late_and_be_cut_by_a_read(plain_letters, encoding):
    words = ["mer", "a" * plain_letters + "éœ", "île"]
    stream = Trickle("\n".join(words).encode(encoding))
    assert list(read_lines(stream)) == words


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_line_is_given_before_the_next_is_written(encoding):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)  # To read ahead is then to meet the end, and not to hang.
    encode = codecs.getincrementalencoder(encoding)().encode
    with os.fdopen(reader, "rb") as source, os.fdopen(writer, "wb", buffering=0) as sink:
        read = read_lines(source)
        for word in ["mer", "été", "cœur"]:
            sink.write(encode(f"{word}\n"))
            assert next(read) == word


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "mac-roman"])
def test_lines_may_end_as_an_old_mac_spreadsheet_ends_them(encoding):
    assert lines("été\rcœur".encode(encoding)) == ["été", "cœur"]


def test_foreign_letters_are_read_in_utf_8():
    assert lines("Žižek\nSÃO".encode()) == ["Žižek", "SÃO"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
@pytest.mark.parametrize("word", ["coûtât", "grèbes", "eue", "ETAOINSRULDCMPEA"])
def test_a_single_word_is_enough_to_tell_the_encoding(word, encoding):
    assert lines(word.encode(encoding)) == [word]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_has_no_text(encoding):
    assert lines("".encode(encoding)) in ([""], ["\ufeff"])


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(gzip.compress(b"lune", mtime=0), id="compressed"),
        pytest.param("lune".encode("utf-16")[:-1], id="truncated"),
        pytest.param("lune\nété".encode("utf-16-le"), id="UTF-16 with no mark"),
        pytest.param("lune\nété".encode("utf-32"), id="UTF-32"),
        pytest.param("été\n".encode() * 3 + b"\xeele", id="two encodings"),
    ],
)
def test_what_would_be_misread_is_refused(data):
    with pytest.raises(UnicodeError):
        list(read_lines(Trickle(data)))
