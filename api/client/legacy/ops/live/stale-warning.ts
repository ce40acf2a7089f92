import type { Refusal } from "../../server/reply";
import { elementById, html } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { timeToSecond } from "../format";
import { morph } from "./morph";

/** Longer than the gap between two answers, unless the tab was hidden. */
const STALE_AFTER_MS = 7000;

/**
 * Greys the page and shows the time of its data when that is old, so it is not taken for current.
 */
export function showFreshness(answeredAt: number | null, outage: Refusal | null): void {
  const stale = outage !== null || Date.now() - (answeredAt ?? Infinity) > STALE_AFTER_MS;
  document.body.classList.toggle("stale", stale);
  elementById("freshness").textContent = stale ? "Stale" : "Live";
  const warning = [
    outage?.message,
    answeredAt !== null && `What you see is from ${timeToSecond(answeredAt)}.`,
    "Trying again…",
  ];
  const text = warning.filter(Boolean).join(" ");
  morph(elementById("staleness"), stale ? [html("p", { role: "alert" }, icon("wait"), text)] : []);
}
