import { type Guest, onRename, rename } from "../server/guest";
import type { Player } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { avatar, name } from "./avatar-and-name";

/** The player's public nickname, as a button that lets them change it. */
export function nicknameButton(guest: Guest): HTMLElement {
  const element = button({ class: "nickname" }, () =>
    askNickname("Ton pseudo", guest.nickname, (nickname) => rename(guest, nickname)),
  );
  const draw = () => element.replaceChildren(...editableName(guest));
  onRename(draw);
  draw();
  return element;
}

export function editableName(player: Player): Element[] {
  return [avatar(player), name(player), icon("pencil"), screenReaderText("Changer de pseudo")];
}

/**
 * Asks for a nickname. The dialog stays open, showing the server's reason, until one is accepted.
 */
export function askNickname(
  title: string,
  current: string,
  save: (nickname: string) => Promise<Reply<unknown>>,
): void {
  const field = html("input", {
    value: current,
    maxlength: 24,
    required: "",
    autocomplete: "nickname",
    spellcheck: "false",
  });
  confirm({ title, body: [field], confirmLabel: "Enregistrer", act: () => save(field.value) });
  field.select();
}
