import type { Reply } from "../../server/reply";
import { button, html, slot } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Outcome } from "../protocol";

const GOOD_NEWS_MS = 5000;

/** What came of an action. Bad news stays until it is dismissed. */
export function toast(reply: Reply<Outcome>): void {
  const { message, differences } = reply.ok ? reply : { ...reply.error, differences: [] };
  const good = reply.ok && differences.length === 0;
  const note = html(
    "div",
    { "data-state": good ? "ok" : "critical" },
    html("p", {}, message),
    button({ "aria-label": "Dismiss" }, () => note.remove(), icon("cross")),
    differences.length > 0 &&
      html("ul", { tabindex: 0 }, ...differences.map((text) => html("li", {}, text))),
  );
  slot("toast").replaceChildren(note);
  if (good) setTimeout(() => note.remove(), GOOD_NEWS_MS);
}
