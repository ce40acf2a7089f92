// What a word means. The page `/mot/WORD` has the same markup, in `templates/word.html`.
import { quoted } from "../french/verdicts";
import type { Reading, Word } from "../server/protocol";
import { lookUp } from "../server/words";
import { button, html } from "../ui/dom";

/** A section for each lemma, and the credit. It fills itself once the word is fetched. */
export function meaning(spelling: string): HTMLElement {
  const element = html("div", { class: "meaning" });
  async function load(): Promise<void> {
    element.replaceChildren(html("small", {}, "On ouvre le dictionnaire…"));
    const word = await lookUp(spelling);
    const again = button({ class: "button small" }, () => void load(), "Réessayer");
    element.replaceChildren(
      ...(word.ok ? parts(word) : [html("p", {}, word.error.message), again]),
    );
  }
  void load();
  return element;
}

/** The first sense of the likeliest lemma that has one, for where there is room for no more. */
export async function mainSense(
  spelling: string,
): Promise<{ sense: string; reading: Reading } | null> {
  const word = await lookUp(spelling);
  if (!word.ok) return null;
  const [definition] = word.definitions;
  const reading = word.readings.find(({ lemma }) => lemma === definition?.lemma);
  const sense = definition?.senses[0];
  return sense && reading ? { sense, reading } : null;
}

export function credit(): HTMLElement {
  const licence = html("a", { href: "/credits", target: "_blank" }, "CC BY-SA 4.0");
  return html("small", {}, "Définitions abrégées du Wiktionnaire, sous licence ", licence, ".");
}

/** "3e personne du pluriel, passé simple de taire", or for a lemma "nom féminin". */
function grammarOf({ spelling, lemma, form }: Reading): (Node | string)[] {
  if (spelling === lemma) return [form];
  const of = /^[aàâeéèêiîoôuûœ]/.test(lemma) ? " d’" : " de ";
  return [(form || "forme") + of, html("i", {}, lemma)];
}

function parts({ key, verdict, readings, definitions }: Word): HTMLElement[] {
  if (verdict !== "accepted") {
    const why = html("a", { href: `/mot/${encodeURIComponent(key.toLowerCase())}` }, "Pourquoi ?");
    return [html("p", {}, `${quoted(key.toLowerCase())} ne compte pas. `, why)];
  }
  const links = new Map(readings.map(({ lemma, url }) => [lemma, url]));
  const sections = [...links].map(([lemma, href]) => {
    const senses = definitions.find((each) => each.lemma === lemma)?.senses ?? [];
    return html(
      "section",
      {},
      ...readings.filter((each) => each.lemma === lemma).map(readingLine),
      senses.length > 0 && html("ol", {}, ...senses.map((sense) => html("li", {}, sense))),
      html(
        "a",
        { href, target: "_blank", rel: "noreferrer" },
        `${quoted(lemma)} dans le Wiktionnaire`,
      ),
    );
  });
  return definitions.length ? [...sections, credit()] : sections;
}

function readingLine(reading: Reading): HTMLElement {
  const spelling = html("b", {}, reading.spelling);
  return html("p", { class: "reading" }, spelling, " ", ...grammarOf(reading));
}
