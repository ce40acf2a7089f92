// The log of what operators and moderators have done.
import { useRead } from "../../server/cache";
import type { AuditEntry } from "../../server/protocol";
import { IdLink } from "./components/labels";
import { type Column, Pager, skipped, Table } from "./components/table";
import { capitalise, dateAndTime } from "./format";
import { LIVE, Live } from "./live";

const ON_A_ROUND = ["retry", "verify", "disqualify", "reinstate"];
const EMPTY =
  "Nothing yet. Whatever an operator does, from a page, the API or a command, is listed here.";

const COLUMNS: Column<AuditEntry>[] = [
  ["Action", ({ action }) => <b>{capitalise(action.replace("-", " "))}</b>],
  ["On", (entry) => <div class="subject">{subject(entry)}</div>, "wide"],
  ["Outcome", ({ outcome }) => outcome, "wide"],
  ["By", ({ actor }) => actor],
  ["When", ({ at }) => <time>{dateAndTime(at)}</time>],
];

/** A subject is the site, the arena, a file, a moderator, a player, or a round and its player. */
function subject({ action, subject }: AuditEntry) {
  const player = (id?: string) => id && ["Player", <IdLink of="player" id={id} />];
  if (subject === "arena" || subject === "site") return `The ${subject}`;
  if (action.startsWith("backup") || action.endsWith("moderator")) return subject;
  if (!ON_A_ROUND.includes(action)) return player(subject);
  const [roundId = "", playerId] = subject.split(" ");
  return ["Round", <IdLink of="round" id={roundId} />, player(playerId)];
}

export function AuditPage() {
  return (
    <Live read={useRead("GET /ops/audit", { after: skipped("after") }, LIVE)}>
      {({ entries, next }) => (
        <div class="panel audit">
          <Table rows={entries} columns={COLUMNS} by="entry_id" empty={EMPTY} />
          <Pager name="after" next={next} />
        </div>
      )}
    </Live>
  );
}
