// What players traced and the dictionary refused.
import { useRead } from "../../server/cache";
import type { WantedWord } from "../../server/protocol";
import { type Column, Table } from "./components/table";
import { dateAndTime, formatNumber } from "./format";
import { Live } from "./live";

/** Each answer reads the events of many rounds. */
const every = 60_000;
const EMPTY = "No refused word has been sent by three players yet.";

const REASONS: Record<NonNullable<WantedWord["reason"]>, string> = {
  proper_noun: "A proper noun",
  abbreviation: "An acronym or an abbreviation",
  hyphen: "Written with a hyphen",
  apostrophe: "Written with an apostrophe",
  fragment: "A piece of a word or of a phrase",
};

const COLUMNS: Column<WantedWord>[] = [
  ["Word", ({ key }) => <b lang="fr">{key}</b>],
  ["Players", ({ players }) => formatNumber(players), "number"],
  ["Why it is refused", ({ reason }) => (reason ? REASONS[reason] : "Unknown word")],
];

export function WantedWordsPage() {
  return (
    <Live read={useRead("GET /ops/wanted-words", {}, { every })} every={every}>
      {({ words, rounds, since }) => (
        <>
          <div class="panel">
            <Table rows={words} columns={COLUMNS} by="key" empty={EMPTY} />
          </div>
          {since !== null && (
            <p class="remark">
              Rounds read: {formatNumber(rounds)}, since {dateAndTime(since)}.
            </p>
          )}
        </>
      )}
    </Live>
  );
}
