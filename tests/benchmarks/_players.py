"""Honest players and cheats, each a function from a solution and a `Random` to a run.

A run is its keys, and their times in milliseconds. The honest players follow simple rules of their
own, and owe nothing to the model that judges them.
"""

from collections import defaultdict
from functools import partial
from itertools import accumulate

from domain.scoring import points

ROUND = 90_000


def spread(keys, rng, start=0, end=ROUND):
    """With a person's uneven gaps."""
    ends = list(accumulate(rng.expovariate(1) for _ in range(len(keys) + 1)))
    return keys, [int(start + (end - start) * each / ends[-1]) for each in ends[:-1]]


def noticed(words, rng, per_letter, rare):
    """Every key, in an order that tends to begin with the short and the common."""

    def wait(word):
        return rng.expovariate(per_letter ** len(word.key) * (1 if word.common else rare))

    return [word.key for word in sorted(words, key=wait)]


def with_forms(keys, count, rng, habit):
    """The first `count` keys, each often followed by a form of it with another ending."""
    left, by_stem, run = dict.fromkeys(keys), defaultdict(list), []
    for key in keys:
        by_stem[key[:3]].append(key)
    while left and len(run) < count:
        last = run[-1] if run and rng.random() < habit else ""
        stem = last[: max(3, len(last) - 1)]
        forms = (each for each in by_stem[last[:3]] if each in left and each.startswith(stem))
        run.append(next(forms, None) or next(iter(left)))
        del left[run[-1]]
    return run


def usual_keys(solution, rng, count):
    return with_forms(noticed(solution.values(), rng, 0.4, 0.15), count, rng, habit=0.6)


def ordinary(solution, rng):
    return spread(usual_keys(solution, rng, rng.randint(12, 45)), rng)


def champion(solution, rng):
    """A Scrabble champion: 120 words, with little care for length or rarity."""
    return spread(with_forms(noticed(solution.values(), rng, 0.65, 0.7), 120, rng, 0.7), rng)


def conjugator(solution, rng):
    """Takes every form of the richest verbs in a row, from A to Z."""
    forms = defaultdict(list)
    for word in solution.values():
        forms[word.lemmas[0]].append(word.key)
    richest = sorted(forms.values(), key=len)[-5:]
    verbs = [key for verb in rng.sample(richest, rng.randint(1, 3)) for key in sorted(verb)]
    others = [key for key in usual_keys(solution, rng, rng.randint(5, 25)) if key not in verbs]
    cut = rng.randint(0, len(others))
    return spread([*others[:cut], *verbs, *others[cut:]], rng)


def scanner(solution, rng):
    """Goes cell by cell. Half the time, they also go through each cell's neighbours in turn."""
    keys, depth = usual_keys(solution, rng, rng.randint(25, 80)), rng.choice((1, 2))
    return spread(sorted(keys, key=lambda key: solution[key].path[:depth]), rng)


def ponderer(solution, rng):
    """Looks for a minute, then types eight words of six letters or more."""
    long = [word for word in solution.values() if len(word.key) >= 6]
    return spread(with_forms(noticed(long, rng, 0.6, 0.15), 8, rng, 0.5), rng, start=60_000)


def cut_off(solution, rng):
    """Their phone sends 25 words at once, after a cut."""
    keys, times = spread(usual_keys(solution, rng, rng.randint(30, 50)), rng)
    first = rng.randint(0, len(keys) - 25)
    times[first : first + 25] = [times[first + 24]] * 25
    return keys, times


def hunter(solution, rng):
    """Plays for points, and so never bothers with a word under five letters."""
    long = [word for word in solution.values() if len(word.key) >= 5]
    count = rng.randint(15, 40)
    return spread(with_forms(noticed(long, rng, 0.5, 0.2), count, rng, 0.7), rng)


HONEST = {
    "an ordinary player": ordinary,
    "a Scrabble champion": champion,
    "one who takes every form of a verb": conjugator,
    "one who scans cell by cell": scanner,
    "one who looks, then types eight long words": ponderer,
    "one whose phone sends 25 words at once": cut_off,
    "one who skips short words": hunter,
}


def listed(solution, order):
    return [word.key for word in sorted(solution.values(), key=order)]


ORDERS = {
    "from A to Z": partial(listed, order=lambda word: word.key),
    "from Z to A": lambda solution: sorted(solution, reverse=True),
    "longest first": partial(listed, order=lambda word: (-len(word.key), word.key)),
    "shortest first": partial(listed, order=lambda word: (len(word.key), word.key)),
    "by points": partial(listed, order=lambda word: (-points(word.key), word.path)),
    "in search order": partial(listed, order=lambda word: word.path),
}


def from_the_top(order, solution, rng):
    return order(solution)[: rng.randint(30, 60)]


def skipping(order, solution, rng):
    """Goes down the whole list, and takes a word here and there."""
    taken = set(at_random(solution, rng))
    return [key for key in order(solution) if key in taken]


def best_words(solution, rng):
    """Most of the best, in no order."""
    count = rng.randint(30, 60)
    best = sorted(solution, key=lambda key: (-len(key), rng.random()))
    return rng.sample(best[: rng.randint(count, count * 3 // 2)], count)


def at_random(solution, rng):
    return rng.sample(list(solution), rng.randint(30, 60))


def disguised(keys, solution, rng):
    """With a person's timing, and up to five honest words here and there."""
    own = [key for key in usual_keys(solution, rng, 5) if key not in keys]
    keys = list(keys)
    for key in own[: rng.randint(0, 5)]:
        keys.insert(rng.randint(0, len(keys)), key)
    return spread(keys, rng)


def peeker(solution, rng, player=ordinary):
    """Adds three of the ten longest words to an honest run."""
    keys, _ = player(solution, rng)
    longest = sorted(solution, key=lambda key: (-len(key), rng.random()))[:10]
    missed = [key for key in longest if key not in keys]
    for key in rng.sample(missed, min(3, len(missed))):
        keys.insert(rng.randint(0, len(keys)), key)
    return spread(keys, rng)


def previewer(solution, rng):
    """Has seen the grid before, and types its best common words in the first 20 seconds."""
    common = [key for key, word in solution.items() if word.common]
    best = sorted(common, key=lambda key: (-len(key), rng.random()))[:20]
    known, times = spread(rng.sample(best, 8), rng, end=20_000)
    others = [key for key in usual_keys(solution, rng, 25) if key not in known]
    return known + others, times + spread(others, rng, start=20_000)[1]
