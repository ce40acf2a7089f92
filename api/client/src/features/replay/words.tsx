// The words of a replay: the one being played, as a caption and on the grid.
import type { Ref } from "preact";
import { useMemo } from "preact/hooks";

import { count, signed } from "../../game/french/numbers";
import { teamHeadline } from "../../game/french/teams";
import { Grid } from "../../game/grid";
import { Board, type BoardProps, type Tone, toneOf } from "../../round/board/board";
import { WordButton } from "../../round/meanings/word-chip";
import { Avatar, Name, nameAsText } from "../../round/players/names";
import type { Step } from "../../server/protocol";
import { classes } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { prefersReducedMotion } from "../../ui/motion";
import { Spoken } from "../../ui/parts";
import { countPlayed, type Frame, isExclusion } from "./frames";
import { HIGHLIGHT_KINDS } from "./highlights";
import type { Playhead } from "./playhead";
import { useAt, usePlayback, useViewing, type Viewing } from "./viewing";

const LETTER_MS = 55;
const MAX_AVATARS = 4;

export const OUTCOMES: Record<Step["verdict"], string | null> = {
  accepted: null,
  duplicate: "déjà trouvé",
  not_a_word: "pas dans le dictionnaire",
  not_in_grid: "pas dans la grille",
  too_short: "trop court",
  not_letters: "pas que des lettres",
  late: "trop tard",
  cancelled: "trouvé par plusieurs",
  disqualified: "tous ses points sont retirés",
  removed: "l’hôte l’a fait sortir du salon",
};

export function toneOfStep({ verdict }: Step): Tone {
  return verdict === "cancelled" || isExclusion(verdict) ? "refused" : toneOf(verdict);
}

/** The word, or a placeholder when only its sender may read it. */
export function Word({ step, struck }: { step: Step; struck: boolean }) {
  const { display, verdict } = step;
  const Text = struck ? "s" : "span";
  const refused = verdict === "duplicate" ? "Doublon" : "Essai refusé";
  return (
    <WordButton word={step}>
      <Text translate={!display}>
        {display || (isExclusion(verdict) ? "Hors classement" : refused)}
      </Text>
    </WordButton>
  );
}

/** As soon as a finger lands on a word, or it would be gone before the finger lifts. */
export function pausesOnWord({ playing }: Playhead) {
  function pause({ target }: Event): void {
    if ((target as Element).closest(".word-button")) playing.value = false;
  }
  return { onPointerDown: pause, onClick: pause };
}

/** The frame that is on the grid, if any. */
export function useFrame(): Frame | undefined {
  const { frames, playhead } = usePlayback();
  return useAt((time) =>
    playhead.ended.value ? undefined : frames[countPlayed(frames, time) - 1],
  );
}

/** Screen readers hear it only while paused, since playback is too fast for them. */
export function Caption({ element }: { element: Ref<HTMLDivElement> }) {
  const viewing = useViewing();
  const frame = useFrame();
  const [title, text, who] = message(viewing);
  return (
    <div
      ref={element}
      class="frame-caption"
      aria-live={viewing.playhead.playing.value ? "off" : "polite"}
      aria-atomic
      data-tone={frame && toneOfStep(frame.steps[0])}
    >
      {frame ? (
        <PlayedWord frame={frame} />
      ) : (
        <>
          <p class="frame-word">
            {who && <bdi translate={false}>{who}</bdi>} {title}
          </p>
          <p>{text}</p>
        </>
      )}
    </div>
  );
}

/** What stands before the first frame and after the last. A winner's name opens the title. */
function message(viewing: Viewing): [title: string, text: string, winner?: string] {
  if (viewing.loading) return ["On rembobine…", "Les mots arrivent"];
  if (!viewing.playhead.ended.value) {
    const which = viewing.complete ? " à revoir" : " : voici ceux des premiers";
    return ["C’est parti !", count(viewing.overview.steps, "coup") + which];
  }
  const { teams, results } = viewing.round;
  if (teams) return [teamHeadline(teams), `${count(teams[0]?.total ?? 0, "point")} en moyenne`];
  const [best, second] = results;
  if (!best?.score) return ["Manche terminée", "Aucun point cette fois"];
  const score = count(best.score, "point");
  if (viewing.round.contestants === 1) return [score, count(best.words.length, "mot")];
  if (second?.rank === 1) return ["Égalité en tête !", `${score} pour les premiers`];
  const lead = best.score - (second?.score ?? 0);
  return ["gagne !", `${score}, soit ${lead} d’avance`, nameAsText(best)];
}

function PlayedWord({ frame: { time, steps } }: { frame: Frame }) {
  const { highlights, players } = useViewing();
  const [step] = steps;
  const kinds = highlights.find((each) => each.time === time)?.kinds ?? [];
  const badges = kinds.filter((kind) => kind !== "settlement").slice(0, 2);
  return (
    <>
      <p class={classes("frame-word", !step.display && "placeholder")}>
        <Word step={step} struck={step.verdict === "cancelled"} />
        {step.points !== 0 && <b class="gain">{signed(step.points)}</b>}
      </p>
      <p>
        {steps.slice(0, MAX_AVATARS).map((each) => (
          <Avatar key={each.player_id} of={each} />
        ))}
        {steps.length === 1 && <Name of={step} among={players} />}
        {OUTCOMES[step.verdict] && <span>{OUTCOMES[step.verdict]}</span>}
        {badges.map((kind, place) => {
          const { icon, title } = HIGHLIGHT_KINDS[kind];
          // Two titles would leave no room for the player's name.
          return (
            <b key={kind} data-kind={kind} title={title}>
              <Icon name={icon} />
              {place ? <Spoken>{title}</Spoken> : title}
            </b>
          );
        })}
      </p>
    </>
  );
}

/** While playing, a word is traced letter by letter, in half of its time at most. */
export function TracedBoard({ suggested = [] }: Pick<BoardProps, "suggested">) {
  const { round, frames, timeline, playhead } = usePlayback();
  const grid = useMemo(() => new Grid(round.grid), [round.grid]);
  const isStill = useMemo(prefersReducedMotion, []);
  function pace(time: number) {
    const played = countPlayed(frames, time);
    const [frame, next] = [frames[played - 1], frames[played]];
    const since = (later: number) =>
      (timeline.positionOf(later) - timeline.positionOf(frame?.time ?? 0)) / playhead.speed.value;
    const letters = frame?.steps[0].path?.length ?? 0;
    const letterMs = Math.min(LETTER_MS, since(next?.time ?? Infinity) / 2 / letters);
    const reached = 1 + Math.floor(since(time) / letterMs);
    const isTracing = playhead.playing.value && !isStill && reached <= letters;
    return { traced: isTracing ? reached : undefined, isHurried: letterMs < LETTER_MS };
  }
  const step = useFrame()?.steps[0];
  const traced = useAt((time) => pace(time).traced);
  // A word with too little time for tracing takes its verdict's colour at once, to avoid flicker.
  const isHurried = useAt((time) => pace(time).isHurried);
  const tone = !step || (traced && !isHurried && step.points >= 0) ? "traced" : toneOfStep(step);
  return (
    <Board
      grid={grid}
      path={step?.path?.slice(0, traced) ?? []}
      tone={tone}
      suggested={suggested}
    />
  );
}
