"""Compiles words into the bytes of a lexicon file, and saves them."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from lexicon.build.policy import Reason
from lexicon.container import LexiconError, pack_numbers
from lexicon.dictionary import LEXICON_FILE
from lexicon.grammar import grammar_path
from lexicon.graph import build_graph
from lexicon.records import Offence, Spellings, write_record
from lexicon.sources import read_list
from lexicon.usage import usage_path

SLURS = read_list("slurs.txt")
CRUDE = read_list("crude.txt")
HARMLESS = read_list("harmless.txt")

Words = Mapping[str, Spellings]
"""The spellings of each key."""


@dataclass(frozen=True, slots=True)
class Build:
    keys: int
    left_out: Counter[Reason]
    lexicon: bytes
    usage: bytes | None = None
    grammar: bytes | None = None

    def save(self, path: Path) -> None:
        """Write to temporary files and rename them, so that no reader sees half a file."""
        files = {path: self.lexicon, usage_path(path): self.usage, grammar_path(path): self.grammar}
        drafts = {}
        try:
            with ExitStack() as cleanup:
                for target, content in files.items():
                    if target.exists() and not target.is_file():
                        raise LexiconError(f"cannot write {target}: it is not a regular file")
                    if content is not None:
                        draft = drafts[target] = Path(f"{target}.{os.getpid()}.part")
                        cleanup.callback(draft.unlink, missing_ok=True)
                        draft.write_bytes(content)
                # Those of an earlier build would not match the new lexicon.
                usage_path(path).unlink(missing_ok=True)
                grammar_path(path).unlink(missing_ok=True)
                for target, draft in drafts.items():
                    draft.replace(target)
        except OSError as error:
            raise LexiconError(f"cannot write {path}: {error.strerror}") from error


def offence_of(spellings: Spellings) -> Offence:
    lemmas = {lemma for lemmas in spellings.values() for lemma in lemmas}
    if lemmas & SLURS:
        return Offence.SLUR
    return Offence.CRUDE if lemmas & CRUDE and HARMLESS.isdisjoint(spellings) else Offence.NONE


def compile_words(words: Words) -> bytes:
    keys = sorted(words)
    records = [write_record(key, words[key], offence_of(words[key])) for key in keys]
    return LEXICON_FILE.pack(pack_numbers(build_graph(keys)), *pack_records(records))


def pack_records(records: Sequence[str]) -> tuple[bytes, bytes, bytes]:
    """The three sections of a `Records`. Equal records are stored once."""
    numbers = {record: number for number, record in enumerate(dict.fromkeys(records))}
    distinct = [record.encode() for record in numbers]
    return (
        pack_numbers(numbers[record] for record in records),
        pack_numbers(accumulate(map(len, distinct), initial=0)),
        b"".join(distinct),
    )
