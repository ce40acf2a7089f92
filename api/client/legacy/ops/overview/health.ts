import type { Health } from "../../server/protocol";
import { html } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { roundPage } from "../components/labels";

const VERDICTS = { ok: "All is well", warning: "Warning", critical: "Needs you now" };
const ICONS = { ok: "check", warning: "wait", critical: "cross" } as const;

/** Keeps a number on the same line as its unit. */
function withNoBreakSpace(text: string): string {
  return text.replace(/(\d) (s|min|h)\b/, "$1\u00a0$2");
}

export function healthLine({ level, line, round_id }: Health): HTMLElement {
  const [, fact = line, cause = ""] = /^(.+?:)( .+)$/.exec(line) ?? [];
  return html(
    "section",
    { class: "health", "data-state": level, "aria-label": "Health" },
    html("span", { class: "emblem" }, icon(ICONS[level])),
    // Only the level is announced. The sentence counts seconds, so a screen reader would never
    // stop.
    html("p", { class: "eyebrow", role: "status" }, VERDICTS[level]),
    html("h2", {}, withNoBreakSpace(fact), html("span", {}, cause)),
    !!round_id && html("a", { class: "button", href: roundPage(round_id) }, "Open the round"),
  );
}
