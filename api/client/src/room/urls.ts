export const CODE_LENGTH = 6;

/** The code in what someone typed or pasted: any case, spaces or dashes, even a whole link. */
export function readCode(text: string): string {
  const code = /\/salon\/([^/?#]*)/.exec(text)?.[1] ?? text;
  return code.toUpperCase().replace(/[^A-Z0-9]/g, "");
}

export function roomPage(code: string): string {
  return `/salon/${code}`;
}

export function bigScreenPage(code: string): string {
  return `${roomPage(code)}/ecran`;
}

/** Whether a host name leads each device back to itself. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
