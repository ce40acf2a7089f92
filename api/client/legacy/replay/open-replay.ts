import { RESULTS_NOTICES } from "../results/notices";
import type { Round } from "../server/protocol";
import { ReplayApi } from "../server/replays";
import { isTransient, type Refusal } from "../server/reply";
import { readRound, type SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { sleep } from "../ui/motion";
import { actionNotice, errorNotice } from "../ui/notice";
import { playPage, resultsPage, shareKeyInUrl } from "../ui/urls";
import { bookmarkInUrl } from "./bookmark";
import { ReplayLayout } from "./layout";
import { Replay } from "./replay";
import { ReplayData } from "./replay-data";

const POLL_MS = 2500;

/** Shows a round's replay, or a notice of why it can't yet. It polls until the round is settled. */
export async function openReplay(roundId: string, container: HTMLElement): Promise<void> {
  let shown: unknown;
  /**
   * Draws only when the state changes: a redrawn screen would lose the focus and be announced
   * again.
   */
  const show = (state: unknown, screen: () => HTMLElement) => {
    if (state !== shown) container.replaceChildren(screen());
    shown = state;
  };

  for (;;) {
    const round = await readRound(roundId, shareKeyInUrl());
    if (round.ok && round.state !== "settled") {
      show(
        round.state,
        round.state === "running" ? () => unfinished(round) : RESULTS_NOTICES.loading,
      );
    } else {
      const refusal = round.ok ? await showReplay(round, show) : round.error;
      if (!refusal) return;
      show(refusal.code, () => refused(refusal));
      if (!isTransient(refusal)) return;
    }
    await sleep(POLL_MS);
  }
}

async function showReplay(
  round: SettledRound,
  show: (state: unknown, screen: () => HTMLElement) => void,
): Promise<Refusal | null> {
  const [api, bookmark] = [new ReplayApi(round.round_id, shareKeyInUrl()), bookmarkInUrl()];
  // The grid is shown first, because the server takes a few seconds to read a large round.
  const layout = new ReplayLayout(round);
  show(layout, () => layout.element);
  const reply = await ReplayData.load(api, round, bookmark.playerId);
  if (!reply.ok) return reply.error;
  if (reply.data.overview.steps === 0) show("empty", () => empty(round));
  else new Replay(layout, api, reply.data, new AbortController().signal).open(bookmark);
  return null;
}

function refused(refusal: Refusal): HTMLElement {
  if (isTransient(refusal)) return RESULTS_NOTICES.away();
  if (refusal.code === "unknown_round") return RESULTS_NOTICES.unknown();
  return refusal.code === "secret"
    ? RESULTS_NOTICES.private()
    : errorNotice(refusal, () => location.reload());
}

function unfinished(round: Round): HTMLElement {
  const join = html("a", { class: "button primary", href: playPage(round) }, "Rejoindre la manche");
  const text = "Tu pourras la revoir ici, mot à mot, dès qu’elle sera terminée.";
  return actionNotice("TIC", "Cette manche n’est pas finie", text, join);
}

function empty({ round_id }: Round): HTMLElement {
  const href = resultsPage(round_id, shareKeyInUrl());
  const results = html("a", { class: "button primary", href }, "Voir la grille");
  return actionNotice(
    "RIEN",
    "Rien à revoir",
    "Pas un seul mot n’a été joué dans cette manche.",
    results,
  );
}
