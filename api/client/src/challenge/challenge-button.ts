import { openChallenge } from "../server/challenges";
import { signIn } from "../server/guest";
import type { Reply } from "../server/reply";
import { StoredText } from "../server/stored-text";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { challengePage } from "../ui/urls";

// Kept out of the URL, so that no link can start an attempt.
const justOpened = new StoredText("sessionStorage", "chasse.just-opened");

/** Opens a challenge on a fresh grid, and goes to its page, where the attempt starts at once. */
export function challengeButton(kind: string, label = "Défier des amis"): HTMLElement {
  return requestButton(kind, openAndGo, icon("bolt"), label);
}

/** Whether this tab came to the challenge by that button. It is true only once. */
export function takeJustOpened(code: string): boolean {
  const opened = justOpened.read();
  justOpened.write(null);
  return opened === code;
}

async function openAndGo(): Promise<Reply<unknown>> {
  const guest = await signIn();
  const challenge = guest.ok ? await openChallenge(guest) : guest;
  if (challenge.ok) {
    justOpened.write(challenge.code);
    location.assign(challengePage(challenge.code));
  }
  return challenge;
}
