// What the pages of rules and tips draw in the browser. `templates/examples.html` has the rest.
import { useState } from "preact/hooks";

import { fold } from "../../game/fold";
import { Grid } from "../../game/grid";
import { Board, toneOf } from "../../round/board/board";
import { RatingScale } from "../../round/ratings/scale";
import type { Verdict } from "../../server/protocol";
import { useEvent } from "../../ui/hooks";
import { Slot } from "../../ui/outside";

export function Examples() {
  return (
    <>
      {[...document.querySelectorAll("[data-grid]")].map(({ id, parentElement }) => (
        <Example key={id} letters={id} example={parentElement} />
      ))}
      {document.getElementById("hares") && (
        <Slot id="hares">
          <RatingScale />
        </Slot>
      )}
    </>
  );
}

/** A grid that traces the word that the reader picks. A riddle's stays blank until it is unfolded. */
function Example({ letters, example }: { letters: string; example: Element | null }) {
  const riddle = example?.querySelector("details") ?? null;
  const picked = () =>
    riddle?.open === false ? null : example?.querySelector<HTMLInputElement>(":checked");
  const [word, setWord] = useState(picked);
  useEvent(example, "change", () => setWord(picked()));
  useEvent(riddle, "toggle", () => setWord(picked()));
  const grid = new Grid(letters);
  const path = word ? grid.findPath(fold(word.value)) : [];
  return (
    <Slot id={letters}>
      <Board
        grid={grid}
        path={path}
        tone={word ? toneOf(word.dataset.verdict as Verdict) : "traced"}
      />
    </Slot>
  );
}
