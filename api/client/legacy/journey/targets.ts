import { count } from "../french/numbers";
import { nextStarSentence } from "../french/stars";
import { nextTarget, starsFor } from "../game/journey";
import type { PlayExtension } from "../play/extension";
import type { Level } from "../server/protocol";
import { html } from "../ui/dom";
import { Meter } from "../ui/meter";
import { panel } from "../ui/panel";
import { stars } from "./stars";

/** The three scores to reach, with those that `score` reaches lit. */
export function targetList(targets: readonly number[], score: number): HTMLElement {
  const items = targets.map((target, index) =>
    html(
      "li",
      score >= target ? { class: "reached" } : {},
      stars(index + 1, index + 1),
      html("b", {}, count(target, "point")),
    ),
  );
  return html("ol", { class: "targets", "aria-label": "Objectifs" }, ...items);
}

/** Shows a level's targets during play. Screen readers announce each star, but not each point. */
export function targetsPanel({ level, targets, best }: Level): PlayExtension {
  const meter = new Meter();
  const record = best ?? 0;
  const remaining = html("p");
  const announcement = html("p", { class: "spoken", role: "status" });
  let list = targetList(targets, record);
  let won = starsFor(record, targets);
  return {
    panel: panel("level-targets", `Niveau ${level}`, remaining, meter.element, list, announcement),
    onWordsFound(_, score) {
      meter.show(score, nextTarget(Math.max(score, record), targets) ?? Math.max(score, record));
      remaining.textContent = nextStarSentence(score, record, targets);
      if (starsFor(score, targets) <= won) return;
      won = starsFor(score, targets);
      announcement.textContent = `${count(won, "étoile")} !`;
      list.replaceWith((list = targetList(targets, score)));
    },
  };
}
