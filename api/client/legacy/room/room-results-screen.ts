import { ceremonyPanel } from "../match/ceremony";
import { ownTotal } from "../match/own-total";
import { hasAllItsRounds, labelOfRound } from "../match/wording";
import { defaultSummary, ResultsScreen, type Summarize } from "../results/results-screen";
import { button, html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import { weeksWordsOf } from "../weeks-words/recap";
import type { RoomSession } from "./room-session";

/** A round's close may be heard this long before the room says that its big screen is counting. */
const REVEAL_NEWS_MS = 3000;

const summarize: Summarize = async (round) => defaultSummary(round, ...(await weeksWordsOf(round)));

interface Options {
  readonly roundId: string;
  /** Whether the round has just closed under the player's eyes. */
  readonly justPlayed: boolean;
  readonly back: () => void;
}

/**
 * Shows a round's results inside the room's page, so that the player is there for the next round.
 * While the big screen counts that round, they wait behind a button.
 */
export class RoomResultsScreen {
  readonly element: HTMLElement;

  constructor(session: RoomSession, { roundId, justPlayed, back }: Options, signal: AbortSignal) {
    const results = new ResultsScreen(roundId, signal, { summarize });
    const match = html(
      "div",
      { class: "match-news" },
      ceremonyPanel(session, signal),
      html("h2", { class: "last-round" }, "Et dans la dernière manche…"),
      ownTotal(session, signal, "Au général : "),
    );
    const title = html("p", { role: "status" });
    const bar = html("div", { class: "next-round" }, title, button({}, back, "Retour au salon"));
    const body = html("div", { class: "report" });
    let revealExpected = justPlayed;
    /** Once the player has the results, they are never taken away. */
    let shown = false;

    function showResults(): void {
      if (!shown) body.replaceChildren(match, results.element);
      shown = true;
    }

    function endSuspenseIfOver(): void {
      const { room } = session;
      const counting = room?.revealing && room.round_ids.at(-1) === roundId;
      if (counting || !room?.on_screen) revealExpected = false;
      if (!counting && !revealExpected) showResults();
    }

    const why = "Le décompte s’y joue mot à mot. Tes résultats t’attendent ici.";
    const peek = button({ class: "button" }, showResults, "Voir mes résultats");
    body.append(actionNotice("CHUT", "Regarde le grand écran !", why, peek));
    this.element = html("div", { class: "break room-results" }, bar, body);
    results.follow(session.connection);
    setTimeout(() => {
      revealExpected = false;
      endSuspenseIfOver();
    }, REVEAL_NEWS_MS);
    session.subscribe((room) => {
      match.hidden =
        room.match_length === null || room.revealing || room.round_ids.at(-1) !== roundId;
      const text =
        room.stand_in_id === session.me.player_id && !hasAllItsRounds(room)
          ? "À toi de lancer la suite"
          : labelOfRound(roundId, room);
      if (title.textContent !== text) title.textContent = text;
      endSuspenseIfOver();
    }, signal);
  }
}
