"""Fits the figures of domain/person.py to real games, and prints them.

    .venv/bin/python -m tests.benchmarks.fit_person GAMES.jsonl.xz

A line is one game on a 4×4: `{"solution": [[key, path, zipf], …], "finds": [[ms, key], …]}`.
The commoner half of the words count as common, as on a dealt French grid. The choice of each word
is fitted by maximum likelihood on two games in three, and checked on the others.
"""

import json
import lzma
from collections import Counter
from math import exp, log, sqrt
from operator import mul
from statistics import fmean, median

import click

from domain.person import Field, Link
from domain.solution import Word

TRAITS = ("reach", "vocabulary", "agility")
PASSES = 25


def read_games(path):
    """Each game's solution, keys and times."""
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        games = [json.loads(line) for line in lines]
    usual = median(zipf for game in games for _, _, zipf in game["solution"])
    for game in games:
        solution = {
            key: Word(key, tuple(cells), (key,), (key,), common=zipf >= usual, slur=False)
            for key, cells, zipf in game["solution"]
        }
        yield solution, [key for _, key in game["finds"]], [ms for ms, _ in game["finds"]]


def steps(solution, keys, times):
    """For each find: its features, how many words with each were left, its link and its gap."""
    field, places = Field(solution.values()), {key: place for place, key in enumerate(solution)}
    left, last = set(places.values()), None
    for key, at, before in zip(keys, times, [0, *times], strict=False):
        links, place = field.links(last), places[key]
        choices = Counter(features(field, each, links[each]) for each in left)
        yield features(field, place, links[place]), choices, links[place], (at - before) / 1_000
        left.remove(last := place)


def features(field, place, link):
    word = field.words[place]
    return len(word.key) - 4, not word.common, field.diagonals[place], *(link == x for x in Link)


def fit(finds):
    """The logarithm of each feature's factor, by Newton's method on one feature at a time."""
    logs = [0.0] * (len(TRAITS) + len(Link))
    columns = [list(zip(*choices, strict=True)) for _, choices, *_ in finds]
    weights = [list(choices.values()) for _, choices, *_ in finds]
    for feature in list(range(len(logs))) * PASSES:
        slope, curve = sum(found[feature] for found, *_ in finds), 0
        for column, weight in zip(columns, weights, strict=True):
            shares, total = list(map(mul, column[feature], weight)), sum(weight)
            mean = sum(shares) / total
            slope -= mean
            curve += sum(map(mul, column[feature], shares)) / total - mean**2
        change = max(-1, min(1, slope / curve))
        logs[feature] += change
        factors = {value: exp(change * value) for value in range(-1, 16)}
        weights = [
            list(map(mul, weight, map(factors.get, column[feature])))
            for column, weight in zip(columns, weights, strict=True)
        ]
    return logs


def times_likelier(logs, finds):
    """How much likelier the word that came next was than by blind choice, as a geometric mean."""

    def weight(each):
        return exp(sum(map(mul, logs, each)))

    return exp(
        fmean(
            log(weight(found) * choices.total() / sum(weight(x) * n for x, n in choices.items()))
            for found, choices, *_ in finds
        )
    )


@click.command()
@click.argument("path", type=click.Path(exists=True, dir_okay=False))
def main(path):
    games = [list(steps(*game)) for game in read_games(path)]
    fitted = [find for number, game in enumerate(games) if number % 3 for find in game]
    held_out = [find for game in games[::3] for find in game]
    logs = fit(fitted)
    for trait, value in zip(TRAITS, logs, strict=False):
        click.echo(f"{trait} = {exp(value):.2f}")
    pulls = logs[len(TRAITS) :]
    click.echo(f"_PULLS = {tuple(round(exp(each - pulls[Link.NONE]), 1) for each in pulls)}")
    gaps = [(link, log(seconds)) for *_, link, seconds in fitted]
    usual = [fmean(gap for link, gap in gaps if link == each) for each in Link]
    click.echo(f"_GAPS = {tuple(round(exp(each), 2) for each in usual)}")
    click.echo(f"_GAP_SPREAD = {sqrt(fmean((gap - usual[link]) ** 2 for link, gap in gaps)):.2f}")
    for name, finds in ("fitted", fitted), ("held-out", held_out):
        likelier = times_likelier(logs, finds)
        click.echo(f"On {len(finds)} {name} words: {likelier:.2f} times likelier than blind choice")


if __name__ == "__main__":
    main()
