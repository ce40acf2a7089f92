import type { Board, Tone } from "../board/board";
import { cue } from "../feedback/feedback";
import { fold } from "../game/fold";
import type { Path } from "../game/grid";
import { button, html } from "../ui/dom";
import { icon } from "../ui/icons";
import { type KeyboardTarget, listenToKeyboard } from "./keyboard-input";
import { listenToPointer, type PointerTarget } from "./pointer-input";

const FLASH_MS = 600;
/** The accents that a dead key shows while it waits for its letter. */
const PENDING_ACCENT = /[\^¨`´~ˆ˜]$/;

type OnWord = (word: string, path: Path | null) => void;

/** The word being traced or typed, shown both in the text field and on the board. */
export class WordInput implements PointerTarget, KeyboardTarget {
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
  #flashTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(board: Board, onWord: OnWord, signal: AbortSignal) {
    this.#board = board;
    this.#onWord = onWord;
    listenToPointer(board, this);
    listenToKeyboard(this, signal);
    this.field.addEventListener("input", () => this.#followTyping());
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    // A button that took the focus would close a phone's keyboard, and swallow the next Enter.
    for (const area of [board.element, ...this.element.querySelectorAll("button")]) {
      area.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  trace(path: Path): void {
    if (this.field.disabled || path.join() === this.traced.join()) return;
    // Enter must now send this word, and not press again the button that was clicked last.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.matches("a, button")) focused.blur();
    this.traced = path;
    this.field.value = this.#board.grid.spell(path);
    this.#highlight(path);
    if (path.length) cue("letter", path.length - 1);
  }

  submit(): void {
    const [word, path] = [this.field.value, this.traced];
    this.clear();
    if (word.trim()) this.#onWord(word, path.length ? path : null);
  }

  clear(): void {
    this.traced = [];
    this.field.value = "";
    this.#highlight([]);
  }

  /** Shows a verdict on the board for a moment, unless the player has begun the next word. */
  flash(path: Path, tone: Tone): void {
    if (this.field.value) return;
    this.#highlight(path, tone);
    this.#flashTimer = setTimeout(() => this.#highlight([]), FLASH_MS);
  }

  lock(locked: boolean): void {
    if (locked) this.clear();
    this.field.disabled = locked;
  }

  #followTyping(): void {
    const key = fold(this.field.value.replace(PENDING_ACCENT, ""));
    const path = this.#board.grid.findPath(key);
    this.traced = [];
    this.#highlight(path, path.length < key.length ? "refused" : "traced");
    if (key) cue("letter", key.length - 1);
  }

  #highlight(path: Path, tone: Tone = "traced"): void {
    clearTimeout(this.#flashTimer);
    this.#board.show(path, tone);
    this.element.dataset.tone = this.field.value ? tone : "";
  }
}
