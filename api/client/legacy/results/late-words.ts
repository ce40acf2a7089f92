import { count } from "../french/numbers";
import { fold } from "../game/fold";
import type { Result } from "../server/protocol";
import { unconfirmedWords } from "../server/unconfirmed-words";
import { html } from "../ui/dom";

/** Lists the words that were entered in this browser, and that missed the end of the round. */
export function lateWordsPanel(roundId: string, me: Result, signal: AbortSignal): HTMLElement {
  const panel = html("section", { class: "panel late-words" });

  function draw(): void {
    const entered = unconfirmedWords.ofRound(me.player_id, roundId);
    const late = new Map(entered.map((word) => [fold(word), word.trim().toLowerCase()]));
    // A word may have arrived in time, and only its verdict been lost.
    for (const { key } of me.words) late.delete(key);
    const chips = [...late.values()].map((word) => html("li", { class: "chip" }, word));
    const why =
      late.size > 1
        ? "Ils n’ont pas atteint le serveur avant la fin, et ne comptent pas."
        : "Il n’a pas atteint le serveur avant la fin, et ne compte pas.";
    panel.hidden = late.size === 0;
    panel.replaceChildren(
      ...(panel.hidden
        ? []
        : [
            html("h2", {}, "Trop tard ", html("small", {}, count(late.size, "mot"))),
            html("ul", { class: "chips" }, ...chips),
            html("p", { class: "remark" }, why),
          ]),
    );
  }

  unconfirmedWords.onChange(draw, signal);
  draw();
  return panel;
}
