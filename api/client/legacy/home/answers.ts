import { hasUnseenNews } from "../challenge/seen-answers";
import { newsText } from "../challenge/wording";
import { avatar } from "../players/avatar-and-name";
import { readOwnChallenges } from "../server/challenges";
import type { OwnChallenge } from "../server/protocol";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { challengePage, homeworkPage } from "../ui/urls";

const POLL_MS = 30_000;
const MAX_SHOWN = 3;

/** Shows a link to each shared grid that has news since the player last opened it. */
export function showAnswers(slot: HTMLElement): void {
  let shown = "";
  repeatWhileVisible(POLL_MS, async () => {
    const own = await readOwnChallenges();
    if (!own.ok) return;
    const answered = own.challenges.filter(hasUnseenNews).slice(0, MAX_SHOWN);
    if (JSON.stringify(answered) !== shown) slot.replaceChildren(...answered.flatMap(link));
    shown = JSON.stringify(answered);
  });
}

function link(challenge: OwnChallenge): HTMLElement[] {
  const { code, offer, latest_answer, asked_count } = challenge;
  const friend = offer?.by ?? latest_answer;
  if (!friend) return [];
  const href = asked_count > 0 ? homeworkPage(code) : challengePage(code);
  return [html("a", { href }, avatar(friend), html("span", {}, newsText(challenge)), icon("send"))];
}
