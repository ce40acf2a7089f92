import type { ComponentChildren } from "preact";

import { minutesAndSeconds, plural } from "../../game/french/numbers";
import type { Round } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { usePulse } from "../../ui/motion";
import { keepsFocus } from "../../ui/parts";
import type { Play } from "./play";

const HURRY_SECONDS = 10;

export function Gauge({
  class: kind,
  value,
  unit,
}: {
  class: string;
  value: string | number;
  unit: string;
}) {
  const pulsing = usePulse(value, { scale: [1.3, 1] });
  return (
    <p class={`gauge ${kind}`}>
      <b ref={pulsing}>{value}</b> <span>{unit}</span>
    </p>
  );
}

interface StatusBarProps {
  /** Someone who only watches has no score. */
  readonly play: { round: Pick<Round, "starts_at" | "ends_at">; score?: Play["score"] };
  /** Null in a round with no timer. */
  readonly seconds: number | null;
  readonly rank?: ComponentChildren;
  readonly controls?: ComponentChildren;
}

/** Shows the score and the time left, then the mode's rank or buttons. */
export function StatusBar({ play: { round, score }, seconds, rank, controls }: StatusBarProps) {
  const duration = ((round.ends_at ?? Infinity) - round.starts_at) / 1000;
  const hurry = seconds !== null && seconds <= HURRY_SECONDS;
  return (
    <div
      class={classes("status-bar", seconds !== null && "timed", hurry && "hurry")}
      style={{ "--time-left": Math.min(1, (seconds ?? 0) / duration) }}
    >
      {score && <Gauge class="score" value={score.value} unit={plural(score.value, "point")} />}
      <p class="timer" role="timer" aria-label="Temps restant">
        {seconds !== null && minutesAndSeconds(seconds)}
      </p>
      {rank}
      <p class="spoken" aria-live="assertive">
        {hurry && (seconds ? "Plus que dix secondes !" : "Temps écoulé !")}
      </p>
      {controls && (
        <div class="controls" {...keepsFocus}>
          {controls}
        </div>
      )}
    </div>
  );
}
