import { type Guest, rename } from "../server/guest";
import type { Reply } from "../server/reply";
import { button, html, spoken } from "../ui/dom";
import { icon } from "../ui/icons";
import { avatar, name } from "./badge";

/** The player's nickname, as a button that lets them change it. */
export function nicknameButton(guest: Guest, onRenamed?: () => void): HTMLElement {
  const element = button({ class: "nickname" }, () =>
    askNickname("Ton pseudo", guest.nickname, save),
  );
  async function save(nickname: string): Promise<Reply<unknown>> {
    const reply = await rename(guest, nickname);
    if (reply.ok) {
      draw();
      onRenamed?.();
    }
    return reply;
  }
  function draw(): void {
    element.replaceChildren(
      avatar(guest),
      name(guest),
      icon("pencil"),
      spoken("Changer de pseudo"),
    );
  }
  draw();
  return element;
}

/** A dialog that stays open, with the server's reason, until a nickname is taken. */
export function askNickname(
  title: string,
  current: string,
  save: (nickname: string) => Promise<Reply<unknown>>,
): void {
  const field = html("input", {
    id: "nickname",
    value: current,
    maxlength: 24,
    required: "",
    autocomplete: "nickname",
    spellcheck: "false",
    "aria-describedby": "nickname-problem",
  });
  const problem = html("p", { id: "nickname-problem", role: "alert" });
  const form = html(
    "form",
    {},
    html("label", { id: "nickname-label", for: "nickname" }, title),
    field,
    problem,
    button({ class: "button" }, () => dialog.close(), "Annuler"),
    html("button", { class: "button primary" }, "Enregistrer"),
  );
  const dialog = html("dialog", { class: "rename", "aria-labelledby": "nickname-label" }, form);

  async function submit(): Promise<void> {
    const reply = await save(field.value);
    if (reply.ok) dialog.close();
    else problem.textContent = reply.error.message;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}
