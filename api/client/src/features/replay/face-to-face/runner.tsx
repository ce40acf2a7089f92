// One side of a face à face: its score and its board, and the words that the other side lacks.
import { useMemo } from "preact/hooks";

import { scoreAt } from "../../../game/curve";
import { count, plural, signed } from "../../../game/french/numbers";
import { HareBadge, HareFace } from "../../../round/hares/hare";
import { WordButton, WordChip } from "../../../round/meanings/word-chip";
import { Avatar } from "../../../round/players/names";
import { Panel, Spoken } from "../../../ui/parts";
import { countPlayed } from "../frames";
import { PlaybackContext, useAt, usePlayback } from "../viewing";
import { toneOfStep, TracedBoard, useFrame, Word } from "../words";
import type { Runner } from "./pairing";
import { called, label } from "./wording";

interface Props {
  readonly runner: Runner;
  readonly side: "first" | "second";
}

/** `cell` is one to point out. */
export function RunnerBoard({ runner, side, cell }: Props & { cell: number | null }) {
  const both = usePlayback();
  const own = useMemo(() => ({ ...both, frames: runner.frames }), [both, runner]);
  return (
    <PlaybackContext.Provider value={own}>
      <section class={`runner ${side}`} aria-label={label(runner)}>
        <Score runner={runner} />
        <LatestWord runner={runner} />
        <TracedBoard suggested={cell === null ? [] : [cell]} />
      </section>
    </PlaybackContext.Provider>
  );
}

function Score({ runner }: Pick<Props, "runner">) {
  const score = useAt((time) => scoreAt(runner, time));
  return (
    <p class="runner-score">
      {runner.hare ? <HareFace name={runner.nickname} hopsOn={score} /> : <Avatar of={runner} />}
      <span class="runner-name">
        <bdi translate={false}>{label(runner)}</bdi>
        {runner.hare && <HareBadge />}
      </span>
      <b>{score}</b>
      <Spoken>{plural(score, "point")}</Spoken>
    </p>
  );
}

function LatestWord({ runner }: Pick<Props, "runner">) {
  const { ended, playing } = usePlayback().playhead;
  const step = useFrame()?.steps[0];
  const found = runner.steps.filter(({ verdict }) => verdict === "accepted");
  return (
    <div
      class="frame-caption"
      aria-live={playing.value ? "off" : "polite"}
      data-tone={step && toneOfStep(step)}
    >
      {step ? (
        <p class="frame-word">
          <Word step={step} struck={step.verdict === "cancelled"} />
          <b class="gain">{signed(step.points)}</b>
        </p>
      ) : (
        <p>{ended.value && count(found.length, "mot")}</p>
      )}
    </div>
  );
}

/** The latest come first, so that each shows as it is found. */
export function UnmatchedWords({ runner, side }: Props) {
  const { frames, unmatched } = runner;
  const played = useAt((time) => countPlayed(frames, time));
  const { ended } = usePlayback().playhead;
  const steps = frames.slice(0, played).flatMap((frame) => frame.steps.slice(0, 1));
  const struck = steps.filter(({ verdict }) => verdict === "cancelled").map(({ key }) => key);
  const words = steps
    .filter(({ index }) => unmatched.includes(index))
    .map(({ index, key, display, points }) => ({
      index,
      key: key ?? "",
      display: display ?? "",
      points,
      cancelled: struck.includes(key),
    }));
  const total = words.reduce((sum, { points, cancelled }) => sum + (cancelled ? 0 : points), 0);
  return (
    <Panel
      class={`unmatched ${side}`}
      title={`Rien que ${called(runner)}`}
      note={count(total, "point")}
    >
      <div class="chips">
        {words.length === 0 && (ended.value ? "Aucun mot." : "Aucun encore.")}
        {words.reverse().map((word) => (
          <WordButton key={word.index} word={word}>
            <WordChip word={word} />
          </WordButton>
        ))}
      </div>
    </Panel>
  );
}
