// Deciding about a player in one tap, undoing it in one, and what is left to count again.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { store, useRead } from "../../server/cache";
import type { PlayerFile } from "../../server/protocol";
import type { Reply } from "../../server/reply";
import { request } from "../../server/request";
import { useAction } from "../../ui/action";
import { ActionButton } from "../../ui/buttons";
import { Problem } from "../../ui/dialog";
import { classes } from "../../ui/hooks";
import { Fold, Meter } from "../../ui/parts";

export type Choice = Exclude<PlayerFile["actions"][number], "reset_nickname">;

/** Each decision's button, and what it does. */
const CHOICES: Record<Choice, readonly [label: string, effect: string]> = {
  clear: ["Classer sans suite", "Rien à reprocher : ses manches retenues comptent à nouveau."],
  uphold: ["Confirmer", "Ses manches retenues le restent, sans autre sanction."],
  set_aside: [
    "Mettre à l’écart",
    "Cette personne joue encore, mais sort des podiums et des classements, même passés.",
  ],
  restore: ["Réintégrer", "Elle revient dans les podiums et les classements."],
  rename: ["Renommer", "Le jeu lui donne un autre pseudo, qu’elle ne peut plus changer."],
  unlock_name: ["Libérer le pseudo", "Elle peut à nouveau le changer."],
  ban: ["Exclure", "Elle ne peut plus jouer, et sort des classements."],
  unban: ["Lever l’exclusion", "Elle peut rejouer."],
};
export const ALL_CHOICES = Object.keys(CHOICES) as Choice[];

export const FILE = "GET /ops/players/{player_id}";
const MAX_NOTE = 500;
const RECOUNT_POLL_MS = 1500;

interface Answered {
  readonly onAnswer?: (file: PlayerFile) => void;
}

/** A decision and its undoing both answer with the player's file. */
function keep(reply: Reply<PlayerFile>, { onAnswer }: Answered) {
  if (!reply.ok) return reply;
  store(FILE, { player_id: reply.player_id }, reply);
  onAnswer?.(reply);
  return reply;
}

export function Decide(props: Answered & { player_id: string; choices: readonly Choice[] }) {
  const { player_id, choices } = props;
  const [note, setNote] = useState("");
  const { run, busy, error } = useAction();
  async function decide(action: Choice) {
    const body = { action, note };
    const reply = await request("POST /ops/players/{player_id}/decisions", { player_id, body });
    if (reply.ok) setNote("");
    return keep(reply, props);
  }
  return (
    <div class="decide">
      <input
        class="field"
        aria-label="Note, que cette personne pourra lire"
        placeholder="Note, que cette personne pourra lire"
        maxLength={MAX_NOTE}
        value={note}
        onInput={({ currentTarget }) => setNote(currentTarget.value)}
      />
      <div class="choices">
        {choices.map((choice) => (
          <button
            key={choice}
            type="button"
            class={classes("button", choice === "ban" && "destructive")}
            aria-disabled={busy}
            onClick={() => void run(() => decide(choice))}
          >
            {CHOICES[choice][0]}
          </button>
        ))}
      </div>
      <Problem error={error} />
    </div>
  );
}

export function UndoButton(props: Answered & { file: PlayerFile }) {
  const { player_id, undoable: number } = props.file;
  if (number === null) return null;
  const undo = async () =>
    keep(
      await request("POST /ops/players/{player_id}/undo", { player_id, body: { number } }),
      props,
    );
  return (
    <ActionButton class="button small" act={undo}>
      Annuler
    </ActionButton>
  );
}

/** What was just decided. It takes the focus, since the button that was pressed has gone. */
export function LastDecision(props: Answered & { file: PlayerFile }) {
  const [latest] = props.file.decisions;
  const line = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => line.current?.focus({ preventScroll: true }), [latest?.number]);
  return (
    <>
      <div ref={line} class="decided" tabIndex={-1}>
        <p>
          <b>{latest?.text}</b> <small>{latest?.by}</small>
        </p>
        {latest?.action !== "undo" && <UndoButton {...props} />}
      </div>
      <Recounts player_id={props.file.player_id} />
    </>
  );
}

/** The progress of the workers through the rounds that a decision changes. */
export function Recounts({ player_id }: { player_id: string }) {
  const left = useRead(FILE, { player_id }, { passive: true }).data?.recounts_left ?? 0;
  useRead(FILE, { player_id }, { passive: left === 0, every: RECOUNT_POLL_MS });
  const most = useRef(0);
  most.current = Math.max(most.current, left);
  return (
    most.current > 0 && (
      <div class="recounts">
        <Meter amount={most.current - left} outOf={most.current} />
        <small>
          {left
            ? `Encore ${count(left, "manche")} à recompter. Tu peux passer à la suite.`
            : "Toutes ses manches sont recomptées."}
        </small>
      </div>
    )
  );
}

export function Help() {
  return (
    <Fold class="help" title="Que fait chaque bouton ?" open={false}>
      <dl>
        {Object.values(CHOICES).map(([label, effect]) => [<dt>{label}</dt>, <dd>{effect}</dd>])}
      </dl>
      <p class="remark">
        Tout s’annule. Dans le doute, classe sans suite : mieux vaut ne pas accuser à tort.
      </p>
    </Fold>
  );
}
