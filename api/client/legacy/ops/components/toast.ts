import type { Outcome } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { button, elementById, html } from "../../ui/dom";
import { icon } from "../../ui/icons";

const SUCCESS_MS = 5000;

/** Shows the outcome of an action. A failure stays until it is dismissed. */
export function toast(reply: Reply<Outcome>): void {
  const { message, differences } = reply.ok ? reply : { ...reply.error, differences: [] };
  const succeeded = reply.ok && differences.length === 0;
  const note = html(
    "div",
    { "data-state": succeeded ? "ok" : "critical" },
    html("p", {}, message),
    button({ "aria-label": "Dismiss" }, () => note.remove(), icon("cross")),
    differences.length > 0 &&
      html("ul", { tabindex: 0 }, ...differences.map((text) => html("li", {}, text))),
  );
  elementById("toast").replaceChildren(note);
  if (succeeded) setTimeout(() => note.remove(), SUCCESS_MS);
}
