// The page `/manche/ID`: the results of a round of any mode.
import { summarizeChallenge } from "../challenge/results-summary";
import { summarizeDaily } from "../daily/results-summary";
import { summarizeRace } from "../ghosts/results-summary";
import { summarizeLevel } from "../journey/results-summary";
import { connectionOf } from "../players/connected-player";
import { reloadWhenRestored, signInAndWarn } from "../players/signed-in-page";
import { headline } from "../results/header";
import { ResultsScreen, type Summarize } from "../results/results-screen";
import { elementById, html } from "../ui/dom";
import { playPage } from "../ui/urls";
import { weeksWordsOf } from "../weeks-words/recap";

const summarize: Summarize = async (round, signal) => {
  const { me, mode, room } = round;
  if (me && mode === "daily") return summarizeDaily(round, signal);
  if (me && mode === "journey") return summarizeLevel()(round, signal);
  if (me && mode === "challenge") return summarizeChallenge(round);
  if (mode === "ghost") return summarizeRace(round);
  const label = room ? "Retour au salon" : me ? "Jouer une autre grille" : "À toi de jouer";
  const text = mode === "challenge" ? "Retour à la grille partagée" : label;
  const details = [html("a", { class: "button primary", href: playPage(round) }, text)];
  return { ok: true, headline: headline(round), parts: await weeksWordsOf(round), details };
};

const screen = elementById("screen");
const results = new ResultsScreen(screen.dataset.roundId ?? "", new AbortController().signal, {
  summarize,
});
screen.replaceChildren(results.element);

// Only a player can have a socket. Without one, the results stay as they were read.
reloadWhenRestored();
const guest = await signInAndWarn();
if (guest.ok) {
  const connection = connectionOf(guest);
  results.follow(connection);
  connection.open();
}
