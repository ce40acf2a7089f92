"""What fair play saw in runs, as the table `findings` keeps it."""

from collections.abc import Collection

from pydantic import TypeAdapter
from sqlalchemy import select

from domain.fair_play.findings import Findings
from infra.store.streams import EventReader
from infra.store.tables import findings

FINDINGS = TypeAdapter(Findings)


def findings_of(
    reader: EventReader, player_id: str, round_ids: Collection[str] | None = None
) -> dict[str, Findings]:
    """By round id, for those of these rounds, or of all, in which anything was seen."""
    query = select(*findings.c["round_id", "seen"]).filter_by(player_id=player_id)
    if round_ids is not None:
        query = query.where(findings.c.round_id.in_(round_ids))
    return {round_id: FINDINGS.validate_json(seen) for round_id, seen in reader.rows(query)}
