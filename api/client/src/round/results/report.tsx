// A settled round's screen. What a phone should show first comes first.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

import { fold } from "../../game/fold";
import { variedSample } from "../../game/found-and-missed";
import { count } from "../../game/french/numbers";
import { Grid } from "../../game/grid";
import { isSolo, type ModeName, MODES } from "../../game/modes";
import { useRead } from "../../server/cache";
import type { Result, SolutionWord } from "../../server/protocol";
import { isCrowded, type SettledRound } from "../../server/rounds";
import { unconfirmedWords } from "../../server/unconfirmed-words";
import { aboutRound } from "../../site/facts";
import { Icon } from "../../ui/icons";
import { Loaded, Waiting } from "../../ui/notice";
import { Panel, type Parent } from "../../ui/parts";
import { Coach } from "../coach/coach";
import { HareFinish } from "../hares/finish";
import { RatingChangePanel } from "../ratings/change";
import { ActionButtons } from "./buttons";
import { featuredResult, Outcome, racedHares, usualHeadline } from "./outcome";
import { RoundRanking } from "./ranking";
import { ShortcutChip, WordChoice, WordReview } from "./word-review";

/** Its children are what a mode shows right under the score. */
export interface ReportProps extends Parent {
  readonly round: SettledRound;
  readonly headline?: string;
  /** In place of the players'. */
  readonly podium?: ComponentChildren;
  /** What may wait until after the hares, the rating and the missed words. */
  readonly details?: ComponentChildren;
}

export const COUNTING = <Waiting title="On compte les points…" text="Les résultats arrivent." />;
const SECRET: readonly SolutionWord[] = [];

export function Report(props: ReportProps) {
  const { round_id, solution_open } = props.round;
  const solution = useRead(
    "GET /rounds/{round_id}/solution",
    solution_open ? aboutRound(round_id) : null,
    { fresh: "fixed" },
  );
  const read = { ...solution, data: solution_open ? solution.data?.words : SECRET };
  return (
    <Loaded read={read} waiting={COUNTING}>
      {(words) => <Layout {...props} solution={words} />}
    </Loaded>
  );
}

function Layout(props: ReportProps & { solution: readonly SolutionWord[] }) {
  const { round, solution, headline = usualHeadline(round) } = props;
  const { me } = round;
  const grid = useMemo(() => new Grid(round.grid), [round.grid]);
  return (
    <WordChoice>
      <div class="results">
        <div class="summary">
          <Outcome round={round} headline={headline} total={solution.length}>
            {props.podium}
          </Outcome>
          {me && <LateWords roundId={round.round_id} me={me} />}
          {props.children}
          {me && racedHares(round) && <HareFinish round={round} me={me} />}
          <RatingChangePanel round={round} />
          {me?.played && <MissedPreview solution={solution} me={me} />}
          {props.details}
          <ActionButtons round={round} />
          {!isSolo(round) && <RoundRanking round={round} />}
        </div>
        <WordReview
          grid={grid}
          solution={solution}
          words={featuredResult(round)?.words ?? null}
          own={me !== null}
          inCrowd={isCrowded(round)}
        >
          {!round.solution_open && <SecretSolutionNote mode={round.mode} />}
          {round.solution_open && !!me?.words.length && <Coach round={round} grid={grid} />}
        </WordReview>
      </div>
    </WordChoice>
  );
}

export function SecretSolutionNote({ mode }: { mode: ModeName }) {
  return (
    <p class="panel secret-note">
      <Icon name="lock" />
      {MODES[mode].whySecret}
    </p>
  );
}

/** The words that were entered in this browser, and that missed the end of the round. */
function LateWords({ roundId, me }: { roundId: string; me: Result }) {
  const entered = unconfirmedWords.ofRound(me.player_id, roundId);
  const late = new Map(entered.map((word) => [fold(word), word.trim().toLowerCase()]));
  // A word may have arrived in time, and only its verdict been lost.
  for (const { key } of me.words) late.delete(key);
  return (
    late.size > 0 && (
      <Panel class="late-words" title="Trop tard" note={count(late.size, "mot")}>
        <ul class="chips">
          {[...late.values()].map((word) => (
            <li class="chip">{word}</li>
          ))}
        </ul>
        <p class="remark">
          {late.size > 1
            ? "Ils n’ont pas atteint le serveur avant la fin, et ne comptent pas."
            : "Il n’a pas atteint le serveur avant la fin, et ne compte pas."}
        </p>
      </Panel>
    )
  );
}

const PREVIEWED_WORDS = 8;

/** A few of the common words missed, for a phone, where the full lists begin a screen further down. */
function MissedPreview({ solution, me }: { solution: readonly SolutionWord[]; me: Result }) {
  const sample = useMemo(() => {
    const found = new Set(me.words.map(({ key }) => key));
    return variedSample(
      solution.filter(({ key, common }) => common && !found.has(key)),
      PREVIEWED_WORDS,
    );
  }, [solution, me.words]);
  return (
    sample.length > 0 && (
      <Panel class="missed-preview" title="Quelques mots courants ratés">
        <p class="chips">
          {sample.map((word) => (
            <ShortcutChip word={word} />
          ))}
        </p>
      </Panel>
    )
  );
}
