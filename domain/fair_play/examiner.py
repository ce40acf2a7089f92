"""Looks at each run of one round."""

from collections.abc import Sequence

from domain.fair_play.choice import WORTHWHILE, Choices
from domain.fair_play.findings import Evidence, Findings, Kind, Run, Sign, evidence
from domain.fair_play.judge import Judge, Step
from domain.fair_play.long_words import LongWords
from domain.fair_play.order import Listed, Orders
from domain.person import Field, Link
from domain.solution import Solution

# Surprises, which are natural logarithms: at 20, a solver is 500 million times likelier.
_ORDER_HOLDS = 20
_RANDOM_HOLDS = 25
_BEST_HOLDS = 50
_RANDOM_TELLS = 10
_BLIND = 0.1
"""A draw at random has about twice this blindness, and a gifted person less than none."""
_USUAL_ROUND = 90_000
_MOST_WORDS = 240
"""In a usual round: twice a champion's."""
_MOST_WORDS_OF_A_POOR_GRID = 160
_NEARLY_ALL = 0.85
"""Of a grid's words: too many as well, unless the grid is poor."""
_UNLINKED = Link.TWO_NEW, Link.NONE
_USUALLY_UNLINKED = 0.55
"""At most, the share of a person's words that owe little or nothing to the one before."""
_NOTHING = Findings()


class Examiner:
    """Works out once what every run on a grid is compared with. Keep it for the whole round."""

    def __init__(self, solution: Solution, duration: int) -> None:
        """`duration` is the round's, in milliseconds. A round with no timer is not examined."""
        field = Field(solution.values())
        self._size, self._judge = len(solution), Judge(field)
        self._orders, self._choices = Orders(field.words), Choices(field.words, self._judge.ease)
        self._long_words = LongWords(field, duration)
        most = min(max(_NEARLY_ALL * len(solution), _MOST_WORDS_OF_A_POOR_GRID), _MOST_WORDS)
        self._most_words = most * max(duration / _USUAL_ROUND, 1)

    def examine(self, keys: Sequence[str], times: Sequence[int]) -> Findings:
        """One player's accepted words in order, and when each was received, from the round's start.

        Paths are not asked for, since a client can forge them. No gap between two words counts,
        since a phone sends many at once after a cut.
        """
        run = Run(keys, times)
        seen: list[Evidence | Sign | None] = []
        lists, are_hard = list(self._orders.followed(keys)), self._choices.are_hard(keys)
        if lists or are_hard:
            steps = self._judge.follow(keys)
            seen += [self._order(run, lists, steps)] if lists else []
            seen += [self._choice(run, steps)] if are_hard else []
        seen += self._number(run), self._long_words.longest(run), self._long_words.opening(run)
        if not any(seen):
            return _NOTHING
        if holds := tuple(each for each in seen if isinstance(each, Evidence)):
            return Findings(holds)
        return Findings(signs=tuple(each for each in seen if isinstance(each, Sign)))

    def _order(self, run: Run, lists: list[Listed], steps: list[Step]) -> Evidence | None:
        surprise, listed = max((self._orders.surprise(each, steps), each) for each in lists)
        if surprise < _ORDER_HOLDS:
            return None
        count, name = len(listed.turns), listed.name
        seen = f"envoyé {count} mots sur {len(run.keys)} dans l’ordre d’un solveur : {name}"
        return evidence(Kind.ORDER, seen, run.times[listed.turns[0]])

    def _choice(self, run: Run, steps: list[Step]) -> Evidence | Sign | None:
        drawn = self._choices.likeliest(steps)
        count, at = len(drawn.turns), run.times[drawn.turns[0]]
        if drawn.letters >= WORTHWHILE:
            seen = (
                f"envoyé {count} des {drawn.among} mots de {drawn.letters} lettres ou plus, "
                "comme en les lisant dans la solution"
            )
            return evidence(Kind.CHOICE, seen, at) if drawn.surprise >= _BEST_HOLDS else None
        unlinked = sum(step.link in _UNLINKED for step in steps)
        usual = _USUALLY_UNLINKED * len(steps)
        # A champion may jump from word to word, or care little for length, but does not do both.
        if drawn.surprise < _RANDOM_TELLS or drawn.blindness < _BLIND / 2 or unlinked <= usual:
            return None
        if drawn.surprise < _RANDOM_HOLDS or drawn.blindness < _BLIND:
            return Sign(Kind.CHOICE, min(drawn.surprise, _RANDOM_HOLDS) / 3, unlinked, usual, at)
        seen = (
            f"envoyé {len(steps)} mots comme tirés au hasard de la solution : les longs et les "
            f"rares autant que les autres, et {unlinked} sans rapport avec le précédent"
        )
        return evidence(Kind.CHOICE, seen, at)

    def _number(self, run: Run) -> Evidence | None:
        if len(run.keys) <= self._most_words:
            return None
        seen = (
            f"envoyé {len(run.keys)} des {self._size} mots de la grille, "
            "plus qu’une personne ne peut en trouver à temps"
        )
        return evidence(Kind.NUMBER, seen, run.times[0])
