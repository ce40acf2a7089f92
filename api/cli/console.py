"""Reading and printing for the word commands, so that every fault ends as one line."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from io import BufferedIOBase
from pathlib import Path
from typing import Any, cast

import click

from api.cli.failure import Failure
from lexicon.container import LexiconError
from lexicon.plaintext import NotTextError, read_lines


class Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise Failure(error.format_message()) from error

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except LexiconError as error:
            raise Failure(str(error)) from error


def read_items(arguments: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The arguments, or else the lines of standard input, each after the name of its place."""
    for number, argument in enumerate(arguments, start=1):
        # Python keeps the bytes that it could not decode as surrogates.
        if any("\ud800" <= char <= "\udfff" for char in argument):
            raise Failure(f"argument {number} is not {sys.getfilesystemencoding().upper()} text")
        yield f"argument {number}", argument
    if not arguments:
        yield from ((f"line {number}", line) for number, line in read_text(None))


def read_text(path: Path | None) -> Iterator[tuple[int, str]]:
    """The numbered lines of a file, or of standard input."""
    name = path or "standard input"
    try:
        if path:
            with path.open("rb") as file:
                yield from read_lines(file)
        elif sys.stdin:
            yield from read_lines(cast(BufferedIOBase, sys.stdin.buffer))
        else:
            raise Failure("standard input is closed")
    except NotTextError as error:
        raise Failure(f"{name}: {error}") from error
    except OSError as error:
        raise Failure(f"cannot read {name}: {error.strerror}") from error


def say(text: str) -> None:
    """Print in UTF-8 and at once: another program may be waiting for this line."""
    if not sys.stdout:
        raise Failure("standard output is closed")
    try:
        click.echo(text.encode(errors="surrogateescape"))
    except OSError as error:
        # Or Python would try the same write again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Failure(f"cannot write to standard output: {error.strerror}") from error


def say_json(**fields: object) -> None:
    say(json.dumps(fields, ensure_ascii=False))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
