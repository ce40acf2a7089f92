// Builds a room's URLs, and reads a code out of one.
export const CODE_LENGTH = 6;

/**
 * Extracts the room code from typed or pasted text: in any case, with spaces or dashes, or as a
 * link anywhere in a sentence.
 */
export function parseCode(text: string): string {
  const code = /\/salon\/((?:[a-z0-9]-?){1,6})/i.exec(text)?.[1] ?? text;
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

export function roomPage(code: string): string {
  return `/salon/${code}`;
}

export function bigScreenPage(code: string): string {
  return `${roomPage(code)}/ecran`;
}

/** Without `match`, the page shows the latest match that has a round. */
export function matchPage(code: string, match?: number): string {
  return `${roomPage(code)}/resultats${match ? `?match=${match}` : ""}`;
}

/** Whether a host name works only on the device that runs the server. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
