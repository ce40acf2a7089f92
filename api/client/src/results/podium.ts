import { count } from "../french/numbers";
import { avatar, name } from "../players/avatar-and-name";
import type { Standing } from "../server/protocol";
import { html } from "../ui/dom";

/** The first three who scored. Players who tie stand equally high. */
export function podium(results: readonly Standing[]): HTMLElement | null {
  const steps = results
    .filter(({ score }) => score > 0)
    .slice(0, 3)
    .map((result) =>
      html(
        "li",
        { "data-rank": result.rank },
        avatar(result),
        name(result, results),
        html(
          "span",
          { class: "podium-step" },
          html("b", {}, String(result.rank)),
          " ",
          count(result.score, "point"),
        ),
      ),
    );
  return steps.length ? html("ol", { class: "podium", "aria-label": "Podium" }, ...steps) : null;
}
