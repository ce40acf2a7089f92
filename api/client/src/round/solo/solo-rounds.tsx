// The screens that every solo mode goes through: its start, a round, and that round's results.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { MODES, playPage, roundTitle } from "../../game/modes";
import { resultsPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { Attempt, NewRound, Round } from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { useSession } from "../../site/live";
import { useMe } from "../../site/signed-in";
import { Confirm, DialogButton } from "../../ui/dialog";
import { ErrorNotice, Loaded, PageNote } from "../../ui/notice";
import type { Parent } from "../../ui/parts";
import type { Play } from "../play/play";
import { SHAKING } from "../play/play-screen";
import { Results } from "../results/results";
import { Solo } from "./solo";
import { endedWithoutYou } from "./unseen-ending";

/** Read once: a round that another tab starts later must not take this page over. */
const useOpenRounds = () => useRead("GET /me/open-rounds", {}, { fresh: "fixed" });

export function useSolo(mode: NewRound["mode"]): Solo {
  const me = useMe();
  // Asked for now, beside the page's own reads.
  useOpenRounds();
  return useSession((live) => new Solo(live, me, mode));
}

/** Its children are the start screen. */
interface SoloRoundsProps extends Parent {
  readonly solo: Solo;
  /** Whether the mode's open round is one of this page's. */
  readonly resumes?: (open: Round) => boolean;
  /** Where there is only one attempt: its results then stand in for the start screen. */
  readonly attempt?: Attempt | null;
  readonly playing: (play: Play) => ComponentChildren;
  readonly results: (round: SettledRound) => ComponentChildren;
}

export function SoloRounds({ solo, resumes, attempt, ...screens }: SoloRoundsProps) {
  const open = useOpenRounds();
  const [stage, play] = [solo.stage.value, solo.current.play.value];
  useLayoutEffect(() => {
    if (stage.at === "start" && attempt) solo.showResults(attempt.round_id);
    if (stage.at !== "opening" || !open.data) return;
    const underWay = solo.ownAmong(open.data.rounds);
    const last: unknown = attempt === undefined ? history.state : attempt?.round_id;
    if (underWay && (resumes?.(underWay) ?? true)) solo.play(underWay);
    else if (typeof last === "string") solo.showResults(last);
    else solo.showStart(!!underWay);
  });

  function screen(): ComponentChildren {
    if (stage.at === "opening") return <Loaded read={open}>{() => null}</Loaded>;
    if (stage.at === "start") return screens.children;
    if (stage.at === "results") return <Results roundId={stage.roundId}>{screens.results}</Results>;
    if (stage.refusal)
      return <ErrorNotice error={stage.refusal} retry={() => solo.play(stage.round)} />;
    return play ? screens.playing(play) : SHAKING;
  }
  return (
    <>
      {screen()}
      {"unseen" in stage && stage.unseen && (
        <PageNote key={stage.unseen.round_id}>
          {endedWithoutYou(stage.unseen)}{" "}
          {stage.at === "start" && (
            <a href={resultsPage(stage.unseen.round_id)}>Voir ses résultats</a>
          )}
        </PageNote>
      )}
      <Conflict solo={solo} />
    </>
  );
}

/** Starting a round ends the open one of its mode, so this offers to resume that one instead. */
function Conflict({ solo }: { solo: Solo }) {
  if (!solo.conflict.value) return null;
  const { open, wish } = solo.conflict.value;
  return (
    <Confirm
      title="Une manche est déjà en cours"
      confirmLabel="Lancer l’autre"
      destructive
      act={(cancelled) => solo.startNow(wish, cancelled)}
      onClose={() => (solo.conflict.value = null)}
    >
      <p>
        « {roundTitle(open.mode, open.level)} » t’attend, peut-être dans un autre onglet. En lancer
        une autre y mettra fin.
      </p>
      <a class="button primary" href={playPage(open)}>
        Reprendre la manche
      </a>
    </Confirm>
  );
}

export interface SoloPlayProps {
  readonly solo: Solo;
  readonly play: Play;
}

/** Ends a round early, after a confirmation. It goes in a `PlayScreen`'s `controls`. */
export function FinishButton({ solo, play: { round } }: SoloPlayProps) {
  const { beforeFinishing = "Tes points comptent, sans attendre la fin du chrono." } =
    MODES[round.mode];
  return (
    <DialogButton class="button small" label="Terminer">
      <Confirm title="Terminer la manche ?" confirmLabel="Terminer" act={() => solo.finish(round)}>
        <p>{beforeFinishing}</p>
      </Confirm>
    </DialogButton>
  );
}
