// A worksheet's two pages: the one for the pupils, and the answers.
import { Board } from "../board/board";
import { count } from "../french/numbers";
import { Grid } from "../game/grid";
import type { MadeWorksheet, SolutionWord } from "../server/protocol";
import { html } from "../ui/dom";
import { hiddenWords } from "../weeks-words/wording";

type Worksheet = Pick<MadeWorksheet, "grid" | "words" | "asked_words">;

const LINES = 48;
const RULES = [
  "Relie des lettres qui se touchent, par un côté ou par un coin. Chaque case sert une fois par mot.",
  "Un mot a trois lettres au moins. Les pluriels et les verbes conjugués comptent, pas les noms propres. Les accents sont libres.",
  "3 ou 4 lettres : 1 point. 5 lettres : 2. 6 lettres : 3. 7 lettres : 5. 8 lettres ou plus : 11.",
];

const blank = (label: string) => html("p", { class: "blank-line" }, `${label} :`);

export function pupilsPage({ grid, words, asked_words }: Worksheet): HTMLElement {
  const hidden = `Elle cache ${count(words.length, "mot")}, dont ${words.filter(({ common }) => common).length} courants.`;
  return html(
    "section",
    { class: "paper" },
    html("header", {}, html("h2", {}, "Chasse aux mots"), blank("Prénom")),
    html(
      "div",
      { class: "paper-grid" },
      new Board(new Grid(grid)).element,
      html(
        "div",
        {},
        html("p", {}, html("b", {}, "Trouve le plus de mots dans cette grille. "), hidden),
        ...RULES.map((rule) => html("p", {}, rule)),
        asked_words.length > 0 && html("p", {}, html("b", {}, hiddenWords(asked_words.length))),
      ),
    ),
    html("div", { class: "writing-lines" }, ...Array.from({ length: LINES }, () => html("span"))),
    html("footer", {}, blank("Mots"), blank("Points")),
  );
}

export function answersPage({ grid, words, asked_words }: Worksheet): HTMLElement {
  const asked = words.filter(({ key }) => asked_words.includes(key)).map(({ display }) => display);
  const lengths = [...new Set(words.map(({ key }) => key.length))];
  const answers = html(
    "div",
    { class: "answers" },
    ...lengths.map((length) => answerLine(words.filter(({ key }) => key.length === length))),
  );
  // The more there is to list, the smaller the print, so that it all holds on one page.
  const letters = words.reduce((sum, { key }) => sum + key.length + 2, 0);
  answers.style.setProperty("--crowding", String(Math.sqrt(letters)));
  return html(
    "section",
    { class: "paper" },
    html(
      "header",
      { class: "answers-title" },
      new Board(new Grid(grid)).element,
      html(
        "div",
        {},
        html("h2", {}, "Les réponses"),
        html("p", {}, "Les mots courants sont en gras."),
        asked.length > 0 &&
          html("p", {}, "Mots de la semaine : ", html("b", {}, asked.join(", ")), "."),
      ),
    ),
    answers,
  );
}

/** The words of one length. */
function answerLine(words: readonly SolutionWord[]): HTMLElement {
  const { key = "", points = 0 } = words[0] ?? {};
  const listed = words.flatMap(({ display, common }) => [
    ", ",
    common ? html("b", {}, display) : display,
  ]);
  return html(
    "section",
    {},
    html("h3", {}, `${count(key.length, "lettre")} · ${count(points, "point")}`),
    html("p", {}, ...listed.slice(1)),
  );
}
