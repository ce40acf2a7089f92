import { type Guest, signIn } from "../server/guest";
import type { Refusal } from "../server/reply";
import { elementById } from "../ui/dom";
import { errorNotice } from "../ui/notice";

/**
 * Signs the player in, then calls `open`. A refusal from either is shown in `#screen`, and
 * returned.
 */
export async function openSignedInPage(
  open: (guest: Guest) => Refusal | undefined | Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  reloadWhenRestored();
  const guest = await signIn();
  const refusal = guest.ok ? await open(guest) : guest.error;
  if (refusal) elementById("screen").replaceChildren(errorNotice(refusal, () => location.reload()));
  return refusal;
}

/**
 * Reloads a page that the Back button restored, since its socket is dead and its scores are stale.
 */
export function reloadWhenRestored(): void {
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) location.reload();
  });
}
