"""The tables as queries see them. Migrations make them, and a test holds the two together."""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

# The record

streams = Table(
    "streams",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("appended_at", BigInteger, nullable=False),
)

IS_MILESTONE = text("type NOT IN ('WordAccepted', 'WordRejected', 'PlayerJoined')")

events = Table(
    "events",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("type", Text, nullable=False),
    Column("schema_version", Integer, nullable=False),
    # Text, because PostgreSQL's JSON types refuse the NUL that a refused word may hold.
    Column("data", Text, nullable=False),
    Index(
        "events_milestones",
        "stream",
        "version",
        sqlite_where=IS_MILESTONE,
        postgresql_where=IS_MILESTONE,
    ),
)

# Personal data, which events never hold

players = Table(
    "players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("nickname", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

credentials = Table(
    "credentials",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Index("credentials_by_player", "player_id"),
)

# Projections

stock = Table(
    "stock",
    metadata,
    Column("grid_id", Text, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("dealt_at", BigInteger, nullable=False),
    Column("solved_at", BigInteger),
)

rounds = Table(
    "rounds",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger),
    Column("closed_at", BigInteger),
    Column("settled_at", BigInteger),
    Column("players", Integer),
    Index("rounds_by_state", "state", "ends_at"),
)

results = Table(
    "results",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("score", Integer, nullable=False),
    Column("found", Text, nullable=False),
    Column("cancelled", Text, nullable=False),
    Index("results_by_player", "player_id", "round_id", unique=True),
)
