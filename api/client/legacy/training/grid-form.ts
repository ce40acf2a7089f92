import { count } from "../french/numbers";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import type { Start } from "./choices";
import { SizeSwitch } from "./size-switch";
import { typedLetters } from "./typed-letters";

const ADVICE =
  "Recopie les dés de ton plateau, ou colle toute la grille. Pour le dé « Qu », écris Q : les mots en « qu » manqueront, sauf si un U le touche.";

/** Asks for the letters of a real board, cell by cell or pasted. */
export function askForGrid(start: Start): void {
  const sizeSwitch = new SizeSwitch();
  const board = html("div", { class: "typed-grid", role: "group", "aria-label": "Les dés" });
  const advice = html("p", { role: "status" }, ADVICE);
  let cells: HTMLInputElement[] = [];

  /** Letters keep their row and column when the size changes. */
  function draw(): void {
    const [{ size }, before] = [sizeSwitch, Math.sqrt(cells.length)];
    cells = Array.from({ length: size * size }, (_, number) => {
      const [row, column] = [Math.floor(number / size), number % size];
      const cell = cellInput(number, `Ligne ${row + 1}, colonne ${column + 1}`);
      if (column < before) cell.value = cells[row * before + column]?.value ?? "";
      return cell;
    });
    board.style.setProperty("--size", String(size));
    board.replaceChildren(...cells);
  }

  function write(text: string, from: number): void {
    const { letters, isWholeGrid } = typedLetters(text);
    if (isWholeGrid) {
      sizeSwitch.input.checked = letters.length === 25;
      draw();
    }
    const first = isWholeGrid ? 0 : from;
    const fits = first + letters.length <= cells.length;
    advice.textContent = fits ? ADVICE : `Ces ${letters.length} lettres ne tiennent pas ici.`;
    if (!fits) return;
    cells.slice(first, first + letters.length).forEach((cell, at) => {
      cell.value = letters.charAt(at);
    });
    cells[Math.min(first + letters.length, cells.length - 1)]?.focus();
  }

  function cellInput(number: number, label: string): HTMLInputElement {
    const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    const cell = html("input", { "aria-label": label, autocapitalize: "characters", ...plain });
    let before = "";
    const take = () => {
      // The caret may have been beside the cell's letter, and not over it.
      const typed = cell.value.length === 2 ? cell.value.replace(before, "") : cell.value;
      cell.value = "";
      write(typed, number);
      before = cell.value;
    };
    cell.addEventListener("focus", () => {
      before = cell.value;
      cell.select();
    });
    cell.addEventListener("input", (event) => {
      // A phone's keyboard composes every letter. Only a dead key, which is no letter yet, must wait.
      if (!event.isComposing || typedLetters(cell.value).letters) take();
    });
    cell.addEventListener("paste", (event) => {
      event.preventDefault();
      write(event.clipboardData?.getData("text") ?? "", number);
    });
    cell.addEventListener("keydown", (event) => {
      const { size } = sizeSwitch;
      const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
      const moves: Partial<Record<string, number>> = { ...arrows, Backspace: cell.value ? 0 : -1 };
      cells[number + (moves[event.key] ?? 0)]?.focus();
      if (event.key in arrows) event.preventDefault();
    });
    return cell;
  }

  async function act(): Promise<Reply<unknown>> {
    const empty = cells.filter(({ value }) => !value);
    if (empty.length === 0) return start({ grid: cells.map(({ value }) => value).join("") });
    const message = `Il reste ${count(empty.length, "case")} à remplir.`;
    return { ok: false, error: { code: "bad_grid", message } };
  }

  sizeSwitch.input.addEventListener("change", draw);
  draw();
  confirm({
    title: "Une grille avec tes dés",
    body: [advice, board, sizeSwitch.element],
    confirmLabel: "Jouer",
    act,
  });
  // The dialog names its first field after its title.
  cells[0]?.removeAttribute("aria-labelledby");
}
