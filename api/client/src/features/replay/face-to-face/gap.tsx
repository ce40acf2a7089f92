// The gap between two runners: as it stands, as it opened, and where it came from.
import { useMemo, useRef } from "preact/hooks";

import { scoreAt } from "../../../game/curve";
import { signed } from "../../../game/french/numbers";
import { Grid } from "../../../game/grid";
import { Icon } from "../../../ui/icons";
import { Panel, type Parent } from "../../../ui/parts";
import { Slider } from "../scrubber";
import { useAt, usePlayback } from "../viewing";
import type { Pairing } from "./pairing";
import { gapSentence, label, reasonSentence } from "./wording";

export function GapNow({ of: { runners, gap } }: { of: Pairing }) {
  const { ended, playing } = usePlayback().playhead;
  const lead = useAt((time) => scoreAt({ curve: gap }, time));
  const { subject, rest } = gapSentence(runners, lead, ended.value);
  return (
    <p class="gap-now" aria-live={playing.value ? "off" : "polite"}>
      {subject && <span>{subject}</span>} {rest}
    </p>
  );
}

/** The first runner's lead rises from a level line, and the second's hangs under it. */
export function GapChart({ of: { runners, gap, timeline } }: { of: Pairing }) {
  const peak = (sign: 1 | -1) => Math.max(0, ...gap.map(([, lead]) => sign * lead));
  const range = Math.max(1, peak(1) + peak(-1));
  const y = (lead: number) => (peak(1) - lead) / range;
  function area(side: "first" | "second", sign: 1 | -1) {
    const own = (lead: number) => (sign * lead > 0 ? lead : 0);
    const stairs = gap.map(([time, lead]) => `H${timeline.fractionAt(time)}V${y(own(lead))}`);
    return <path class={side} d={`M0 ${y(0)}${stairs.join("")}H1V${y(0)}z`} />;
  }
  return (
    <Slider>
      <div class="plot gap-plot">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {area("first", 1)}
          {area("second", -1)}
          <path d={`M0 ${y(0)}H1`} />
        </svg>
        {peak(1) > 0 && <small>{`${label(runners[0])} ${signed(peak(1))}`}</small>}
        {peak(-1) > 0 && <small class="low">{`${label(runners[1])} ${signed(peak(-1))}`}</small>}
      </div>
    </Slider>
  );
}

/** They wait for the end, as its children do, and then stay while each plays its moment. */
export function Reasons({ of, onPlay, children }: Parent & { of: Pairing; onPlay: () => void }) {
  const { round, runners, reasons } = of;
  const { playhead } = usePlayback();
  const grid = useMemo(() => new Grid(round.grid), [round.grid]);
  const isTold = useRef(false);
  isTold.current ||= playhead.ended.value;
  const nothing = runners.some(({ steps }) => steps.length > 0)
    ? "Rien ne vous départage."
    : "Pas un seul mot, ni d’un côté ni de l’autre.";
  return (
    <div class="reasons">
      {/* It outlasts the wait, so that the keyboard keeps its place. */}
      <button
        type="button"
        class={isTold.current ? "spoken" : "button small"}
        onClick={() => playhead.seek(Infinity)}
      >
        Aller au bilan
      </button>
      {isTold.current && (
        <Panel title={runners[0].score === runners[1].score ? "Le bilan" : "D’où vient l’écart"}>
          {reasons.length === 0 && <p class="remark">{nothing}</p>}
          <ol>
            {reasons.map((reason) => (
              <li>
                <button
                  type="button"
                  class={reason.leader === 0 ? "first" : "second"}
                  aria-current={playhead.excerpt.value === reason.clips}
                  onClick={() => {
                    playhead.playExcerpt(reason.clips);
                    onPlay();
                  }}
                >
                  <Icon name="play" />
                  <span>
                    {reasonSentence(reason, runners, grid)}{" "}
                    {reason.cause !== "word" && (
                      <small translate={false}>{reason.examples.join(", ")}</small>
                    )}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </Panel>
      )}
      {isTold.current && children}
    </div>
  );
}
