"""People find words from one another: porte, portes, porter. Such words in a row are a *chain*."""

from collections.abc import Iterable
from os.path import commonprefix

from domain.person import STEM_LETTERS
from domain.round.replay import Step
from domain.solution import Solution

_LONGEST_WAIT = 10_000

Chain = list[Step]


def chains(found: Iterable[Step], solution: Solution) -> list[Chain]:
    """Of one player's accepted words. A crude word is in none, since a stem would give it away."""

    def follows(last: Step, step: Step) -> bool:
        is_fit = not any(solution[each.key or ""].crude for each in (last, step))
        is_prompt = step.at - last.at <= _LONGEST_WAIT
        return is_fit and is_prompt and len(stem([last, step])) >= STEM_LETTERS

    groups: list[Chain] = []
    for step in found:
        if groups and follows(groups[-1][-1], step):
            groups[-1].append(step)
        else:
            groups.append([step])
    return [group for group in groups if len(group) > 1]


def stem(chain: Chain) -> str:
    """The letters with which all its words begin."""
    return commonprefix([step.key or "" for step in chain])  # noqa: RUF071  # Not file paths.
