import type { Refusal } from "../../server/reply";
import { html, slot } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { second } from "../format";
import { morph } from "./morph";

/** Longer than any two answers are apart, unless the tab was hidden. */
const STALE_AFTER_MS = 7000;

/** Old data must never pass for good news: the page turns grey, and says since when. */
export function showFreshness(answeredAt: number | null, outage: Refusal | null): void {
  const stale = outage !== null || Date.now() - (answeredAt ?? Infinity) > STALE_AFTER_MS;
  document.body.classList.toggle("stale", stale);
  slot("pulse").textContent = stale ? "Stale" : "Live";
  const warning = [
    outage?.message,
    answeredAt !== null && `What you see is from ${second(answeredAt)}.`,
    "Trying again…",
  ];
  const text = warning.filter(Boolean).join(" ");
  morph(slot("staleness"), stale ? [html("p", { role: "alert" }, icon("wait"), text)] : []);
}
