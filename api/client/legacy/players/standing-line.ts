import { plural } from "../french/numbers";
import type { Player, Standing } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { avatar, name } from "./avatar-and-name";

/** One line of a ranking, live or final. */
export function standingLine(
  row: Standing,
  among: readonly Player[],
  own: boolean,
  detail?: string,
): HTMLElement {
  return html(
    "span",
    { class: own ? "standing own" : "standing" },
    html("span", { class: "standing-rank" }, String(row.rank)),
    avatar(row),
    detail
      ? html("span", { class: "standing-who" }, name(row, among), html("small", {}, detail))
      : name(row, among),
    own && screenReaderText("(toi)"),
    html("span", { class: "standing-score" }, row.score.toLocaleString("fr")),
    screenReaderText(plural(row.score, "point")),
  );
}
