import type { Outbox } from "../server/outbox";
import { StoredList } from "../server/stored-list";
import { StoredText } from "../server/stored-text";
import { html } from "../ui/dom";
import { resultsPage } from "../ui/urls";

/**
 * Keeps the player's last results one tap away, where rounds follow one another whether or not the
 * player was there to see the last one end.
 */
export class LastResultsLink {
  readonly #slot: HTMLElement;
  /** The last two rounds in which the player entered a word. The later may be the one on screen. */
  readonly #played: StoredList<string>;
  /** The same for rounds that were only shown, for a player who has entered no word yet. */
  #seen: string[] = [];

  /** `place` names the arena or a room, so that each has its own last round. */
  constructor(slot: HTMLElement, place: string, outbox: Outbox) {
    this.#slot = slot;
    this.#played = new StoredList(new StoredText("sessionStorage", `chasse.played.${place}`), 2);
    outbox.listen({
      onAdded: ({ round_id }) =>
        this.#played.write([...new Set([...this.#played.read(), round_id])]),
    });
  }

  showDuringRound(roundId: string): void {
    this.#seen = [...new Set([...this.#seen, roundId])].slice(-2);
    this.#draw([...this.#seen, ...this.#played.read()].findLast((id) => id !== roundId));
  }

  /** `shownId` is the round whose results are on screen, if any. */
  showBetweenRounds(shownId: string | null): void {
    const last = this.#played.read().at(-1);
    this.#draw(last === shownId ? undefined : last);
  }

  hide(): void {
    this.#draw(undefined);
  }

  #draw(roundId: string | undefined): void {
    // In another tab, so that the player stays in the game.
    const link =
      roundId && html("a", { href: resultsPage(roundId), target: "_blank" }, "Derniers résultats");
    this.#slot.replaceChildren(...(link ? [link] : []));
  }
}
