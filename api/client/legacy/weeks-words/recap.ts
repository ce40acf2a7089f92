// The week's words once a grid is played: what each one means, and how many found it.
import { credit, mainSense } from "../meanings/meaning";
import { wordButton } from "../meanings/word-button";
import type { AskedWords, Popular } from "../server/protocol";
import { readAskedWords, type SettledRound } from "../server/rounds";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { Meter } from "../ui/meter";
import { panel } from "../ui/panel";
import { shareKeyInUrl } from "../ui/urls";
import { foundBy } from "./wording";

/** `own` holds the keys that the reader found. */
export function weeksWordsList({ words, players }: AskedWords, own: readonly string[] = []) {
  function card({ word, finders }: Popular): HTMLElement {
    const [meter, sense] = [new Meter(), html("p", { class: "sense" })];
    const tick = own.includes(word.key) ? [icon("check"), screenReaderText("Tu l’as trouvé.")] : [];
    meter.show(finders, Math.max(1, players));
    void mainSense(word.display).then((told) => {
      if (!told) return;
      const { lemma } = told.reading;
      sense.append(lemma === word.display ? "" : html("i", {}, `${lemma} : `), told.sense);
    });
    return html(
      "li",
      {},
      html("h3", {}, wordButton(word, html("span", {}, word.display)), ...tick),
      html("small", {}, foundBy(finders, players)),
      meter.element,
      sense,
    );
  }
  return html("ul", { class: "weeks-words" }, ...words.map(card));
}

export function weeksWordsPanel(asked: AskedWords, own: readonly string[] = []): HTMLElement {
  return panel("weeks-recap", "Les mots de la semaine", weeksWordsList(asked, own), credit());
}

/** That panel for a round's results, if it had a list. The results can do without it. */
export async function weeksWordsOf(round: SettledRound): Promise<HTMLElement[]> {
  if (round.asked_count === 0 || round.mode === "training" || !round.solution_open) return [];
  const asked = await readAskedWords(round.round_id, shareKeyInUrl());
  const own = round.me?.words.map(({ key }) => key);
  return asked.ok ? [weeksWordsPanel(asked, own)] : [];
}
