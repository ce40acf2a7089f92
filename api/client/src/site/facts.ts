// What the server wrote in the page, and what its address says.
export function meta(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? "";
}

/** A `data-` attribute of `#screen`, such as a room's code. */
export function pageData(name: string): string {
  return document.getElementById("screen")?.dataset[name] ?? "";
}

export function queryParam(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}

/** What names a round in a request: its id, and the share key that this page was opened with. */
export function aboutRound(round_id: string) {
  return { round_id, key: queryParam("cle") };
}

/** « 90 secondes », or whatever this site's rounds last. A room may choose long ones. */
export function roundLength(long = false): string {
  return meta(long ? "long-round-length" : "round-length");
}

/** The address that players use, which may not be the one that this page was opened by. */
export function siteAddress(): URL {
  return new URL(meta("public-url") || location.origin);
}

/** A link for other people to open. */
export function publicLink(page: string): string {
  return siteAddress().origin + page;
}

/** For a link to a calendar file. Apple's devices subscribe to a `webcal` address: most others know none. */
export function calendarLink(path: string): string {
  return /iPhone|Mac/.test(navigator.userAgent) ? `webcal://${location.host}${path}` : path;
}
