// One player's words in a round, in their order. The public replay leaves out a run that is held.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { clockTime, count } from "../../game/french/numbers";
import { Grid } from "../../game/grid";
import { Board } from "../../round/board/board";
import { isolatedName } from "../../round/players/names";
import { useRead } from "../../server/cache";
import type { Player, Run } from "../../server/protocol";
import { Dialog, DialogButton } from "../../ui/dialog";
import { classes, useAfter } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/icons";
import { Loaded } from "../../ui/notice";
import type { Parent } from "../../ui/parts";

interface Moment {
  readonly player: Player;
  readonly round_id: string;
  /** The time of the word to open on. By default it is the first. */
  readonly at?: number;
}

export function ReplayButton({
  class: kind,
  children,
  ...moment
}: Moment & Parent & { class: string }) {
  return (
    <DialogButton class={kind} label={children}>
      <RunDialog {...moment} />
    </DialogButton>
  );
}

function RunDialog({ player, round_id, at = 0 }: Moment) {
  const params = { player_id: player.player_id, round_id };
  const read = useRead("GET /ops/players/{player_id}/rounds/{round_id}", params, {
    fresh: "fixed",
  });
  return (
    <Dialog class="run" title={`Les mots de ${isolatedName(player)}`}>
      <Loaded read={read} inline waiting={<p>On rembobine…</p>}>
        {(run) => <Replay {...run} at={at} />}
      </Loaded>
    </Dialog>
  );
}

/** Words come at the player's own pace, which is part of the evidence, but no wait is long. */
const LONGEST_WAIT_MS = 2000;

function Replay({ round, steps: all, at }: Run & { at: number }) {
  const grid = useMemo(() => new Grid(round.grid), [round.grid]);
  const steps = all.filter(({ verdict }) => verdict !== "disqualified");
  const [place, setPlace] = useState(
    Math.max(
      0,
      steps.findIndex((step) => step.at >= at),
    ),
  );
  const [wantsPlay, setPlaying] = useState(false);
  const [step, next] = [steps[place], steps[place + 1]];
  const wait = wantsPlay && step && next ? Math.min(LONGEST_WAIT_MS, next.at - step.at) : null;
  useAfter(wait, () => setPlace(place + 1), [place]);
  const current = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [place]);
  if (!step) return <p>Aucun mot dans cette manche.</p>;

  function stopAt(wanted: number): void {
    setPlaying(false);
    if (steps[wanted]) setPlace(wanted);
  }
  function toggle(): void {
    if (!next) setPlace(0);
    setPlaying(wait === null);
  }
  const button = (icon: IconName, label: string, onClick: () => void) => (
    <button type="button" class="button small" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  const gap = (step.at - (steps[place - 1]?.at ?? round.starts_at)) / 1000;
  return (
    <>
      <Board grid={grid} path={step.path ?? []} tone={step.points > 0 ? "accepted" : "refused"} />
      <p class="caption" aria-live={wait === null ? "polite" : "off"} aria-atomic>
        <b translate={false}>{step.display ?? "Essai refusé"}</b>{" "}
        <small>
          {count(step.points, "point")} · à {clockTime(step.at - round.starts_at)}, en{" "}
          {gap.toLocaleString("fr", { maximumFractionDigits: 1 })} s
        </small>
      </p>
      <div class="actions">
        {button("previous", "Mot précédent", () => stopAt(place - 1))}
        {wait === null
          ? button("play", "Lire", toggle)
          : button("pause", "Mettre en pause", toggle)}
        {button("next", "Mot suivant", () => stopAt(place + 1))}
      </div>
      <div class="chips" role="group" aria-label="Ses mots, dans l’ordre" translate={false}>
        {steps.map(({ index, display, points }, each) => (
          <button
            key={index}
            type="button"
            class={classes("chip", points <= 0 && "missed")}
            tabIndex={each === place ? 0 : -1}
            {...(each === place && { ref: current, "aria-current": true })}
            onClick={() => stopAt(each)}
          >
            {display ?? "essai"}
          </button>
        ))}
      </div>
    </>
  );
}
