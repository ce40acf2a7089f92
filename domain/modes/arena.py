"""The public arena: everyone plays one grid at once, and is ranked by day, week and all time."""

from datetime import date

from domain.days import day_of, week_of
from domain.modes.mode import Mode
from domain.records import RecordsKept
from domain.visibility import Audience

ARENA = Mode(
    name="arena",
    open_to_all=True,
    has_hares=True,
    audience=Audience.ANYONE,
    can_be_raced=True,
    scope=lambda start: day_of(start.at).isoformat(),
    board_scopes=lambda day: [day, week_of(date.fromisoformat(day))],
    enters_onlookers=True,
    competitive=True,
    rated=True,
    records=RecordsKept.BY_MODE,
)


def ranking_boards(today: date) -> dict[str, str]:
    """The arena's three rankings, by the name that the API gives each."""
    return {"day": ARENA.board(today), "week": ARENA.board(week_of(today)), "all": ARENA.board()}
