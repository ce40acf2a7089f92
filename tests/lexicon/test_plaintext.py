import gzip
from io import BytesIO

import pytest

from lexicon.plaintext import NotTextError, read_lines


class Trickle(BytesIO):
    """A slow pipe, which cuts characters and line endings in two."""

    def read1(self):
        return super().read1(5)


def lines(data):
    return [line for _, line in read_lines(BytesIO(data))]


@pytest.mark.parametrize("stream", [BytesIO, Trickle])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((mark, name) for mark in ("", "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be")),
        ("\ufeff", "utf-32-le"),
        ("", "cp1252"),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(stream, ending, mark, encoding):
    data = (mark + ending.join(["été", "", " \t", "cœur", "l’eau"])).encode(encoding)
    assert list(read_lines(stream(data))) == [(1, "été"), (4, "cœur"), (5, "l’eau")]


def test_files_joined_end_to_end_may_differ_in_encoding():
    assert lines("île\n".encode("cp1252") + "été\n".encode("utf-8-sig")) == ["île", "été"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("word", ["coûtât", "grèbes", "eue", "ETAOINSRULDCMPEA"])
def test_a_single_word_is_enough_to_tell_the_encoding(word, encoding):
    assert lines(word.encode(encoding)) == [word]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_an_empty_file_has_no_lines(encoding):
    assert lines("".encode(encoding)) == []


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(gzip.compress(b"lune", mtime=0), "not text", id="compressed"),
        pytest.param("lune".encode("utf-16")[:-1], "damaged UTF-16", id="truncated"),
        pytest.param("lune\nété".encode("mac-roman"), "line 2 is neither", id="Mac Roman"),
    ],
)
def test_what_would_be_misread_is_refused(data, message):
    with pytest.raises(NotTextError, match=message):
        lines(data)
