import { readOwnChallenges } from "../server/challenges";
import { html } from "../ui/dom";
import { showPageNote } from "../ui/page-note";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { challengePage } from "../ui/urls";
import { hasUnseenNews } from "./seen-answers";
import { newsText } from "./wording";

const POLL_MS = 20_000;

/** Tells a player who is reading a challenge's results, once, of a new answer or a rematch. */
export function announceAnswers(code: string, screen: HTMLElement): void {
  let note: HTMLElement | undefined;
  let announced = "";
  repeatWhileVisible(POLL_MS, async () => {
    const own = screen.querySelector(".results") && (await readOwnChallenges());
    const unseen = own?.ok ? own.challenges.filter(hasUnseenNews) : [];
    const challenge = unseen.find((each) =>
      [each.code, each.offer?.of].includes(code.toUpperCase()),
    );
    if (!challenge || newsText(challenge) === announced) return;
    announced = newsText(challenge);
    note?.remove();
    const label = challenge.offer ? "Jouer" : "Comparer";
    note = showPageNote(announced, " ", html("a", { href: challengePage(challenge.code) }, label));
  });
}
