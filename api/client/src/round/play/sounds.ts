// What each cue sounds and feels like. This is a bundle of its own, loaded only once it is wanted.
import type { Cue } from "./feedback";

interface Effect {
  /** Played one after another, in semitones above middle C. */
  readonly notes: readonly number[];
  readonly secondsEach: number;
  readonly volume: number;
  /** Milliseconds on, off, on… */
  readonly pattern: number[];
}

const EFFECTS: Record<Cue, Effect> = {
  letter: { notes: [7], secondsEach: 0.05, volume: 0.12, pattern: [6] },
  accepted: { notes: [12, 16, 19], secondsEach: 0.07, volume: 0.2, pattern: [25] },
  duplicate: { notes: [9, 9], secondsEach: 0.08, volume: 0.15, pattern: [10, 60, 10] },
  refused: { notes: [3, -2], secondsEach: 0.1, volume: 0.2, pattern: [40, 40, 40] },
  tick: { notes: [21], secondsEach: 0.04, volume: 0.12, pattern: [15] },
  end: { notes: [19, 16, 12, 7], secondsEach: 0.12, volume: 0.2, pattern: [200] },
};
const MIDDLE_C_HZ = 261.63;
const SEMITONES_A_STEP = 2;
const HIGHEST_STEP = 10;

let context: AudioContext | undefined;

// Safari starts audio only during a gesture, and stops it whenever the phone is locked.
for (const gesture of ["pointerup", "touchend", "keydown"])
  addEventListener(gesture, () => void context?.resume());

export function sound(cue: Cue, step: number): void {
  if (document.hidden || !hasBeenTouched()) return;
  context ??= new AudioContext();
  const { notes, secondsEach, volume } = EFFECTS[cue];
  const raised = Math.min(step, HIGHEST_STEP) * SEMITONES_A_STEP;
  for (const [index, note] of notes.entries()) {
    const start = context.currentTime + index * secondsEach;
    const end = start + 2 * secondsEach;
    const frequency = MIDDLE_C_HZ * 2 ** ((note + raised) / 12);
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
    // A note that starts or stops at full volume clicks.
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

export function vibration(cue: Cue): void {
  if ("vibrate" in navigator && hasBeenTouched()) navigator.vibrate(EFFECTS[cue].pattern);
}

/** A browser complains of a sound or a vibration that comes before the first touch. Older ones can't tell. */
function hasBeenTouched(): boolean {
  const { userActivation } = navigator as Partial<Navigator>;
  return userActivation?.hasBeenActive ?? true;
}
