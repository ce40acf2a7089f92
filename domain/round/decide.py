"""What can be asked of a round, and the events that follow."""

from collections.abc import Container
from dataclasses import dataclass

from domain.events import (
    PlayerJoined,
    PlayerRemoved,
    RoundClosed,
    RoundEvent,
    WordAccepted,
    WordRejected,
)
from domain.grid import Path
from domain.modes import mode_of
from domain.refusals import Refusal
from domain.round.hints import next_hint
from domain.round.state import Round
from domain.scoring import points
from domain.solution import Word
from domain.words import Verdict, flaw, fold, given_spelling

LATE_WORDS_KEPT_FOR = 60_000
MAX_SUBMISSIONS_TIMED = 1_000
MAX_SUBMISSIONS_UNTIMED = 20_000


@dataclass(frozen=True, slots=True)
class Join:
    at: int
    player_id: str
    invited: bool = False
    """Whether their room enters them. A mode that is open to all needs no invitation."""


@dataclass(frozen=True, slots=True)
class Remove:
    at: int
    player_id: str
    forfeits: bool = True


@dataclass(frozen=True, slots=True)
class AskHint:
    at: int
    player_id: str
    key: str | None = None
    """One of the words that the grid was built around. Any other is ignored."""


@dataclass(frozen=True, slots=True)
class Submit:
    at: int
    """When the server received the word."""
    player_id: str
    submission_id: str
    word: str
    path: Path | None = None
    dictionary: Container[str] = ()
    """It decides no verdict, only whether refused text that is not on the grid may be stored."""


@dataclass(frozen=True, slots=True)
class Close:
    at: int
    interrupted: bool = False


Command = Join | Remove | AskHint | Submit | Close


def decide(round_: Round, command: Command) -> list[RoundEvent] | Refusal:
    """No event means that there is nothing to do, or that it was done already."""
    match command:
        case Submit():
            return _submit(round_, command)
        case Join():
            return _join(round_, command)
        case Remove():
            return _remove(round_, command)
        case AskHint():
            return _hint(round_, command)
        case Close():
            return (
                [RoundClosed(command.at, command.interrupted)] if round_.closed_at is None else []
            )


def judge(round_: Round, submission: Submit) -> Verdict:
    key = fold(submission.word)
    if round_.is_over(at=submission.at):
        return Verdict.LATE
    if verdict := flaw(key):
        return verdict
    if not _is_on_grid(round_, key, submission.path):
        return Verdict.NOT_IN_GRID
    if key not in round_.solution:
        return Verdict.NOT_A_WORD
    if round_.has_found(submission.player_id, key):
        return Verdict.DUPLICATE
    return Verdict.ACCEPTED


def _is_on_grid(round_: Round, key: str, path: Path | None) -> bool:
    if path is not None:
        return round_.start.grid.spell(path) == key
    return key in round_.solution or round_.start.grid.find(key) is not None


def _join(round_: Round, join: Join) -> list[RoundEvent] | Refusal:
    if round_.is_playing(join.player_id):
        return []
    if not (join.invited or mode_of(round_.start).open_to_all):
        return Refusal.NOT_A_PLAYER
    if round_.closed_at is not None:
        return Refusal.ROUND_OVER
    return [PlayerJoined(join.at, join.player_id)]


def _remove(round_: Round, remove: Remove) -> list[RoundEvent]:
    sheet = round_.sheets.get(remove.player_id)
    if sheet is None or round_.closed_at is not None:
        return []
    is_news = not sheet.removal or (remove.forfeits and not sheet.removal.forfeits)
    return [PlayerRemoved(remove.at, remove.player_id, remove.forfeits)] if is_news else []


def _hint(round_: Round, ask: AskHint) -> list[RoundEvent] | Refusal:
    if not round_.is_playing(ask.player_id):
        return Refusal.NOT_A_PLAYER
    if not mode_of(round_.start).gives_hints:
        return Refusal.NO_HINTS
    if round_.is_over(at=ask.at):
        return Refusal.ROUND_OVER
    hint = next_hint(round_, ask.player_id, ask.at, ask.key)
    return [hint] if hint else []


def _submit(round_: Round, submission: Submit) -> list[RoundEvent] | Refusal:
    sheet = round_.sheets.get(submission.player_id)
    if sheet and submission.submission_id in sheet.answers:
        return []
    entry = _join(round_, Join(submission.at, submission.player_id))
    if isinstance(entry, Refusal):
        return entry
    if sheet:
        if round_.closed_at is not None and submission.at > round_.closed_at + LATE_WORDS_KEPT_FOR:
            return Refusal.ROUND_OVER
        timed = round_.start.ends_at is not None
        if len(sheet.answers) >= (MAX_SUBMISSIONS_TIMED if timed else MAX_SUBMISSIONS_UNTIMED):
            return Refusal.TOO_MANY_WORDS
    return [*entry, _answer(round_, submission)]


def _answer(round_: Round, submission: Submit) -> WordAccepted | WordRejected:
    origin = submission.at, submission.player_id, submission.submission_id
    verdict, path = judge(round_, submission), submission.path
    if verdict is not Verdict.ACCEPTED:
        legal = path is not None and round_.start.grid.spell(path) is not None
        return WordRejected(
            *origin, _text_kept(round_, submission), path if legal else None, verdict
        )
    word = round_.solution[fold(submission.word)]
    worth = points(word.key, round_.start.scale)
    return WordAccepted(
        *origin, word.key, path or word.path, worth, _spelling(round_, word, submission)
    )


def _spelling(round_: Round, word: Word, submission: Submit) -> str | None:
    """A listed word keeps the list's spelling, which is the one to learn."""
    if len(word.spellings) == 1 or word.key in round_.start.occasion.words:
        return None
    typed = given_spelling(submission.word, word.spellings)
    return None if typed == word.display else typed


def _text_kept(round_: Round, submission: Submit) -> str:
    """Events outlive an erasure, and any other text could be personal."""
    key = fold(submission.word)
    is_harmless = key in submission.dictionary or _is_on_grid(round_, key, path=None)
    return submission.word if is_harmless else ""
