import { Grid } from "../game/grid";
import type { SelectableChip } from "../results/word-lists";
import { ReplayApi } from "../server/replays";
import { isCrowded, type SettledRound } from "../server/rounds";
import { button, html } from "../ui/dom";
import { heatMap } from "./heat-map";
import { nearMisses } from "./near-misses";
import { popularWords } from "./popular-words";

/**
 * Shows a player what to learn from their round. It loads after the results, so never delays them.
 */
export function coachPanel(round: SettledRound, selectableChip: SelectableChip): HTMLElement {
  const body = html("div", { class: "coach-body" });
  const summary = html("summary", {}, html("h2", {}, "Le coach"));
  const panel = html("details", { class: "panel coach" }, summary, body);

  async function load(): Promise<void> {
    body.replaceChildren(html("p", {}, "Le coach relit ta grille…"));
    const advice = await new ReplayApi(round.round_id, null).coach();
    const again = button({ class: "button small" }, () => void load(), "Réessayer");
    const parts = advice.ok
      ? [
          nearMisses(advice, selectableChip),
          popularWords(advice, selectableChip),
          heatMap(advice, new Grid(round.grid)),
        ]
      : [html("p", {}, advice.error.message), again];
    body.replaceChildren(...parts.filter((part) => part !== null));
  }

  panel.addEventListener("toggle", () => void load(), { once: true });
  panel.open = !isCrowded(round);
  return panel;
}
