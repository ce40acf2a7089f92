import { count } from "../french/numbers";
import { confirm, inform } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { WordListField } from "../weeks-words/list-field";
import type { RoomSession } from "./room-session";

const TITLE = "Les mots de la semaine";
const ADVICE = "Tape ou colle jusqu’à 40 mots. Ils seront répartis entre les manches du match.";
const NOT_HERE =
  "La liste doit rester secrète. Donne-la depuis la page du salon, sur un écran qui n’est pas projeté.";

/** Lets the host give the list that the next rounds hide, and says how much of it is left. */
export function listButton(session: RoomSession, signal: AbortSignal): HTMLElement {
  function ask(): HTMLDialogElement {
    if (session.isBigScreen) return inform(TITLE, html("p", {}, NOT_HERE));
    const list = new WordListField(ADVICE);
    const replaces = "Cette liste remplace la précédente. Laisse-la vide pour jouer sans liste.";
    return confirm({
      title: TITLE,
      body: [list.element, ...(session.room?.words_left ? [html("p", {}, replaces)] : [])],
      confirmLabel: "Garder la liste",
      act: () =>
        session.connection.request("room.configure", {
          code: session.code,
          words: list.isEmpty ? [] : list.read(),
        }),
    });
  }

  const element = button({ class: "text-button" }, () => {
    const dialog = ask();
    signal.addEventListener("abort", () => dialog.close());
  });
  session.subscribe(({ creator_id, words_left }) => {
    element.textContent = words_left
      ? `Liste : ${count(words_left, "mot")} à cacher`
      : "Mots de la semaine";
    element.hidden = session.me.player_id !== creator_id;
  }, signal);
  return element;
}
