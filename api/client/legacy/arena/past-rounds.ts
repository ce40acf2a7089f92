import { shortDateAndTime } from "../french/dates";
import { count } from "../french/numbers";
import { avatar, name } from "../players/avatar-and-name";
import type { ArenaRound, ArenaRounds } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { type Icon, icon } from "../ui/icons";
import { loadMoreButton } from "../ui/load-more";
import { actionNotice } from "../ui/notice";
import { racePage, replayPage, resultsPage } from "../ui/urls";

/** The arena's finished rounds, latest first, each to read, replay or race. */
export function pastRounds(first: ArenaRounds): HTMLElement {
  if (first.rounds.length === 0) {
    const play = html("a", { class: "button primary", href: "/arene" }, "Jouer dans l’arène");
    return actionNotice("VIDE", "Aucune manche encore", "La première sera la tienne.", play);
  }
  const list = html("ol");
  const more = loadMoreButton(first, ({ rounds }) => list.append(...rounds.map(row)));
  return html("div", { class: "panel past-rounds" }, list, more);
}

function row({ round_id, ends_at, players, first, winners }: ArenaRound): HTMLElement {
  const when = shortDateAndTime(ends_at);
  const action = (href: string, picture: Icon, label: string) =>
    html(
      "a",
      { class: "button small", href },
      icon(picture),
      label,
      screenReaderText(` (${when})`),
    );
  const lines = winners.map((winner) => {
    const score = html("b", {}, count(winner.score, "pt"));
    return html("span", { class: "winner" }, avatar(winner), name(winner, winners), " ", score);
  });
  const nobody = players ? "Aucun point" : "Personne n’a joué";
  return html(
    "li",
    {},
    html(
      "a",
      { href: resultsPage(round_id) },
      ...lines,
      !first && html("span", { class: "winner nobody" }, nobody),
      " ",
      html("small", {}, players ? `${when} · ${count(players, "joueur")}` : when),
    ),
    first && action(replayPage(round_id), "play", "Revoir"),
    first && action(racePage(round_id), "ghost", "Courir"),
  );
}
