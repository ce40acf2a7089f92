import { Grid } from "../game/grid";
import type { Choice } from "../results/word-lists";
import type { SettledRound } from "../server/protocol";
import { Archive } from "../server/replays";
import { button, html } from "../ui/dom";
import { heatMap } from "./heat-map";
import { nearMisses } from "./near-misses";
import { popularWords } from "./popular-words";

/** Past this, the coach waits to be asked: a whole arena reads its results in the same second. */
const CROWD = 100;

/** What a player can learn from their round. It comes after the results, and never holds them up. */
export function coach(round: SettledRound, choice: Choice): HTMLElement {
  const body = html("div", { class: "lesson" });
  const summary = html("summary", {}, html("h2", {}, "Le coach"));
  const panel = html("details", { class: "panel coach" }, summary, body);

  async function consult(): Promise<void> {
    body.replaceChildren(html("p", {}, "Le coach relit ta grille…"));
    const lesson = await new Archive(round.round_id, null).lesson();
    const again = button({ class: "button small" }, () => void consult(), "Réessayer");
    const parts = lesson.ok
      ? [
          nearMisses(lesson, choice),
          popularWords(lesson, choice),
          heatMap(lesson, new Grid(round.grid)),
        ]
      : [html("p", {}, lesson.error.message), again];
    body.replaceChildren(...parts.filter((part) => part !== null));
  }

  panel.addEventListener("toggle", () => void consult(), { once: true });
  panel.open = round.players <= CROWD;
  return panel;
}
