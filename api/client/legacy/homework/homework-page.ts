// A shared grid as its teacher sees it: the link to hand out, who has played, and their words.
import { dateAndTime, shortDateAndTime } from "../french/dates";
import { count } from "../french/numbers";
import { roundLength } from "../french/round-length";
import { byName } from "../game/standings";
import { name } from "../players/avatar-and-name";
import type { Challenge, Comparison, Player, Solution } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { panel } from "../ui/panel";
import { printButton } from "../ui/print-button";
import { scoreTable } from "../ui/score-table";
import { shareButton } from "../ui/share-button";
import { challengePage, publicLink, siteAddress } from "../ui/urls";
import { leftOverPanel } from "../weeks-words/left-over";
import { weeksWordsPanel } from "../weeks-words/recap";
import { hiddenWords } from "../weeks-words/wording";
import { askForHomework } from "./form";
import type { TeacherTools } from "./teacher-tools";
import { pupilsWordsPanel, solutionPanel } from "./word-panels";

const STILL_SECRET =
  "Jusqu’à la date limite, les résultats sont réservés à la personne qui a donné ce devoir.";

export interface Words {
  readonly comparison: Comparison;
  readonly solution: Solution;
}

/** `challenge` has all of its ranking. `words` is null while they are secret from the reader. */
export function homeworkSheet(
  challenge: Challenge,
  words: Words | null,
  tools: TeacherTools | null,
): HTMLElement {
  const { code, over, ends_at, asked_count, players, ranking, removed } = challenge;
  const deadline = `${over ? "Clos depuis le" : "À jouer avant le"} ${dateAndTime(ends_at)}.`;
  const asked = words?.comparison.asked ?? [];
  return html(
    "div",
    { class: "sheet document homework" },
    html(
      "header",
      {},
      html("h2", { dir: "auto" }, challenge.name ?? "Devoir à la maison"),
      html("p", {}, deadline, " ", asked_count > 0 && hiddenWords(asked_count)),
    ),
    !over && linkPanel(code),
    leftOverPanel(challenge.left_over, "Un autre devoir pour la suite", () =>
      askForHomework(challenge.left_over, challenge.size),
    ),
    html(
      "section",
      { class: "panel" },
      html("h2", {}, "Qui a joué ", html("small", {}, count(players, "joueur"))),
      ranking.length > 0 && table(challenge, tools),
      !words && asked_count > 0
        ? html("p", { class: "remark" }, STILL_SECRET)
        : players === 0 &&
            html("p", { class: "remark" }, over ? "Personne." : "Personne pour l’instant."),
    ),
    tools && removed.length > 0 && removedPanel(removed, tools),
    asked.length > 0 && weeksWordsPanel({ words: asked, players }),
    words && players > 0 && pupilsWordsPanel(challenge, words.comparison),
    words && solutionPanel(words.solution),
    html(
      "div",
      { class: "actions" },
      printButton(),
      !over && !!tools && tools.deadlineButton(challenge),
      html("a", { class: "button", href: challengePage(code) }, "Voir côté élève"),
    ),
  );
}

function removedPanel(removed: readonly Player[], tools: TeacherTools): HTMLElement {
  const lines = removed.map((pupil) =>
    html("p", {}, name(pupil, removed), tools.readmitButton(pupil)),
  );
  return panel("removed-pupils", "Retirés du devoir", ...lines);
}

function linkPanel(code: string): HTMLElement {
  const link = publicLink(challengePage(code));
  return panel(
    "homework-link",
    "Le lien à donner",
    html("p", {}, siteAddress().host, html("span", {}, challengePage(code))),
    shareButton("Partager le lien", link, "button primary"),
    html(
      "p",
      { class: "remark" },
      `Un essai de ${roundLength()} par élève. Chacun donne d’abord son prénom, qui ne sort pas du devoir.`,
    ),
  );
}

function table({ ranking, asked_count }: Challenge, tools: TeacherTools | null): HTMLElement {
  const rows = byName(ranking).map(
    (row) =>
      [
        html(
          "div",
          { class: "pupil" },
          name(row, ranking),
          html("small", {}, shortDateAndTime(row.ended_at)),
        ),
        ...(asked_count ? [html("b", {}, `${row.asked_found}/${asked_count}`)] : []),
        String(row.words),
        String(row.score),
        ...(tools ? [tools.pupilButtons(row)] : []),
      ] as const,
  );
  return scoreTable(
    "Résultats de chacun",
    [
      "Joueur",
      ...(asked_count ? ["Liste"] : []),
      "Mots",
      "Points",
      ...(tools ? [screenReaderText("Actions")] : []),
    ],
    rows,
  );
}
