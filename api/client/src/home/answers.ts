import { hasUnseenAnswer } from "../challenge/seen-answers";
import { answerText } from "../challenge/wording";
import { avatar } from "../players/avatar-and-name";
import { readOwnChallenges } from "../server/challenges";
import type { OwnChallenge } from "../server/protocol";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { challengePage } from "../ui/urls";

const POLL_MS = 30_000;
const MAX_SHOWN = 3;

/** Shows a link to each shared grid that someone has answered since the player last opened it. */
export function showAnswers(slot: HTMLElement): void {
  let shown = "";
  repeatWhileVisible(POLL_MS, async () => {
    const own = await readOwnChallenges();
    if (!own.ok) return;
    const answered = own.challenges.filter(hasUnseenAnswer).slice(0, MAX_SHOWN);
    if (JSON.stringify(answered) !== shown) slot.replaceChildren(...answered.flatMap(link));
    shown = JSON.stringify(answered);
  });
}

function link({ code, latest_answer, score }: OwnChallenge): HTMLElement[] {
  if (!latest_answer) return [];
  const text = html("span", {}, answerText(latest_answer, score));
  return [html("a", { href: challengePage(code) }, avatar(latest_answer), text, icon("send"))];
}
