"""The table `withheld`: the results of those who are held in a round, or set aside."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from domain.events import Event, Ground
from domain.fair_play.findings import Evidence
from domain.round.rulings import Rulings
from infra.names import ROUND_PREFIX
from infra.projections.projection import ROUND_MILESTONES, Projection, Row
from infra.projections.results import player_results, result_row
from infra.store.tables import withheld

EVIDENCE = TypeAdapter(tuple[Evidence, ...])


def _fold(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    rulings = Rulings.among(milestones)
    return [
        result_row(result)
        | {
            "held": Ground.HELD in grounds,
            "set_aside": Ground.SET_ASIDE in grounds,
            "stands": grounds == {Ground.SET_ASIDE},
            "evidence": EVIDENCE.dump_json(rulings.evidence.get(result.player_id, ())).decode(),
        }
        for result in player_results(round_id, milestones, withheld=True)
        for grounds in [rulings.grounds.get(result.player_id, frozenset())]
    ]


WITHHELD = Projection(withheld.c.round_id, ROUND_MILESTONES, _fold, follows=ROUND_PREFIX)
