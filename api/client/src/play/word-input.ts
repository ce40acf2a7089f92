import type { Board, Tone } from "../board/board";
import { fold } from "../game/fold";
import type { Path } from "../game/grid";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { vibrate } from "../ui/motion";
import { listenToKeyboard, type Typist } from "./keyboard-input";
import { listenToPointer, type Tracer } from "./pointer-input";

const FLASH_MS = 600;
/** What a dead key shows while it waits for its letter. */
const PENDING_ACCENT = /[\^¨`´~ˆ˜]$/;

type OnWord = (word: string, path: Path | null) => void;

/** The word being made, by hand or by keyboard, shown both in the field and on the board. */
export class Entry implements Tracer, Typist {
  readonly field = html("input", {
    "aria-label": "Ton mot",
    placeholder: "Trace ou tape un mot",
    maxlength: 64,
    autocapitalize: "none",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  readonly element = html(
    "form",
    { class: "entry" },
    button({ "aria-label": "Effacer" }, () => this.clear(), icon("cross")),
    this.field,
    html("button", { "aria-label": "Valider" }, icon("send")),
  );
  traced: Path = [];
  readonly #board: Board;
  readonly #onWord: OnWord;
  #fading: ReturnType<typeof setTimeout> | undefined;

  constructor(board: Board, onWord: OnWord, until: AbortSignal) {
    this.#board = board;
    this.#onWord = onWord;
    listenToPointer(board, this);
    listenToKeyboard(this, until);
    this.field.addEventListener("input", () => this.#followTyping());
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    // A button that took the focus would fold a phone's keyboard, and swallow the next Enter.
    for (const area of [board.element, ...this.element.querySelectorAll("button")]) {
      area.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  trace(path: Path): void {
    if (this.field.disabled || path.join() === this.traced.join()) return;
    this.traced = path;
    this.field.value = this.#board.grid.spell(path);
    this.#light(path);
    vibrate(6);
  }

  submit(): void {
    const [word, path] = [this.field.value, this.traced];
    this.clear();
    if (word.trim()) this.#onWord(word, path.length ? path : null);
  }

  clear(): void {
    this.traced = [];
    this.field.value = "";
    this.#light([]);
  }

  /** Shows a verdict on the board for a moment, unless the next word is already there. */
  flash(path: Path, tone: Tone): void {
    if (this.field.value) return;
    this.#light(path, tone);
    this.#fading = setTimeout(() => this.#light([]), FLASH_MS);
  }

  lock(locked: boolean): void {
    if (locked) this.clear();
    this.field.disabled = locked;
  }

  #followTyping(): void {
    const key = fold(this.field.value.replace(PENDING_ACCENT, ""));
    const path = this.#board.grid.follow(key);
    this.traced = [];
    this.#light(path, path.length < key.length ? "refused" : "traced");
  }

  #light(path: Path, tone: Tone = "traced"): void {
    clearTimeout(this.#fading);
    this.#board.show(path, tone);
    this.element.dataset.tone = this.field.value ? tone : "";
  }
}
