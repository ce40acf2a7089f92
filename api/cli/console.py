"""Reading and printing for the word commands, so that every fault ends as one line."""

import json
import os
import pwd
import sys
from collections.abc import Callable, Iterator, Sequence
from io import BufferedIOBase
from pathlib import Path
from typing import Any, cast

import click

from domain.grid import BadGridError
from infra.runtime.inputs import Inputs
from lexicon.container import LexiconError
from lexicon.lists.characters import visible
from lexicon.plaintext import read_lines

_NOT_TEXT = "not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark: save it as UTF-8"


class Failure(click.ClickException):
    """How a command gives up: one line that names the cause, and exit status 2."""

    exit_code = 2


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


def answer_each(arguments: Sequence[str], answer: Callable[[str], str]) -> None:
    """Answer the arguments, or else the lines of standard input.

    Lines that came together are answered in one write, and no answer waits for more input.
    """
    answers: list[str] = []

    def flush() -> None:
        if answers:
            text = "\n".join(answers)
            answers.clear()
            say(text)

    items = _read_arguments(arguments) if arguments else read_text(None, before_waiting=flush)
    try:
        for number, item in items:
            try:
                answers.append(answer(item))
            except BadGridError as error:
                raise Failure(f"{'argument' if arguments else 'line'} {number}: {error}") from error
    finally:
        flush()


def _read_arguments(arguments: Sequence[str]) -> Iterator[tuple[int, str]]:
    for number, argument in enumerate(arguments, start=1):
        # Python keeps the bytes that it could not decode as surrogates.
        if any("\ud800" <= char <= "\udfff" for char in argument):
            raise Failure(f"argument {number} is not {sys.getfilesystemencoding().upper()} text")
        yield number, argument


def read_text(
    path: Path | None, before_waiting: Callable[[], None] = lambda: None
) -> Iterator[tuple[int, str]]:
    """The numbered lines of a file, or of standard input, but for the blank ones."""
    name = path or "standard input"
    try:
        if path:
            with path.open("rb") as file:
                yield from _numbered(read_lines(file))
        elif sys.stdin:
            yield from _numbered(read_lines(cast(BufferedIOBase, sys.stdin.buffer), before_waiting))
        else:
            raise Failure("standard input is closed")
    except UnicodeError as error:
        raise Failure(f"{name}: {_NOT_TEXT}") from error
    except OSError as error:
        raise Failure(f"cannot read {name}: {error.strerror}") from error


def _numbered(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(map(visible, lines), 1) if line.strip())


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


def to_json(**fields: object) -> str:
    return json.dumps(fields, ensure_ascii=False)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def inputs() -> Inputs:
    """The real ones, unless the program that calls `main` gave it others, as `obj`."""
    return click.get_current_context().ensure_object(Inputs)


def operator() -> str:
    """Who runs this command, as the audit log names them."""
    try:
        return f"command {pwd.getpwuid(os.getuid()).pw_name}"
    except KeyError:
        return f"command uid {os.getuid()}"
