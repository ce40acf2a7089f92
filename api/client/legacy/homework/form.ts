import { toggle } from "../room/option-fields";
import { openChallenge } from "../server/challenges";
import { signIn } from "../server/guest";
import type { NewChallenge } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { homeworkPage } from "../ui/urls";
import { WordListField } from "../weeks-words/list-field";
import { deadlineField, MAX_DAYS } from "./deadline-field";

const USUAL_DAYS = 7;

/** Asks for a list and a deadline, opens a shared grid around that list, and goes to its table. */
export function askForHomework(words: readonly string[] = [], size = 4): void {
  const list = new WordListField();
  const large = toggle("Grande grille 5×5", "Elle loge plus de mots.");
  list.fill(words);
  large.input.checked = size === 5;
  const name = html("input", {
    class: "field",
    maxlength: 40,
    placeholder: "CE2, semaine 12",
    autocomplete: "off",
  });
  const deadline = deadlineField(Array.from({ length: MAX_DAYS }, (_, index) => index + 1));
  deadline.select.value = String(USUAL_DAYS);

  async function open(): Promise<Reply<unknown>> {
    const guest = await signIn();
    const wish: NewChallenge = {
      words: list.read(),
      name: name.value,
      days: Number(deadline.select.value),
      size: large.input.checked ? 5 : 4,
    };
    const challenge = guest.ok ? await openChallenge(guest, wish) : guest;
    if (challenge.ok) location.assign(homeworkPage(challenge.code));
    return challenge;
  }

  confirm({
    title: "Un devoir à la maison",
    body: [
      list.element,
      large.element,
      html("label", { class: "option" }, html("b", {}, "Nom"), name),
      deadline.element,
    ],
    confirmLabel: "Créer le devoir",
    act: open,
  });
}
