"""Errors in English, for the host."""

from api.errors import ApiError, OpsError, Problem

_SHARED_WITH_PLAYERS = {
    "too_many_guesses": "Too many wrong tokens. Try again in a few minutes.",
    "unavailable": "The database does not answer.",
    "internal": "Something went wrong. The log says what.",
}


def in_english(error: ApiError) -> Problem:
    if isinstance(error, OpsError):
        return error.problem
    code = error.problem.code
    plain = (
        f"Bad value for {error.field}."
        if error.field
        else f"{code.replace('_', ' ').capitalize()}."
    )
    return Problem(code=code, message=_SHARED_WITH_PLAYERS.get(code, plain))
