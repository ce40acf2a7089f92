import { type Mode, MODE_NAMES } from "../french/modes";
import { count, plural } from "../french/numbers";
import { ratingPanel } from "../ratings/rating-panel";
import type { Profile, Statistics } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { statsRow } from "../ui/stats-row";
import { playerPage, resultsPage } from "../ui/urls";
import { trendsPanel } from "./trends-panel";

/** The player's rating and trends, figures for each mode played, and their best words. */
export function statisticsPanels(profile: Profile): (HTMLElement | false)[] {
  if (Object.keys(profile.modes).length === 0) {
    const text =
      "Tes statistiques et tes plus beaux mots s’afficheront ici dès ta première manche.";
    const play = html("a", { class: "button primary", href: "/arene" }, "Jouer dans l’arène");
    return [panel("blank", "Tes manches", html("p", { class: "remark" }, text), play)];
  }
  const modes = (Object.keys(MODE_NAMES) as Mode[]).map((mode) => {
    const played = profile.modes[mode];
    return !!played && statistics(mode, played);
  });
  const whyNone = "Joue une manche de l’arène dès son départ, et tu auras ta cote.";
  const rating = ratingPanel(profile, "Ta cote", whyNone);
  rating.append(
    html("a", { class: "more-link", href: playerPage(profile.player_id) }, "Ma fiche publique"),
  );
  return [
    rating,
    trendsPanel(profile.trend),
    html("div", { class: "statistics" }, ...modes),
    profile.best_words.length > 0 && bestWords(profile),
  ];
}

function statistics(mode: Mode, { rounds, wins, best, words }: Statistics): HTMLElement {
  const hasRivals = mode === "arena" || mode === "room";
  const row = statsRow(
    [rounds, plural(rounds, "manche")],
    hasRivals && [wins, plural(wins, "victoire")],
    [words, plural(words, "mot")],
    [best, "record"],
  );
  return panel("", MODE_NAMES[mode], row);
}

function bestWords({ best_words }: Profile): HTMLElement {
  const chips = best_words.map(({ key, display, round_id }) => {
    const length = html("small", {}, count(key.length, "lettre"));
    return html("a", { class: "chip", href: resultsPage(round_id) }, display, " ", length);
  });
  return panel("best-words", "Tes plus longs mots", html("p", { class: "chips" }, ...chips));
}
