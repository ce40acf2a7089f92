// Sounds and vibrations during a round. Both are off until the player turns them on.
import { StoredText } from "../../server/stored-text";
import type * as Sounds from "./sounds";

export type Cue = "letter" | "accepted" | "duplicate" | "refused" | "tick" | "end";
export type Channel = "sound" | "vibration";

/** Not a literal in `import()`, so that the bundler leaves it to be loaded on demand. */
const SOUNDS_URL = "/static/sounds.js";

const settings = {
  sound: new StoredText("localStorage", "chasse.sound"),
  vibration: new StoredText("localStorage", "chasse.vibration"),
};
let sounds: typeof Sounds | undefined;

export const isOn = (channel: Channel) => settings[channel].read() !== null;

export const isAnyOn = () => isOn("sound") || isOn("vibration");

/** Turning one on plays a sample. */
export async function turn(channel: Channel, on: boolean): Promise<void> {
  settings[channel].write(on ? "on" : null);
  await loadIfOn();
  if (on) sounds?.[channel]("accepted", 0);
}

/** A failure leaves the game silent. */
export async function loadIfOn(): Promise<void> {
  if (isAnyOn()) sounds ??= (await import(SOUNDS_URL).catch(() => undefined)) as typeof sounds;
}

/** Each `step` raises the pitch, as a word grows. */
export function cue(name: Cue, step = 0): void {
  for (const channel of ["sound", "vibration"] as const)
    if (isOn(channel)) sounds?.[channel](name, step);
}
