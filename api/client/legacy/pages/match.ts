// The page `/salon/CODE/resultats`: a match's results, for its room's members and its players.
import { matchResults } from "../match/match-page";
import { openSignedInPage } from "../players/signed-in-page";
import { parseCode, roomPage } from "../room/urls";
import type { Refusal } from "../server/reply";
import { readMatchWords, readStandings } from "../server/rooms";
import { elementById, html } from "../ui/dom";
import { actionNotice, errorNotice } from "../ui/notice";
import { repeatWhileVisible } from "../ui/repeat-while-visible";

/** Slow, since a whole class may keep the page open. Coming back to the tab reads it at once. */
const POLL_MS = 20_000;
const screen = elementById("screen");
const code = parseCode(screen.dataset.code ?? "");
let chosen: number | string | null = new URLSearchParams(location.search).get("match");
let shown: string | null = null;

/** The match that the URL names or the page shows, or else the latest that has a round. */
async function readChosenMatch() {
  const match = await readStandings(code, chosen);
  const isYetToBegin = match.ok && match.round_ids.length === 0 && match.match > 1;
  return isYetToBegin && !chosen ? readStandings(code, match.match - 1) : match;
}

async function drawIfChanged(): Promise<Refusal | undefined> {
  const match = await readChosenMatch();
  if (!match.ok) return match.error;
  if (JSON.stringify(match) === shown) return;
  const words = await readMatchWords(code, match.match);
  if (!words.ok) return words.error;
  screen.replaceChildren(matchResults(code, match, words));
  chosen = match.match;
  shown = JSON.stringify(match);
}

function refusalNotice(refusal: Refusal): HTMLElement {
  if (!["secret", "unknown_match"].includes(refusal.code))
    return errorNotice(refusal, () => location.reload());
  const enter = html("a", { class: "button primary", href: roomPage(code) }, "Aller au salon");
  return actionNotice("OUPS", "Rien à voir ici", refusal.message, enter);
}

await openSignedInPage(() => {
  repeatWhileVisible(POLL_MS, async () => {
    const refusal = await drawIfChanged();
    if (refusal && shown === null) screen.replaceChildren(refusalNotice(refusal));
  });
  return undefined;
});
