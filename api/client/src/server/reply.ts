// The result of any request, and which refusals are worth retrying.
import type { Problem } from "./protocol";

/** Its `message` is a sentence in French, fit to show to the player. */
export type Refusal = Problem;

/** A refusal is a value, over HTTP as on the socket: no request throws. */
export type Reply<T> = ({ readonly ok: true } & T) | { readonly ok: false; error: Refusal };

export const UNREACHABLE = {
  ok: false,
  error: { code: "unreachable", message: "Le serveur ne répond pas. Vérifie ta connexion." },
} as const;

/** Why a token that used to work no longer opens its profile. */
export const SIGNED_OUT = "Il a été effacé, ou cet appareil en a été déconnecté.";

export const RETRY_MS = 1000;

/** Whether the same request may well succeed in a moment. */
export function isTransient({ code }: Refusal): boolean {
  return ["unreachable", "busy", "unavailable", "too_fast"].includes(code);
}
