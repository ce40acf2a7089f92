// A player's past in the arena, as their card shows it. A panel with nothing to tell is left out.
import { useState } from "preact/hooks";

import { shortDateAndTime } from "../../game/french/dates";
import { count, ordinal, plural } from "../../game/french/numbers";
import { RECORD_UNITS } from "../../game/french/records";
import { faceToFace, resultsPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { Player, PublicRound } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { Loaded } from "../../ui/notice";
import { HistoryRow, Panel, Spoken, Stats } from "../../ui/parts";

export function Records({ of: { player_id } }: { of: Player }) {
  const records = useRead("GET /players/{player_id}/records", { player_id }).data?.records;
  return (
    !!records?.length && (
      <Panel class="card-records" title="Records dans l’arène">
        <ul class="figures">
          {records.map(({ kind, value, round_id, word }) => (
            <li key={kind}>
              <a href={resultsPage(round_id)}>
                <b>{value}</b> {plural(value, RECORD_UNITS[kind])} <i translate={false}>{word}</i>
              </a>
            </li>
          ))}
        </ul>
      </Panel>
    )
  );
}

export function HeadToHead({ rival: { player_id } }: { rival: Player }) {
  const { data } = useRead("GET /players/{player_id}/versus", { player_id });
  const { wins = 0, ties = 0, losses = 0 } = data ?? {};
  const met = wins + ties + losses;
  return (
    met > 0 && (
      <Panel class="head-to-head" title="Ton bilan" note={`${count(met, "manche")} en commun`}>
        <Stats
          of={[
            [wins, plural(wins, "victoire")],
            [ties, plural(ties, "égalité")],
            [losses, plural(losses, "défaite")],
          ]}
        />
      </Panel>
    )
  );
}

const ROUNDS_AT_FIRST = 5;

export function RecentRounds({ of, reader }: { of: Player; reader: Player | undefined }) {
  const read = useRead("GET /players/{player_id}/rounds", { player_id: of.player_id });
  const [unfolded, setUnfolded] = useState(false);
  const rounds = read.pages.flatMap((page) => page.rounds);
  const isCut = !unfolded && rounds.length > ROUNDS_AT_FIRST;

  function row({ round_id, ended_at, rank, players, score, words, caller_score }: PublicRound) {
    const when = shortDateAndTime(ended_at);
    return (
      <HistoryRow
        key={round_id}
        href={resultsPage(round_id)}
        what={[players > 1 ? `${ordinal(rank)} sur ${players}` : "Avec les lièvres", when]}
        how={[count(score, "point"), count(words, "mot")]}
      >
        {reader && caller_score !== null && (
          <a class="face-to-face" href={faceToFace(round_id, reader.player_id, of.player_id)}>
            <b>Face à face</b> <Spoken>({when})</Spoken>
            <small>toi : {count(caller_score, "pt")}</small>
          </a>
        )}
      </HistoryRow>
    );
  }
  return (
    read.data?.rounds.length !== 0 && (
      <Panel class="recent-rounds" title="Dernières manches">
        <Loaded read={read} inline>
          {() => (
            <ol class="history-list">
              {(isCut ? rounds.slice(0, ROUNDS_AT_FIRST) : rounds).map(row)}
            </ol>
          )}
        </Loaded>
        <MoreButton read={isCut ? { ...read, more: () => setUnfolded(true) } : read} />
      </Panel>
    )
  );
}
