"""`chasse` as a later release might be: the dictionary is ./next.lex, and a letter is worth 10."""

from pathlib import Path

from domain import scoring
from lexicon import dictionary

scoring.SCALE = tuple(range(0, 260, 10))
scoring.points.__defaults__ = (scoring.SCALE,)
dictionary.FRENCH = Path("next.lex")
dictionary.Lexicon.open.__func__.__defaults__ = (dictionary.FRENCH,)

from api.cli import main  # noqa: E402

main()
