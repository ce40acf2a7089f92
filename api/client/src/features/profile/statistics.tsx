// What a player has played: their rating and form, figures for each mode, best words and history.
import { dateAndTime } from "../../game/french/dates";
import { count, ordinal, plural } from "../../game/french/numbers";
import { isSolo, type ModeName, MODES, roundTitle } from "../../game/modes";
import { playerPage, resultsPage } from "../../game/urls";
import { RatingPanel } from "../../round/ratings/rating-panel";
import type { PagedRead } from "../../server/cache";
import type { History, PastRound, Profile, Statistics } from "../../server/protocol";
import { MoreButton } from "../../ui/buttons";
import { HistoryRow, Panel, Stats } from "../../ui/parts";
import { Trends } from "./trends";

export function StatisticsPanels({ of }: { of: Profile }) {
  const modes = (Object.keys(MODES) as ModeName[]).flatMap((mode) =>
    of.modes[mode] ? modePanel(mode, of.modes[mode]) : [],
  );
  if (modes.length === 0)
    return (
      <Panel class="blank" title="Tes manches">
        <p class="remark">
          Tes statistiques et tes plus beaux mots s’afficheront ici dès ta première manche.
        </p>
        <a class="button primary" href="/arene">
          Jouer dans l’arène
        </a>
      </Panel>
    );
  return (
    <>
      <RatingPanel
        card={of}
        title="Ta cote"
        whyNone="Joue une manche de l’arène dès son départ, et tu auras ta cote."
      >
        <a class="more-link" href={playerPage(of.player_id)}>
          Ma fiche publique
        </a>
      </RatingPanel>
      {of.trend.length > 1 && <Trends of={of.trend} />}
      <div class="statistics">{modes}</div>
      {of.best_words.length > 0 && (
        <Panel class="best-words" title="Tes plus longs mots">
          <p class="chips">
            {of.best_words.map(({ key, display, round_id }) => (
              <a key={key} class="chip" href={resultsPage(round_id)}>
                <span translate={false}>{display}</span>{" "}
                <small>{count(key.length, "lettre")}</small>
              </a>
            ))}
          </p>
        </Panel>
      )}
    </>
  );
}

function modePanel(mode: ModeName, { rounds, wins, best, words }: Statistics) {
  return (
    <Panel key={mode} title={MODES[mode].name}>
      <Stats
        of={[
          [rounds, plural(rounds, "manche")],
          !isSolo({ mode }) && [wins, plural(wins, "victoire")],
          [words, plural(words, "mot")],
          [best, MODES[mode].hasRecord ? "ton record" : "au mieux"],
        ]}
      />
    </Panel>
  );
}

export function HistoryPanel({ read }: { read: PagedRead<History> }) {
  const rounds = read.pages.flatMap((page) => page.rounds);
  return (
    rounds.length > 0 && (
      <Panel class="history" title="Historique">
        <ol class="history-list">{rounds.map(pastRound)}</ol>
        <MoreButton read={read} />
      </Panel>
    )
  );
}

function pastRound(round: PastRound) {
  const place = round.players > 1 ? `${ordinal(round.rank)} sur ${round.players} · ` : "";
  return (
    <HistoryRow
      key={round.round_id}
      href={resultsPage(round.round_id)}
      what={[round.room_name ?? roundTitle(round.mode, round.scope), dateAndTime(round.ended_at)]}
      how={[count(round.score, "point"), place + count(round.words, "mot")]}
    />
  );
}
