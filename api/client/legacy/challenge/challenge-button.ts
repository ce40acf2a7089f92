import { openChallenge, openRematch } from "../server/challenges";
import { type Guest, signIn } from "../server/guest";
import type { ChallengeLink } from "../server/protocol";
import type { Reply } from "../server/reply";
import { StoredText } from "../server/stored-text";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { challengePage } from "../ui/urls";

// Kept out of the URL, so that no link can start an attempt.
const justOpened = new StoredText("sessionStorage", "chasse.just-opened");

/** Opens a challenge on a fresh grid, and goes to its page, where the attempt starts at once. */
export function challengeButton(kind: string, label = "Défier des amis"): HTMLElement {
  return requestButton(kind, () => openAndGo(openChallenge), icon("bolt"), label);
}

/** The same for a challenge's one rematch, which a friend may have opened already. */
export function rematchButton(code: string): HTMLElement {
  const open = () => openAndGo((guest) => openRematch(guest, code));
  return requestButton("button primary", open, icon("bolt"), "Revanche");
}

/** Whether this tab came to the challenge by one of those buttons. It is true only once. */
export function takeJustOpened(code: string): boolean {
  const opened = justOpened.read();
  justOpened.write(null);
  return opened === code;
}

async function openAndGo(
  open: (guest: Guest) => Promise<Reply<ChallengeLink>>,
): Promise<Reply<unknown>> {
  const guest = await signIn();
  const challenge = guest.ok ? await open(guest) : guest;
  if (challenge.ok) {
    justOpened.write(challenge.code);
    location.assign(challengePage(challenge.code));
  }
  return challenge;
}
