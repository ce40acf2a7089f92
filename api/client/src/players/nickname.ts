import { type Guest, rename } from "../server/guest";
import { button, html, spoken } from "../ui/dom";
import { icon } from "../ui/icons";
import { avatar, name } from "./badge";

/** The player's nickname, as a button that lets them change it. */
export function nicknameButton(guest: Guest, onRenamed?: () => void): HTMLElement {
  const element = button({ class: "nickname" }, () =>
    askNickname(guest, () => {
      draw();
      onRenamed?.();
    }),
  );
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

function askNickname(guest: Guest, onRenamed: () => void): void {
  const field = html("input", {
    id: "nickname",
    value: guest.nickname,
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
    html("label", { id: "nickname-label", for: "nickname" }, "Ton pseudo"),
    field,
    problem,
    button({ class: "button" }, () => dialog.close(), "Annuler"),
    html("button", { class: "button primary" }, "Enregistrer"),
  );
  const dialog = html("dialog", { class: "rename", "aria-labelledby": "nickname-label" }, form);

  async function save(): Promise<void> {
    const reply = await rename(guest, field.value);
    if (reply.ok) {
      onRenamed();
      dialog.close();
    } else {
      problem.textContent = reply.error.message;
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void save();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}
