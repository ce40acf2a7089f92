import type { RecordKind, Result } from "../../server/protocol";
import { count } from "./numbers";

export const RECORD_UNITS: Record<RecordKind, string> = {
  score: "point",
  words: "mot",
  longest: "lettre",
};

/** « Record : 34 points ! », or « Double record : 21 mots et un mot de 9 lettres ! » */
export function recordHeadline(kinds: readonly RecordKind[], { score, words }: Result): string {
  const longest = Math.max(...words.map(({ key }) => key.length));
  const values = { score, words: words.length, longest };
  const feats = kinds.map(
    (kind) => (kind === "longest" ? "un mot de " : "") + count(values[kind], RECORD_UNITS[kind]),
  );
  const title = ["Record", "Double record", "Triple record"][kinds.length - 1] ?? "";
  return `${title} : ${new Intl.ListFormat("fr").format(feats)} !`;
}
