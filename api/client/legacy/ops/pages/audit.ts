// The page `/ops/audit`: the log of what operators have done.
import type { AuditEntry, AuditLog } from "../../server/protocol";
import { html } from "../../ui/dom";
import { opsGet } from "../api";
import { playerLink, roundLink } from "../components/labels";
import { pager } from "../components/pager";
import { type Column, table } from "../components/table";
import { capitalise, dateAndTime } from "../format";
import { pollAndDraw } from "../live/polling";
import { queryParam } from "../live/query-params";

const ON_A_ROUND = ["retry", "verify", "disqualify", "reinstate"];

const COLUMNS: Column<AuditEntry>[] = [
  { title: "Action", cell: ({ action }) => html("b", {}, capitalise(action.replace("-", " "))) },
  {
    title: "On",
    kind: "wide",
    cell: (entry) => html("div", { class: "subject" }, ...subject(entry)),
  },
  { title: "Outcome", kind: "wide", cell: ({ outcome }) => outcome },
  { title: "By", cell: ({ actor }) => actor },
  { title: "When", cell: ({ at }) => html("time", {}, dateAndTime(at)) },
];

/** A subject is the site, the arena, a file, a moderator, a player, or a round and its player. */
function subject({ action, subject }: AuditEntry): (Node | string)[] {
  if (subject === "arena") return ["The arena"];
  if (subject === "site") return ["The site"];
  if (action.startsWith("backup") || action.endsWith("moderator")) return [subject];
  if (!ON_A_ROUND.includes(action)) return ["Player", playerLink(subject)];
  const [roundId = "", playerId] = subject.split(" ");
  return ["Round", roundLink(roundId), ...(playerId ? ["Player", playerLink(playerId)] : [])];
}

pollAndDraw(
  () => opsGet<AuditLog>("/audit", { after: queryParam("after") }),
  (page) => {
    const empty =
      "Nothing yet. Whatever an operator does, from a page, the API or a command, is listed here.";
    const rows = table(page.entries, { columns: COLUMNS, key: (entry) => entry.entry_id, empty });
    return [html("div", { class: "panel audit" }, rows, pager("after", page))];
  },
);
