import { count } from "../french/numbers";
import { quoted } from "../french/verdicts";
import type { PlayExtension } from "../play/extension";
import type { Hint, OwnWord, Snapshot } from "../server/protocol";
import type { Reply } from "../server/reply";
import type { SoloContext } from "../solo/solo-session";
import { inform } from "../ui/dialog";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";

/** Shows the current hint on the board and in a sentence. Each press of the button reveals more. */
export class Hints implements PlayExtension {
  readonly control = requestButton(
    "button small primary",
    () => this.#ask(),
    icon("bulb"),
    "Indice",
  );
  readonly sentence = html("p", { class: "hint", role: "status" });
  readonly #context: SoloContext;
  #hint: Hint | null = null;

  constructor(context: SoloContext) {
    this.#context = context;
  }

  applySnapshot({ hint }: Snapshot): void {
    this.#show(hint);
  }

  onWordsFound(words: readonly OwnWord[]): void {
    const initial = this.#hint && this.#context.board.grid.letters[this.#hint.cell];
    // Only the server knows the hinted word, so ask it whether one of these words was that one.
    if (initial && words.some(({ key }) => key.startsWith(initial))) this.#context.refresh();
  }

  async #ask(): Promise<Reply<unknown>> {
    const { connection, round } = this.#context;
    const reply = await connection.request("hint.ask", { round_id: round.round_id });
    if (!reply.ok) return reply;
    if (reply.hint) this.#show(reply.hint);
    else inform("Plus d’indice", html("p", {}, "Tous les mots sont trouvés ou déjà dévoilés."));
    return reply;
  }

  #show(hint: Hint | null): void {
    const { board } = this.#context;
    // Every snapshot repeats the hint, and a screen reader should announce it only once.
    const changed = JSON.stringify(hint) !== JSON.stringify(this.#hint);
    this.#hint = hint;
    board.suggest(hint ? (hint.path ?? [hint.cell]) : [], String(hint?.length ?? "?"));
    if (!hint) this.sentence.replaceChildren();
    else if (changed) this.sentence.replaceChildren(...this.#describe(hint));
  }

  #describe({ cell, length, display }: Hint): (Node | string)[] {
    if (display) return [`À toi de tracer ${quoted(display)}`];
    const { grid } = this.#context.board;
    const { row, column } = grid.position(cell);
    const word = length ? `Un mot de ${count(length, "lettre")}` : "Un mot";
    const where = screenReaderText(`, ligne ${row + 1}, colonne ${column + 1}`);
    return [`${word} part de ce ${grid.letters[cell] ?? ""}`, where];
  }
}
