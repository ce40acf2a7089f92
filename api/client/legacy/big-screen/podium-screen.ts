import { count } from "../french/numbers";
import { nameAsText } from "../players/avatar-and-name";
import { podium } from "../results/podium";
import { optionsSummary } from "../room/option-fields";
import { qrCode } from "../room/qr-code";
import type { RoomSession } from "../room/room-session";
import { startButton } from "../room/start-button";
import type { Result } from "../server/protocol";
import { html } from "../ui/dom";
import { bestWordMeaning } from "./best-word-meaning";
import { membersPanel } from "./members-panel";
import type { RevealData } from "./reveal-data";

/** Of the headline at its full size. */
const LETTERS_A_LINE = 20;

function headline(results: readonly Result[], inMatch: boolean): (Node | string)[] {
  const [winner, ...tied] = results.filter(({ rank, score }) => rank === 1 && score > 0);
  if (!winner) return ["Personne ne marque !"];
  if (results.length === 1) return ["Belle chasse, ", html("bdi", {}, nameAsText(winner)), " !"];
  if (tied.length) return ["Égalité en tête !"];
  return [html("bdi", {}, nameAsText(winner)), inMatch ? " gagne la manche !" : " gagne !"];
}

function summary({ steps }: RevealData): HTMLElement {
  const words = steps.flat();
  const cancelledCount = words.filter(({ cancelled }) => cancelled).length;
  const best = words.findLast(({ cancelled, path }) => !cancelled && path.length > 0);
  return html(
    "div",
    { class: "word-summary" },
    html(
      "p",
      {},
      count(words.length, "mot"),
      cancelledCount > 0 && `, dont ${count(cancelledCount, "barré")}`,
    ),
    best ? html("p", {}, "Le plus beau : ", html("b", {}, best.display)) : null,
    best ? bestWordMeaning(best.display) : null,
  );
}

/** The next round's rules and, unless the room is locked, its QR code. */
function nextRoundInfo(session: RoomSession, signal: AbortSignal): HTMLElement[] {
  const [qr, rules] = [qrCode(session.code), html("p")];
  session.subscribe((room) => {
    qr.hidden = room.locked;
    rules.replaceChildren(html("b", {}, "Prochaine manche"), " ", optionsSummary(room));
  }, signal);
  return [qr, rules];
}

/** The round's podium beside the running totals, until the next round starts. `shortcuts` lead back to its count. */
export class PodiumScreen {
  readonly element: HTMLElement;

  constructor(
    session: RoomSession,
    data: RevealData,
    shortcuts: readonly HTMLElement[],
    signal: AbortSignal,
  ) {
    const inMatch = !!session.room?.match_length;
    const title = html("h2", {}, ...headline(data.results, inMatch));
    title.classList.toggle("long", title.textContent.length > LETTERS_A_LINE);
    this.element = html(
      "div",
      { class: "view podium-screen" },
      html(
        "section",
        { class: "winners" },
        title,
        summary(data),
        podium(data.results),
        html(
          "footer",
          {},
          ...nextRoundInfo(session, signal),
          html("div", { class: "shortcuts" }, ...shortcuts),
        ),
      ),
      membersPanel(session, "total", signal),
      startButton(session, signal),
    );
  }
}
