"""Who may see a round's results, its replay and its solution. Each mode picks from these rules."""

from dataclasses import dataclass
from enum import Enum, auto

from domain.refusals import Refusal
from domain.solution import Word

LAST_START_SHOWS_WITHIN = 2_000
"""A grid stays secret this long past its end, while an attempt begun just in time is stored."""


class Audience(Enum):
    """Who sees a round's results and replay. The site's operator always does."""

    ANYONE = auto()
    PLAYERS = auto()
    PLAYERS_AND_LINK = auto()
    """Its players, and those to whom they give its link, once its grid is spent."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Viewing:
    """One visitor looking at one round."""

    audience: Audience
    grid_is_spent: bool
    """Whether nobody can compete on the grid any more: its round, or its day, is over."""
    is_insider: bool = False
    """Whether the visitor is the round's solo player, or belongs to its room."""
    took_part: bool = False
    """Whether they were in the round, even if they have since left its room or been removed."""
    is_challenger: bool = False
    """Whether they opened the round's challenge, or have begun an attempt at it."""
    is_confided_in: bool = False
    """Whether the round's challenge shows them every attempt before it ends."""
    has_link: bool = False
    is_operator: bool = False
    stars: int | None = None
    """The visitor's stars on the round's level, if it has one and the visitor is a player."""

    @property
    def sees_results(self) -> bool:
        invited = self.audience is Audience.PLAYERS_AND_LINK and self.has_link
        entitled = self.is_insider or self.took_part or self.is_confided_in or self.is_operator
        return self.audience is Audience.ANYONE or entitled or (invited and self.grid_is_spent)

    @property
    def sees_names(self) -> bool:
        """Those given for the round's room or challenge. A link to the round is not enough."""
        return self.is_insider or self.took_part or self.is_challenger or self.is_operator

    @property
    def may_share(self) -> bool:
        return self.is_insider and self.audience is Audience.PLAYERS_AND_LINK


def with_the_results(viewing: Viewing) -> Refusal | None:
    """The usual rule for a solution: whoever sees the results sees it, once the grid is spent."""
    if not viewing.sees_results:
        return Refusal.PRIVATE_ROUND
    return None if viewing.grid_is_spent else Refusal.SOLUTION_AFTER_ROUND


def shown(word: Word, is_own: bool) -> tuple[str, str]:
    """A found word's key and spelling, masked if it is someone else's slur."""
    if word.slur and not is_own:
        mask = "*" * len(word.key)
        return mask, mask
    return word.key, word.display
