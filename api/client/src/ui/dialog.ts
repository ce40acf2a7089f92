import type { Reply } from "../server/reply";
import { whileBusy } from "./busy";
import { button, html } from "./dom";

/** Dialogs may stack, and each title needs an id of its own. */
let opened = 0;

interface Question {
  readonly title: string;
  readonly body: readonly Node[];
  /** On the button that says yes. */
  readonly verb: string;
  /** On the one that says no, where the page is not in French. */
  readonly cancel?: string;
  /** Whether something is lost for good. */
  readonly grave?: boolean;
  readonly act: () => Promise<Reply<unknown>>;
}

/** Asks before acting. A refusal is shown in the dialog, which stays open. */
export function confirm(question: Question): HTMLDialogElement {
  const { title, body, verb, cancel = "Annuler", grave, act } = question;
  const problem = html("p", { class: "problem", role: "alert" });
  const no = button({ class: "button" }, () => dialog.close(), cancel);
  const yes = html("button", { class: grave ? "button grave" : "button primary" }, verb);
  const dialog = open(title, [...body, problem], [no, yes], async () => {
    const reply = await whileBusy(yes, act);
    if (reply?.ok) dialog.close();
    else if (reply) problem.textContent = reply.error.message;
  });
  return dialog;
}

export function inform(title: string, ...body: Node[]): void {
  const dialog = open(title, body, [html("button", { class: "button" }, "Fermer")], () => {
    dialog.close();
  });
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
