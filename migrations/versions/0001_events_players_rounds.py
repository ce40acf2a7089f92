"""The event store, players, and the projections of grids and rounds."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_store()
    _forbid_rewriting_events()
    _create_players()
    _create_projections()


def _create_store() -> None:
    op.create_table(
        "streams",
        Column("name", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("appended_at", BigInteger, nullable=False),
    )
    op.create_table(
        "events",
        Column("stream", Text, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("type", Text, nullable=False),
        Column("schema_version", Integer, nullable=False),
        Column("data", Text, nullable=False),
    )
    milestone = text("type NOT IN ('WordAccepted', 'WordRejected', 'PlayerJoined')")
    op.create_index(
        "events_milestones",
        "events",
        ["stream", "version"],
        sqlite_where=milestone,
        postgresql_where=milestone,
    )


def _forbid_rewriting_events() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for action in ("UPDATE", "DELETE"):
            op.execute(
                f"CREATE TRIGGER events_no_{action.lower()} BEFORE {action} ON events "
                "BEGIN SELECT RAISE(ABORT, 'events are never rewritten'); END"
            )
        return
    op.execute(
        "CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS "
        "$$ BEGIN RAISE EXCEPTION 'events are never rewritten'; END $$"
    )
    op.execute(
        "CREATE TRIGGER events_no_rewrite BEFORE UPDATE OR DELETE OR TRUNCATE ON events "
        "FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewrite()"
    )


def _create_players() -> None:
    op.create_table(
        "players",
        Column("player_id", Text, primary_key=True),
        Column("nickname", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_table(
        "credentials",
        Column("digest", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("kind", Text, nullable=False),
    )
    op.create_index("credentials_by_player", "credentials", ["player_id"])


def _create_projections() -> None:
    op.create_table(
        "stock",
        Column("grid_id", Text, primary_key=True),
        Column("size", Integer, nullable=False),
        Column("dealt_at", BigInteger, nullable=False),
        Column("solved_at", BigInteger),
    )
    op.create_table(
        "rounds",
        Column("round_id", Text, primary_key=True),
        Column("mode", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("starts_at", BigInteger, nullable=False),
        Column("ends_at", BigInteger),
        Column("closed_at", BigInteger),
        Column("settled_at", BigInteger),
        Column("players", Integer),
    )
    op.create_index("rounds_by_state", "rounds", ["state", "ends_at"])
    op.create_table(
        "results",
        Column("round_id", Text, primary_key=True),
        Column("place", Integer, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("rank", Integer, nullable=False),
        Column("score", Integer, nullable=False),
        Column("found", Text, nullable=False),
        Column("cancelled", Text, nullable=False),
    )
    op.create_index("results_by_player", "results", ["player_id", "round_id"], unique=True)
