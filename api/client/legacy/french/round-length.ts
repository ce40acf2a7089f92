/** « 90 secondes », or whatever this site's rounds last. A room may choose long ones. */
export function roundLength(long = false): string {
  const told = document.querySelector<HTMLMetaElement>(long ? "meta[name=long-round-length]" : "meta[name=round-length]");
  return told?.content ?? "";
}
