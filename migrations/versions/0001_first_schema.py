"""The event store, players, and the projections."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_store()
    _forbid_rewriting_events()
    _create_players()
    _create_shared_state()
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
    milestone = text("type NOT IN ('WordAccepted', 'WordRejected', 'PlayerJoined', 'HintGiven')")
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
        # An import drops an empty database's tables and migrates again. Functions outlive that.
        "CREATE OR REPLACE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS "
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
        Column("nickname", Text),
        Column("created_at", BigInteger, nullable=False),
        Column("revoked_at", BigInteger),
    )
    op.create_index("players_by_revocation", "players", ["revoked_at"])
    op.create_table(
        "aliases",
        Column("room", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("nickname", Text, nullable=False),
    )
    op.create_index("aliases_by_player", "aliases", ["player_id"])
    op.create_table(
        "credentials",
        Column("digest", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("kind", Text, nullable=False),
    )
    op.create_index("credentials_by_player", "credentials", ["player_id"])


def _create_shared_state() -> None:
    op.create_table(
        "secrets",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "presence",
        Column("room", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("since", BigInteger, nullable=False),
        Column("seen_at", BigInteger, nullable=False),
    )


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
        Column("day", Text),
    )
    op.create_index("rounds_by_state", "rounds", ["state", "ends_at"])
    op.create_index("rounds_by_day", "rounds", ["day", "starts_at"])
    op.create_table(
        "results",
        Column("round_id", Text, primary_key=True),
        Column("place", Integer, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("rank", Integer, nullable=False),
        Column("score", Integer, nullable=False),
        Column("found", Text, nullable=False),
        Column("cancelled", Text, nullable=False),
        Column("mode", Text, nullable=False),
        Column("scope", Text),
        Column("ended_at", BigInteger, nullable=False),
        Column("players", Integer, nullable=False),
        Column("longest", Integer, nullable=False),
    )
    op.create_index("results_by_player", "results", ["player_id", "round_id"], unique=True)
    op.create_index("results_by_end", "results", ["player_id", "ended_at", "round_id"])
    op.create_index("results_by_longest", "results", ["player_id", "longest", "ended_at"])
    op.create_table(
        "tallies",
        Column("player_id", Text, primary_key=True),
        Column("board", Text, primary_key=True),
        Column("score", Integer, nullable=False),
        Column("best", Integer, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("words", Integer, nullable=False),
        Column("reached_at", BigInteger, nullable=False),
    )
    op.create_index(
        "tallies_by_rank", "tallies", ["board", text("score DESC"), "reached_at", "player_id"]
    )
