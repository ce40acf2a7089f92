import { plural } from "../french/numbers";
import { html, screenReaderText } from "../ui/dom";
import { hareFace } from "./face";
import type { HareScore } from "./rivals";

/** A hare's line in a leaderboard: marked as such, and with no rank. */
export function hareLine({ name, score }: HareScore): HTMLElement {
  return html(
    "span",
    { class: "hare-line" },
    hareFace(name),
    html("span", { class: "name" }, html("bdi", {}, name), " ", hareBadge()),
    " ",
    html("b", {}, String(score)),
    screenReaderText(plural(score, "point")),
  );
}

export function hareBadge(): HTMLElement {
  return html("small", { class: "badge" }, "lièvre");
}
