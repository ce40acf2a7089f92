// The open cases, gravest first. Each can be decided, and undone, without leaving the list.
import { useMemo, useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { useRead } from "../../server/cache";
import type { Case, PlayerFile } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { Loaded, Notice } from "../../ui/notice";
import { Announce } from "../../ui/parts";
import { CaseFacts, Flags, PlayerLink } from "./case";
import { type Choice, Decide, Help, LastDecision } from "./decisions";

const SENTENCES_SHOWN = 3;

export function Queue() {
  const read = useRead("GET /ops/cases", {});
  const open = new Map(read.pages.flatMap(({ cases }) => cases).map((it) => [it.player_id, it]));
  // A case keeps its place until the list is opened again, so that no tap lands on another's button.
  const seen = useMemo(() => new Map<string, Case>(), []);
  for (const [id, each] of open) seen.set(id, each);
  return (
    <Loaded read={read}>
      {({ total }) => {
        const left = total ? `${count(total, "dossier")} en attente` : "Aucun dossier en attente";
        return (
          <>
            <Announce text={left} />
            {total > 0 && <p class="eyebrow">{left}</p>}
            <ol class="queue">
              {[...seen].map(([id, each]) => (
                <Card key={id} of={each} isOpen={open.has(id)} among={[...seen.values()]} />
              ))}
            </ol>
            <MoreButton read={read} />
            {total ? <Help /> : <Notice dice="OUF" title={left} text="Merci, et à demain !" />}
          </>
        );
      }}
    </Loaded>
  );
}

/** The decisions that fit a case. The player's page has them all. */
function choicesFor({ evidence, reported_for, review_asked, set_aside }: Case): Choice[] {
  const isProven = evidence.length > 0 || review_asked;
  const isAboutPlay = isProven || reported_for.includes("cheating");
  const choices: (Choice | false)[] = [
    "clear",
    isProven && "uphold",
    isAboutPlay && !set_aside && "set_aside",
    reported_for.includes("name") && "rename",
    "ban",
  ];
  return choices.filter((choice) => choice !== false);
}

function Card({ of, isOpen, among }: { of: Case; isOpen: boolean; among: readonly Case[] }) {
  // The answer to a decision here is newer than the list, until that has been read again.
  const [answer, setAnswer] = useState<{ file: PlayerFile; listed: Case } | null>(null);
  const onAnswer = (file: PlayerFile) => setAnswer({ file, listed: of });
  const shown = answer?.listed === of ? answer.file.case : isOpen && of;
  return (
    <li class="panel case">
      <h3>
        <PlayerLink to={answer?.file ?? of} among={among} />
        <Flags of={{ "À l’écart": (answer?.file ?? of).set_aside }} />
      </h3>
      {shown && <CaseFacts of={shown} most={SENTENCES_SHOWN} />}
      {shown && <Decide player_id={of.player_id} choices={choicesFor(shown)} onAnswer={onAnswer} />}
      {answer && <LastDecision file={answer.file} onAnswer={onAnswer} />}
      {!shown && !answer && <p class="remark">Ce dossier a été fermé entre-temps.</p>}
    </li>
  );
}
