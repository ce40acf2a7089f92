"""`lexicon export` and `lexicon build`."""

from collections import Counter
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import click

from api.cli.console import Command, Failure, counted, read_text, say
from api.cli.words import lexicon_option
from lexicon.dictionary import Lexicon


@click.group()
def lexicon() -> None:
    """Export the dictionary, or compile one."""


@lexicon.command(cls=Command)
@lexicon_option
def export(lexicon_path: Path) -> None:
    """Print every key, one per line."""
    for _initial, keys in groupby(Lexicon.open(lexicon_path), itemgetter(0)):
        say("\n".join(keys))


@lexicon.command(cls=Command)
@click.option(
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="Where to write.",
)
@click.option(
    "--words",
    type=click.Path(path_type=Path),
    metavar="LIST",
    help="A text file with one word per line, in place of Grammalecte.",
)
def build(output: Path, words: Path | None) -> None:
    """Compile Grammalecte, or a plain word list."""
    from lexicon.build.grammalecte import build_french
    from lexicon.build.wordlist import build_word_list

    if words is None:
        built, unit = build_french(), "form"
    else:
        built, unit = build_word_list(line for _, line in read_text(words)), "line"
        if words.resolve() == output.resolve():
            raise Failure(f"{output} is the word list itself: choose another output")
    left_out = _describe(Counter[str](built.left_out), unit)
    if not built.keys:
        raise Failure(f"{words} holds no usable word ({left_out})")
    built.save(output)
    say(f"{counted(built.keys, 'key')} written to {output}\n{left_out}")


def _describe(left_out: Counter[str], unit: str) -> str:
    total = f"{counted(left_out.total(), unit)} left out"
    reasons = "; ".join(f"{count:,} {reason}" for reason, count in left_out.most_common())
    return f"{total}: {reasons}" if reasons else total
