// What a word means. The page `/mot/WORD` has the same markup, in `templates/word.html`.
import { quoted } from "../french/verdicts";
import type { Reading, Word } from "../server/protocol";
import { lookUp, wordPage } from "../server/words";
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

const MODEL_WRITTEN = "Définition rédigée par une IA";

interface MainSense {
  readonly sense: string;
  readonly reading: Reading;
  readonly isWiktionnaires: boolean;
}

/** The first sense of the first reading, for where there is room for no more. */
export async function mainSense(spelling: string): Promise<MainSense | null> {
  const word = await lookUp(spelling);
  if (!word.ok) return null;
  const [reading] = word.readings;
  const definition = word.definitions.find(({ lemma }) => lemma === reading?.lemma);
  if (!reading || !definition) return null;
  const [first = ""] = definition.senses;
  const sense = definition.model_written ? `${first} (${MODEL_WRITTEN}.)` : first;
  return { sense, reading, isWiktionnaires: !definition.model_written };
}

export function credit(): HTMLElement {
  const licence = html("a", { href: "/credits", target: "_blank" }, "CC BY-SA 4.0");
  const source = "Sauf mention contraire, définitions abrégées du Wiktionnaire, sous licence ";
  return html("small", {}, source, licence, ".");
}

/** "3e personne du pluriel, passé simple de taire", or for a lemma "nom féminin". */
function grammarOf({ spelling, lemma, form }: Reading): (Node | string)[] {
  if (spelling === lemma) return [form];
  const of = /^[aàâeéèêiîoôuûœ]/.test(lemma) ? " d’" : " de ";
  return [(form || "forme") + of, html("i", {}, lemma)];
}

function parts({ key, verdict, readings, definitions }: Word): HTMLElement[] {
  if (verdict !== "accepted") {
    const why = html("a", { href: wordPage(key) }, "Pourquoi ?");
    return [html("p", {}, `${quoted(key.toLowerCase())} ne compte pas. `, why)];
  }
  const links = new Map(readings.map(({ lemma, url }) => [lemma, url]));
  const sections = [...links].map(([lemma, href]) => {
    const definition = definitions.find((each) => each.lemma === lemma);
    return html(
      "section",
      {},
      ...readings.filter((each) => each.lemma === lemma).map(readingLine),
      definition
        ? html("ol", {}, ...definition.senses.map((sense) => html("li", {}, sense)))
        : html("p", {}, "Le jeu n’a pas de définition pour ce mot."),
      !!definition?.model_written && html("small", {}, `${MODEL_WRITTEN}.`),
      html(
        "a",
        { href, target: "_blank", rel: "noreferrer" },
        `${quoted(lemma)} dans le Wiktionnaire`,
      ),
    );
  });
  return definitions.some((each) => !each.model_written) ? [...sections, credit()] : sections;
}

function readingLine(reading: Reading): HTMLElement {
  const spelling = html("b", {}, reading.spelling);
  return html("p", { class: "reading" }, spelling, " ", ...grammarOf(reading));
}
