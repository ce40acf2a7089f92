import { count } from "../french/numbers";
import { standingLine } from "../players/standing";
import type { Result, SettledRound } from "../server/protocol";
import { readMoreResults } from "../server/rounds";
import { button, html } from "../ui/dom";
import { wordChip } from "../ui/word-chip";

/** Every player, a page at a time. The reader's own row is there from the start. */
export function ranking(round: SettledRound): HTMLElement {
  const { me } = round;
  let { results, next } = round;
  const list = html("ol");
  const more = button({ class: "button" }, () => void loadMore(), "Voir la suite");
  const isMe = (result: Result) => result.player_id === me?.player_id;

  function draw(): void {
    const rows = !me || results.some(isMe) ? results : [...results, me];
    list.replaceChildren(...rows.map((result) => row(result, rows, isMe(result))));
    more.hidden = next === null;
  }

  async function loadMore(): Promise<void> {
    if (next === null) return;
    more.disabled = true;
    const page = await readMoreResults(next);
    more.disabled = false;
    more.textContent = page.ok ? "Voir la suite" : "Ça coince. Réessayer";
    if (!page.ok) return;
    results = [...results, ...page.results];
    next = page.next;
    draw();
  }

  draw();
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
