import { count } from "../french/numbers";
import { quoted } from "../french/verdicts";
import type { Companion } from "../play/companion";
import type { FoundWord, Hint, Snapshot } from "../server/protocol";
import type { Reply } from "../server/reply";
import type { Table } from "../solo/solo";
import { action } from "../ui/action";
import { inform } from "../ui/dialog";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";

/** The hint in hand, on the board and in a sentence. Each press tells a little more. */
export class Hints implements Companion {
  readonly control = action("button small primary", () => this.#ask(), icon("bulb"), "Indice");
  readonly sentence = html("p", { class: "hint", role: "status" });
  readonly #table: Table;
  #hint: Hint | null = null;

  constructor(table: Table) {
    this.#table = table;
  }

  catchUp({ hint }: Snapshot): void {
    this.#show(hint);
  }

  credit(words: readonly FoundWord[]): void {
    const initial = this.#hint && this.#table.board.grid.letters[this.#hint.cell];
    // Until the last hint, only the server knows which word it had in mind.
    if (initial && words.some(({ key }) => key.startsWith(initial))) this.#table.refresh();
  }

  async #ask(): Promise<Reply<unknown>> {
    const { link, round } = this.#table;
    const reply = await link.ask("hint.ask", { round_id: round.round_id });
    if (!reply.ok) return reply;
    if (reply.hint) this.#show(reply.hint);
    else inform("Plus d’indice", html("p", {}, "Tous les mots sont trouvés ou déjà dévoilés."));
    return reply;
  }

  #show(hint: Hint | null): void {
    const { board } = this.#table;
    this.#hint = hint;
    board.suggest(hint ? (hint.path ?? [hint.cell]) : [], String(hint?.length ?? "?"));
    const sentence = hint ? this.#tell(hint) : "";
    if (sentence !== this.sentence.textContent) this.sentence.textContent = sentence;
  }

  #tell({ cell, length, display }: Hint): string {
    if (display) return `C’est ${quoted(display)}. À toi !`;
    const { grid } = this.#table.board;
    const { row, column } = grid.place(cell);
    const start = `${grid.letters[cell] ?? ""} (ligne ${row + 1}, colonne ${column + 1})`;
    return `Un mot ${length ? `de ${count(length, "lettre")} ` : ""}part du ${start}`;
  }
}
