"""The tables as queries see them. Migrations make them, and a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

from domain.events import PLAY_EVENTS
from domain.rating import PROVISIONAL_ROUNDS

metadata = MetaData()

# Events

streams = Table(
    "streams",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("appended_at", BigInteger, nullable=False),
)

# A change to PLAY_EVENTS needs a migration, since the index `events_milestones` repeats this.
IS_MILESTONE = text(f"type NOT IN {tuple(kind.__name__ for kind in PLAY_EVENTS)}")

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

packs = Table(
    "packs",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("first_version", Integer, primary_key=True),
    Column("last_version", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

packs_due = Table(
    "packs_due",
    metadata,
    Column("stream", Text, primary_key=True),
    # When the round was settled or revised, or the grid claimed.
    Column("since", BigInteger, nullable=False),
    Column("differs", Boolean, nullable=False),
    Index("packs_due_by_time", "differs", "since"),
)

outlines = Table(
    "outlines",
    metadata,
    Column("round_id", Text, primary_key=True),
    # The round's version before the batch.
    Column("after", Integer, primary_key=True),
    Column("lines", Text, nullable=False),
)

# Personal data, which events never hold

players = Table(
    "players",
    metadata,
    Column("player_id", Text, primary_key=True),
    # Null once the player is erased.
    Column("nickname", Text),
    Column("created_at", BigInteger, nullable=False),
    # When they were erased.
    Column("revoked_at", BigInteger),
    # When a name, a device or their conduct last changed. Web processes watch it for their sockets.
    Column("changed_at", BigInteger),
    Column("bot", Boolean, nullable=False, server_default=false()),
    # What others see instead of a nickname that an earlier release took, and that is now refused.
    Column("stand_in", Text),
    Column("presence_hidden", Boolean, nullable=False, server_default=false()),
    Index("players_by_revocation", "revoked_at"),
    Index("players_by_change", "changed_at"),
)

credentials = Table(
    "credentials",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    # A token's device. Null for a token of release 0.1, until its next visit.
    Column("label", Text),
    Column("created_at", BigInteger),
    Column("seen_at", BigInteger),
    Index("credentials_by_player", "player_id"),
)

aliases = Table(
    "aliases",
    metadata,
    # The code of a room or of a shared grid.
    Column("place", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    # 0 for today's name. Otherwise an earlier one, which a room's matches keep up to this one.
    Column("last_match", Integer, primary_key=True),
    # These three are a `domain.places.Alias`.
    Column("nickname", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("typed", Text),
    Index("aliases_by_player", "player_id"),
)

room_names = Table(
    "room_names",
    metadata,
    # A room's code, or a challenge's, which is longer.
    Column("room", Text, primary_key=True),
    # Whoever gave the name, with whom it is erased.
    Column("player_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Index("room_names_by_player", "player_id"),
)

follows = Table(
    "follows",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("followed_id", Text, primary_key=True),
    # For erasure alone: nobody is told who follows them.
    Index("follows_by_followed", "followed_id"),
)

reset_nicknames = Table(
    "reset_nicknames",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
)

OPEN = 0
"""As a report's `decision`: none has closed it yet."""
reports = Table(
    "reports",
    metadata,
    Column("report_id", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("reporter_id", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("round_id", Text),
    # For a report of a name: the public one at that moment.
    Column("nickname", Text),
    Column("at", BigInteger, nullable=False),
    Column("weight", Double, nullable=False),
    # The number of the decision that closed it.
    Column("decision", Integer, nullable=False),
    Column("upheld", Boolean),
    Index("reports_by_player", "player_id"),
    Index("reports_by_reporter", "reporter_id"),
    Index("reports_by_decision", "decision"),
)

decision_notes = Table(
    "decision_notes",
    metadata,
    Column("player_id", Text, primary_key=True),
    # The version of its event, in the stream of the player's conduct.
    Column("number", Integer, primary_key=True),
    # Null for the operator.
    Column("moderator", Text),
    Column("note", Text, nullable=False),
    # For a reset: a `FormerNames`, from which it is undone.
    Column("former_names", Text),
)

moderators = Table(
    "moderators",
    metadata,
    Column("name", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# What the processes of a deployment share

secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

ops_sessions = Table(
    "ops_sessions",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

notices = Table(
    "notices",
    metadata,
    # Always "everyone", so a new notice replaces the last.
    Column("audience", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("ends_at", BigInteger),
    Column("posted_at", BigInteger, nullable=False, server_default="0"),
)

corrections = Table(
    "corrections",
    metadata,
    Column("stream", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("corrections_by_time", "at"),
)

# When each arena round was last counted. It is no projection: it follows the order of commits.
arena_changes = Table(
    "arena_changes",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("arena_changes_by_time", "at", unique=True),
)

# A migration that changes how a projection is made leaves a row here, until it has been rebuilt.
rebuilds_due = Table("rebuilds_due", metadata, Column("revision", Text, primary_key=True))

presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("since", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
)

arena_presence = Table(
    "arena_presence",
    metadata,
    Column("player_id", Text, primary_key=True),
    # The name of its heartbeat. The row holds for as long as that one beats.
    Column("process", Text, primary_key=True),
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
    Column("day", Text),
    Column("contestants", Integer),
    # For a settled round that is rated: a key that sorts as the arena played them.
    Column("sort_key", Text),
    Column("interrupted", Boolean, nullable=False, server_default=false()),
    Index("rounds_by_sort_key", "sort_key"),
    Index("rounds_by_state", "state", "ends_at"),
    Index("rounds_by_start", "starts_at", "round_id"),
    Index("rounds_by_mode", "mode", "starts_at", "round_id"),
    Index("rounds_by_close", "closed_at", "round_id"),
    Index("rounds_by_day", "day", "starts_at"),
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
    Column("spellings", Text, nullable=False, server_default=""),
    Column("mode", Text, nullable=False),
    # The day, the room or the level.
    Column("scope", Text),
    Column("ended_at", BigInteger, nullable=False),
    Column("players", Integer, nullable=False),
    Column("longest", Integer, nullable=False),
    Column("played", Boolean, nullable=False, server_default=true()),
    Column("won", Boolean, nullable=False, server_default=false()),
    Column("bot", Boolean, nullable=False, server_default=false()),
    Index("results_by_player", "player_id", "round_id", unique=True),
    Index("results_by_end", "player_id", "ended_at", "round_id"),
    Index("results_by_mode", "player_id", "mode", "ended_at", "round_id"),
    Index("results_by_longest", "player_id", "longest", "ended_at"),
)

exclusions = Table(
    "exclusions",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("disqualified", Boolean, nullable=False),
    # What the player had in the last count that they were in.
    Column("score", Integer, nullable=False),
    Column("found", Text, nullable=False),
    Index("exclusions_by_player", "player_id"),
)

# The results of those who are held or set aside. Kept apart, so that no public query meets them.
withheld = Table(
    "withheld",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    *(
        Column(each.name, each.type, nullable=each.nullable)
        for each in results.c
        if each.name not in ("round_id", "player_id", "place")
    ),
    Column("held", Boolean, nullable=False),
    Column("set_aside", Boolean, nullable=False),
    # Whether it would count if the player were not set aside. They then see it as usual.
    Column("stands", Boolean, nullable=False),
    # Why it is held, in JSON.
    Column("evidence", Text, nullable=False),
    Index("withheld_by_end", "player_id", "ended_at", "round_id"),
)

conduct = Table(
    "conduct",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("set_aside", Boolean, nullable=False),
    Column("banned_at", BigInteger),
    # Either of those two.
    Column("unranked", Boolean, nullable=False),
    Column("name_locked", Boolean, nullable=False),
    Column("case_opened_at", BigInteger),
    Column("gravity", Double, nullable=False),
    Index("conduct_by_ban", "banned_at"),
    Index("conduct_by_unranked", "unranked"),
    Index("conduct_by_case", "case_opened_at"),
)

# The rounds that a worker has yet to count again, to bring them in line with a player's conduct.
recounts_due = Table(
    "recounts_due",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("round_id", Text, primary_key=True),
    Column("ground", Text, primary_key=True),
    Column("disqualified", Boolean, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Index("recounts_due_by_start", "starts_at"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("board", Text, primary_key=True),
    Column("score", Integer, nullable=False),
    Column("best", Integer, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("words", Integer, nullable=False),
    Column("reached_at", BigInteger, nullable=False),
)
Index(
    "tallies_by_rank",
    tallies.c.board,
    tallies.c.score.desc(),
    tallies.c.reached_at,
    tallies.c.player_id,
)

ratings = Table(
    "ratings",
    metadata,
    Column("sort_key", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("previous", Integer, nullable=False),
    Column("value", Integer, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("ratings_by_player", "player_id", "sort_key"),
)

latest_ratings = Table(
    "latest_ratings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("value", Integer, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)
# A change to PROVISIONAL_ROUNDS needs a migration, since the index repeats this.
IS_ESTABLISHED = text(f"rounds >= {PROVISIONAL_ROUNDS}")
Index(
    "latest_ratings_by_rank",
    latest_ratings.c.value.desc(),
    *latest_ratings.c["player_id", "at", "rounds"],
    sqlite_where=IS_ESTABLISHED,
    postgresql_where=IS_ESTABLISHED,
)

# The rounds that a worker has yet to rate, or to rate again.
ratings_due = Table(
    "ratings_due",
    metadata,
    Column("sort_key", Text, primary_key=True),
    # Replaced whenever what the round is rated from changes, so that a worker's work is void.
    Column("ticket", Text, nullable=False),
)

# A `domain.tournament.Tournament`, then two columns to find it by.
tournaments = Table(
    "tournaments",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("starts_at", BigInteger, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("due_at", BigInteger, nullable=False),
    Column("on_demand", Boolean, nullable=False),
    Column("round_ids", Text, nullable=False),
    Column("began_at", BigInteger),
    Column("resumed", Boolean, nullable=False),
    Column("called_off", Text),
    # Whether it wants a round, however long ago it was due.
    Column("pending", Boolean, nullable=False),
    # Null while it may have another. It is finished once this round is settled.
    Column("last_round_id", Text),
    Index("tournaments_by_start", "starts_at", "tournament_id"),
    Index("tournaments_by_beginning", "began_at"),
    Index("tournaments_pending", "pending"),
)

placings = Table(
    "placings",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("rank", Integer, nullable=False),
    Column("previous_rank", Integer),
    Column("total", Integer, nullable=False),
    Column("scores", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Index("placings_by_player", "player_id", "tournament_id", unique=True),
)

challenges = Table(
    "challenges",
    metadata,
    Column("code", Text, primary_key=True),
    Column("letters", Text, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("teacher", Text),
    Index("challenges_by_end", "ends_at"),
)

challengers = Table(
    "challengers",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("opened_at", BigInteger, nullable=False),
    Index("challengers_by_player", "player_id", "opened_at"),
)

memberships = Table(
    "memberships",
    metadata,
    Column("room", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("current", Boolean, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("last_played_at", BigInteger),
    Index("memberships_by_player", "player_id"),
)

clubs = Table(
    "clubs",
    metadata,
    Column("room", Text, primary_key=True),
    # Set while the room is public.
    Column("club_id", Text),
    Column("keeps_seats", Boolean, nullable=False),
    Column("next_match_at", BigInteger),
    Column("weekly", Boolean, nullable=False),
    Column("running", Boolean, nullable=False),
    # When the clock next has something to do for it.
    Column("due_at", BigInteger),
    Index("clubs_by_id", "club_id"),
    Index("clubs_by_due_time", "due_at"),
)

# Operational records

# The grids that workers are asked to make. A later order clears the old rows away.
orders = Table(
    "orders",
    metadata,
    Column("grid_id", Text, primary_key=True),
    Column("ordered_at", BigInteger, nullable=False),
    Column("size", Integer, nullable=False),
    Column("words", Text, nullable=False),
    Column("most", Integer, nullable=False),
    # The player whose own homework the grid may resemble.
    Column("teacher", Text),
    # Those that were typed, or once it is made those that were built.
    Column("letters", Text),
    Column("taken_at", BigInteger),
    Column("outcome", Text),
)

# What fair play saw in a run, for the few runs in which it saw anything.
findings = Table(
    "findings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("round_id", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("seen", Text, nullable=False),
    # Until a worker has weighed it with the player's other rounds.
    Column("due", Boolean, nullable=False),
    Index("findings_by_time", "due", "at"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("worker", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger),
    Column("error", Text),
    Index("attempts_by_start", "started_at"),
)

backoffs = Table(
    "backoffs",
    metadata,
    Column("round_id", Text, primary_key=True),
    Column("tries", Integer, nullable=False),
    Column("due_at", BigInteger, nullable=False),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("name", Text, primary_key=True),
    Column("role", Text, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    Column("stopped", Boolean, nullable=False),
    Column("players", Integer, nullable=False),
    Column("queue_depth", Integer),
    Column("arena_people", Integer, nullable=False, server_default="0"),
    Column("arena_bots", Integer, nullable=False, server_default="0"),
)

service_spans = Table(
    "service_spans",
    metadata,
    Column("process", Text, primary_key=True),
    Column("since", BigInteger, primary_key=True),
    Column("until", BigInteger, nullable=False),
    Column("attended", Boolean, nullable=False),
)

history = Table(
    "history",
    metadata,
    Column("resolution", Integer, primary_key=True),
    Column("at", BigInteger, primary_key=True),
    Column("metric", Text, primary_key=True),
    Column("bucket", Integer, primary_key=True),
    Column("value", BigInteger, nullable=False),
)

audit = Table(
    "audit",
    metadata,
    Column("entry_id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("actor", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Index("audit_by_time", "at"),
)

usage = Table(
    "usage",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("visitor", Text, primary_key=True),
    Column("events", BigInteger, nullable=False),
)
