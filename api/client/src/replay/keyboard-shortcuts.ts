import { html } from "../ui/dom";
import { type Playhead, SPEEDS } from "./playhead";

const SKIP_MS = 5000;

interface Steps {
  readonly stepByWord: (direction: 1 | -1) => void;
  readonly stepByMoment: (direction: 1 | -1) => void;
}

const LEGEND = [
  [["Espace"], "lecture"],
  [["←", "→"], "mot à mot"],
  [["Maj", "←", "→"], "5 secondes"],
  [["P", "S"], "temps forts"],
  [["−", "+"], "vitesse"],
] as const;

export function obeyKeys(playhead: Playhead, steps: Steps, until: AbortSignal): void {
  const shiftGear = (by: number) => playhead.setSpeed(SPEEDS[SPEEDS.indexOf(playhead.speed) + by]);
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
    p: () => steps.stepByMoment(-1),
    s: () => steps.stepByMoment(1),
    "-": () => shiftGear(-1),
    "+": () => shiftGear(1),
    // The same key as +, without Shift.
    "=": () => shiftGear(1),
  };
  const obey = (event: KeyboardEvent) => {
    const command = commands[event.key.toLowerCase()];
    if (!command || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    command(event);
  };
  addEventListener("keydown", obey, { signal: until });
}

/** Whether the focused control has its own use for this key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const owners = key === " " ? "select, dialog, button" : "select, dialog";
  return target instanceof Element && target.closest(owners) !== null;
}

export function legend(): HTMLElement {
  const entries = LEGEND.map(([keys, effect]) =>
    html("li", {}, ...keys.map((key) => html("kbd", {}, key)), effect),
  );
  return html("ul", { class: "legend", "aria-label": "Raccourcis clavier" }, ...entries);
}
