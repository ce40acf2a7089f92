"""`check`, `solve` and `deal`: the dictionary and the grids, with no server."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import click

from api.cli.console import Command, Failure, answer_each, counted, inputs, read_text, say, to_json
from domain.grid import SIZES, BadGridError, Grid
from domain.orders import Order
from domain.refusals import Refusal
from domain.scoring import points
from domain.solution import Solution
from domain.word_list import MAX_LIST_LENGTH, MAX_WORDS, Reason, WordList
from domain.words import Verdict, flaw, fold
from lexicon import dealer, solver
from lexicon.builder import Builder
from lexicon.dictionary import FRENCH, Lexicon
from lexicon.lists.characters import without_bullet
from lexicon.meanings import Meanings
from lexicon.word_list import read_word_list

REFUSALS = {
    Verdict.NOT_LETTERS: "only letters are allowed",
    Verdict.TOO_SHORT: "too short",
    Verdict.NOT_A_WORD: "not in the dictionary",
}
SET_ASIDE = {
    Reason.HEADING: "taken for a heading",
    Reason.NOTE: "taken for a note",
    Reason.SMALL_WORD: "taken to go with the next word",
    Reason.NOT_LETTERS: "not made of letters alone",
    Reason.TOO_SHORT: "too short",
    Reason.NOT_A_WORD: "not in the dictionary",
    Reason.CRUDE: "crude",
    Reason.SAME_LETTERS: "an earlier word with other accents",
    Reason.TOO_MANY: f"past the first {MAX_WORDS} words",
}

json_option = click.option("--json", "as_json", is_flag=True, help="One JSON object per line.")
lexicon_option = click.option(
    "--lexicon",
    "lexicon_path",
    type=click.Path(path_type=Path),
    default=FRENCH,
    metavar="FILE",
    help="A file from `chasse lexicon build`, in place of the French lexicon.",
)


@click.command(cls=Command)
@click.argument("words", nargs=-1, metavar="[WORD]...")
@json_option
@lexicon_option
def check(words: tuple[str, ...], as_json: bool, lexicon_path: Path) -> None:
    """Tell whether words count, and for how much. With --json, also what they mean.

    With no WORD, reads one per line from standard input.
    """
    lexicon = Lexicon.open(lexicon_path)
    if as_json:
        meanings = Meanings.open(lexicon, lexicon_path)
        answer_each(words, lambda typed: to_json(**asdict(meanings.report(without_bullet(typed)))))
    else:
        answer_each(words, lambda typed: _show_verdict(lexicon, without_bullet(typed)))


@click.command(cls=Command)
@click.argument("grids", nargs=-1, metavar="[GRID]...")
@json_option
@click.option("--totals", is_flag=True, help="Print only GRID WORDS POINTS.")
@lexicon_option
def solve(grids: tuple[str, ...], as_json: bool, totals: bool, lexicon_path: Path) -> None:
    """Find every word of grids such as SENT/RTIA/EARS/PISE.

    With no GRID, reads one per line from standard input.
    """
    if as_json and totals:
        raise Failure("choose between --json and --totals")
    lexicon = Lexicon.open(lexicon_path)
    show = _show_totals if totals else _show_json if as_json else _show_words
    answer_each(grids, lambda text: show(lexicon, _read_grid(text)))


@click.command(cls=Command)
@click.option(
    "--size", type=click.Choice(SIZES), default=4, show_default=True, help="Cells a side."
)
@click.option(
    "--count",
    type=click.IntRange(min=0),
    default=1,
    metavar="N",
    help="How many grids; 1 by default.",
)
@click.option("--best", is_flag=True, help="Keep the best of many rolls, as a server does.")
@click.option(
    "--words",
    multiple=True,
    metavar="LIST",
    help=f"Build grids around up to {MAX_WORDS} words, as in chat,chien. - reads standard input.",
)
def deal(size: int, count: int, best: bool, words: tuple[str, ...]) -> None:
    """Roll playable grids, or build them around some words, one per line."""
    lexicon, rng = Lexicon.open(), inputs().chance
    if words:
        texts = _lines_of_input() if words == ("-",) else words
        order, builder = Order(size, _read_list(texts, lexicon)), Builder(lexicon, rng)
        grids = (_build(builder, order) for _ in range(count))
    else:
        choose = dealer.deal_best if best else dealer.deal
        grids = (choose(lexicon, size, rng) for _ in range(count))
    for grid in grids:
        say(str(grid))


def _lines_of_input() -> Iterator[str]:
    """With the gaps between them, which tell a title from a word."""
    previous = 0
    for number, line in read_text(None):
        yield "\n" * (number > previous + 1) + line
        previous = number


def _read_list(texts: Iterable[str], lexicon: Lexicon) -> WordList:
    words = read_word_list(texts, lexicon)
    if isinstance(words, Refusal):
        raise Failure(f"--words takes {MAX_LIST_LENGTH:,} characters at most")
    for each in words.left_out:
        click.echo(f"Set aside: {each.text!r} is {SET_ASIDE[each.reason]}".encode(), err=True)
    if not words:
        raise Failure("--words holds no word")
    return words


def _build(builder: Builder, order: Order) -> Grid:
    """A line cannot tell which words its grid holds, so it must hold them all."""
    grid = builder.build(order.words, order.size)
    if left_over := order.words.left_over(order.hidden_in(grid)):
        larger = "try a 5×5 with --size 5, or " if order.size < max(SIZES) else ""
        raise Failure(f"the words do not all fit: {larger}drop {', '.join(map(repr, left_over))}")
    return grid


def _show_verdict(lexicon: Lexicon, typed: str) -> str:
    key, word = fold(typed), typed.strip()
    if entry := lexicon.entry(key):
        return f"✓ {word:<16} {counted(points(key), 'point'):<10} {', '.join(entry.spellings)}"
    return f"✗ {word:<16} {REFUSALS[flaw(key) or Verdict.NOT_A_WORD]}"


def _read_grid(text: str) -> Grid:
    try:
        return Grid.parse(text)
    except BadGridError as error:
        is_one_row = sum(map(str.isalpha, text)) in SIZES
        advice = ": join its rows, as in SENT/RTIA/EARS/PISE" if is_one_row else ""
        raise BadGridError(error.flaw, *error.details, advice=advice) from None


def _show_totals(lexicon: Lexicon, grid: Grid) -> str:
    finds = solver.search(lexicon, grid)
    return f"{grid} {len(finds)} {finds.points}"


def _show_json(lexicon: Lexicon, grid: Grid) -> str:
    finds = solver.search(lexicon, grid)
    words = [{"key": key, "points": points(key), "path": path} for key, _, path in sorted(finds)]
    return to_json(grid=str(grid), points=finds.points, words=words)


def _show_words(lexicon: Lexicon, grid: Grid) -> str:
    return "\n".join(_describe(grid, solver.solve(lexicon, grid)))


def _describe(grid: Grid, solution: Solution) -> Iterator[str]:
    yield from (" ".join(row) for row in grid.rows)
    yield f"\n{counted(len(solution), 'word')}, {counted(sum(map(points, solution)), 'point')}"
    for length, group in groupby(sorted(solution, key=len, reverse=True), len):
        keys = list(group)
        yield f"\n{length} letters, {counted(points(keys[0]), 'point')} each"
        shown = " ".join(solution[key].display for key in keys)
        yield textwrap.indent(textwrap.fill(shown, width=78), "  ")
    yield ""
