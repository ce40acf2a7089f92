import { count } from "../french/numbers";
import { request } from "../server/http";
import type { ListReading } from "../server/protocol";
import { html } from "../ui/dom";

const ADVICE = "Tape ou colle ta liste telle quelle, jusqu’à 40 mots.";
const TYPING_PAUSE_MS = 400;

/** Takes the words to build grids around, and shows how the server reads them as they are typed. */
export class WordListField {
  readonly #text = html("textarea", {
    class: "field",
    rows: 4,
    placeholder: "le chat, un chien, la poule",
    autocapitalize: "none",
  });
  readonly #reading = html("div", { class: "list-reading", role: "status" });
  readonly element: HTMLElement;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(advice = ADVICE) {
    const label = html("label", {}, advice, this.#text);
    this.element = html("div", { class: "word-list-field" }, label, this.#reading);
    this.#text.addEventListener("input", () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => void this.#showReading(), TYPING_PAUSE_MS);
    });
  }

  get isEmpty(): boolean {
    return this.#text.value.trim() === "";
  }

  read(): string[] {
    return [this.#text.value];
  }

  fill(words: readonly string[]): void {
    this.#text.value = words.join(", ");
    void this.#showReading();
  }

  async #showReading(): Promise<void> {
    if (this.isEmpty) {
      this.#reading.replaceChildren();
      return;
    }
    const text = this.#text.value;
    const reading = await request<ListReading>("POST", "/api/v1/word-lists", { body: { text } });
    if (text !== this.#text.value) return;
    this.#reading.replaceChildren(
      ...(reading.ok ? parts(reading) : [html("p", { class: "problem" }, reading.error.message)]),
    );
  }
}

function parts({ words, left_out }: ListReading): HTMLElement[] {
  const chips = words.map(({ display }) => html("li", { class: "chip" }, display));
  const taken = [
    html("b", {}, words.length ? `${count(words.length, "mot")} à cacher` : "Aucun mot à cacher"),
    html("ul", { class: "chips" }, ...chips),
  ];
  if (left_out.length === 0) return taken;
  const lines = left_out.map(({ text, message }) =>
    html("li", {}, html("q", {}, text), ` : ${message}`),
  );
  return [...taken, html("b", {}, "Mis de côté"), html("ul", { class: "left-out" }, ...lines)];
}
