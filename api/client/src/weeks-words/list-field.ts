import { html } from "../ui/dom";

const ADVICE = "Tape ou colle jusqu’à huit mots. On les cache dans une grille faite pour eux.";

/** Takes the words to build a grid around. The server reads them, however they are laid out. */
export class WordListField {
  readonly #text = html("textarea", {
    class: "field",
    rows: 4,
    maxlength: 1000,
    placeholder: "chat, chien, lapin, poule, vache",
    autocapitalize: "none",
  });
  readonly element: HTMLElement;

  constructor(advice = ADVICE) {
    this.element = html("label", { class: "word-list-field" }, advice, this.#text);
  }

  get isEmpty(): boolean {
    return this.#text.value.trim() === "";
  }

  read(): string[] {
    return [this.#text.value];
  }
}
