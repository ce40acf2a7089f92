// The page `/devoir/CODE`: who has played a shared grid.
import "../site/every-page";

import { unknownChallenge } from "../challenge/closed-screens";
import { markAnswersSeen } from "../challenge/seen-answers";
import { homeworkSheet, type Words } from "../homework/homework-page";
import { TeacherTools } from "../homework/teacher-tools";
import { readChallenge, readChallengeSolution, readComparison } from "../server/challenges";
import type { Challenge, Solution } from "../server/protocol";
import { read } from "../server/read";
import type { Refusal, Reply } from "../server/reply";
import { elementById } from "../ui/dom";
import { errorNotice } from "../ui/notice";
import { repeatWhileVisible } from "../ui/repeat-while-visible";

const POLL_MS = 20_000;
const screen = elementById("screen");
const code = screen.dataset.code ?? "";
let shown: string | null = null;
let solution: Reply<Solution> | null = null;
let latestReading = 0;

async function readWithEveryPlayer(): Promise<Reply<Challenge>> {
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

async function readWords(): Promise<Reply<Words>> {
  const comparison = await readComparison(code);
  if (!comparison.ok) return comparison;
  if (!solution?.ok) solution = await readChallengeSolution(code);
  return solution.ok ? { ok: true, comparison, solution } : solution;
}

function fail(error: Refusal): void {
  if (shown !== null) return;
  screen.replaceChildren(
    error.code === "unknown_challenge"
      ? unknownChallenge()
      : errorNotice(error, () => location.reload()),
  );
}

async function refresh(): Promise<void> {
  const reading = ++latestReading;
  const challenge = await readWithEveryPlayer();
  if (!challenge.ok) {
    fail(challenge.error);
    return;
  }
  const words = challenge.words_open ? await readWords() : null;
  if (words?.ok === false) {
    fail(words.error);
    return;
  }
  // A poll that left before one of the teacher's changes must not draw over it.
  if (reading !== latestReading) return;
  const tools = challenge.is_teacher ? new TeacherTools(code, () => void refresh()) : null;
  const state = JSON.stringify({ ...challenge, server_time: null });
  if (state !== shown) screen.replaceChildren(homeworkSheet(challenge, words, tools));
  shown = state;
  markAnswersSeen(challenge);
}

repeatWhileVisible(POLL_MS, refresh);
