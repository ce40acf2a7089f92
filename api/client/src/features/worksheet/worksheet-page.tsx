// Orders a grid for paper, and shows its pages.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import {
  LargeGridToggle,
  LeftOver,
  type GridSize,
  WordListField,
} from "../../round/lists/list-field";
import type { MadeWorksheet } from "../../server/protocol";
import { request } from "../../server/request";
import { useAction } from "../../ui/action";
import { PrintButton } from "../../ui/buttons";
import { Problem } from "../../ui/dialog";
import { AnswersPaper, PupilsPaper, type Worksheet } from "./papers";

/** The server cannot give a worksheet again, so the tab's history keeps it. Release 0.2 kept no more. */
type Kept = Worksheet & Partial<MadeWorksheet> & { readonly list?: string };

const sizeOf = (sheet: Kept | null) => (sheet?.grid.split("/").length === 5 ? 5 : 4);

export function WorksheetPage() {
  const [sheet, setSheet] = useState(history.state as Kept | null);
  const [list, setList] = useState(sheet?.list ?? "");
  const [size, setSize] = useState<GridSize>(sizeOf(sheet));
  const { run, busy, error } = useAction();
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => actions.current?.querySelector("button")?.focus(), [sheet]);

  function order(list: string, size: GridSize): void {
    setList(list);
    setSize(size);
    void run(async () => {
      const body = { size, words: list.trim() ? [list] : null };
      const made = await request("POST /worksheets", { body });
      if (made.ok) {
        history.replaceState({ ...made, list }, "");
        setSheet(made);
      }
      return made;
    });
  }
  function submit(event: Event): void {
    event.preventDefault();
    order(list, size);
  }
  const rest = (sheet?.left_out ?? []).flatMap(({ reason, text }) =>
    reason === "no_room" ? text : [],
  );
  return (
    <div class="sheet document worksheet">
      <header>
        <h2>Une fiche à imprimer</h2>
        <p>Pour jouer sans écran : une page pour les élèves, une autre avec les réponses.</p>
      </header>
      <form class="panel worksheet-form" onSubmit={submit}>
        <WordListField
          advice="Si tu veux, tape ou colle jusqu’à 40 mots à cacher dans la grille."
          value={list}
          onChange={setList}
        />
        <LargeGridToggle value={size} onChange={setSize} />
        <Problem error={error} />
        <button class="button" aria-disabled={busy}>
          Tirer une grille
        </button>
      </form>
      {sheet && (
        <div class="papers">
          <div class="actions" ref={actions}>
            <PrintButton class="button primary large" />
          </div>
          <LeftOver words={rest}>
            <button
              type="button"
              class="button"
              onClick={() => order(rest.join(", "), sizeOf(sheet))}
            >
              Remplacer par la fiche suivante
            </button>
          </LeftOver>
          <PupilsPaper {...sheet} />
          <AnswersPaper {...sheet} />
        </div>
      )}
    </div>
  );
}
