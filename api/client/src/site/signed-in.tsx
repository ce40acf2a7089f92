import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { type Guest, guest, signIn, type SignInWarning } from "../server/guest";
import { type Refusal, SIGNED_OUT } from "../server/reply";
import { useEvent } from "../ui/hooks";
import { ErrorNotice, PageNote, Waiting } from "../ui/notice";
import type { Parent } from "../ui/parts";

const WARNINGS: Record<SignInWarning, string> = {
  replaced: `Ton ancien profil n’est plus ouvert ici. ${SIGNED_OUT} Tu joues sous un nouveau pseudo.`,
  unsaved: "Ton navigateur bloque les données de site : tu peux jouer, mais rien ne sera gardé.",
};

export interface SignedInProps extends Parent {
  readonly waiting?: ComponentChildren;
  readonly refused?: (error: Refusal) => ComponentChildren;
}

/**
 * Signs the player in or up, then draws its children. It tells them if they are not who they were,
 * or will not be remembered.
 */
export function SignedIn({ waiting = <Waiting />, refused, children }: SignedInProps) {
  const [reply, setReply] = useState<Awaited<ReturnType<typeof signIn>>>();
  useLayoutEffect(() => void signIn().then(setReply), []);
  // A page that the Back button restored has a dead socket and stale scores.
  useEvent(window, "pageshow", ({ persisted }) => persisted && location.reload());
  if (!reply) return <>{waiting}</>;
  if (!reply.ok) return <>{refused ? refused(reply.error) : <ErrorNotice error={reply.error} />}</>;
  return (
    <>
      {reply.warning && <PageNote>{WARNINGS[reply.warning]}</PageNote>}
      {children}
    </>
  );
}

/** The player, for a component inside `SignedIn`. It is drawn again when their nickname changes. */
export function useMe(): Guest {
  if (!guest.value) throw new Error("Nobody is signed in");
  return guest.value;
}
