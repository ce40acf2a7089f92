"""Rounds set up in a line, on one small grid.

L U N E
F R A C
E T N O
E S C E
"""

from itertools import count

from domain.events import PlayerJoined, RoundStarted
from domain.grid import Grid
from domain.occasions import InArena
from domain.refusals import Refusal
from domain.round.decide import Close, Submit, decide
from domain.round.state import Round
from domain.rules import Rules
from domain.scoring import SCALE
from domain.solution import Word
from domain.words import fold

ANA, BOB, EVE = "ana", "bob", "eve"
GRID = Grid.parse("LUNE/FRAC/ETNO/ESCE")
SPELLINGS = ["lune", "franc", "francs", "été", "âne", "rat", "rats", "tance", "tances", "fret"]
SOLUTION = {
    fold(text): Word(fold(text), GRID.find(fold(text)), (text,), (text,), common=True, slur=False)
    for text in SPELLINGS
}
DICTIONARY = {*SOLUTION, "MAISON"}
DEADLINE = 90_000
_ids = count()


def started(mode="arena", duration=DEADLINE, classic=False, scale=SCALE, occasion=None):
    return RoundStarted(
        0, Rules(mode, 4, duration, classic), "grid", GRID, scale, occasion or InArena()
    )


def joined(player_id):
    return PlayerJoined(0, player_id)


def says(player_id, word, at=1, path=None, submission_id=None):
    return Submit(at, player_id, submission_id or str(next(_ids)), word, path, DICTIONARY)


def closes(at=DEADLINE):
    return Close(at)


def history(start, *steps):
    """Every event of a round in which these commands, or plain events, came one after another."""
    round_, events = Round(start, SOLUTION), [start]
    for step in steps:
        outcome = decide(round_, step) if type(step).__module__ == "domain.round.decide" else [step]
        for event in [] if isinstance(outcome, Refusal) else outcome:
            round_.evolve(event)
            events.append(event)
    return events


def given(start, *steps):
    round_ = Round(start, SOLUTION)
    for event in history(start, *steps)[1:]:
        round_.evolve(event)
    return round_
