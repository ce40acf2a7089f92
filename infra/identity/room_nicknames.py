"""Which nicknames are unfit for a family room or a homework."""

from functools import lru_cache

from domain.nicknames import Grade
from lexicon.dictionary import french
from lexicon.name_filter import judge_name


@lru_cache(maxsize=4_096)
def is_unfit(nickname: str) -> bool:
    """Kept, since a class reads the same names again and again."""
    return judge_name(nickname, french()) is not Grade.FINE
