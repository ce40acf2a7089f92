// Two runs on one clock, and all that follows from them whatever the time.
import type { Curve } from "../../../game/curve";
import { sortedBy } from "../../../game/sorted";
import { isolatedName } from "../../../round/players/names";
import type { FaceToFace, GapReason, Side, Step } from "../../../server/protocol";
import type { SettledRound } from "../../../server/rounds";
import { type Frame, FrameSequence, framesOf, isDeduction } from "../frames";
import type { Clip } from "../playhead";
import { Timeline } from "../timeline";
import type { Who } from "./wording";

const LEAD_IN_MS = 300;
const HOLD_MS = 1300;

export interface Runner extends Side, Who {
  readonly frames: readonly Frame[];
  readonly curve: Curve;
}

export type Pairing = ReturnType<typeof pair>;

export function pair(round: SettledRound, { sides, reasons, can_race }: FaceToFace) {
  // A player may face their own ghost, so here a step goes by its side.
  const steps = sides.flatMap((side, place) =>
    side.steps.map((step) => ({ ...step, player_id: String(place) })),
  );
  const duration = (round.ends_at ?? round.starts_at) - round.starts_at;
  const sequence = new FrameSequence(inOrder(steps), round.starts_at, duration);

  function runner(place: 0 | 1): Runner {
    const [side, id] = [sides[place], String(place)];
    const frames = framesOf(sequence.frames, id);
    const isReader = side.player_id === round.me?.player_id;
    const isGhost = place === 1 && side.player_id === sides[0].player_id;
    const ghost = isReader ? "ton fantôme" : "son fantôme";
    return {
      ...side,
      isYou: isReader && !isGhost,
      name: isGhost ? ghost : isolatedName(side, sides),
      frames,
      curve: runningTotal(frames, (step) => (step.player_id === id ? step.points : 0)),
    };
  }
  const runners = [runner(0), runner(1)] as const;

  /** It ends with the leader's word still on the board, or with the count. */
  function clip({ leader }: GapReason, [from, to]: Clip): Clip {
    if (from >= duration) return [duration, sequence.length];
    // Words that came in the same millisecond have frames a little apart.
    const next = runners[leader]?.frames.find(({ time }) => time > to + LEAD_IN_MS)?.time;
    return [Math.max(0, from - LEAD_IN_MS), Math.min(to + HOLD_MS, (next ?? Infinity) - 1)];
  }

  return {
    round,
    sequence,
    timeline: new Timeline(sequence, false),
    frames: sequence.frames,
    cast: { joueur: sides[0].player_id, contre: sides[1].player_id },
    runners,
    /** The first runner's lead. */
    gap: runningTotal(sequence.frames, ({ player_id, points }) =>
      player_id === "0" ? points : -points,
    ),
    reasons: reasons.map((reason) => ({
      ...reason,
      clips: reason.moments.map((moment) => clip(reason, moment)),
    })),
    canRace: can_race,
  };
}

/** As in a replay, a word is cancelled for both at once, and the cheapest go first. */
function inOrder(steps: readonly Step[]): Step[] {
  const cancelled = steps.filter(isDeduction);
  cancelled.sort((a, b) => b.points - a.points || (a.key ?? "").localeCompare(b.key ?? ""));
  const found = steps.filter((step) => !isDeduction(step));
  return [...sortedBy(found, ({ at }) => at), ...cancelled];
}

function runningTotal(frames: readonly Frame[], gain: (step: Step) => number): Curve {
  let total = 0;
  return frames.map(({ time, steps }) => [
    time,
    (total = steps.reduce((sum, step) => sum + gain(step), total)),
  ]);
}
