// The page `/ops/wanted-words`: what players traced and the dictionary refused.
import type { WantedWord, WantedWords } from "../../server/protocol";
import { html } from "../../ui/dom";
import { opsGet } from "../api";
import { type Column, table } from "../components/table";
import { dateAndTime } from "../format";
import { pollAndDraw } from "../live/polling";

/** Each answer reads the events of many rounds. */
const POLL_MS = 60_000;

const REASONS: Record<NonNullable<WantedWord["reason"]>, string> = {
  proper_noun: "A proper noun",
  abbreviation: "An acronym or an abbreviation",
  hyphen: "Written with a hyphen",
  apostrophe: "Written with an apostrophe",
  fragment: "A piece of a word or of a phrase",
};

const COLUMNS: Column<WantedWord>[] = [
  { title: "Word", cell: ({ key }) => html("b", { lang: "fr" }, key) },
  { title: "Players", kind: "number", cell: ({ players }) => players.toLocaleString("en") },
  { title: "Why it is refused", cell: ({ reason }) => (reason ? REASONS[reason] : "Unknown word") },
];

pollAndDraw(
  () => opsGet<WantedWords>("/wanted-words"),
  ({ words, rounds, since }) => {
    const empty = "No refused word has been sent by three players yet.";
    const read = `Rounds read: ${rounds.toLocaleString("en")}`;
    return [
      html("div", { class: "panel" }, table(words, { columns: COLUMNS, key: (w) => w.key, empty })),
      since !== null && html("p", { class: "remark" }, `${read}, since ${dateAndTime(since)}.`),
    ];
  },
  POLL_MS,
);
