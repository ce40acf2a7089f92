// The page `/salon/CODE/resultats`: a match's results, for the members of its room.
import { matchResults } from "../match/match-page";
import { openSignedInPage } from "../players/signed-in-page";
import { parseCode, roomPage } from "../room/urls";
import { readMatchWords, readStandings } from "../server/rooms";
import { elementById, html } from "../ui/dom";
import { actionNotice } from "../ui/notice";

const screen = elementById("screen");
const code = parseCode(screen.dataset.code ?? "");

/** The match that the URL names, or else the latest that has a round. */
async function readChosenMatch() {
  const chosen = new URLSearchParams(location.search).get("match");
  const match = await readStandings(code, chosen);
  const isYetToBegin = match.ok && match.round_ids.length === 0 && match.match > 1;
  return isYetToBegin && !chosen ? readStandings(code, match.match - 1) : match;
}

await openSignedInPage(async () => {
  const match = await readChosenMatch();
  if (match.ok) {
    const words = await readMatchWords(code, match.match);
    if (!words.ok) return words.error;
    screen.replaceChildren(matchResults(code, match, words));
  } else if (["secret", "unknown_match"].includes(match.error.code)) {
    const enter = html("a", { class: "button primary", href: roomPage(code) }, "Aller au salon");
    screen.replaceChildren(actionNotice("OUPS", "Rien à voir ici", match.error.message, enter));
  } else return match.error;
});
