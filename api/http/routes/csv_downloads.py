"""A round's results and replay, and a match's standings, to open in a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence

from flask import Response

from api.errors import granted
from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Shared, WhichMatch
from api.http.spreadsheet import CSV_ANSWER, Cell, csv_download, french_csv
from domain.events import RoundStarted
from domain.places import told_apart
from domain.teams import NAMES
from infra.names import read_code
from infra.queries.matches import (
    MatchStandings,
    MatchWords,
    RoundWords,
    match_standings,
    match_words,
)
from infra.queries.replays import StepView, all_steps
from infra.queries.result_views import ResultView
from infra.queries.results import all_pages, namesakes
from infra.queries.teams import lineup_of
from infra.runtime.turns import in_turns
from infra.store.streams import EventStore

_RESULTS = ("Rang", "Pseudo", "Score", "Nombre de mots", "Mots", "Mots annulés", "Identifiant")
_REPLAY = ("Secondes", "Pseudo", "Verdict", "Mot", "Points", "Score", "Cases", "Identifiant")
_NOBODY = "Mots courants que personne n’a trouvés"
_WHOLE_TEAM = "Moyenne de l’équipe"
_SILENT = "aucun mot"
_VERDICTS = {
    "accepted": "accepté",
    "late": "trop tard",
    "not_letters": "pas que des lettres",
    "too_short": "trop court",
    "not_in_grid": "hors de la grille",
    "not_a_word": "inconnu",
    "duplicate": "déjà trouvé",
    "cancelled": "annulé",
    "removed": "sortie du salon",
    "disqualified": "disqualification",
}


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rounds/<round_id>/results.csv", responses=CSV_ANSWER)
    def results(round_id: str, query: Shared) -> Response:
        """A settled round's results, as CSV"""
        visit = callers.visit(round_id, query.key)
        (start, pages), names = granted(all_pages(store, visit)), namesakes(store, visit)
        teams = bool(lineup_of(store, round_id, start))
        header = (*_RESULTS, "Équipe") if teams else _RESULTS
        rows = ([_result_row(each, names, teams) for each in page if each.played] for page in pages)
        return csv_download(f"resultats-{round_id}", french_csv(header, rows))

    @routes.get("/api/v1/rounds/<round_id>/replay.csv", responses=CSV_ANSWER)
    def replay(round_id: str, query: Shared) -> Response:
        """A finished round's steps, as CSV"""
        visit = callers.visit(round_id, query.key)
        (start, pages), names = granted(all_steps(store, visit)), namesakes(store, visit)
        rows = ([_step_row(start, step, names) for step in page] for page in pages)
        return csv_download(f"manche-{round_id}", french_csv(_REPLAY, rows))

    @routes.get("/api/v1/rooms/<code>/standings.csv", token=True, responses=CSV_ANSWER)
    def match(code: str, query: WhichMatch) -> Response:
        """A match's scores and words, with a line for each player, as CSV"""
        asked = read_code(code) or "", query.match, callers.player_id()
        table, words = granted(match_standings(store, *asked)), granted(match_words(store, *asked))
        return csv_download(f"match-{asked[0]}-{table.match}", _match_csv(table, words))


def _match_csv(table: MatchStandings, words: MatchWords) -> Iterator[bytes]:
    numbers = {round_id: number for number, round_id in enumerate(table.round_ids, 1)}
    scores = [f"Manche {number}" for number in numbers.values()]
    lists = [f"Mots de la manche {numbers[each.round_id]}" for each in words.rounds]
    names = told_apart({row.player_id: row.nickname for row in (*table.standings, *table.silent)})

    def in_teams(cell: Cell) -> list[Cell]:
        return [cell] if table.teams else []

    ranked = (
        [
            row.rank,
            names[row.player_id],
            *in_teams(row.team and NAMES[row.team - 1]),
            row.total,
            *row.scores,
            *(_words_cell(each, row.player_id) for each in words.rounds),
        ]
        for row in in_turns(table.standings)
    )
    silent: list[list[Cell]] = [
        [None, names[each.player_id], *in_teams(None), _SILENT] for each in table.silent
    ]
    teams: list[list[Cell]] = [
        [each.rank, _WHOLE_TEAM, each.name, each.total, *each.scores] for each in table.teams
    ]
    missed = [", ".join(word.display for word in each.missed) for each in words.rounds]
    nobody: list[Cell] = [None, _NOBODY, *in_teams(None), None, *(None for _ in scores), *missed]
    header = ["Rang", "Pseudo", *(["Équipe"] if teams else []), "Total", *scores, *lists]
    return french_csv(header, [ranked, silent, teams and [[], *teams], [[], nobody]])


def _words_cell(round_: RoundWords, player_id: str) -> str:
    cancelled = round_.cancelled.get(player_id, ())
    found = round_.found.get(player_id, ())
    return ", ".join(f"{word} (annulé)" if word in cancelled else word for word in found)


def _result_row(result: ResultView, names: Mapping[str, str], in_teams: bool) -> Sequence[Cell]:
    counted, cancelled = (
        [word.display for word in result.words if word.cancelled == struck]
        for struck in (False, True)
    )
    words = len(counted), ", ".join(counted), ", ".join(cancelled)
    name = names.get(result.player_id, result.nickname)
    team = [result.team and NAMES[result.team - 1]] if in_teams else []
    return result.rank, name, result.score, *words, result.player_id, *team


def _step_row(start: RoundStarted, step: StepView, names: Mapping[str, str]) -> Sequence[Cell]:
    # Cells are named as on a chessboard: a list of numbers would be read as a date.
    places = (divmod(cell, start.grid.size) for cell in step.path or ())
    cells = " ".join(f"{'ABCDE'[column]}{row + 1}" for row, column in places)
    what = _VERDICTS[step.verdict], step.display, step.points, step.score, cells
    name = names.get(step.player_id, step.nickname)
    return (step.at - start.at) / 1000, name, *what, step.player_id
