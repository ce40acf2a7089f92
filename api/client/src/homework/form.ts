import { shortDate } from "../french/dates";
import { count } from "../french/numbers";
import { toggle } from "../room/option-fields";
import { openChallenge } from "../server/challenges";
import { signIn } from "../server/guest";
import type { NewChallenge } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { homeworkPage } from "../ui/urls";
import { WordListField } from "../weeks-words/list-field";

const [USUAL_DAYS, MAX_DAYS] = [7, 30];
const DAY_MS = 86_400_000;

/** Asks for a list and a deadline, opens a shared grid around that list, and goes to its table. */
export function askForHomework(words: readonly string[] = [], size = 4): void {
  const list = new WordListField();
  const large = toggle("Grande grille 5×5", "Elle loge plus de mots.");
  list.fill(words);
  large.input.checked = size === 5;
  const delays = Array.from({ length: MAX_DAYS }, (_, index) => index + 1).map((days) =>
    html(
      "option",
      { value: days },
      `${count(days, "jour")}, jusqu’au ${shortDate(Date.now() + days * DAY_MS)}`,
    ),
  );
  const delay = html("select", { class: "field" }, ...delays);
  delay.value = String(USUAL_DAYS);

  async function open(): Promise<Reply<unknown>> {
    const guest = await signIn();
    const wish: NewChallenge = {
      words: list.read(),
      days: Number(delay.value),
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
      html("label", { class: "option" }, html("b", {}, "Délai"), delay),
    ],
    confirmLabel: "Créer le devoir",
    act: open,
  });
}
