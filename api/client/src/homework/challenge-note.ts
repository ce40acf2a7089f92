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
