import { count } from "../french/numbers";
import { starsFor, toNextStar } from "../game/journey";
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

export function nextStarSentence(score: number, targets: readonly number[]): string {
  const missing = toNextStar(score, targets);
  const which = ["première", "deuxième", "troisième"][starsFor(score, targets)] ?? "";
  return missing
    ? `Encore ${count(missing, "point")} pour la ${which} étoile`
    : "Les trois étoiles sont à toi !";
}

/** Shows a level's targets during play. Screen readers announce each star, but not each point. */
export function targetsPanel({ level, targets }: Level): PlayExtension {
  const meter = new Meter();
  const remaining = html("p");
  const announcement = html("p", { class: "spoken", role: "status" });
  let list = targetList(targets, 0);
  let won = 0;
  return {
    panel: panel("level-targets", `Niveau ${level}`, remaining, meter.element, list, announcement),
    onWordsFound(_, score) {
      meter.show(score, score + (toNextStar(score, targets) ?? 0));
      remaining.textContent = nextStarSentence(score, targets);
      if (starsFor(score, targets) === won) return;
      won = starsFor(score, targets);
      announcement.textContent = `${count(won, "étoile")} !`;
      list.replaceWith((list = targetList(targets, score)));
    },
  };
}
