import { mainSense } from "../meanings/meaning";
import { html } from "../ui/dom";

/** A word's main sense and its credit. It stays empty if there is none. */
export function bestWordMeaning(word: string): HTMLElement {
  const element = html("p", { class: "best-word-meaning" });
  void mainSense(word).then((told) => {
    if (!told) return;
    const { lemma } = told.reading;
    element.append(html("span", {}, lemma !== word && html("i", {}, `${lemma} : `), told.sense));
    if (told.isWiktionnaires) element.append(html("small", {}, "Wiktionnaire, CC BY-SA 4.0"));
  });
  return element;
}
