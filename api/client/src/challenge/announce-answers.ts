import { readOwnChallenges } from "../server/challenges";
import { html } from "../ui/dom";
import { showPageNote } from "../ui/page-note";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { challengePage } from "../ui/urls";
import { hasUnseenAnswer } from "./seen-answers";
import { answerText } from "./wording";

const POLL_MS = 20_000;

/** Tells a player who is reading a challenge's results, once, of each new answer. */
export function announceAnswers(code: string, screen: HTMLElement): void {
  let note: HTMLElement | undefined;
  let announced = 0;
  repeatWhileVisible(POLL_MS, async () => {
    const own = screen.querySelector(".results") && (await readOwnChallenges());
    const challenge = own?.ok && own.challenges.find((each) => each.code === code.toUpperCase());
    if (!challenge || !challenge.latest_answer || !hasUnseenAnswer(challenge)) return;
    if (challenge.players === announced) return;
    announced = challenge.players;
    note?.remove();
    const link = html("a", { href: challengePage(code) }, "Comparer");
    note = showPageNote(answerText(challenge.latest_answer, challenge.score), " ", link);
  });
}
