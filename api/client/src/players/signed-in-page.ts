import { type Guest, signIn } from "../server/guest";
import type { Refusal } from "../server/reply";
import { slot } from "../ui/dom";
import { failure } from "../ui/notice";

/** Opens a page for this browser's player. A refusal on the way takes the page's `#screen`. */
export async function welcome(
  open: (guest: Guest) => Refusal | undefined | Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  reloadWhenRestored();
  const guest = await signIn();
  const refusal = guest.ok ? await open(guest) : guest.error;
  if (refusal) slot("screen").replaceChildren(failure(refusal, () => location.reload()));
  return refusal;
}

/** A page brought back by the Back button has a dead link and stale scores. */
export function reloadWhenRestored(): void {
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) location.reload();
  });
}
