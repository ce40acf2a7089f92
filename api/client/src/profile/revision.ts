import { credit, mainSense } from "../meanings/meaning";
import { wordButton } from "../meanings/word-button";
import type { Guest } from "../server/guest";
import type { WordToRevise } from "../server/protocol";
import type { Reply } from "../server/reply";
import { readOpenRounds, startRound } from "../server/rounds";
import { readRevision } from "../server/words";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";
import { requestButton } from "../ui/request-button";

/** The words that the player keeps missing, with their meanings. Hidden while there are none. */
export function revisionPanel(guest: Guest): HTMLElement {
  const element = panel("revision", "Tes mots à réviser");
  element.hidden = true;
  void readRevision().then((revision) => {
    if (!revision.ok || revision.words.length === 0) return;
    element.append(
      html(
        "p",
        { class: "remark" },
        "Ils étaient dans tes grilles. Retrouve-les pour les rayer de la liste.",
      ),
      html("ul", {}, ...revision.words.map(row)),
      credit(),
      requestButton(
        "button primary",
        () => askThenRevise(guest),
        icon("star"),
        "Ta grille de révision",
      ),
    );
    element.hidden = false;
  });
  return element;
}

function row(word: WordToRevise): HTMLElement {
  const sense = html("span", { class: "sense" });
  void mainSense(word.key).then((told) => {
    const { spelling, lemma } = told?.reading ?? {};
    if (spelling !== lemma) sense.append(html("i", {}, `${lemma ?? ""} : `));
    sense.append(told?.sense ?? "");
  });
  const missed = html("small", {}, `manqué ${word.missed} fois`);
  return html(
    "li",
    {},
    wordButton(word, html("span", {}, html("b", {}, word.display), missed, sense)),
  );
}

async function askThenRevise(guest: Guest): Promise<Reply<unknown>> {
  const open = await readOpenRounds();
  if (!open.ok) return open;
  if (!open.rounds.some(({ mode }) => mode === "training")) return revise(guest);
  confirm({
    title: "Terminer ton entraînement ?",
    body: [html("p", {}, "Tu as une grille en cours. Celle de révision prendra sa place.")],
    confirmLabel: "Réviser",
    act: () => revise(guest),
  });
  return open;
}

async function revise(guest: Guest): Promise<Reply<unknown>> {
  const round = await startRound(guest, { mode: "training", revise: true });
  if (round.ok) location.assign("/entrainement");
  return round;
}
