/** « 90 secondes », or whatever this site's rounds last. A room may choose long ones. */
export function roundLength(long = false): string {
  const told = document.querySelector<HTMLMetaElement>("meta[name=round-length]");
  return (long ? told?.dataset.long : told?.content) ?? "";
}
