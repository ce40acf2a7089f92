// The slider that seeks through a replay. It plots the scores over time, and marks the highlights.
import type { TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

import { clockTime, count } from "../../game/french/numbers";
import { sortedBy } from "../../game/sorted";
import { hareHue } from "../../round/hares/hare";
import { hue } from "../../round/players/names";
import { classes, useLast } from "../../ui/hooks";
import type { Parent } from "../../ui/parts";
import { framesOf } from "./frames";
import { describe, HIGHLIGHT_KINDS, Mark } from "./highlights";
import type { Recording } from "./recording";
import { useAt, usePlayback, useViewing } from "./viewing";

const NOTABLE_PAUSE_MS = 60_000;

export function Scrubber() {
  const viewing = useViewing();
  const { sequence, timeline, highlights, jump } = viewing;
  const percent = (time: number) => 100 * timeline.fractionAt(time);
  // The stretches that are not in real time: shortened waits, and the settlement.
  const bands = timeline.pauses(NOTABLE_PAUSE_MS);
  if (highlights.some(({ kinds }) => kinds.includes("settlement")))
    bands.push({ from: sequence.duration, to: sequence.length });
  const curves = scoreCurves(viewing);
  // On the winner's scale, the curve of whoever is followed could lie flat.
  const followed = curves.filter(({ kind }) => viewing.followed && kind === "followed");
  const scaled = followed.length > 0 ? followed : curves;
  const best = Math.max(1, ...scaled.flatMap(({ curve }) => curve.map(([, score]) => score)));
  return (
    <div class="chart">
      <div class="marks" aria-hidden="true">
        {highlights.map((moment) => (
          <Mark
            key={moment.time}
            of={moment}
            title={`${HIGHLIGHT_KINDS[moment.kinds[0]].title} : ${describe(moment)}`}
            style={{ left: `${percent(moment.time)}%` }}
            onClick={() => jump(moment)}
          />
        ))}
      </div>
      <Slider>
        <div class={classes("plot", viewing.followed && "following")}>
          {bands.map(({ from, to }) => (
            <span
              key={from}
              class="band"
              style={{ left: `${percent(from)}%`, right: `${100 - percent(to)}%` }}
            />
          ))}
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            {curves.map(({ kind, colour, curve }) => {
              const stairs = curve.map(
                ([at, score]) => `H${percent(at) / 100}V${1 - score / best}`,
              );
              const d = `M0 1${stairs.join("")}H1`;
              return (
                <g class={classes("curve", kind)} style={{ "--hue": colour }}>
                  {kind === "followed" && <path class="curve-area" d={`${d}V1z`} />}
                  <path d={d} />
                </g>
              );
            })}
          </svg>
          <small>{count(best, "point")}</small>
        </div>
      </Slider>
    </div>
  );
}

/** In the order of drawing: hares and other attempts, the best players, then the one followed. */
function scoreCurves({ hares, otherAttempts, overview, players, followed, sequence }: Recording) {
  const recorded = [
    ...hares.map(({ name, curve }) => ({ colour: hareHue(name), curve })),
    ...(otherAttempts?.ghosts ?? []).map((ghost) => ({ colour: hue(ghost), curve: ghost.curve })),
  ].map(({ colour, curve }) => ({
    kind: "recorded",
    colour,
    curve: curve.filter(([at]) => at <= sequence.length),
  }));
  const drawn = [followed, ...overview.featured.map(({ player_id }) => player_id)];
  const plotted = players.filter(({ player_id }) => drawn.includes(player_id));
  const played = sortedBy(plotted, ({ player_id }) => -drawn.indexOf(player_id)).map((player) => {
    let score = 0;
    const curve = framesOf(sequence.frames, player.player_id)
      .filter(({ steps }) => steps[0].points !== 0)
      .map(({ time, steps }) => [time, (score += steps[0].points)] as const);
    const isFollowed = player.player_id === followed || plotted.length === 1;
    return { kind: isFollowed ? "followed" : "", colour: hue(player), curve };
  });
  return [...recorded, ...played];
}

/** Its children are plotted along the timeline. */
export function Slider({ children }: Parent) {
  const { timeline, playhead } = usePlayback();
  // The value stands still during playback, or a screen reader would read out every second.
  const second = useLast(
    useAt((time) => (playhead.playing.value ? undefined : Math.floor(time / 1000))),
  );
  const drag = useRef<{ box: DOMRect; wasPlaying: boolean } | null>(null);
  function press(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    drag.current = { box, wasPlaying: playhead.playing.value };
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  }
  function scrub({ clientX }: PointerEvent): void {
    const box = drag.current?.box;
    if (box) playhead.stopAt(timeline.timeAt(((clientX - box.left) / box.width) * timeline.length));
  }
  function release(): void {
    if (drag.current?.wasPlaying && !playhead.ended.value) playhead.playing.value = true;
    drag.current = null;
  }
  return (
    <div
      class="scrubber"
      role="slider"
      tabIndex={0}
      aria-label="Moment de la manche"
      aria-valuemax={Math.ceil(timeline.end / 1000)}
      aria-valuenow={second ?? 0}
      aria-valuetext={clockTime(1000 * (second ?? 0))}
      onPointerDown={press}
      onPointerMove={scrub}
      onLostPointerCapture={release}
    >
      {children}
      <Future />
    </div>
  );
}

/** The one part that is drawn again at every frame of the browser. */
function Future() {
  const { timeline } = usePlayback();
  const translate = useAt((time) => `${100 * timeline.fractionAt(time)}%`);
  return <div class="future" style={{ translate }} />;
}
