// A training round: its hints, and what is left to find.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import { quoted } from "../../../game/french/verdicts";
import type { Grid } from "../../../game/grid";
import { LONG_WORD_LETTERS, progressByLength } from "../../../game/progress-by-length";
import type { Play } from "../../../round/play/play";
import { PlayScreen } from "../../../round/play/play-screen";
import { FinishButton, type SoloPlayProps } from "../../../round/solo/solo-rounds";
import type { Hint } from "../../../server/protocol";
import { useLive } from "../../../site/live";
import { ActionButton } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialog";
import { classes } from "../../../ui/hooks";
import { Icon } from "../../../ui/icons";
import { Meter, Panel, type Parent, Spoken } from "../../../ui/parts";
import { AskedWords } from "./asked-words";

export function TrainingScreen({ solo, play }: SoloPlayProps) {
  const { connection } = useLive();
  const { round, grid } = play;
  const keys = play.words.value.map(({ key }) => key);
  const [hint, setHint] = useHint({ solo, play }, keys);
  const [noneLeft, setNoneLeft] = useState(false);
  const [chosen, setChosen] = useState("");
  const riddles = round.revision ? round.asked_words.filter((key) => !keys.includes(key)) : [];
  const riddle = riddles.includes(chosen) ? chosen : (riddles[0] ?? null);

  function choose(key: string): void {
    setChosen(key);
    if (key !== riddle) setHint(null);
  }
  async function ask() {
    const reply = await connection.request("hint.ask", { round_id: round.round_id, key: riddle });
    if (reply.ok && reply.hint) setHint(reply.hint);
    else setNoneLeft(reply.ok);
    return reply;
  }

  const sentence = (
    <p class="hint" role="status">
      {hint && describe(hint, grid)}
    </p>
  );
  return (
    <PlayScreen
      play={play}
      class={classes(hint && "hinted", riddle && "with-riddles")}
      hint={{
        suggested: hint ? (hint.path ?? [hint.cell]) : [],
        labels: hint ? { [hint.cell]: String(hint.length ?? "?") } : {},
      }}
      controls={
        <>
          <ActionButton class="button small primary" act={ask}>
            <Icon name="bulb" />
            Indice
          </ActionButton>
          <FinishButton solo={solo} play={play} />
        </>
      }
    >
      {round.asked_words.length > 0 ? (
        <AskedWords round={round} found={keys} riddle={riddle} onChoose={choose}>
          {sentence}
        </AskedWords>
      ) : (
        <Lengths play={play} found={keys}>
          {sentence}
        </Lengths>
      )}
      {noneLeft && (
        <Dialog title="Plus d’indice" onClose={() => setNoneLeft(false)}>
          <p>Tous les mots sont trouvés ou déjà dévoilés.</p>
        </Dialog>
      )}
    </PlayScreen>
  );
}

/** The hint in hand, which each snapshot repeats until its word is found. */
function useHint({ solo, play }: SoloPlayProps, found: readonly string[]) {
  const [hint, setHint] = useState<Hint | null>(null);
  const snapshot = play.snapshot.value;
  useLayoutEffect(() => setHint(snapshot?.hint ?? null), [snapshot]);
  const known = useRef(found.length);
  useLayoutEffect(() => {
    const initial = hint && play.grid.letters[hint.cell];
    // Only the server knows the hinted word, so ask it whether one of the new words was that one.
    if (initial && found.slice(known.current).some((key) => key.startsWith(initial)))
      solo.joiner.join();
    known.current = found.length;
  }, [found.length]);
  return [hint, setHint] as const;
}

function describe({ cell, length, display }: Hint, grid: Grid) {
  if (display) return `À toi de tracer ${quoted(display)}`;
  const { row, column } = grid.position(cell);
  return (
    <>
      {`${length ? `Un mot de ${count(length, "lettre")}` : "Un mot"} part de ce ${grid.letters[cell] ?? ""}`}
      <Spoken>{`, ligne ${row + 1}, colonne ${column + 1}`}</Spoken>
    </>
  );
}

/** How many words of each length are found, out of how many. Its children go above them. */
function Lengths({ play, found, children }: Parent & { play: Play; found: readonly string[] }) {
  const rows = progressByLength(play.snapshot.value?.lengths ?? [], found);
  const done = rows.length > 0 && rows.every((row) => row.found === row.total);
  return (
    <Panel class="lengths" title={done ? "Tout est trouvé !" : "Par longueur"}>
      {children}
      <ol tabIndex={0} aria-label="Mots trouvés par longueur">
        {rows.map((row) => (
          <li key={row.letters}>
            <b>
              {row.letters}
              {row.letters === LONG_WORD_LETTERS && "+"}
              <Spoken> lettres : </Spoken>
            </b>
            <Meter amount={row.found} outOf={row.total} />
            <span>{`${row.found}/${row.total}`}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
