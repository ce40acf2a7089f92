import { useState } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import type { Grid } from "../../../game/grid";
import { type RevealedWord, type RevealStep, standingsAfter } from "../../../game/reveal";
import { countTeams } from "../../../game/teams";
import { Board } from "../../../round/board/board";
import { WordChip } from "../../../round/meanings/word-chip";
import { Leaderboard } from "../../../round/play/leaderboard";
import { Avatar, Name } from "../../../round/players/names";
import type { Player, Team } from "../../../server/protocol";
import { classes, useAfter } from "../../../ui/hooks";
import { TeamsOnScreen } from "../teams/on-screen";
import { Shortcut } from "./parts";

/** How long a word is shown before its score, and then with it. A reveal lasts 100 s at most. */
const SUSPENSE_MS = 800;
const VERDICT_MS = 1200;
const LAST_VERDICT_MS = 3000;
const MAX_RECENT_WORDS = 30;
const MAX_NAMED_FINDERS = 4;
/** The width that a chip's points and margins add to its word, in letters. */
const CHIP_LETTERS = 4;

interface Props {
  readonly grid: Grid;
  readonly results: readonly Player[];
  readonly teams: readonly Team[] | null;
  readonly steps: readonly RevealStep[];
  /** The name of what `onEnd` leads to. */
  readonly next: string;
  readonly onEnd: () => void;
}

/** Reveals a round's words one by one. It advances by itself, and the keyboard can pause or step it. */
export function Reveal({ grid, results, teams, steps, next, onEnd }: Props) {
  const [{ reached, scored }, setPlace] = useState({ reached: 0, scored: false });
  const [paused, setPaused] = useState(false);
  // A disqualification may have taken steps away.
  const index = Math.min(reached, steps.length - 1);
  const show = (to: number, withScore = true) =>
    to < steps.length ? setPlace({ reached: Math.max(0, to), scored: withScore }) : onEnd();
  const ms = !scored ? SUSPENSE_MS : index === steps.length - 1 ? LAST_VERDICT_MS : VERDICT_MS;
  useAfter(paused ? null : ms, () => (scored ? show(index + 1, false) : show(index)), [index]);
  function togglePause(): void {
    setPaused(!paused);
    show(index);
  }

  const [before, step = []] = [steps.slice(0, index).flat(), steps[index]];
  const word = step.length === 1 ? step[0] : undefined;
  const tone = !scored ? "traced" : word?.cancelled ? "refused" : "accepted";
  const standings = standingsAfter(results, scored ? [...before, ...step] : before);
  return (
    <div class={classes("view count", paused && "paused")}>
      <Board grid={grid} path={word?.path ?? []} tone={tone} />
      <div class="reveal-words">
        <div key={`${index} ${tone}`} class={classes("callout", !word && "batch")} data-tone={tone}>
          {word ? wordCaption(word, scored, results) : batchCaption(step, scored)}
        </div>
        <p class="chips revealed" aria-hidden="true">
          {word && chips(before.slice(-MAX_RECENT_WORDS).reverse(), true)}
        </p>
      </div>
      {teams ? (
        <TeamsOnScreen title="Décompte" of={countTeams(teams, standings)} width="narrow" />
      ) : (
        <Leaderboard title="Décompte" top={standings} own={null} />
      )}
      <div class="reveal-controls">
        <progress aria-label="Mots comptés" max={steps.length} value={index + Number(scored)} />
        <Shortcut press=" " act={togglePause}>
          {paused ? "Reprendre" : "Pause"}
        </Shortcut>
        <Shortcut press="ArrowLeft" act={() => show(index - 1)}>
          Précédent
        </Shortcut>
        <Shortcut press="ArrowRight" act={() => show(index + 1)}>
          Suivant
        </Shortcut>
        <Shortcut press="Enter" act={onEnd}>
          {next}
        </Shortcut>
      </div>
    </div>
  );
}

function chips(words: RevealStep, scored: boolean) {
  return words.map(({ display, points, cancelled }) => (
    <WordChip word={{ key: display, display, points, cancelled: scored && cancelled }} />
  ));
}

/** First the word alone, then, once `scored`, its points and its finders. */
function wordCaption(word: RevealedWord, scored: boolean, among: readonly Player[]) {
  const { display, letters, points, cancelled, finders } = word;
  const named =
    finders.length > MAX_NAMED_FINDERS ? finders.slice(0, MAX_NAMED_FINDERS - 1) : finders;
  const others = finders.length - named.length;
  const outcome = cancelled ? "Barré !" : `+ ${count(points, "point")}`;
  return (
    <>
      <h2 style={{ "--letters": letters }} translate={false}>
        {scored && cancelled ? <s>{display}</s> : display}
      </h2>
      <p class="word-outcome">{scored ? outcome : "Qui l’a trouvé ?"}</p>
      {scored && (
        <ul class="finders">
          {named.map((finder) => (
            <li key={finder.player_id}>
              <Avatar of={finder} />
              <Name of={finder} among={among} />
            </li>
          ))}
          {others > 0 && <li>et {count(others, "autre")}</li>}
        </ul>
      )}
    </>
  );
}

function batchCaption(words: RevealStep, scored: boolean) {
  const length = words.reduce((sum, { letters }) => sum + letters + CHIP_LETTERS, 0);
  return (
    <>
      <h2 class="batch-title">{count(words.length, "mot")} en rafale</h2>
      <p class="chips word-batch" style={{ "--crowding": Math.sqrt(length) }}>
        {chips(words, scored)}
      </p>
    </>
  );
}
