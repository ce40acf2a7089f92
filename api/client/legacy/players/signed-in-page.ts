import { type Guest, signIn, type SignInWarning } from "../server/guest";
import type { Refusal, Reply } from "../server/reply";
import "../site/every-page";
import { elementById } from "../ui/dom";
import { errorNotice, SIGNED_OUT } from "../ui/notice";
import { showPageNote } from "../ui/page-note";

const WARNINGS: Record<SignInWarning, string> = {
  replaced: `Ton ancien profil n’est plus ouvert ici. ${SIGNED_OUT} Tu joues sous un nouveau pseudo.`,
  unsaved: "Ton navigateur bloque les données de site : tu peux jouer, mais rien ne sera gardé.",
};

/** Signs the player in, and tells them if they are not who they were, or will not be remembered. */
export async function signInAndWarn(): Promise<Reply<Guest>> {
  const guest = await signIn();
  if (guest.ok && guest.warning) showPageNote(WARNINGS[guest.warning]);
  return guest;
}

/**
 * Signs the player in, then calls `open`. A refusal from either is shown in `#screen`, and
 * returned.
 */
export async function openSignedInPage(
  open: (guest: Guest) => Refusal | undefined | Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  reloadWhenRestored();
  const guest = await signInAndWarn();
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
