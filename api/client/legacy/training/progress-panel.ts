import { LONG_WORD_LETTERS, type Progress, progressByLength } from "../game/progress-by-length";
import type { PlayExtension } from "../play/extension";
import type { Snapshot } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { Meter } from "../ui/meter";

/** How many words of each length are found, out of how many. `aside` is shown above them. */
export function progressPanel(aside: HTMLElement): PlayExtension {
  const keys: string[] = [];
  let lengths: Snapshot["lengths"] = null;
  const title = html("h2", {}, "Par longueur");
  const list = html("ol", { tabindex: 0, "aria-label": "Mots trouvés par longueur" });

  function draw(): void {
    const rows = progressByLength(lengths ?? [], keys);
    const done = rows.length > 0 && rows.every(({ found, total }) => found === total);
    title.textContent = done ? "Tout est trouvé !" : "Par longueur";
    list.replaceChildren(...rows.map(row));
  }

  return {
    panel: html("section", { class: "panel lengths" }, title, aside, list),
    applySnapshot(snapshot) {
      ({ lengths } = snapshot);
      draw();
    },
    onWordsFound(words) {
      keys.push(...words.map(({ key }) => key));
      draw();
    },
  };
}

function row({ letters, found, total }: Progress): HTMLElement {
  const meter = new Meter();
  meter.show(found, total);
  return html(
    "li",
    {},
    html(
      "b",
      {},
      letters === LONG_WORD_LETTERS ? `${LONG_WORD_LETTERS}+` : String(letters),
      screenReaderText(" lettres : "),
    ),
    meter.element,
    html("span", {}, `${found}/${total}`),
  );
}
