import { count } from "../french/numbers";
import { standingLine } from "../players/standing";
import type { Result, SettledRound } from "../server/protocol";
import { html } from "../ui/dom";
import { paged } from "../ui/paged";
import { wordChip } from "../ui/word-chip";

/** Every player, a page at a time. The reader's own row is there from the start. */
export function ranking(round: SettledRound): HTMLElement {
  const { me } = round;
  const results: Result[] = [];
  const list = html("ol");
  const isMe = (result: Result) => result.player_id === me?.player_id;
  const more = paged(round, (page) => {
    results.push(...page.results);
    const rows = !me || results.some(isMe) ? results : [...results, me];
    list.replaceChildren(...rows.map((result) => row(result, rows, isMe(result))));
  });

  const title = html("h2", {}, "Classement ", html("small", {}, count(round.players, "joueur")));
  const panel = html("details", { class: "panel ranking" }, html("summary", {}, title), list, more);
  // On a phone, fifty rows would push the words out of reach.
  panel.open = matchMedia("(width >= 1000px)").matches;
  return panel;
}

/** A row opens on that player's words. */
function row(result: Result, among: readonly Result[], own: boolean): HTMLElement {
  const words = html("p", { class: "chips" });
  const details = html("details", {}, html("summary", {}, standingLine(result, among, own)), words);
  details.addEventListener("toggle", () => {
    const chips = result.words.map((word) => wordChip({ ...word, spellings: [word.display] }));
    words.replaceChildren(...(chips.length ? chips : ["Aucun mot."]));
  });
  return html("li", {}, details);
}
