// All that is known of one player: their case, decisions, reports, names and rounds.
import { useState } from "preact/hooks";

import { dateAndTime, shortDateAndTime } from "../../game/french/dates";
import { count, ordinal } from "../../game/french/numbers";
import { MODES } from "../../game/modes";
import { Avatar, Name } from "../../round/players/names";
import { useRead } from "../../server/cache";
import type { PlayerFile, Report } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { Icon } from "../../ui/icons";
import { Loaded } from "../../ui/notice";
import { Panel } from "../../ui/parts";
import { CaseFacts, Flags, PlayerLink, REASONS, Sentences } from "./case";
import { ALL_CHOICES, Decide, FILE, Help, LastDecision, Recounts, UndoButton } from "./decisions";
import { ReplayButton } from "./run-replay";

export function PlayerPage({ player_id }: { player_id: string }) {
  return (
    <Loaded read={useRead(FILE, { player_id })} inline>
      {(file) => (
        <>
          <Summary file={file} />
          <Decisions file={file} />
          <Reports file={file} />
          <Rounds file={file} />
          <Help />
        </>
      )}
    </Loaded>
  );
}

function Summary({ file }: { file: PlayerFile }) {
  const { player_id } = file;
  const [hasDecided, setDecided] = useState(false);
  const former = file.decisions.flatMap(({ former_names }) => former_names);
  const names = [...new Set([...file.names, ...former])].filter((name) => name !== file.nickname);
  return (
    <section class="panel case">
      <h3>
        <span class="who">
          <Avatar of={file} />
          <Name of={file} />
        </span>
        <Flags
          of={{
            "À l’écart": file.set_aside,
            Exclusion: file.banned,
            "Pseudo verrouillé": file.name_locked,
            "Profil effacé": file.erased,
          }}
        />
      </h3>
      <small>Joue depuis le {dateAndTime(file.created_at)}</small>
      {names.length > 0 && (
        <p class="chips names">
          Autres noms :
          {names.map((name) => (
            <bdi key={name} class="chip" translate={false}>
              {name}
            </bdi>
          ))}
        </p>
      )}
      {file.case ? <CaseFacts of={file.case} /> : <p>Aucun dossier ouvert.</p>}
      <Decide
        player_id={player_id}
        choices={ALL_CHOICES.filter((choice) => file.actions.includes(choice))}
        onAnswer={() => setDecided(true)}
      />
      {hasDecided ? <LastDecision file={file} /> : <Recounts player_id={player_id} />}
    </section>
  );
}

function Decisions({ file }: { file: PlayerFile }) {
  if (file.decisions.length === 0) return null;
  return (
    <Panel class="decisions" title="Décisions">
      <ol class="lines">
        {file.decisions.map(({ number, text, undone, by, at, note }) => (
          <li key={number}>
            <div>
              {undone ? <s>{text}</s> : <b>{text}</b>}
              <small>
                {by} · {shortDateAndTime(at)}
                {undone && " · annulée"}
              </small>
              {note && <p>{note}</p>}
            </div>
            {number === file.undoable && <UndoButton file={file} />}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function remarksOn({ open, upheld, weight }: Report): string {
  const outcome = open ? "en attente" : upheld ? "fondé" : upheld === null ? "fermé" : "rejeté";
  if (weight === 1) return outcome;
  return `${outcome} · a ${weight > 1 ? "déjà vu juste" : "déjà signalé à tort"}`;
}

function Reports({ file }: { file: PlayerFile }) {
  if (file.reports.length === 0) return null;
  return (
    <Panel class="reports" title="Signalements">
      <ol class="lines">
        {file.reports.map((each) => (
          <li key={`${each.by.player_id} ${each.reason} ${each.at}`}>
            <div>
              <PlayerLink to={each.by} />
              <p>
                Motif : {REASONS[each.reason]}{" "}
                {each.nickname && <bdi translate={false}>« {each.nickname} »</bdi>}
              </p>
              <small>
                {shortDateAndTime(each.at)} · {remarksOn(each)}
              </small>
            </div>
            {each.round_id && <Watch file={file} round_id={each.round_id} />}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Watch({ file, round_id }: { file: PlayerFile; round_id: string }) {
  return (
    <ReplayButton class="button small" player={file} round_id={round_id}>
      <Icon name="play" />
      Revoir
    </ReplayButton>
  );
}

function Rounds({ file }: { file: PlayerFile }) {
  const read = useRead("GET /ops/players/{player_id}/rounds", { player_id: file.player_id });
  const rounds = read.pages.flatMap((page) => page.rounds);
  return (
    <Panel class="rounds" title="Arène et défi du jour" note={count(file.rounds, "manche")}>
      <Loaded read={read} inline>
        {() => (
          <ol class="lines">
            {rounds.map(({ round_id, score, words, rank, players, ...round }) => (
              <li key={round_id}>
                <div>
                  <p class="flags">
                    <b>
                      {count(score, "point")} · {count(words, "mot")}
                      {rank !== null && players > 1 && ` · ${ordinal(rank)} sur ${players}`}
                    </b>
                    <Flags
                      of={{
                        Retenue: round.held,
                        "À l’écart": round.set_aside,
                        Disqualification: round.disqualified,
                      }}
                    />
                  </p>
                  <small>
                    {MODES[round.mode].name} · {shortDateAndTime(round.starts_at)}
                  </small>
                </div>
                <Watch file={file} round_id={round_id} />
                <Sentences of={round.evidence} about={file} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <MoreButton read={read} />
    </Panel>
  );
}
