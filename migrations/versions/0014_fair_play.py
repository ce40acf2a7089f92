"""Holds, conduct, reports and moderators. Each ban becomes an event."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text

revision = "0014"
down_revision = "0013"

_BANNED = "nickname IS NOT NULL AND revoked_at IS NOT NULL"


def upgrade() -> None:
    _add_personal_tables()
    _add_projections()
    op.create_table(
        "findings",
        Column("player_id", Text, primary_key=True),
        Column("round_id", Text, primary_key=True),
        Column("mode", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("seen", Text, nullable=False),
        Column("due", Boolean, nullable=False),
    )
    op.create_index("findings_by_time", "findings", ["due", "at"])

    ban = """'PlayerBanned', 1, '{"at":' || CAST(revoked_at AS text) || '}'"""
    for table, values in (
        ("streams", "'conduct-' || player_id, 1, revoked_at"),
        ("events", f"'conduct-' || player_id, 1, {ban}"),
        ("conduct", "player_id, false, revoked_at, true, false, NULL, 0"),
    ):
        op.execute(f"INSERT INTO {table} SELECT {values} FROM players WHERE {_BANNED}")
    op.execute(f"UPDATE players SET revoked_at = NULL WHERE {_BANNED}")


def _add_personal_tables() -> None:
    op.create_table(
        "reports",
        Column("report_id", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("reporter_id", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("round_id", Text),
        Column("nickname", Text),
        Column("at", BigInteger, nullable=False),
        Column("weight", Double, nullable=False),
        Column("decision", Integer, nullable=False),
        Column("upheld", Boolean),
    )
    op.create_index("reports_by_player", "reports", ["player_id"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id"])
    op.create_index("reports_by_decision", "reports", ["decision"])
    op.create_table(
        "decision_notes",
        Column("player_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("moderator", Text),
        Column("note", Text, nullable=False),
        Column("former_names", Text),
    )
    op.create_table(
        "moderators",
        Column("name", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )


def _add_projections() -> None:
    op.create_table(
        "withheld",
        Column("round_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        *(Column(name, Integer, nullable=False) for name in ("rank", "score")),
        *(Column(name, Text, nullable=False) for name in ("found", "cancelled", "spellings")),
        Column("mode", Text, nullable=False),
        Column("scope", Text),
        Column("ended_at", BigInteger, nullable=False),
        *(Column(name, Integer, nullable=False) for name in ("players", "longest")),
        *(Column(name, Boolean, nullable=False) for name in ("played", "won", "bot")),
        *(Column(name, Boolean, nullable=False) for name in ("held", "set_aside", "stands")),
        Column("evidence", Text, nullable=False),
    )
    op.create_index("withheld_by_end", "withheld", ["player_id", "ended_at", "round_id"])
    op.create_table(
        "conduct",
        Column("player_id", Text, primary_key=True),
        Column("set_aside", Boolean, nullable=False),
        Column("banned_at", BigInteger),
        Column("unranked", Boolean, nullable=False),
        Column("name_locked", Boolean, nullable=False),
        Column("case_opened_at", BigInteger),
        Column("gravity", Double, nullable=False),
    )
    op.create_index("conduct_by_ban", "conduct", ["banned_at"])
    op.create_index("conduct_by_unranked", "conduct", ["unranked"])
    op.create_index("conduct_by_case", "conduct", ["case_opened_at"])
    op.create_table(
        "recounts_due",
        Column("player_id", Text, primary_key=True),
        Column("round_id", Text, primary_key=True),
        Column("ground", Text, primary_key=True),
        Column("disqualified", Boolean, nullable=False),
        Column("starts_at", BigInteger, nullable=False),
    )
    op.create_index("recounts_due_by_start", "recounts_due", ["starts_at"])
