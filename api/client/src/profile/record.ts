import { moment } from "../french/dates";
import { MODE_NAMES, occasion } from "../french/modes";
import { count, ordinal, plural } from "../french/numbers";
import type { History, PastRound, Profile, Statistics } from "../server/account";
import type { Mode } from "../server/protocol";
import { resultsPage } from "../ui/addresses";
import { html, spoken } from "../ui/dom";
import { figures } from "../ui/figures";
import { ledgerRow } from "../ui/ledger";
import { paged } from "../ui/paged";
import { panel } from "../ui/panel";

/** What a player has done so far: figures for each mode, their best words, and every round. */
export function record(profile: Profile, history: History): (HTMLElement | false)[] {
  if (history.rounds.length === 0) {
    const text =
      "Tes statistiques et tes plus beaux mots s’afficheront ici dès ta première manche.";
    const play = html("a", { class: "button primary", href: "/arene" }, "Jouer dans l’arène");
    return [panel("blank", "Tes manches", html("p", { class: "remark" }, text), play)];
  }
  const modes = (Object.keys(MODE_NAMES) as Mode[]).map((mode) => {
    const played = profile.modes[mode];
    return !!played && statistics(mode, played);
  });
  const list = html("ol", { class: "ledger" });
  const more = paged(history, ({ rounds }) => list.append(...rounds.map(pastRound)));
  return [
    html("div", { class: "statistics" }, ...modes),
    profile.best_words.length > 0 && bestWords(profile),
    panel("history", "Historique", list, more),
  ];
}

function statistics(mode: Mode, { rounds, wins, best, words }: Statistics): HTMLElement {
  const hasRivals = mode === "arena" || mode === "room";
  const row = figures(
    [rounds, plural(rounds, "manche")],
    hasRivals && [wins, plural(wins, "victoire")],
    [words, plural(words, "mot")],
    [best, "record"],
  );
  return panel("", MODE_NAMES[mode], row);
}

function bestWords({ best_words }: Profile): HTMLElement {
  const chips = best_words.map(({ key, display, round_id }) => {
    const length = html("b", {}, String(key.length), spoken(" lettres"));
    return html("a", { class: "chip", href: resultsPage(round_id) }, display, " ", length);
  });
  return panel("best-words", "Tes plus longs mots", html("p", { class: "chips" }, ...chips));
}

function pastRound(round: PastRound): HTMLElement {
  const { rank, players } = round;
  const place = players > 1 ? `${ordinal(rank)} sur ${players} · ` : "";
  return ledgerRow(
    resultsPage(round.round_id),
    [occasion(round.mode, round.scope), moment(round.ended_at)],
    [count(round.score, "point"), place + count(round.words, "mot")],
  );
}
