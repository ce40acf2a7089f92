import { count } from "../french/numbers";
import { quoted } from "../french/verdicts";
import type { Companion } from "../play/extension";
import type { FoundWord, Hint, Snapshot } from "../server/protocol";
import type { Reply } from "../server/reply";
import type { Table } from "../solo/solo-session";
import { inform } from "../ui/dialog";
import { html, spoken } from "../ui/dom";
import { icon } from "../ui/icons";
import { action } from "../ui/request-button";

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
    // A snapshot repeats the hint, which a screen reader must not.
    const changed = JSON.stringify(hint) !== JSON.stringify(this.#hint);
    this.#hint = hint;
    board.suggest(hint ? (hint.path ?? [hint.cell]) : [], String(hint?.length ?? "?"));
    if (!hint) this.sentence.replaceChildren();
    else if (changed) this.sentence.replaceChildren(...this.#tell(hint));
  }

  #tell({ cell, length, display }: Hint): (Node | string)[] {
    if (display) return [`À toi de tracer ${quoted(display)}`];
    const { grid } = this.#table.board;
    const { row, column } = grid.place(cell);
    const word = length ? `Un mot de ${count(length, "lettre")}` : "Un mot";
    const where = spoken(`, ligne ${row + 1}, colonne ${column + 1}`);
    return [`${word} part de ce ${grid.letters[cell] ?? ""}`, where];
  }
}
