/** The key of a text, as the server makes it: trimmed, without accents or ligatures, in capitals. */
export function fold(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .trim()
    .toUpperCase()
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE");
}
