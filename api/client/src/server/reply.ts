// The result of any request, and which refusals are worth retrying.
export interface Refusal {
  readonly code: string;
  /** A sentence in French, fit to show to the player. */
  readonly message: string;
}

/** A refusal is a value, over HTTP as on the socket: no request throws. */
export type Reply<T> = ({ readonly ok: true } & T) | { readonly ok: false; error: Refusal };

export const UNREACHABLE = {
  ok: false,
  error: { code: "unreachable", message: "Le serveur ne répond pas. Vérifie ta connexion." },
} as const;

export const RETRY_MS = 1000;

/** Whether the same request may well succeed in a moment. */
export function isTransient({ code }: Refusal): boolean {
  return ["unreachable", "busy", "unavailable", "too_fast"].includes(code);
}
