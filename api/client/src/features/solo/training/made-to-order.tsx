// The dialogs that ask for a grid around the player's words, or for a copy of a real board.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { fold } from "../../../game/fold";
import { count } from "../../../game/french/numbers";
import { type GridSize, LargeGridToggle, WordListField } from "../../../round/lists/list-field";
import type { Solo } from "../../../round/solo/solo";
import type { Act } from "../../../ui/action";
import { Confirm } from "../../../ui/dialog";

export function WordsDialog({ solo, words }: { solo: Solo; words: readonly string[] }) {
  const [text, setText] = useState(words.join(", "));
  const [size, setSize] = useState<GridSize>(4);
  return (
    <Confirm
      class="made-to-order"
      title="Une grille avec tes mots"
      confirmLabel="Créer la grille"
      act={(cancelled) => solo.start({ words: [text], size }, cancelled)}
    >
      <WordListField value={text} onChange={setText} />
      <LargeGridToggle value={size} onChange={setSize} />
    </Confirm>
  );
}

/** The letters of a typed or pasted text. In a whole grid, the "Qu" of a real die is one cell. */
export function typedLetters(text: string): { letters: string; isWholeGrid: boolean } {
  const letters = fold(text).replace(/[^A-Z]/g, "");
  const whole = [letters, letters.replaceAll("QU", "Q")].find(({ length }) =>
    [16, 25].includes(length),
  );
  return { letters: whole ?? letters, isWholeGrid: whole !== undefined };
}

const ADVICE =
  "Recopie les dés de ton plateau, ou colle toute la grille. Pour le dé « Qu », écris Q : les mots en « qu » manqueront, sauf si un U le touche.";

/** Asks for the letters cell by cell, or pasted. */
export function DiceDialog({ solo }: { solo: Solo }) {
  const [cells, setCells] = useState<readonly string[]>(Array<string>(16).fill(""));
  const [advice, setAdvice] = useState(ADVICE);
  /** A new object at each move, so that each one takes the focus. */
  const [caret, setCaret] = useState<{ at: number }>();
  const board = useRef<HTMLDivElement>(null);
  const size = Math.sqrt(cells.length) as GridSize;
  useLayoutEffect(
    () => caret && board.current?.querySelectorAll("input")[caret.at]?.focus(),
    [caret],
  );

  /** Letters keep their row and column. */
  function resize(to: GridSize): void {
    const kept = (row: number, column: number) =>
      (column < size && cells[row * size + column]) || "";
    setCells(Array.from({ length: to * to }, (_, at) => kept(Math.floor(at / to), at % to)));
  }

  function write(text: string, from: number): void {
    const { letters, isWholeGrid } = typedLetters(text);
    const fits = isWholeGrid || from + letters.length <= cells.length;
    const written = Array.from(letters);
    const next = isWholeGrid ? written : [...cells];
    if (fits && !isWholeGrid)
      next.splice(from, written.length || 1, written[0] ?? "", ...written.slice(1));
    setCells(next);
    setAdvice(fits ? ADVICE : `Ces ${letters.length} lettres ne tiennent pas ici.`);
    if (fits) setCaret({ at: Math.min(from + letters.length, next.length - 1) });
  }

  function cell(letter: string, at: number) {
    function onInput(event: InputEvent & { currentTarget: HTMLInputElement }): void {
      const { value } = event.currentTarget;
      // A phone's keyboard composes every letter. Only a dead key, which is no letter yet, must wait.
      if (event.isComposing && !typedLetters(value).letters) return;
      // The caret may have been beside the cell's letter, and not over it.
      write(value.length === 2 ? value.replace(letter, "") : value, at);
    }
    function onPaste(event: ClipboardEvent): void {
      event.preventDefault();
      write(event.clipboardData?.getData("text") ?? "", at);
    }
    function onKeyDown(event: KeyboardEvent): void {
      const arrows = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
      const moves: Partial<Record<string, number>> = { ...arrows, Backspace: letter ? 0 : -1 };
      board.current?.querySelectorAll("input")[at + (moves[event.key] ?? 0)]?.focus();
      if (event.key in arrows) event.preventDefault();
    }
    return (
      <input
        key={at}
        aria-label={`Ligne ${Math.floor(at / size) + 1}, colonne ${(at % size) + 1}`}
        autocapitalize="characters"
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        value={letter}
        onFocus={({ currentTarget }) => currentTarget.select()}
        {...{ onInput, onPaste, onKeyDown }}
      />
    );
  }

  const play: Act = async (cancelled) => {
    const empty = cells.filter((letter) => !letter).length;
    if (empty === 0) return solo.start({ grid: cells.join("") }, cancelled);
    const message = `Il reste ${count(empty, "case")} à remplir.`;
    return { ok: false, error: { code: "bad_grid", message } };
  };
  return (
    <Confirm class="made-to-order" title="Une grille avec tes dés" confirmLabel="Jouer" act={play}>
      <p role="status">{advice}</p>
      <div
        ref={board}
        class="typed-grid"
        role="group"
        aria-label="Les dés"
        style={{ "--size": size }}
      >
        {cells.map(cell)}
      </div>
      <LargeGridToggle value={size} onChange={resize} />
    </Confirm>
  );
}
