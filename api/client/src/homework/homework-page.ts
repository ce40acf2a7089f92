// A shared grid as its teacher sees it: the link to hand out, the deadline, and who has played.
import { dateAndTime, shortDateAndTime } from "../french/dates";
import { count } from "../french/numbers";
import { roundLength } from "../french/round-length";
import { byName } from "../game/standings";
import { name } from "../players/avatar-and-name";
import type { AskedWords, Challenge } from "../server/protocol";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { printButton } from "../ui/print-button";
import { scoreTable } from "../ui/score-table";
import { shareButton } from "../ui/share-button";
import { challengePage, publicLink, siteAddress } from "../ui/urls";
import { leftOverPanel } from "../weeks-words/left-over";
import { weeksWordsPanel } from "../weeks-words/recap";
import { hiddenWords } from "../weeks-words/wording";
import { askForHomework } from "./form";

const STILL_SECRET =
  "Le détail des mots s’affiche à la date limite, ou dès que tu as joué la grille toi-même.";

/** `challenge` has all of its ranking. `asked` is null while the words are secret. */
export function homeworkSheet(challenge: Challenge, asked: AskedWords | null): HTMLElement {
  const { code, over, ends_at, asked_count, ranking } = challenge;
  const deadline = `${over ? "Clos depuis le" : "À jouer avant le"} ${dateAndTime(ends_at)}.`;
  return html(
    "div",
    { class: "sheet document homework" },
    html(
      "header",
      {},
      html("h2", {}, "Devoir à la maison"),
      html("p", {}, deadline, " ", asked_count > 0 && hiddenWords(asked_count)),
    ),
    !over && linkPanel(code),
    leftOverPanel(challenge.left_over, "Un autre devoir pour la suite", () =>
      askForHomework(challenge.left_over, challenge.size),
    ),
    html(
      "section",
      { class: "panel" },
      html("h2", {}, "Qui a joué ", html("small", {}, count(ranking.length, "joueur"))),
      ranking.length
        ? table(challenge)
        : html("p", { class: "remark" }, over ? "Personne." : "Personne pour l’instant."),
    ),
    asked
      ? weeksWordsPanel(asked)
      : !challenge.words_open && html("p", { class: "remark" }, STILL_SECRET),
    html(
      "div",
      { class: "actions" },
      printButton(),
      html("a", { class: "button", href: challengePage(code) }, "Voir la grille"),
    ),
  );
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
      `Un essai de ${roundLength()} par élève. Demande à chacun de prendre son prénom pour pseudo.`,
    ),
  );
}

function table({ ranking, asked_count }: Challenge): HTMLElement {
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
      ] as const,
  );
  return scoreTable(
    "Résultats de chacun",
    ["Joueur", ...(asked_count ? ["Liste"] : []), "Mots", "Points"],
    rows,
  );
}
