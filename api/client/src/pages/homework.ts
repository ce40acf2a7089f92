// The page `/devoir/CODE`: who has played a shared grid.
import "../site/every-page";

import { unknownChallenge } from "../challenge/closed-screens";
import { markAnswersSeen } from "../challenge/seen-answers";
import { homeworkSheet } from "../homework/homework-page";
import { readChallenge } from "../server/challenges";
import type { Challenge } from "../server/protocol";
import { read } from "../server/read";
import type { Reply } from "../server/reply";
import { readAskedWords } from "../server/rounds";
import { elementById } from "../ui/dom";
import { errorNotice } from "../ui/notice";
import { repeatWhileVisible } from "../ui/repeat-while-visible";

const POLL_MS = 20_000;
const screen = elementById("screen");
let shown: string | null = null;

async function readWithEveryPlayer(code: string): Promise<Reply<Challenge>> {
  const first = await readChallenge(code);
  if (!first.ok) return first;
  // Keyed by player, because one who finishes meanwhile pushes another onto the next page.
  const rows = new Map(first.ranking.map((row) => [row.player_id, row]));
  for (let { next } = first; next !== null;) {
    const page = await read<Challenge>(next);
    if (!page.ok) return page;
    for (const row of page.ranking) rows.set(row.player_id, row);
    next = page.next;
  }
  return { ...first, ranking: [...rows.values()] };
}

repeatWhileVisible(POLL_MS, async () => {
  const challenge = await readWithEveryPlayer(screen.dataset.code ?? "");
  if (!challenge.ok) {
    const { error } = challenge;
    if (shown !== null) return;
    screen.replaceChildren(
      error.code === "unknown_challenge"
        ? unknownChallenge()
        : errorNotice(error, () => location.reload()),
    );
    return;
  }
  const { words_open, asked_count, ranking } = challenge;
  const attempt = words_open && asked_count > 0 ? ranking[0] : undefined;
  const asked = attempt ? await readAskedWords(attempt.round_id) : null;
  const state = JSON.stringify([{ ...challenge, server_time: null }, asked]);
  if (state !== shown) screen.replaceChildren(homeworkSheet(challenge, asked?.ok ? asked : null));
  shown = state;
  markAnswersSeen(challenge);
});
