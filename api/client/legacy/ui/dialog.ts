import type { Reply } from "../server/reply";
import { whileBusy } from "./busy-button";
import { button, html } from "./dom";

/** Dialogs may stack, and each title needs an id of its own. */
let opened = 0;

interface Question {
  readonly title: string;
  readonly body: readonly Node[];
  readonly confirmLabel: string;
  /** Only needed where the page is not in French. */
  readonly cancelLabel?: string;
  /** Whether confirming loses something for good. The button is then styled as a warning. */
  readonly destructive?: boolean;
  readonly act: () => Promise<Reply<unknown>>;
}

/** Asks for confirmation, then calls `act`. A refusal is shown in the dialog, which stays open. */
export function confirm(question: Question): HTMLDialogElement {
  const { title, body, confirmLabel, cancelLabel = "Annuler", destructive, act } = question;
  const problem = html("p", { class: "problem", role: "alert" });
  const no = button({ class: "button" }, () => dialog.close(), cancelLabel);
  const yes = html(
    "button",
    { class: destructive ? "button destructive" : "button primary" },
    confirmLabel,
  );
  const dialog = open(title, [...body, problem], [no, yes], async () => {
    const reply = await whileBusy(yes, act);
    if (reply?.ok) dialog.close();
    else if (reply) problem.textContent = reply.error.message;
  });
  return dialog;
}

export function inform(title: string, ...body: Node[]): HTMLDialogElement {
  const dialog = open(title, body, [html("button", { class: "button" }, "Fermer")], () => {
    dialog.close();
  });
  return dialog;
}

function open(title: string, body: Node[], buttons: Node[], onSubmit: () => unknown) {
  const id = `dialog-${++opened}`;
  const heading = html("h2", { id }, title);
  const form = html("form", {}, heading, ...body, html("div", { class: "actions" }, ...buttons));
  const dialog = html("dialog", { class: "dialog", "aria-labelledby": id }, form);
  form.querySelector("input, textarea")?.setAttribute("aria-labelledby", id);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
