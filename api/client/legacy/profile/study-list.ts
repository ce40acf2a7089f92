import { credit, mainSense } from "../meanings/meaning";
import { wordButton } from "../meanings/word-button";
import type { Guest } from "../server/guest";
import type { StudyWord } from "../server/protocol";
import type { Reply } from "../server/reply";
import { readOpenRounds, startRound } from "../server/rounds";
import { readStudyList } from "../server/words";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { panel } from "../ui/panel";
import { requestButton } from "../ui/request-button";

/** The words that the player keeps missing, with their meanings. Hidden while there are none. */
export function studyListPanel(guest: Guest): HTMLElement {
  const element = panel("study-list", "Tes mots à réviser");
  element.hidden = true;
  void readStudyList().then((list) => {
    if (!list.ok || list.words.length === 0) return;
    element.append(
      html(
        "p",
        { class: "remark" },
        "Ils étaient dans tes grilles. Retrouve-les pour les rayer de la liste.",
      ),
      html("ul", {}, ...list.words.map(row)),
      credit(),
      requestButton(
        "button primary",
        () => askThenStudy(guest),
        icon("star"),
        "Ta grille de révision",
      ),
    );
    element.hidden = false;
  });
  return element;
}

function row(word: StudyWord): HTMLElement {
  const sense = html("span", { class: "sense" });
  void mainSense(word.display).then((told) => {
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

async function askThenStudy(guest: Guest): Promise<Reply<unknown>> {
  const open = await readOpenRounds();
  if (!open.ok) return open;
  if (!open.rounds.some(({ mode }) => mode === "training")) return study(guest);
  confirm({
    title: "Terminer ton entraînement ?",
    body: [html("p", {}, "Tu as une grille en cours. Celle de révision prendra sa place.")],
    confirmLabel: "Réviser",
    act: () => study(guest),
  });
  return open;
}

async function study(guest: Guest): Promise<Reply<unknown>> {
  const round = await startRound(guest, { mode: "training", revise: true });
  if (round.ok) location.assign("/entrainement");
  return round;
}
