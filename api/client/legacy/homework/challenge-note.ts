import { dateAndTime } from "../french/dates";
import type { Challenge } from "../server/protocol";
import { html } from "../ui/dom";
import { homeworkPage } from "../ui/urls";
import { hiddenWords } from "../weeks-words/wording";

/** For a shared grid that is built around a list: says so, and leads its creator to their table. */
export function homeworkNote(
  { code, asked_count, creator }: Challenge,
  readerId: string | undefined,
) {
  return (
    asked_count > 0 &&
    html(
      "p",
      { class: "hidden-words" },
      hiddenWords(asked_count),
      " ",
      creator.player_id === readerId && html("a", { href: homeworkPage(code) }, "Qui a joué ?"),
    )
  );
}

/** Under the score of an attempt that is compared with nobody's. */
export function handedInNote({ code, is_teacher, me, asked_count, ends_at }: Challenge) {
  const lines = is_teacher
    ? [
        html("p", {}, "C’est ton devoir : ton essai reste hors classement."),
        html("a", { class: "button primary", href: homeworkPage(code) }, "Qui a joué ?"),
      ]
    : [
        html("h2", {}, "Devoir rendu"),
        me && html("p", {}, `Mots de la semaine : ${me.asked_found} sur ${asked_count}.`),
        html("p", {}, `Reviens ici après le ${dateAndTime(ends_at)} pour voir les autres mots.`),
      ];
  return html("section", { class: "panel first-invitation" }, ...lines);
}
