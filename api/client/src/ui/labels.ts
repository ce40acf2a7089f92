import { type Refusal, UNREACHABLE } from "../server/reply";

const FRENCH = {
  cancel: "Annuler",
  close: "Fermer",
  stuck: "Ça coince",
  retry: "Réessayer",
  unreachable: UNREACHABLE.error.message as string,
};
const ENGLISH: typeof FRENCH = {
  cancel: "Cancel",
  close: "Close",
  stuck: "That failed",
  retry: "Try again",
  unreachable: "The server does not answer.",
};

/** What the shared parts say, in the page's language: an operator's pages are in English. */
export const labels = () => (document.documentElement.lang === "en" ? ENGLISH : FRENCH);

export function explain({ code, message }: Refusal): string {
  return code === UNREACHABLE.error.code ? labels().unreachable : message;
}
