"""What the filter makes of the names that rooms and homework show."""

from functools import lru_cache

from domain.nicknames import Grade
from lexicon.dictionary import french
from lexicon.name_filter import judge_name


@lru_cache(maxsize=4_096)
def grade_of(name: str) -> Grade:
    """Kept, since a class reads the same names again and again."""
    return judge_name(name, french())


def is_unfit(nickname: str) -> bool:
    """For a family room or a homework."""
    return grade_of(nickname) is not Grade.FINE
