import { count } from "../french/numbers";
import { podium } from "../results/podium";
import { qrCode } from "../room/invitation-panel";
import { optionsInBrief } from "../room/option-fields";
import type { Visit } from "../room/room-session";
import { starter } from "../room/start-button";
import type { Result } from "../server/protocol";
import { html } from "../ui/dom";
import { crowd } from "./members-panel";
import type { Outcome } from "./reveal-data";
import { shortcut } from "./shortcut-button";

function headline(results: readonly Result[]): (Node | string)[] {
  const [winner, ...tied] = results.filter(({ rank, score }) => rank === 1 && score > 0);
  if (!winner) return ["Personne ne marque !"];
  if (tied.length) return ["Égalité en tête !"];
  return [html("bdi", {}, winner.nickname), " gagne !"];
}

function summary({ calls }: Outcome): HTMLElement {
  const words = calls.flat();
  const struck = words.filter(({ cancelled }) => cancelled).length;
  const best = words.findLast(({ cancelled, path }) => !cancelled && path.length > 0);
  return html(
    "div",
    { class: "harvest" },
    html("p", {}, count(words.length, "mot"), struck > 0 && `, dont ${count(struck, "barré")}`),
    best ? html("p", {}, "Le plus beau : ", html("b", {}, best.display)) : null,
  );
}

/** The next round's rules and, unless the room is locked, the way in. */
function sequel(visit: Visit, until: AbortSignal): HTMLElement[] {
  const [qr, rules] = [qrCode(visit.code), html("p")];
  visit.follow((room) => {
    qr.hidden = room.locked;
    rules.replaceChildren(html("b", {}, "Prochaine manche"), " ", optionsInBrief(room));
  }, until);
  return [qr, rules];
}

/** The round's podium beside the running totals, until the next round starts. */
export class Finale {
  readonly element: HTMLElement;

  constructor(visit: Visit, outcome: Outcome, recount: () => void, until: AbortSignal) {
    this.element = html(
      "div",
      { class: "view finale" },
      html(
        "section",
        { class: "laurels" },
        html("h2", {}, ...headline(outcome.results)),
        summary(outcome),
        podium(outcome.results),
        html(
          "footer",
          {},
          ...sequel(visit, until),
          outcome.calls.length > 0 && shortcut("r", "Revoir le décompte", recount, until),
        ),
      ),
      crowd(visit, "total", until),
      starter(visit, until),
    );
  }
}
