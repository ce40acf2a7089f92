import { STATES } from "../results/notices";
import type { Round, SettledRound } from "../server/protocol";
import { Archive } from "../server/replays";
import { isPassing, type Refusal } from "../server/reply";
import { readRound } from "../server/rounds";
import { html } from "../ui/dom";
import { pause } from "../ui/motion";
import { failure, halt } from "../ui/notice";
import { keyInAddress, playPage, resultsPage } from "../ui/urls";
import { bookmarkInAddress } from "./bookmark";
import { Theatre } from "./layout";
import { Replay } from "./replay";
import { Footage } from "./replay-data";

const POLL_MS = 2500;

/** Shows a round's replay, and every state on the way to it. It asks until it has it. */
export async function openReplay(roundId: string, host: HTMLElement): Promise<void> {
  let shown: unknown;
  /** A screen that is drawn again would lose the focus, and be read out again. */
  const show = (state: unknown, screen: () => HTMLElement) => {
    if (state !== shown) host.replaceChildren(screen());
    shown = state;
  };

  for (;;) {
    const round = await readRound(roundId, keyInAddress());
    if (round.ok && round.state !== "settled") {
      show(round.state, round.state === "running" ? () => unfinished(round) : STATES.loading);
    } else {
      const refusal = round.ok ? await project(round, show) : round.error;
      if (!refusal) return;
      show(refusal.code, () => refused(refusal));
      if (!isPassing(refusal)) return;
    }
    await pause(POLL_MS);
  }
}

async function project(
  round: SettledRound,
  show: (state: unknown, screen: () => HTMLElement) => void,
): Promise<Refusal | null> {
  const [archive, bookmark] = [new Archive(round.round_id, keyInAddress()), bookmarkInAddress()];
  // The grid comes first: a crowd's record takes the server a few seconds to read.
  const theatre = new Theatre(round);
  show(theatre, () => theatre.element);
  const reply = await Footage.load(archive, round, bookmark.playerId);
  if (!reply.ok) return reply.error;
  if (reply.footage.overview.steps === 0) show("empty", () => empty(round));
  else new Replay(theatre, archive, reply.footage, new AbortController().signal).open(bookmark);
  return null;
}

function refused(refusal: Refusal): HTMLElement {
  if (isPassing(refusal)) return STATES.away();
  if (refusal.code === "unknown_round") return STATES.unknown();
  return refusal.code === "secret" ? STATES.private() : failure(refusal, () => location.reload());
}

function unfinished(round: Round): HTMLElement {
  const join = html("a", { class: "button primary", href: playPage(round) }, "Rejoindre la manche");
  const text = "Tu pourras la revoir ici, mot à mot, dès qu’elle sera terminée.";
  return halt("TIC", "Cette manche n’est pas finie", text, join);
}

function empty({ round_id }: Round): HTMLElement {
  const href = resultsPage(round_id, keyInAddress());
  const results = html("a", { class: "button primary", href }, "Voir la grille");
  return halt("RIEN", "Rien à revoir", "Pas un seul mot n’a été joué dans cette manche.", results);
}
