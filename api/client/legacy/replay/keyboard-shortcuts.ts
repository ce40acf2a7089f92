import { html } from "../ui/dom";
import { type Playhead, SPEEDS } from "./playhead";

const SKIP_MS = 5000;

interface Steps {
  readonly stepByWord: (direction: 1 | -1) => void;
  readonly stepByHighlight: (direction: 1 | -1) => void;
}

const LEGEND = [
  [["Espace"], "lecture"],
  [["←", "→"], "mot à mot"],
  [["Maj", "←", "→"], "5 secondes"],
  [["P", "S"], "temps forts"],
  [["−", "+"], "vitesse"],
] as const;

export function listenToShortcuts(playhead: Playhead, steps: Steps, signal: AbortSignal): void {
  const changeSpeed = (by: number) =>
    playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed) + by]);
  const move = (direction: 1 | -1) => (event: KeyboardEvent) => {
    if (event.shiftKey) playhead.skip(direction * SKIP_MS);
    else steps.stepByWord(direction);
  };
  const commands: Partial<Record<string, (event: KeyboardEvent) => void>> = {
    " ": () => playhead.toggle(),
    arrowleft: move(-1),
    arrowright: move(1),
    home: () => playhead.seek(0),
    end: () => playhead.seek(Infinity),
    p: () => steps.stepByHighlight(-1),
    s: () => steps.stepByHighlight(1),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    // The same key as +, without Shift.
    "=": () => changeSpeed(1),
  };
  const onKey = (event: KeyboardEvent) => {
    const command = commands[event.key.toLowerCase()];
    if (!command || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    command(event);
  };
  addEventListener("keydown", onKey, { signal });
}

/** Whether the focused control has its own use for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const owners = key === " " ? "select, dialog, button" : "select, dialog";
  return target instanceof Element && target.closest(owners) !== null;
}

export function shortcutLegend(): HTMLElement {
  const entries = LEGEND.map(([keys, effect]) =>
    html("li", {}, ...keys.map((key) => html("kbd", {}, key)), effect),
  );
  return html("ul", { class: "legend", "aria-label": "Raccourcis clavier" }, ...entries);
}
