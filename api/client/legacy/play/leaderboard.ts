import { hareLine } from "../hares/hare-line";
import { type HareScore, rowsWithHares } from "../hares/rivals";
import { standingLine } from "../players/standing-line";
import type { Round, Standing } from "../server/protocol";
import { html } from "../ui/dom";
import { animate } from "../ui/motion";

type Line = (row: Standing, among: readonly Standing[], own: boolean) => HTMLElement;

/** Under the classic rule, scores are provisional: the settlement cancels shared words. */
export function liveTitle({ classic }: Round): string {
  return classic ? "Scores provisoires" : "En direct";
}

/** The live ranking: as many rows as fit, the player's own among them. */
export class LeaderboardPanel {
  readonly #list = html("ol");
  readonly element: HTMLElement;
  readonly #line: Line;
  #rows = new Map<string, HTMLElement>();
  #latest: { top: readonly Standing[]; own: Standing | null; hares: readonly HareScore[] } | null =
    null;

  constructor(signal: AbortSignal, title = "En direct", line: Line = standingLine) {
    this.#line = line;
    const heading = html("h2", {}, title);
    this.element = html("section", { class: "panel leaderboard" }, heading, this.#list);
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.#list);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** `own` is null when the viewer is not a player, as on a big screen. */
  show(top: readonly Standing[], own: Standing | null, hares: readonly HareScore[] = []): void {
    const before = this.#latest?.hares ?? [];
    this.#latest = { top, own, hares };
    this.#draw();
    // A hare hops when it finds a word.
    for (const { name, score } of hares) {
      const face = this.#rows.get(name)?.querySelector(".hare-face");
      if (face && before.some((hare) => hare.name === name && hare.score < score))
        animate(face, { translate: ["0 0", "0 -7px", "0 0"] }, 300);
    }
  }

  #draw(): void {
    if (!this.#latest) return;
    const { top, own, hares } = this.#latest;
    const rowHeight = parseFloat(getComputedStyle(this.#list).gridAutoRows);
    const maxRows = Math.max(1, Math.floor(this.#list.clientHeight / rowHeight) || 0);
    const y = (row: Element) => row.getBoundingClientRect().top;
    const before = new Map([...this.#rows].map(([id, row]) => [id, y(row)]));

    this.#rows = new Map(
      rowsWithHares(top, own, hares, maxRows).map((row) =>
        "rank" in row
          ? [row.player_id, html("li", {}, this.#line(row, own ? [...top, own] : top, row === own))]
          : [row.name, html("li", {}, hareLine(row))],
      ),
    );
    this.#list.replaceChildren(...this.#rows.values());

    // Each row starts from where the player was last seen, and glides to its place.
    for (const [id, row] of this.#rows) {
      const shift = (before.get(id) ?? y(row) + rowHeight / 2) - y(row);
      if (shift) animate(row, { translate: [`0 ${shift}px`, "0 0"] }, 350);
    }
  }
}
